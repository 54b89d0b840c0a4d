"""A page that is open at a table: whether it may show it, and whether anyone is looking."""

import asyncio
from collections.abc import Hashable

from bot.platform.tasks import now
from bot.tables.command import Actor
from bot.tables.service.meant_tables import Sign
from bot.tables.table import Change, Table
from bot.ui.shared import Shared
from bot.web.reader import MEMBERSHIP_SECONDS, Reader
from bot.web.refusals import TurnedAway, Why

SECONDS_TO_SHOW_A_TURN = 5  # after which the page is taken for cut off, and the chat shows it
SECONDS_TO_READ_A_RESULT = 10  # before the page follows a tournament to its next table


class OpenPage:
    def __init__(self, shared: Shared, reader: Reader, table: Table) -> None:
        self._access, self._timers = shared.service.access, shared.timers
        self._attention = shared.attention
        self.reader, self.person = reader, reader.person
        self.table, self.seat = table, table.seats.find(reader.person.id)
        self.lessons_read = "", 0  # in which position, and how many
        self._member_until: float | None = None
        self._was_unseated = False
        self._awaited_for: Hashable = None
        self._summonses = 0  # counted here, since a table's own count would tell of secret offers
        self._unseen: asyncio.TimerHandle | None = None
        self._has_seen = False
        self._reading_until = 0.0
        self.next_table_id = 0  # It has seated the reader while they were reading a result.

    @property
    def actor(self) -> Actor:
        is_member = self._member_until is not None and now() < self._member_until
        seen_in = self.table.place.chat_id if is_member else None
        return Actor(self.person.id, self.person, seen_in)

    @property
    def summons(self) -> int:
        return self._summonses if self._awaited_for else 0

    @property
    def seconds_to_read(self) -> float:
        """Return how much longer the page stays on a fixture's result."""
        return max(self._reading_until - now(), 0)

    async def check_rights(self, *, afresh: bool = False) -> None:
        """Raise `TurnedAway` unless the reader may be shown `table` as it is on return."""
        if self.person.id in self._access.banned:
            raise TurnedAway(Why.BANNED)
        if self.table.place.chat_id in self._access.banned:
            raise TurnedAway(Why.NO_TABLE)
        if afresh:
            self._member_until = None
        while self.seat is None and self.actor.seen_in is None:
            group_id, membership = self.table.venue.group_id, self._access.membership
            is_member = await membership.is_member(group_id, self.person.id) if group_id else False
            if is_member is None:
                raise TurnedAway(Why.UNSURE)
            if not is_member:
                raise TurnedAway(Why.UNSEATED if self._was_unseated else Why.NO_TABLE)
            self._member_until = now() + MEMBERSHIP_SECONDS

    def follow(self, change: Change) -> None:
        """Take in a change to any table in its chat, and move on to a successor of its own."""
        table = change.after
        if table.id != self.table.id:
            if not self.table.closed or self.seconds_to_read or not self._goes_on_in(change):
                return
            if self._attention.has(self.table.id, self):
                self._attention.look(table.id, self, self.person.id)
                self._attention.look_away(self.table.id, self)
        seat = table.seats.find(self.person.id)
        if self.seat is not None and seat is None:
            self._was_unseated, self._member_until = True, None  # perhaps by leaving the chat
        if table.fixture and table.match and table.closed and seat is not None:
            self._reading_until = now() + SECONDS_TO_READ_A_RESULT
        self.table, self.seat = table, seat
        self.reader.has_news.set()
        self._note_turn()

    def gives_way_to(self, sign: Sign) -> bool:
        """Say whether this sign of another table takes the page there before it is raised."""
        table = self.table
        if sign is Sign.TAPPED:
            return table.is_over
        is_needed = self.seat is not None and table.is_running
        return sign is Sign.NAMED or not is_needed or table.is_slow or table.is_solo

    def look(self) -> None:
        """Note that the reader is looking. That starts their turn, or they could stall a table."""
        self._attention.look(self.table.id, self, self.person.id)
        self._note_turn()
        self.saw(self.summons)

    def look_away(self) -> None:
        self._stop_waiting()
        self._attention.look_away(self.table.id, self)

    def saw(self, summons: int) -> None:
        if summons and summons == self.summons:
            self._has_seen = True
            self._stop_waiting()
            if (seat := self.seat) is not None and self._attention.has(self.table.id, self):
                self._timers.turn_seen(self.table.id, seat)

    def _note_turn(self) -> None:
        table, seat = self.table, self.seat
        is_on_turn = seat is not None and table.is_running and table.match_in_play().turn == seat
        is_awaited = is_on_turn and not table.moves_by_itself
        awaited_for = (table.id, table.decision, table.nudged) if is_awaited else None
        if awaited_for == self._awaited_for:
            if self._has_seen:  # the table's clock may have been set anew
                self.saw(self.summons)
            return
        self._awaited_for, self._has_seen = awaited_for, False
        self._stop_waiting()
        if awaited_for:
            self._summonses += 1
            loop = asyncio.get_running_loop()
            self._unseen = loop.call_later(SECONDS_TO_SHOW_A_TURN, self.look_away)

    def _stop_waiting(self) -> None:
        if self._unseen:
            self._unseen.cancel()
            self._unseen = None

    def _goes_on_in(self, change: Change) -> bool:
        """Say whether this table follows the page's: it seats the reader, or has its number."""
        before, table = change
        if any(person.id == self.person.id for person in change.newly_seated):
            return True
        is_same = (table.place, table.number) == (self.table.place, self.table.number)
        return not before and bool(table.number) and is_same
