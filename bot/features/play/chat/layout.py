"""Decides which messages a match keeps up to date, and what becomes of those it has done with."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.features.play.chat.drafts import Draft, Drafts
from bot.features.play.chat.notices import notices
from bot.features.play.chat.placing import HandPlacing
from bot.features.play.chat.screens import ending, hand, summary
from bot.features.play.chat.screens import table as group
from bot.features.play.sheet import score_sheet
from bot.tables.moves import is_held_for_calls
from bot.tables.table import Closure, Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience, Layout, Leftover, Placed
from bot.telegram.page_links import PageLinks
from bot.telegram.panels import Panels
from bot.telegram.reports import chance_keys, turn_key
from bot.ui.screens import Screen
from bot.ui.sections import Viewer
from kozel_core import Move, View


@dataclass(frozen=True)
class PlayLayout(Layout):
    placing: HandPlacing
    panels: Panels
    drafts: Drafts
    page_links: PageLinks | None

    def prepare(self, before: Table, table: Table) -> None:
        board = self.placing.board
        self.drafts.follow(before, table)
        old, new = before.proposal, table.proposal
        if old and new and old.asked_at != new.asked_at:
            for key in board.keys(table.id):
                if key.kind == Kind.STOP:
                    board.bring_down(key)
        for number, seat in table.seats.players() if table.match and before.match else ():
            # A hand that returns to the private chat is posted anew, as its old copy is far up.
            if seat.hand_in_private and not _was_in_private(before, table, number):
                board.bring_down(keys.hand_key(table, number))
        was_ended = table.closed in (Closure.STOPPED, Closure.ABANDONED)
        if was_ended or table.stakes.resigned != before.stakes.resigned:
            board.bring_down(keys.table_key(table), at_once=True)  # to where the chat is looking
        if before.decision != table.decision:
            self.placing.follow_in_group(table)

    def screens(self, audience: Audience) -> Iterator[Placed]:
        if audience.table.match:
            yield from _MatchScreens(self, audience).all()
        yield from notices(audience)

    def leftover(self, audience: Audience, key: ScreenKey) -> Leftover | None:
        if audience.board.is_posted(key) and (stub := _stub(audience, key)):
            return Leftover(stub, is_final=False)
        last = _last_screen(audience, key)
        return Leftover(last) if last else None


class _MatchScreens:
    def __init__(self, layout: PlayLayout, audience: Audience) -> None:
        self._layout, self._audience = layout, audience
        self._table, self._board = audience.table, audience.board
        table, chat_id = audience.table, audience.table.place.chat_id
        # Hands in the group are drawing on its allowance, which is too small for all of them.
        self._cramped = layout.placing.is_slow(chat_id) and any(
            key.kind == Kind.GROUP_HAND for key in self._board.keys(table.id)
        )
        # Other tables are sharing that allowance, or using up the whole bot's.
        beside = layout.placing.tables.in_chat(chat_id) if table.venue.has_onlookers else ()
        others = (other for other in beside if other.id != table.id)
        is_shared = any(other.is_running and not other.is_slow for other in others)
        self._is_last_chance = is_held_for_calls(table)
        self._is_crowded = not table.is_slow and (is_shared or layout.placing.gate.is_short)

    def all(self) -> Iterator[Placed]:
        table = self._table
        if self._is_crowded or _is_of_a_round(table):  # a message a deal would be a flood
            key = keys.table_key(table)
            self._board.hand_over(key._replace(number=key.number - 1), key)
        yield from self._hands()
        if table.venue.has_onlookers and not self._audience.is_awaiting_alone:
            yield self._table_message()
        has_sheet = not (table.venue.is_public or table.exercise or table.fixture)
        if has_sheet and table.match and table.match.verdict:
            yield from self._score_sheets()

    def _score_sheets(self) -> Iterator[Placed]:
        table, places = self._table, {0: self._table.place}
        if table.venue.has_no_chat:
            places = {user_id: Place(user_id) for _, user_id in self._audience.in_private()}
        for user_id, place in places.items():
            key = ScreenKey(table.id, Kind.SHEET, 0, user_id)
            yield Placed(key, place, _sheet_for(self._audience, user_id), Priority.SOON)

    def _outcome(self, viewer: Viewer) -> Screen | None:
        """Return the screen that replaces the deal, once there is no more to play in it."""
        is_resigned = self._table.stakes.resigned is not None
        if not is_resigned and not viewer.view.result:
            return None
        is_open = self._draft(viewer).remarks_open
        if is_resigned:
            return ending.resigned(viewer, remarks_open=is_open)
        return summary.summary(viewer, viewer.view.number, remarks_open=is_open)

    def _draft(self, viewer: Viewer) -> Draft:
        return self._layout.drafts.of(self._table, viewer.audience or 0)

    def _table_message(self) -> Placed:
        awaited = None in self._audience.awaiting
        table, public, key = self._table, self._audience.public, keys.table_key(self._table)
        if self._is_last_chance and key in chance_keys(table, self._board, self._audience.on_page):
            awaited = True  # by someone who has no hand to learn of that chance from
        if outcome := self._outcome(public):
            is_routine = self._is_crowded and not table.is_finished
            priority = Priority.ROUTINE if is_routine else Priority.NEWS
            return Placed(key, table.place, outcome, priority)
        if key not in self._board or (awaited and not self._cramped):
            priority = Priority.NEWS
        elif not self._cramped:
            priority = Priority.ROUTINE
        elif awaited or turn_key(table, self._board) == key:
            priority = Priority.TURN  # the player on turn has no hand to learn of it from
        else:
            priority = Priority.IDLE if public.view.trick else Priority.TRICK
        page = self._layout.page_links
        to_page = page.button(public.texts, table.id, in_private=False) if page else None
        screen = group.table(public, self._layout.panels.of(table), to_page)
        return Placed(key, table.place, screen, priority)

    def _hands(self) -> Iterator[Placed]:
        table = self._table
        for number, seat in table.seats.players():
            key, private = keys.hand_key(table, number), seat.hand_in_private
            if seat.person.id in self._audience.on_page or (not private and key not in self._board):
                continue
            if self._audience.is_awaiting_alone and number not in self._audience.awaiting:
                continue
            viewer, slow = self._audience.at(number), self._cramped and not private
            view = viewer.view
            if not (screen := self._outcome(viewer)):
                draft, due_at = self._draft(viewer), self._audience.due_at
                lags = self._layout.placing.lags(table, number)
                screen = hand.hand(
                    viewer,
                    draft,
                    in_group=not private,
                    group_is_slow=slow,
                    lags=lags,
                    due_at=due_at,
                )
                if page := self._layout.page_links:
                    screen = page.under(screen, viewer.texts, table.id, in_private=private)
            if private and table.is_running and view.turn == number and not table.moves_by_itself:
                screen = self._on_turn(screen, number)
            awaited = number in self._audience.awaiting
            priority = self._hand_priority(view, key, awaited=awaited, slow=slow)
            yield Placed(key, Place(seat.person.id) if private else None, screen, priority)

    def _on_turn(self, own_hand: Screen, seat: int) -> Screen:
        """Make a hand ring. At a slow tempo it is posted anew, unless its player just moved."""
        is_still_here = self._last_to_move() == seat and not self._table.seats.at(seat).misses
        is_news = self._table.is_slow and not is_still_here
        occasion = keys.decision_number(self._table) if is_news else 0
        return replace(own_hand, rings=self._audience.may_ring, follows=True, occasion=occasion)

    def _last_to_move(self) -> int | None:
        actions = reversed(self._table.match_in_play().deal.actions)
        return next((action.seat for action in actions if isinstance(action, Move)), None)

    def _hand_priority(self, view: View, key: ScreenKey, *, awaited: bool, slow: bool) -> Priority:
        is_wanted = awaited or self._table.is_finished or self._is_last_chance
        is_to_decide = view.turn == view.seat and not self._table.moves_by_itself
        if slow:
            return Priority.TURN if is_wanted or is_to_decide else Priority.IDLE
        if is_to_decide or is_wanted:
            return Priority.BLOCKING if is_to_decide else Priority.NOW
        if view.turn == view.seat or view.result or key not in self._board:
            return Priority.DEAL
        return Priority.MOVED if self._last_to_move() == view.seat else Priority.ROUTINE


def _is_of_a_round(table: Table) -> bool:
    """Say whether its result is kept in its tournament's one message, instead of its own."""
    return table.fixture is not None and not table.fixture.is_knockout


