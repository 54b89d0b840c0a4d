"""The tables in memory: finding them, and holding them still. Only the door changes them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from bot.tables.denials import TABLES_PER_USER, Denial, Denied
from bot.tables.table import Change, Table
from bot.tables.venue import Place


class Locks:
    """One for each id, while anybody wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, own: int) -> asyncio.Lock:
        return self._locks.setdefault(own, asyncio.Lock())

    @asynccontextmanager
    async def of_all(self, ids: Iterable[int]) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for own in sorted(set(ids)):  # always in one order, so that two never deadlock
                await stack.enter_async_context(self.of(own))
            yield


class LiveTables:
    def __init__(self) -> None:
        self._by_id: dict[int, Table] = {}  # closed ones too, until they are dropped
        self._by_chat: dict[int, set[int]] = {}
        self._by_user: dict[int, set[int]] = {}
        self.locks = Locks()

    def all(self) -> list[Table]:
        return list(self._by_id.values())

    def find(self, table_id: int) -> Table | None:
        return self._by_id.get(table_id)

    def get(self, table_id: int) -> Table:
        table = self._by_id.get(table_id)
        if not table or table.closed:
            raise Denied(Denial.NO_TABLE)
        return table

    def in_chat(self, chat_id: int) -> list[Table]:
        return [self._by_id[table_id] for table_id in sorted(self._by_chat.get(chat_id, ()))]

    def at(self, place: Place) -> Table | None:
        """The newest of those that stand there."""
        return next(reversed(self.all_at(place)), None)

    def all_at(self, place: Place) -> list[Table]:
        return [table for table in self.in_chat(place.chat_id) if table.place == place]

    def of_player(self, user_id: int) -> list[Table]:
        tables = (self._by_id[table_id] for table_id in sorted(self._by_user.get(user_id, ())))
        return [table for table in tables if table.seat_of(user_id) is not None]

    def knowing(self, user_id: int) -> list[Table]:
        return [table for table in self.all() if table.knows(user_id) and not table.closed]

    @asynccontextmanager
    async def holding(self, wanted: Callable[[], list[Table]]) -> AsyncIterator[list[Table]]:
        """Whichever tables are wanted once their locks are ours: the wait may change which."""
        tables = wanted()
        while True:
            ids = {table.id for table in tables}
            async with self.locks.of_all(ids):
                tables = wanted()
                if ids.issuperset(table.id for table in tables):
                    yield tables
                    return

    def drop(self, table_id: int) -> None:
        del self._by_id[table_id]

    def check_limits(self, change: Change) -> None:
        for user_id in _users(change.after) - _users(change.before):
            tables = (self._by_id[table_id] for table_id in self._by_user.get(user_id, ()))
            if sum(not table.is_finished for table in tables) >= TABLES_PER_USER:
                raise Denied(Denial.TOO_MANY_TABLES)

    def remember(self, change: Change) -> None:
        before, after = change
        self._by_id[after.id] = after
        for index, owners in ((self._by_chat, _chats), (self._by_user, _users)):
            for owner in owners(before) - owners(after):
                index[owner].discard(after.id)
                if not index[owner]:
                    del index[owner]
            for owner in owners(after):
                index.setdefault(owner, set()).add(after.id)


def _chats(table: Table | None) -> set[int]:
    return {table.place.chat_id} if table and not table.closed else set()


def _users(table: Table | None) -> set[int]:
    if not table or table.closed:
        return set()
    # Whoever opens a lobby answers for it, even after standing up.
    opener = () if table.match else (table.opened_by,)
    return {*opener, *(seat.person.id for _, seat in table.players())}
