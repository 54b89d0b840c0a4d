"""The screens that a table keeps up: its lobby, its message, its hands and its score sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.storage.screens import ScreenKey
from bot.tables.options import what_forbids
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.keys import Kind
from bot.telegram.layout.notices import notices, turn_key
from bot.telegram.layout.viewers import Placed, Viewers
from bot.telegram.messages import Screen
from bot.telegram.screens import ending, hand, lobby, summary
from bot.telegram.screens import table as group
from bot.telegram.screens.buttons import Panel
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.page_links import PageLinks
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
    page: PageLinks | None = None


class Layout:
    def __init__(
        self, viewers: Viewers, board: MessageBoard, unfolded: Unfolded, around: Surroundings
    ) -> None:
        self._viewers = viewers
        self._table, self._public = viewers.table, viewers.public
        self._board = board
        self._unfolded = unfolded
        self._around = around
        # Hands in the group are drawing on its allowance, which is too small for all of them.
        self._cramped = around.whispers_count and any(
            key.kind == Kind.GROUP_HAND for key in board.keys(self._table.id)
        )

    def screens(self, *, table_awaited: bool, hands_awaited: set[int]) -> Iterator[Placed]:
        """A screen is awaited if someone has just done something and is looking for its effect."""
        table = self._table
        if table.closed:
            return
        if table.match:
            yield from self._hands(hands_awaited)
            if table.venue.has_onlookers:
                yield self._table_message(awaited=table_awaited)
            if table.match.verdict:
                yield from self._score_sheets()
        elif table.venue.is_company:
            yield from self._own_lobbies()
        elif not table.fixture:
            screen = lobby.lobby(self._public, self._panel())
            yield Placed(keys.table_key(table), table.place, screen, Priority.SOON)
        yield from notices(self._viewers, self._board)

    def _panel(self, user_id: int = 0) -> Panel:
        return self._unfolded.panels.get(user_id, Panel.NONE)

    def _own_lobbies(self) -> Iterator[Placed]:
        """The host has gone to share the link, so a guest who completes the table calls them."""
        table, viewers = self._table, self._viewers
        last = max((seat for _, seat in table.seats.occupied()), key=lambda seat: seat.joined)
        is_short = table.seats.awaits_anyone or what_forbids(
            table.game, table.options, table.seats.taken
        )
        calls_host = not (is_short or last.person.is_computer or last.person.id == table.host)
        for number, user_id in viewers.in_private():
            own = lobby.lobby(viewers.at(number), self._panel(user_id), self._around.bot_username)
            if calls_host and user_id == table.host and viewers.may_ring:
                own = replace(own, rings=True, occasion=last.joined)
            elif table.seats.at(number).awaited:
                own = viewers.ringing(own)
            yield Placed(keys.lobby_key(table, user_id), Place(user_id), own, Priority.NOW)

    def _score_sheets(self) -> Iterator[Placed]:
        table, places = self._table, {0: self._table.place}
        if table.venue.is_company:
            places = {user_id: Place(user_id) for _, user_id in self._viewers.in_private()}
        for user_id, place in places.items():
            key = ScreenKey(table.id, Kind.SHEET, 0, user_id)
            yield Placed(key, place, self._viewers.score_sheet(user_id), Priority.SOON)

    def _outcome(self, scene: Scene) -> Screen | None:
        """What stands in the place of the deal, once there is no more to play in it."""
        if self._table.stakes.resigned is not None:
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
        page = self._around.page
        to_page = page.button(self._public.texts, table.id, in_private=False) if page else None
        screen = group.table(self._public, self._panel(), to_page)
        return Placed(key, table.place, screen, priority)

    def _hands(self, awaited: set[int]) -> Iterator[Placed]:
        table = self._table
        for number, seat in table.seats.players():
            key, private = keys.hand_key(table, number), seat.hand_in_private
            if seat.person.id in self._viewers.on_page or (not private and key not in self._board):
                continue
            scene, slow = self._viewers.at(number), self._cramped and not private
            view = scene.view
            if not (screen := self._outcome(scene)):
                screen = hand.hand(
                    scene,
                    self._draft(scene),
                    in_group=not private,
                    group_is_slow=slow,
                    due_at=self._viewers.due_at,
                )
                if page := self._around.page:
                    screen = page.under(screen, scene.texts, table.id, in_private=private)
            if private and table.is_running and view.turn == number and not table.moves_by_itself:
                screen = self._on_turn(screen, number)
            priority = self._hand_priority(view, key, awaited=number in awaited, slow=slow)
            yield Placed(key, Place(seat.person.id) if private else None, screen, priority)

    def _on_turn(self, own_hand: Screen, seat: int) -> Screen:
        """At a slow tempo a turn is a new message, unless its player has only just moved."""
        actions = reversed(self._table.match_in_play().deal.actions)
        moved_last = next((a.seat for a in actions if isinstance(a, Move)), None) == seat
        is_still_here = moved_last and not self._table.seats.at(seat).misses
        is_news = self._table.is_slow and not is_still_here
        occasion = keys.decision_number(self._table) if is_news else 0
        return replace(own_hand, rings=self._viewers.may_ring, follows=True, occasion=occasion)

    def _hand_priority(self, view: View, key: ScreenKey, *, awaited: bool, slow: bool) -> Priority:
        on_turn, is_over = view.turn == view.seat, self._table.is_finished
        if not slow:
            wanted = awaited or on_turn or view.result or is_over or key not in self._board
            return Priority.NOW if wanted else Priority.ROUTINE
        if awaited or is_over or (on_turn and not self._table.moves_by_itself):
            return Priority.TURN
        return Priority.IDLE