def _was_in_private(before: Table, table: Table, number: int) -> bool:
    was, seat = before.seats.at(number), table.seats.at(number)
    return was.hand_in_private and not was.left and was.person.id == seat.person.id


def _last_screen(audience: Audience, key: ScreenKey) -> Screen | None:
    """Return what a message that is done with is left showing, or None to delete it."""
    table, seat = audience.table, audience.table.seats.find(key.user_id)
    if key.kind == Kind.LOBBY and not table.match and not _is_of_a_round(table):
        if key.user_id and seat is None:
            return Screen(audience.onlooker(key.user_id).texts("seat-gone"))
        return ending.closed(audience.at(seat)) if table.closed else None
    if key.kind == Kind.TABLE:
        # A last deal that ended as it was dealt has given no hand to those who play in the group.
        stays = not _is_of_a_round(table) or (table.closed and table.ended_as_dealt)
        return _farewell(audience, audience.public, key.number) if stays else None
    if key.kind == Kind.SHEET:
        return _sheet_for(audience, key.user_id)
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or seat is None:
        return None
    present_deal = table.decision[0]
    number = key.number or present_deal
    if table.closed or number < present_deal:
        return _farewell(audience, audience.at(seat), number)
    return None


def _stub(audience: Audience, key: ScreenKey) -> Screen | None:
    """Return what a hand's old copy says while the hand is elsewhere, until the match ends."""
    table = audience.table
    if key.kind not in (Kind.HAND, Kind.GROUP_HAND) or table.is_over:
        return None
    seat = table.seats.find(key.user_id)
    if seat is None and table.keeps_its_seats and key.user_id in table.stakes.began_with:
        return hand.left(audience.onlooker(key.user_id), table.stakes.began_with.index(key.user_id))
    if key.number not in (0, table.decision[0]):
        return None
    if seat is None:
        return hand.left(audience.onlooker(key.user_id), None)
    return hand.moved(audience.at(seat), to_private=key.kind == Kind.GROUP_HAND)


def _farewell(audience: Audience, viewer: Viewer, deal_number: int) -> Screen:
    is_resigned = audience.table.stakes.resigned is not None
    if deal_number < viewer.view.number or (audience.table.is_finished and not is_resigned):
        return summary.summary(viewer, deal_number)
    return ending.resigned(viewer) if is_resigned else ending.closed(viewer)


def _sheet_for(audience: Audience, user_id: int) -> Screen:
    """Return a score sheet. It is meant to be forwarded, so it names even its reader."""
    viewer = audience.onlooker(user_id) if user_id else audience.public
    verdict = viewer.table.ruling or viewer.view.verdict
    return score_sheet(viewer, audience.table.timing.idle_since, verdict)
