"""Which screens a table has right now, where each belongs, and how soon it should get there."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.services.languages import Languages
from bot.storage.screens import ScreenKey
from bot.tables import queueing
from bot.tables.projection import outlooks_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.keys import Kind
from bot.telegram.messages import Screen
from bot.telegram.screens import calls, ending, hand, lobby, sheet, summary
from bot.telegram.screens import table as group
from bot.telegram.screens.buttons import Panel
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.scene import Scene
from kozel_core import Move, View


@dataclass(slots=True)
class Unfolded:
    """What viewers have opened on their screens. It survives a redraw, but not the deal."""

    panels: dict[int, Panel] = field(default_factory=dict)  # by user; 0 for everybody's screen
    drafts: dict[int, Draft] = field(default_factory=dict)  # by user


class Surroundings(NamedTuple):
    bot_username: str
    whispers_count: bool  # against the group's allowance
    is_crowded: bool  # other tables are sharing that allowance
    is_night: bool


class Placed(NamedTuple):
    key: ScreenKey
    place: Place | None  # None for an ephemeral message
    screen: Screen
    priority: Priority


def turn_key(table: Table, board: MessageBoard) -> ScreenKey | None:
    """The screen from which the player on turn learns of it."""
    turn = table.match_in_play().turn if table.is_running else None
    if turn is None:
        return None
    seat, own = table.seat(turn), keys.hand_key(table, turn)
    if table.nudged:
        return keys.nudge_key(table, seat.person.id if seat.hand_in_private else 0)
    if table.is_slow and not seat.hand_in_private:
        return keys.announcement_key(table)
    return own if own in board else keys.table_key(table)


def is_calling(table: Table) -> bool:
    return queueing.is_changing_over(table) or (table.awaits_anyone and not table.closed)


class Layout:
    def __init__(
        self,
        table: Table,
        languages: Languages,
        board: MessageBoard,
        unfolded: Unfolded,
        around: Surroundings,
    ) -> None:
        self._table = table
        self._languages = languages
        self._board = board
        self._unfolded = unfolded
        self._around = around
        # Hands in the group are drawing on its allowance, which is too small for all of them.
        self._cramped = around.whispers_count and any(
            key.kind == Kind.WHISPER for key in board.keys(table.id)
        )
        self._may_ring = not (table.is_slow and around.is_night)
        self._outlook_of = outlooks_of(table)
        self._public = self._scene(None)

    def screens(self, *, table_awaited: bool, hands_awaited: set[int]) -> Iterator[Placed]:
        """A screen is awaited if someone has just done something and is looking for its effect."""
        table = self._table
        if table.closed:
            return
        if not table.match:
            yield from self._lobbies()
        else:
            yield from self._hands(hands_awaited)
            if table.venue.has_onlookers:
                yield self._table_message(awaited=table_awaited)
        if table.match and table.match.verdict:
            for user_id, place in self._readers():
                key = ScreenKey(table.id, Kind.SHEET, 0, user_id)
                yield Placed(key, place, self._sheet(user_id), Priority.SOON)
        if queueing.is_changing_over(table):
            call = calls.to_the_queue(self._public)
            rings = self._may_ring and any(waiting.is_awaited for waiting in table.queue)
            yield Placed(
                keys.call_key(table), table.place, replace(call, rings=rings), Priority.NEWS
            )
        if table.is_running and (table.nudged or (table.is_slow and not table.moves_by_itself)):
            yield from self._nudges()
        if table.proposal:
            yield from self._stop_requests()

    def last_screen(self, key: ScreenKey) -> Screen | None:
        """What a message that is no longer kept up is left showing; None to delete it."""
        table, seat = self._table, self._table.seat_of(key.user_id)
        if key.kind == Kind.LOBBY and not table.match:
            if key.user_id and seat is None:
                return Screen(self._languages.of(key.user_id, table.place.chat_id)("seat-gone"))
            return ending.closed(self._scene(seat)) if table.closed else None
        if key.kind == Kind.TABLE:
            return self._farewell(self._public, key.number)
        if key.kind == Kind.SHEET:
            return self._sheet(key.user_id)
        if key.kind not in (Kind.HAND, Kind.WHISPER) or seat is None:
            return None
        present_deal = table.decision[0]
        number = key.number or present_deal
        if table.closed or number < present_deal:
            return self._farewell(self._scene(seat), number)
        return None

    def stub(self, key: ScreenKey) -> Screen | None:
        """What a copy of a hand says while it is not the one kept up. It goes with the match."""
        table = self._table
        if key.kind not in (Kind.HAND, Kind.WHISPER) or not self._board.is_posted(key):
            return None
        if table.closed or table.is_finished:
            return None
        seat = table.seat_of(key.user_id)
        if seat is None and table.keeps_its_seats and key.user_id in table.began_with:
            return hand.left(self._as_onlooker(key.user_id), table.began_with.index(key.user_id))
        if key.number not in (0, table.decision[0]):
            return None
        if seat is None:
            return hand.left(self._as_onlooker(key.user_id), None)
        return hand.moved(self._scene(seat), to_private=key.kind == Kind.WHISPER)

    def _scene(self, seat: int | None) -> Scene:
        table = self._table
        reader = table.place.chat_id if seat is None else table.seat(seat).person.id
        return Scene(self._languages.of(reader, table.place.chat_id), self._outlook_of(seat))

    def _as_onlooker(self, user_id: int) -> Scene:
        return Scene(self._languages.of(user_id, self._table.place.chat_id), self._public.outlook)

    def _readers(self) -> list[tuple[int, Place]]:
        """Of what is for the whole table: its chat (0), or each of a company."""
        if not self._table.venue.is_company:
            return [(0, self._table.place)]
        return [(user_id, Place(user_id)) for _, user_id in self._in_private()]

    def _in_private(self) -> list[tuple[int, int]]:
        """The seats and the users whom the bot can write to."""
        return [(n, seat.person.id) for n, seat in self._table.players() if seat.hand_in_private]

    def _panel(self, user_id: int = 0) -> Panel:
        return self._unfolded.panels.get(user_id, Panel.NONE)

    def _lobbies(self) -> Iterator[Placed]:
        table, username = self._table, self._around.bot_username
        for number, user_id in self._in_private() if table.keeps_its_seats else ():
            scene = self._scene(number)
            own = (
                calls.roll_call(scene)
                if table.tie
                else lobby.lobby(scene, self._panel(user_id), username)
            )
            own = replace(own, rings=self._may_ring and table.seat(number).awaited)
            yield Placed(keys.lobby_key(table, user_id), Place(user_id), own, Priority.NOW)
        key = keys.table_key(table)
        if table.tie:
            # Private calls go first: the group's rings only for somebody whom they miss.
            tried = (self._board.is_posted(keys.lobby_key(table, u)) for _, u in self._in_private())
            if key in self._board or all(tried):
                rings = any(s.awaited and not s.hand_in_private for _, s in table.players())
                call = replace(calls.roll_call(self._public), rings=self._may_ring and rings)
                priority = Priority.ROUTINE if self._board.is_posted(key) else Priority.NEWS
                yield Placed(key, table.place, call, priority)
        elif not table.venue.is_company:
            screen = lobby.lobby(self._public, self._panel(), username)
            yield Placed(key, table.place, screen, Priority.SOON)

    def _sheet(self, user_id: int) -> Screen:
        """It is there to be forwarded, so it names even its reader."""
        scene = self._as_onlooker(user_id) if user_id else self._public
        return sheet.score_sheet(scene, self._table.idle_since)

    def _farewell(self, scene: Scene, deal_number: int) -> Screen:
        if deal_number < scene.view.number or scene.view.verdict or self._table.cut_short:
            return summary.summary(scene, deal_number)
        return ending.closed(scene) if self._table.resigned is None else ending.resigned(scene)

    def _outcome(self, scene: Scene) -> Screen | None:
        """What stands in the place of the deal, once there is no more to play in it."""
        if self._table.resigned is not None:
            return ending.resigned(scene)
        if not scene.view.result:
            return None
        return summary.summary(
            scene, scene.view.number, remarks_open=self._draft(scene).remarks_open
        )

    def _draft(self, scene: Scene) -> Draft:
        return self._unfolded.drafts.get(scene.audience or 0, Draft())

    def _table_message(self, *, awaited: bool) -> Placed:
        table, view, key = self._table, self._public.view, keys.table_key(self._table)
        if outcome := self._outcome(self._public):
            is_routine = self._around.is_crowded and not table.is_finished
            return Placed(
                key, table.place, outcome, Priority.ROUTINE if is_routine else Priority.NEWS
            )
        if key not in self._board or (awaited and not self._cramped):
            priority = Priority.NEWS
        elif not self._cramped:
            priority = Priority.ROUTINE
        elif awaited or turn_key(table, self._board) == key:
            priority = Priority.TURN  # the player on turn has no hand to learn of it from
        else:
            priority = Priority.IDLE if view.trick else Priority.TRICK
        return Placed(key, table.place, group.table(self._public, self._panel()), priority)

    def _hands(self, awaited: set[int]) -> Iterator[Placed]:
        table = self._table
        for number, seat in table.players():
            key, private = keys.hand_key(table, number), seat.hand_in_private
            if not private and key not in self._board:
                continue
            scene, slow = self._scene(number), self._cramped and not private
            view = scene.view
            if not (screen := self._outcome(scene)):
                screen = hand.hand(
                    scene, self._draft(scene), in_group=not private, group_is_slow=slow
                )
            if private and table.is_running and view.turn == number and not table.moves_by_itself:
                screen = self._on_turn(screen, number)
            priority = self._hand_priority(view, key, awaited=number in awaited, slow=slow)
            yield Placed(key, Place(seat.person.id) if private else None, screen, priority)

    def _on_turn(self, own_hand: Screen, seat: int) -> Screen:
        """At a slow tempo a turn is a new message, unless its player has only just moved."""
        actions = reversed(self._table.match_in_play().deal.actions)
        is_still_here = next((a.seat for a in actions if isinstance(a, Move)), None) == seat
        is_news = self._table.is_slow and not is_still_here
        occasion = keys.decision_number(self._table) if is_news else 0
        return replace(own_hand, rings=self._may_ring, follows=True, occasion=occasion)

    def _hand_priority(self, view: View, key: ScreenKey, *, awaited: bool, slow: bool) -> Priority:
        on_turn, is_over = view.turn == view.seat, self._table.is_finished
        if not slow:
            wanted = awaited or on_turn or view.result or is_over or key not in self._board
            return Priority.NOW if wanted else Priority.ROUTINE
        if awaited or is_over or (on_turn and not self._table.moves_by_itself):
            return Priority.TURN
        return Priority.IDLE

    def _nudges(self) -> Iterator[Placed]:
        """At a slow tempo the group is also told at once of a turn that no private hand brings."""
        table = self._table
        if (turn := table.match_in_play().turn) is None:
            return
        seat, private_key = table.seat(turn), keys.nudge_key(table, table.seat(turn).person.id)
        group_key = keys.nudge_key(table) if table.nudged else keys.announcement_key(table)
        secret, posted = self._public.view.questions.is_open, self._board.is_posted
        # One nudge: it stays where it was sent, even if the hand has moved since.
        in_private = posted(private_key) or (
            seat.hand_in_private and (secret or not posted(group_key))
        )
        if in_private and table.nudged:
            screen = replace(hand.private_nudge(self._scene(turn)), rings=True)
            yield Placed(private_key, Place(seat.person.id), screen, Priority.NOW)
        # Whether the group hears of an offer must not depend on who is asked.
        anyone_in_group = not all(player.hand_in_private for _, player in table.players())
        if table.venue.has_onlookers and (anyone_in_group if secret else not in_private):
            screen = group.nudge(self._public, is_late=table.nudged)
            yield Placed(
                group_key, table.place, replace(screen, rings=self._may_ring), Priority.SOON
            )

    def _stop_requests(self) -> Iterator[Placed]:
        table = self._table
        asked = {number for seats in table.consent_awaited for number in seats}
        if table.venue.is_company:
            for number, user_id in self._in_private():
                if number in asked:
                    request = replace(
                        ending.stop_request(self._scene(number)), rings=self._may_ring
                    )
                    key = ScreenKey(table.id, Kind.STOP, 0, user_id)
                    yield Placed(key, Place(user_id), request, Priority.NOW)
        else:
            request = replace(ending.stop_request(self._public), rings=self._may_ring)
            yield Placed(ScreenKey(table.id, Kind.STOP), table.place, request, Priority.SOON)
