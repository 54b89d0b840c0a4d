"""The tables in memory, and ways to find them. Only the service changes them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from bot.platform.events import Event
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database, Outage, Statement
from bot.platform.tasks import now
from bot.tables.denials import TABLES_PER_USER, Denial, Denied
from bot.tables.owner_index import Owner, OwnerIndex
from bot.tables.storage import persistence, table_rows
from bot.tables.table import Change, Table
from bot.tables.venue import Place

RETRY_SECONDS = 1
WORK_SECONDS, REST_SECONDS = 0.002, 0.001


class LiveTables:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now
        self._by_id: dict[int, Table] = {}  # closed ones too, until they are dropped
        self._by_chat, self._by_key = OwnerIndex[int](), OwnerIndex[str]()
        self._by_user = OwnerIndex[int]()  # all whom a table names
        self._unread: set[int] = set()
        self.was_read = Event[Table]()

    async def load(self) -> None:
        """Note where each stored table is. Each is read only when it is first needed."""
        for table_id, chat_id, key, people in await table_rows.whereabouts(self._database):
            self._unread.add(table_id)
            self._by_chat.add(table_id, [chat_id])
            self._by_user.add(table_id, people)
            self._by_key.add(table_id, [key] if key else ())

    def ids(self) -> list[int]:
        """Return the ids of all tables, the oldest first, without reading any table."""
        return sorted((*self._by_id, *self._unread))

    def already_read(self) -> list[Table]:
        return list(self._by_id.values())

    def all(self) -> list[Table]:
        return [table for table in map(self.find, self.ids()) if table]

    async def go_through(
        self,
        visit: Callable[[Table], Awaitable[None]],
        ids: Iterable[int] | None = None,
        *,
        rest: float = REST_SECONDS,
    ) -> None:
        """Visit these tables, or all, between other work. The newest are the most urgent."""
        waiting = self.ids() if ids is None else sorted(ids)
        rest_at = now() + WORK_SECONDS
        while waiting:
            table_id = waiting.pop()
            try:
                if table := self.find(table_id):
                    await visit(table)
            except Outage:
                waiting.insert(0, table_id)
                await asyncio.sleep(RETRY_SECONDS)
            # On one core, a loop that never rests keeps the database's thread from committing.
            if now() > rest_at:
                await asyncio.sleep(rest)
                rest_at = now() + WORK_SECONDS

    def find(self, table_id: int) -> Table | None:
        if table_id in self._unread:
            table = persistence.load_table(self._database, table_id, self._now())
            self._unread.remove(table_id)
            if table:
                self.remember(Change(None, table))
                self.was_read.emit(table)
        return self._by_id.get(table_id)

    def get(self, table_id: int) -> Table:
        table = self.find(table_id)
        if not table or table.closed:
            raise Denied(Denial.NO_TABLE)
        return table

    def in_chat(self, chat_id: int) -> list[Table]:
        return self._of(chat_id, self._by_chat)

    def at(self, place: Place) -> Table | None:
        """Return the newest table that stands in this place."""
        return next(reversed(self.all_at(place)), None)

    def all_at(self, place: Place) -> list[Table]:
        """Return the tables that stand in this place. An exercise takes up no place."""
        return [t for t in self.in_chat(place.chat_id) if t.place == place and not t.exercise]

    def of_player(self, user_id: int) -> list[Table]:
        return [table for table in self.knowing(user_id) if table.has_player(user_id)]

    def is_busy(self, user_id: int) -> bool:
        return any(table.keeps_players_busy for table in self.of_player(user_id))

    def knowing(self, user_id: int) -> list[Table]:
        return self._of(user_id, self._by_user)

    def invited_by(self, key: str) -> Table | None:
        return next(iter(self._of(key, self._by_key)), None)

    def drop(self, table_id: int) -> None:
        """Forget a table if it has closed. Call it once nothing of it is waiting to be shown."""
        if (table := self.find(table_id)) and table.closed:
            del self._by_id[table_id]
            deleting = Statement("DELETE FROM live_tables WHERE id = ?", (table_id,))
            self._database.note(("table", table_id), deleting)

    def check_limits(self, change: Change) -> None:
        for user_id in _users(change.after) - _users(change.before):
            tables = (table for table in self.knowing(user_id) if user_id in _users(table))
            if sum(not table.is_finished for table in tables) >= TABLES_PER_USER:
                raise Denied(Denial.TOO_MANY_TABLES, TABLES_PER_USER)

    def remember(self, change: Change) -> None:
        before, after = change
        self._by_id[after.id] = after
        self._by_chat.change(after.id, _chats(before), _chats(after))
        self._by_user.change(after.id, _named(before), _named(after))
        self._by_key.change(after.id, _keys(before), _keys(after))

    def _of(self, owner: Owner, index: OwnerIndex[Owner]) -> list[Table]:
        """Return an owner's live tables. The index may also hold closed or damaged ones."""
        found = map(self.find, index.of(owner))
        return [table for table in found if table and not table.closed]


def _keys(table: Table | None) -> set[str]:
    return {table.venue.key} if table and table.venue.key and not table.closed else set()


def _chats(table: Table | None) -> set[int]:
    return {table.place.chat_id} if table and not table.closed else set()


def _named(table: Table | None) -> set[int]:
    """Return the ids of its people, and of the chat if it was opened in the chat's name."""
    if not table or table.closed:
        return set()
    return {table.opened_by, *(own for own in table.named() if own > FORGOTTEN)} - {FORGOTTEN}


def _users(table: Table | None) -> set[int]:
    if not table or table.closed:
        return set()
    # Whoever opens a lobby answers for it, even after standing up.
    opener = () if table.match or table.fixture else (table.opened_by,)
    return {*opener, *(seat.person.id for _, seat in table.seats.players())}
