"""Hears that a table has changed, and hands the screens that features give for it to delivery."""

import asyncio
import logging
from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.platform.storage.database import Outage
from bot.tables.table import Change, Closure, Table
from bot.tables.venue import is_private
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience, Layout
from bot.telegram.reports import is_calling, report_what_is_seen
from bot.ui.shared import Shared
from bot.ui.viewers import Viewers

log = logging.getLogger(__name__)
ONLOOKERS_WAIT_SECONDS = 15  # for the table's message, while none of its players is reading it
# After an upgrade every screen may differ, and each that waits to be sent takes memory.
MOST_REDRAWN_AT_ONCE = 100
_LAST_WORDS: dict[str, Priority] = {Kind.HAND: Priority.DEAL, Kind.GROUP_HAND: Priority.SPARE}


class Presenter:
    def __init__(self, shared: Shared, board: MessageBoard) -> None:
        self._shared, self._board = shared, board
        self._tables, self._attention = shared.service.tables, shared.attention
        self._put_off: set[int] = set()
        self._has_drawn_all = False
        self.layouts: list[Layout] = []
        shared.service.table_changed.subscribe(self._on_change)
        shared.attention.turned_away.subscribe(self._draw_if_live)
        board.settled.subscribe(self._on_settled)
        shared.languages.was_chosen.subscribe(self._translate)

    def present(
        self,
        table: Table,
        awaiting: Collection[int | None] = (),
        at_most: Priority = Priority.BLOCKING,
        *,
        alone: bool = False,
    ) -> None:
        """Make the board hold exactly this table's screens. What is unchanged costs no call."""
        # Until a table has been drawn in full, its other screens would pass for being up to date.
        alone &= self._has_drawn_all
        shared, board, on_page = self._shared, self._board, self._attention.at(table)
        viewers = Viewers(table, shared.views, shared.service.trial)
        parts = shared.languages, board, shared.timers, shared.service.clock
        audience = Audience(viewers, *parts, on_page, awaiting, is_awaiting_alone=alone)
        layouts = () if table.closed else self.layouts
        screens = [placed for layout in layouts for placed in layout.screens(audience)]
        kept = {placed.key for placed in screens}
        for key in () if alone else board.keys(table.id):
            is_on_page = key.user_id in on_page and key.kind in (Kind.HAND, Kind.GROUP_HAND)
            if key not in kept and not is_on_page:
                self._take_down(audience, key, at_most)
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
                self._show_if_decided_as_dealt(table)
                self.present(table, at_most=Priority.SPARE)
            except Outage:
                raise
            except Exception:
                log.exception("table %d cannot be drawn", table.id)
            unsettled.append(table.id)
            await asyncio.sleep(0)
            while len(unsettled) >= MOST_REDRAWN_AT_ONCE:
                unsettled[:] = filter(self._board.is_busy, unsettled)
                await asyncio.sleep(0.1 if len(unsettled) >= MOST_REDRAWN_AT_ONCE else 0)

        await self._tables.go_through(draw, table_ids)
        self._has_drawn_all |= table_ids is None

    def _show_if_decided_as_dealt(self, table: Table) -> None:
        """Give a fixture's last deal its messages, since a closed table only finishes those it has.

        After a restart this may repeat one that had been delivered, which is better than losing it.
        """
        if table.closed is Closure.DECIDED and table.ended_as_dealt:
            self.present(replace(table, closed=None))

    def _is_for_onlookers_alone(self, before: Table, table: Table) -> bool:
        """Say whether this is a step within a deal, while all who play are watching the page."""
        on_page = self._attention.at(table)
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
            self._draw_if_live(table_id)

        if table.venue.has_onlookers and table.id not in self._put_off:
            self._put_off.add(table.id)
            self._shared.tasks.later(ONLOOKERS_WAIT_SECONDS, draw, table.id)

    def _on_change(self, change: Change) -> None:
        before, table = change
        self._show_if_decided_as_dealt(table)
        if not before:
            self.present(table)
            return
        if before.place != table.place:
            self._board.drop_chat(table.id, before.place.chat_id)
        for layout in self.layouts:
            layout.prepare(before, table)
        if self._is_for_onlookers_alone(before, table):
            self._put_off_drawing(table)
            return
        is_same_play = before.match is table.match and before.nudged == table.nudged
        is_groups_doing = is_same_play and before.history.remarks == table.history.remarks
        self.present(table, [None] if is_groups_doing else _signalled(before, table))

    def _draw_if_live(self, table_id: int) -> None:
        """Draw a table in the chat for someone who has stopped looking at it on the page."""
        if (table := self._tables.find(table_id)) and not table.closed:
            self.present(table)

    def _translate(self, owner_id: int) -> None:
        find = self._tables.of_player if is_private(owner_id) else self._tables.in_chat
        for table in find(owner_id):
            self.present(table)

    def _take_down(self, audience: Audience, key: ScreenKey, at_most: Priority) -> None:
        # An earlier deal that is yet to be posted must not end up below the new hand.
        must_lead = key.kind == Kind.HAND and not self._board.is_posted(key)
        usual = Priority.BLOCKING if must_lead else _LAST_WORDS.get(key.kind, Priority.SOON)
        priority = max(usual, at_most)
        for layout in self.layouts:
            if leftover := layout.leftover(audience, key):
                show = self._board.finish if leftover.is_final else self._board.update
                show(key, leftover.screen, priority)
                return
        self._board.remove(key)

    def _on_settled(self, key: ScreenKey) -> None:
        if not (table := self._tables.find(key.table_id)):
            return
        was_private_call = key.kind in keys.CALLS and key.user_id and self._board.is_posted(key)
        is_group_waiting = was_private_call and table.venue.group_id and is_calling(table)
        if is_group_waiting and keys.call_key(table) not in self._board:
            self.present(table)
        self._follow_up(table)

    def _follow_up(self, table: Table) -> None:
        if not table.closed:
            report_what_is_seen(table, self._board, self._shared.timers, self._attention)
        elif not self._board.keys(table.id):
            self._tables.drop(table.id)


def _signalled(before: Table, after: Table) -> list[int]:
    """Return the seats that have a new signal to see."""
    old, new = before.match, after.match
    if not old or not new or len(new.deal.signals) <= len(old.deal.signals):
        return []
    return [n for n, _ in after.seats.players() if new.view(n).signals != old.view(n).signals]
