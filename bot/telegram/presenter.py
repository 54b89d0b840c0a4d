"""Hears that a table has changed, and hands each viewer's screen to delivery."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import replace

from bot.runtime.tasks import Tasks
from bot.storage.database import Outage
from bot.storage.screens import ScreenKey
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.tables.values import Closure, Proposal
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.slot import Invitation
from bot.telegram.group_activity import GroupActivity
from bot.telegram.keys import Kind
from bot.telegram.layout import leftovers, notices
from bot.telegram.layout.screens import Layout, Surroundings, Unfolded
from bot.telegram.layout.viewers import Viewers
from bot.telegram.messages import Screen, is_private
from bot.telegram.screens.buttons import Panel
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.page_links import PageLinks
from bot.ui.languages import Languages

log = logging.getLogger(__name__)

ONLOOKERS_WAIT_SECONDS = 15  # for the table's message, while none of its players is reading it
# After an upgrade every screen may differ, and each that waits to be sent takes memory.
MOST_REDRAWN_AT_ONCE = 100


class Presenter:
    def __init__(
        self,
        service: TableService,
        board: MessageBoard,
        gate: RateGate,
        languages: Languages,
        activity: GroupActivity,
        tasks: Tasks,
        username: str,
        page: PageLinks | None = None,
    ) -> None:
        self._service = service
        self._tables = service.tables
        self._board = board
        self._gate = gate
        self._languages = languages
        self._activity = activity
        self._tasks = tasks
        self._username = username
        self._page = page
        self._unfolded: dict[int, Unfolded] = {}
        self._coming_down: set[int] = set()
        self._put_off: set[int] = set()

    def on_change(self, change: Change) -> None:
        before, table = change
        if not before:
            self.present(table)
            return
        if before.place != table.place:
            self._board.drop_chat(table.id, before.place.chat_id)
        if before.proposal and table.proposal and _is_another(before.proposal, table.proposal):
            for key in self._board.keys(table.id):
                if key.kind == Kind.STOP:
                    self._board.bring_down(key)
        if table.closed or before.decision[0] != table.decision[0]:
            self._unfolded.pop(table.id, None)
        elif before.match and before.decision != table.decision:
            self._moved_on(table, before.match.deal.turn)
        for number, _ in table.seats.players() if table.match and before.match else ():
            # A hand that comes back to the private chat must not wake its stub, far above.
            if table.seats.at(number).hand_in_private and not _was_in_private(
                before, table, number
            ):
                self._board.bring_down(keys.hand_key(table, number))
        was_ended = table.closed in (Closure.STOPPED, Closure.ABANDONED)
        if (
            was_ended or table.stakes.resigned != before.stakes.resigned
        ):  # say so where the chat is looking
            self._board.bring_down(keys.table_key(table), at_once=True)
        if self._is_for_onlookers_alone(before, table):
            self._put_off_drawing(table)
            return
        if before.decision != table.decision:
            self._follow_in_group(table)
        self.present(
            table,
            table_awaited=before.match is table.match
            and (before.nudged, before.history.remarks) == (table.nudged, table.history.remarks),
            hands_awaited=_signalled(before, table),
        )

    def take_over(self, table_id: int) -> None:
        """From the page, for someone who has stopped looking at it."""
        if (table := self._tables.find(table_id)) and not table.closed:
            self.present(table)

    def on_settled(self, key: ScreenKey) -> None:
        if not (table := self._tables.find(key.table_id)):
            return
        was_private_call = key.kind in keys.CALLS and key.user_id and self._board.is_posted(key)
        is_group_waiting = table.venue.group_id and notices.is_calling(table)
        if was_private_call and is_group_waiting and not self._has_call(table):
            self.present(table)
        self._follow_up(table)

    def on_posted(self, key: ScreenKey, place: Place) -> None:
        if not is_private(place.chat_id):
            if key.kind == Kind.GROUP_HAND:
                self._activity.posted(place.chat_id, key.user_id)
            elif message_id := self._board.message_id(key):
                self._activity.saw(place.chat_id, message_id)
        elif key.kind not in keys.PASSING:
            self._bury_hands(place.chat_id, but_of=key.table_id)

    def on_replied(self, place: Place) -> None:
        """A hand on turn comes back below the reply."""
        for table in self._bury_hands(place.chat_id) if is_private(place.chat_id) else ():
            self.present(table)

    def present(
        self,
        table: Table,
        *,
        table_awaited: bool = False,
        hands_awaited: Iterable[int] = (),
        at_most: Priority = Priority.NOW,
    ) -> None:
        """Make the board hold exactly this table's screens. What is unchanged costs no call."""
        board = self._board
        unfolded = self._unfolded.get(table.id) or Unfolded()
        around = Surroundings(
            self._username, self.is_slow(table.place.chat_id), self._is_crowded(table), self._page
        )
        if around.is_crowded and not table.closed:  # a message a deal from each would be a flood
            key = keys.table_key(table)
            board.hand_over(key._replace(number=key.number - 1), key)
        on_page = self._service.attention.at(table)
        clock, due_at = self._service.clock, self._service.steady_due_at(table)
        left = self._service.time_left_after_outage(table)
        viewers = Viewers(table, self._languages, clock.past, clock.now(), due_at, left, on_page)
        plan = Layout(viewers, board, unfolded, around)
        screens = list(plan.screens(table_awaited=table_awaited, hands_awaited=set(hands_awaited)))
        kept = {placed.key for placed in screens}
        for key in board.keys(table.id):
            if key in kept or (key.user_id in on_page and key.kind in (Kind.HAND, Kind.GROUP_HAND)):
                continue
            priority = max(
                Priority.SPARE if key.kind == Kind.GROUP_HAND else Priority.SOON, at_most
            )
            if board.is_posted(key) and (stub := leftovers.stub(viewers, key)):
                board.update(key, stub, priority)
            elif last := leftovers.last_screen(viewers, key):
                board.finish(key, last, priority)
            else:
                board.remove(key)
        for key, place, screen, priority in screens:
            if place:
                board.show(key, place, screen, max(priority, at_most))
            else:
                board.update(key, screen, max(priority, at_most))
        self._follow_up(table)

    async def redraw(self, table_ids: Iterable[int] | None = None) -> None:
        """Draw these tables, or all. Whatever a tap changes in the meantime goes ahead of this."""
        unsettled: list[int] = []

        async def draw(table: Table) -> None:
            try:
                self.present(table, at_most=Priority.SPARE)
            except Outage:
                raise
            except Exception:
                log.exception("table %d cannot be drawn", table.id)
            unsettled.append(table.id)
            while len(unsettled) >= MOST_REDRAWN_AT_ONCE:
                unsettled[:] = filter(self._board.is_busy, unsettled)
                await asyncio.sleep(0.1 if len(unsettled) >= MOST_REDRAWN_AT_ONCE else 0)

        await self._tables.go_through(draw, table_ids)

    def bring_table_down(self, table: Table, user_id: int = 0) -> None:
        """A company's table is in each player's chat, so it matters who asks."""
        key = keys.table_key(table)
        if table.venue.is_company or (table.match and table.venue.is_practice):
            self.bring_hand_down(table, table.seats.number_of(user_id))
        elif wait := self._board.bring_down(key):
            # It has only just come down. All who ask until the wait is over share one repost.
            if table.id not in self._coming_down:
                self._coming_down.add(table.id)
                self._tasks.later(wait, self._come_down, table.id)
        else:
            self.present(table, table_awaited=True)

    def bring_hand_down(self, table: Table, seat: int) -> None:
        user_id = table.seats.at(seat).person.id
        self._board.bring_down(
            keys.hand_key(table, seat) if table.match else keys.lobby_key(table, user_id)
        )
        self._service.attention.turn_to_chat(table.id, user_id)
        self.present(table, hands_awaited=[seat])

    def redraw_hand(self, table: Table, seat: int) -> None:
        self._board.doubt(keys.hand_key(table, seat))
        self.present(table)

    def is_slow(self, chat_id: int) -> bool:
        """Whether hands shown in this group have to share its allowance."""
        return self._gate.ephemeral.counts_in(chat_id)

    def people_at(self, table_id: int) -> list[int]:
        """Whom its messages in a group are for."""
        table = self._tables.find(table_id)
        return (
            ([seat.person.id for _, seat in table.seats.players()] or [table.host]) if table else []
        )

    def has_hand(self, table: Table, seat: int) -> bool:
        return keys.hand_key(table, seat) in self._board

    def whisper_hand(self, table: Table, user_id: int, query_id: str) -> asyncio.Future[bool]:
        """Post the hand in the group, for the one who tapped. Resolves to whether it was sent."""
        texts = self._languages.of(user_id, table.place.chat_id)
        invitation = Invitation(query_id, Screen(texts("hand-opening")))
        self._board.invite(keys.group_hand_key(table, user_id), table.place, invitation)
        self.present(table)
        return invitation.sent

    def set_panel(self, table: Table, panel: Panel, user_id: int) -> None:
        whose = user_id if table.venue.is_company else 0
        self._unfolded.setdefault(table.id, Unfolded()).panels[whose] = panel
        self.present(table, table_awaited=True)

    def draft(self, table: Table, user_id: int) -> Draft:
        return self._unfolded.get(table.id, Unfolded()).drafts.get(user_id, Draft())

    def set_draft(self, table: Table, user_id: int, draft: Draft) -> None:
        self._unfolded.setdefault(table.id, Unfolded()).drafts[user_id] = draft
        self.present(table, hands_awaited=[table.seats.number_of(user_id)])

    def _moved_on(self, table: Table, seat: int) -> None:
        """A move, by the player or the clock, ends whatever else they had begun."""
        drafts = self._unfolded.get(table.id, Unfolded()).drafts
        user_id = table.seats.at(seat).person.id
        if user_id in drafts:
            drafts[user_id] = drafts[user_id]._replace(selected=frozenset(), confirming=None)

    def _is_for_onlookers_alone(self, before: Table, table: Table) -> bool:
        """A step within a deal, while all who play are looking at the page."""
        on_page = self._service.attention.at(table)
        if not on_page or any(seat.person.id not in on_page for _, seat in table.seats.players()):
            return False
        if not before.match or before.match.result or table.match_in_play().result:
            return False
        stepped = replace(before, match=table.match, nudged=table.nudged)
        stepped = stepped.with_history(remarks=table.history.remarks)
        return stepped == table and not before.nudged  # a nudge may have to be taken down

    def _put_off_drawing(self, table: Table) -> None:
        def draw(table_id: int) -> None:
            self._put_off.discard(table_id)
            self.take_over(table_id)

        if table.venue.has_onlookers and table.id not in self._put_off:
            self._put_off.add(table.id)
            self._tasks.later(ONLOOKERS_WAIT_SECONDS, draw, table.id)

    def _is_crowded(self, table: Table) -> bool:
        others = (t for t in self._tables.in_chat(table.place.chat_id) if t.id != table.id)
        return not table.is_slow and any(t.is_running and not t.is_slow for t in others)

    def _has_call(self, table: Table) -> bool:
        return keys.call_key(table) in self._board

    def _bury_hands(self, user_id: int, but_of: int = 0) -> list[Table]:
        tables = [t for t in self._tables.of_player(user_id) if t.is_in_play and t.id != but_of]
        for table in tables:
            if table.seats.at(seat := table.seats.number_of(user_id)).hand_in_private:
                self._board.bury(keys.hand_key(table, seat))
        return tables

    def _follow_in_group(self, table: Table) -> None:
        turn = table.match_in_play().turn if table.is_running else None
        chat_id = table.place.chat_id
        if turn is None or table.moves_by_itself or self.is_slow(chat_id):
            return
        key = keys.hand_key(table, turn)
        if key.user_id in self._service.attention.at(table):
            return
        if (
            key.kind == Kind.GROUP_HAND
            and self._board.is_posted(key)
            and self._gate.server_whispers
        ):
            placeholder = Screen(self._languages.of(key.user_id, chat_id)("hand-opening"))
            if invitation := self._activity.invitation(chat_id, key.user_id, placeholder):
                self._board.invite(key, table.place, invitation)

    def _come_down(self, table_id: int) -> None:
        self._coming_down.discard(table_id)
        if (table := self._tables.find(table_id)) and not table.closed:
            self.bring_table_down(table)

    def _follow_up(self, table: Table) -> None:
        if table.proposal:
            requests = (key for key in self._board.keys(table.id) if key.kind == Kind.STOP)
            if all(map(self._board.is_current, requests)):
                self._service.request_seen(table.id)
        if table.closed and not self._board.keys(table.id):
            self._service.done_with(table.id)
        elif (key := notices.turn_key(table, self._board)) and self._board.is_current(key):
            turn = table.match_in_play().deal.turn
            if table.seats.at(turn).person.id not in self._service.attention.at(table):
                self._service.turn_seen(table.id, turn)
        elif notices.is_calling(table) and notices.have_all_been_called(table, self._board):
            self._service.call_seen(table.id)


def _is_another(before: Proposal, after: Proposal) -> bool:
    return before.asked_at != after.asked_at


def _was_in_private(before: Table, table: Table, number: int) -> bool:
    was = before.seats.at(number)
    return (
        was.hand_in_private and not was.left and was.person.id == table.seats.at(number).person.id
    )


def _signalled(before: Table, after: Table) -> list[int]:
    """The seats that have a new signal to see."""
    old, new = before.match, after.match
    if not old or not new or len(new.deal.signals) <= len(old.deal.signals):
        return []
    return [
        seat
        for seat, _ in after.seats.players()
        if new.view(seat).signals != old.view(seat).signals
    ]
