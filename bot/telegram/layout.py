"""Which screens a table has right now, where each belongs, and how soon it should get there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.services.languages import Languages
from bot.storage.screens import ScreenKey
from bot.tables.projection import outlooks_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.messages import Screen
from bot.telegram.screens import ending, hand, lobby, sheet, summary
from bot.telegram.screens import table as group
from bot.telegram.screens.buttons import Panel
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.scene import Scene
from kozel_core import View


class Kind(StrEnum):
    """Stored with each screen: add, never rename."""

    LOBBY = "lobby"
    TABLE = "table"  # one a deal
    HAND = "hand"  # in the private chat, one a deal
    WHISPER = "whisper"  # the hand in the group: one a match, since only a tap can post it
    NUDGE = "nudge"
    STOP = "stop"
    SHEET = "sheet"  # the picture of a finished match


@dataclass(slots=True)
class Unfolded:
    """What viewers have opened on their screens. It survives a redraw, but not the deal."""

    panel: Panel = Panel.NONE
    drafts: dict[int, Draft] = field(default_factory=dict)  # by user


class Placed(NamedTuple):
    key: ScreenKey
    place: Place | None  # None for an ephemeral message
    screen: Screen
    priority: Priority


def table_key(table: Table) -> ScreenKey:
    number, _ = table.decision
    return ScreenKey(table.id, Kind.TABLE if table.match else Kind.LOBBY, number)


def whisper_key(table: Table, user_id: int) -> ScreenKey:
    return ScreenKey(table.id, Kind.WHISPER, 0, user_id)


def hand_key(table: Table, seat: int) -> ScreenKey:
    user_id = table.seat(seat).person.id
    if table.seat(seat).hand_in_private:
        return ScreenKey(table.id, Kind.HAND, table.decision[0], user_id)
    return whisper_key(table, user_id)


def nudge_key(table: Table, user_id: int = 0) -> ScreenKey:
    deal, moves = table.decision
    return ScreenKey(table.id, Kind.NUDGE, deal * 1000 + moves, user_id)


def turn_key(table: Table, board: MessageBoard) -> ScreenKey | None:
    """The screen from which the player on turn learns of it."""
    turn = table.match_in_play().turn if table.is_running else None
    if turn is None:
        return None
    seat = table.seat(turn)
    if table.nudged:
        return nudge_key(table, seat.person.id if seat.hand_in_private else 0)
    return hand_key(table, turn) if hand_key(table, turn) in board else table_key(table)


class Layout:
    def __init__(
        self,
        table: Table,
        languages: Languages,
        board: MessageBoard,
        unfolded: Unfolded,
        *,
        whispers_count: bool,
    ) -> None:
        self._table = table
        self._languages = languages
        self._board = board
        self._unfolded = unfolded
        # Hands in the group are drawing on its allowance, which is too small for all of them.
        self._slow = whispers_count and any(k.kind == Kind.WHISPER for k in board.keys(table.id))
        self._outlook_of = outlooks_of(table)
        self._public = self._scene(None)

    def screens(self, *, table_awaited: bool, hands_awaited: set[int]) -> Iterator[Placed]:
        """A screen is awaited if someone has just done something and is looking for its effect."""
        table, key = self._table, table_key(self._table)
        if table.closed:
            return
        if not table.match:
            yield Placed(
                key, table.place, lobby.lobby(self._public, self._unfolded.panel), Priority.SOON
            )
        else:
            yield from self._hands(hands_awaited)
            if table.venue.has_onlookers:
                yield self._table_message(awaited=table_awaited)
        if table.match and table.match.verdict:
            yield Placed(ScreenKey(table.id, Kind.SHEET), table.place, self._sheet(), Priority.SOON)
        if table.nudged and table.is_running:
            yield from self._nudges()
        if table.proposal:
            request = ending.stop_request(self._public)
            yield Placed(ScreenKey(table.id, Kind.STOP), table.place, request, Priority.SOON)

    def last_screen(self, key: ScreenKey) -> Screen | None:
        """What a message that is no longer kept up is left showing; None to delete it."""
        table = self._table
        if key.kind == Kind.LOBBY and not table.match:
            return ending.closed(self._public)
        if key.kind == Kind.TABLE:
            return self._farewell(self._public, key.number)
        if key.kind == Kind.SHEET:
            return self._sheet()
        seat, present_deal = table.seat_of(key.user_id), table.decision[0]
        if key.kind not in (Kind.HAND, Kind.WHISPER) or seat is None:
            return None
        number = key.number or present_deal
        if table.closed or number < present_deal:
            return self._farewell(self._scene(seat), number)
        return None

    def stub(self, key: ScreenKey) -> Screen | None:
        """What a copy of a hand says while it is not the one kept up. It goes with the match."""
        table = self._table
        if key.kind not in (Kind.HAND, Kind.WHISPER) or not self._board.is_posted(key):
            return None
        if table.closed or table.is_finished or key.number not in (0, table.decision[0]):
            return None
        if (seat := table.seat_of(key.user_id)) is None:
            return Screen(self._languages.of(key.user_id, table.place.chat_id)("hand-left"))
        return hand.moved(self._scene(seat), to_private=key.kind == Kind.WHISPER)

    def _scene(self, seat: int | None) -> Scene:
        table = self._table
        reader = table.place.chat_id if seat is None else table.seat(seat).person.id
        return Scene(self._languages.of(reader, table.place.chat_id), self._outlook_of(seat))

    def _sheet(self) -> Screen:
        return sheet.score_sheet(self._public, self._table.idle_since)

    def _farewell(self, scene: Scene, deal_number: int) -> Screen:
        if deal_number < scene.view.number or scene.view.verdict:
            return summary.summary(scene, deal_number)
        return ending.closed(scene) if self._table.resigned is None else ending.resigned(scene)

    def _outcome(self, scene: Scene) -> Screen | None:
        """What stands in the place of the deal, once there is no more to play in it."""
        if self._table.resigned is not None:
            return ending.resigned(scene)
        return summary.summary(scene, scene.view.number) if scene.view.result else None

    def _table_message(self, *, awaited: bool) -> Placed:
        table, view, key = self._table, self._public.view, table_key(self._table)
        if outcome := self._outcome(self._public):
            return Placed(key, table.place, outcome, Priority.NEWS)
        if key not in self._board or (awaited and not self._slow):
            priority = Priority.NEWS
        elif not self._slow:
            priority = Priority.ROUTINE
        elif awaited or turn_key(table, self._board) == key:
            priority = Priority.TURN  # the player on turn has no hand to learn of it from
        else:
            priority = Priority.IDLE if view.trick else Priority.TRICK
        return Placed(key, table.place, group.table(self._public, self._unfolded.panel), priority)

    def _hands(self, awaited: set[int]) -> Iterator[Placed]:
        table = self._table
        for number, seat in table.players():
            key, private = hand_key(table, number), seat.hand_in_private
            if not private and key not in self._board:
                continue
            scene, slow = self._scene(number), self._slow and not private
            view = scene.view
            if not (screen := self._outcome(scene)):
                draft = self._unfolded.drafts.get(seat.person.id, Draft())
                screen = hand.hand(scene, draft, in_group=not private, group_is_slow=slow)
            priority = self._hand_priority(view, key, awaited=number in awaited, slow=slow)
            yield Placed(key, Place(seat.person.id) if private else None, screen, priority)

    def _hand_priority(self, view: View, key: ScreenKey, *, awaited: bool, slow: bool) -> Priority:
        on_turn, is_over = view.turn == view.seat, self._table.is_finished
        if not slow:
            wanted = awaited or on_turn or view.result or is_over or key not in self._board
            return Priority.NOW if wanted else Priority.ROUTINE
        if awaited or is_over or (on_turn and not self._table.moves_by_itself):
            return Priority.TURN
        return Priority.IDLE

    def _nudges(self) -> Iterator[Placed]:
        table = self._table
        turn = table.match_in_play().deal.turn
        seat = table.seat(turn)
        private_key, group_key = nudge_key(table, seat.person.id), nudge_key(table)
        secret, posted = self._public.view.questions.is_open, self._board.is_posted
        # One nudge: it stays where it was sent, even if the hand has moved since.
        in_private = posted(private_key) or (
            seat.hand_in_private and (secret or not posted(group_key))
        )
        if in_private:
            screen = hand.private_nudge(self._scene(turn))
            yield Placed(private_key, Place(seat.person.id), screen, Priority.NOW)
        # Whether the group hears of an offer must not depend on who is asked.
        anyone_in_group = not all(player.hand_in_private for _, player in table.players())
        if anyone_in_group if secret else not in_private:
            yield Placed(group_key, table.place, group.nudge(self._public), Priority.SOON)
