"""The live tables. Every change, by a tap or a clock, passes here: lock, step, commit, tell."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.services import persistence
from bot.storage import forgetting, matches, members
from bot.storage import tables as stored
from bot.storage.database import Database, Statement
from bot.storage.receipts import Receipt, save_receipt
from bot.tables import ending, lobby, presence, rematch
from bot.tables.denials import TABLES_PER_USER, Denial, Denied
from bot.tables.options import DEFAULT_GAME, completed, with_table_options
from bot.tables.people import Person
from bot.tables.table import Closure, Table
from bot.tables.venue import Place
from kozel_core.games import GAMES

log = logging.getLogger(__name__)

Step = Callable[[Table], Table]


class Change(NamedTuple):
    before: Table | None
    after: Table

    @property
    def newly_seated(self) -> list[Person]:
        before = self.before
        people = (seat.person for _, seat in self.after.players())
        return [person for person in people if not before or before.seat_of(person.id) is None]


class Opening(NamedTuple):
    place: Place
    title: str
    opened_by: int  # a user, or the chat that an anonymous admin speaks for
    person: Person | None
    game: str | None = None


class Tables:
    def __init__(self, database: Database, random: Random, wall_clock: Callable[[], float]) -> None:
        self._database = database
        self.random = random
        self.wall_clock = wall_clock
        self.listeners: list[Callable[[Change], None]] = []
        self._by_id: dict[int, Table] = {}  # closed ones too, until `forget`
        self._by_chat: dict[int, set[int]] = {}
        self._by_user: dict[int, set[int]] = {}
        # One lock a chat rather than a table: a rematch and /kozel change two tables at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._last_id = 0

    async def load(self) -> None:
        self._last_id = await stored.highest_table_id(self._database)
        for table in await persistence.load_tables(self._database, self.wall_clock()):
            self._remember(Change(None, table))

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
        return next((t for t in reversed(self.in_chat(place.chat_id)) if t.place == place), None)

    def of_player(self, user_id: int) -> list[Table]:
        tables = (self._by_id[table_id] for table_id in sorted(self._by_user.get(user_id, ())))
        return [table for table in tables if table.seat_of(user_id) is not None]

    def knowing(self, user_id: int) -> list[Table]:
        return [table for table in self.all() if table.knows(user_id) and not table.closed]

    async def change(self, table_id: int, step: Step, receipt: Receipt | None = None) -> Change:
        """If this raises, be it `Denied`, `Illegal` or `StorageError`, nothing has changed."""
        async with self._holding(table_id) as table:
            # Its timer may be late, as after an outage.
            changed = step(ending.drop_lapsed_proposal(table, self.wall_clock()))
            (change,) = await self._commit([Change(table, changed)], receipt)
            return change

    async def open(
        self, opening: Opening, receipt: Receipt, replacing: int | None = None
    ) -> Change:
        """A new lobby, or the table that is already there, unchanged."""
        async with self._lock(opening.place.chat_id):
            old = self.at(opening.place)
            if old and not _makes_way(old, opening, replacing, self.wall_clock()):
                return Change(old, old)
            table = self._new(opening, *await self.last_choice(opening.place.chat_id, opening.game))
            changes = [Change(old, ending.close(old, Closure.REPLACED))] if old else []
            if old:
                table = rematch.with_those_who_agreed(old, table)
            if opening.person and table.seat_of(opening.person.id) is None:
                table = lobby.sit(table, opening.person)
            if opening.place.is_private:
                table = lobby.fill_with_computers(table, opening.opened_by)
            return (await self._commit([*changes, Change(None, table)], receipt))[-1]

    async def last_choice(self, chat_id: int, game: str | None) -> tuple[str, dict[str, str]]:
        """That game or the chat's last, with the options it was last played with there."""
        last = await members.chat(self._database, chat_id)
        game = game or (last["game"] if last else DEFAULT_GAME)
        own = json.loads(await matches.last_options(self._database, chat_id, game) or "{}")
        return game, completed(
            game, with_table_options(own, json.loads(last["options"]) if last else {})
        )

    async def agree_to_rematch(
        self, table_id: int, user_id: int, receipt: Receipt, *, mix: bool
    ) -> Change:
        async with self._holding(table_id) as table:
            agreed = rematch.want_rematch(table, user_id, mix=mix)
            changes = [Change(table, agreed)]
            if all(seat.wants_rematch for _, seat in agreed.players()):
                new = self._new(
                    Opening(table.place, table.title, user_id, None), table.game, table.options
                )
                changes = [
                    Change(table, ending.close(agreed, Closure.REPLACED)),
                    Change(None, rematch.rematch(agreed, new, user_id, self.random)),
                ]
            return (await self._commit(changes, receipt))[-1]

    async def migrate(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. Doing this twice does no harm."""
        async with self._locking({old_id, new_id}):
            # Someone may have opened a table in the new chat before we heard of the move.
            place = Place(new_id)
            rivals = [*self.in_chat(old_id), *(t for t in self.in_chat(new_id) if t.place == place)]
            kept = max(rivals, key=_claim_to_stay, default=None)
            changes = []
            for table in rivals:
                moved = replace(table, place=place)
                if table is not kept and not _is_in_play(table):
                    moved = ending.close(moved, Closure.REPLACED)
                if moved != table:
                    changes.append(Change(table, moved))
            await self._commit(changes, None, members.move_chat(old_id, new_id))

    async def forget_person(self, user_id: int, receipt: Receipt) -> None:
        """Take someone from every table and erase their records, in one commit."""
        while True:
            chats = {user_id, *(table.place.chat_id for table in self.knowing(user_id))}
            async with self._locking(chats):
                tables = self.knowing(user_id)
                if chats.issuperset(table.place.chat_id for table in tables):  # or one has moved
                    changes = [Change(table, presence.forget(table, user_id)) for table in tables]
                    await self._commit(changes, receipt, forgetting.forget(user_id), erasing=True)
                    return

    def forget(self, table_id: int) -> None:
        """Drop a closed table whose last screens have been delivered. Its match stays on record."""
        assert self._by_id.pop(table_id).closed
        self._database.note(("table", table_id), stored.delete_table(table_id))

    def _new(self, opening: Opening, game: str, chosen: Mapping[str, str]) -> Table:
        # Ids follow the clock, so that after a restore no old button can name a new table.
        self._last_id = max(self._last_id + 1, int(self.wall_clock() * 10))
        options = completed(game, chosen)
        seats = (None,) * max(GAMES[game].player_counts)
        return Table(
            self._last_id,
            opening.place,
            opening.title,
            opening.opened_by,
            game,
            options,
            seats,
            idle_since=self.wall_clock(),
        )

    def _lock(self, chat_id: int) -> asyncio.Lock:
        return self._locks.setdefault(chat_id, asyncio.Lock())

    @asynccontextmanager
    async def _locking(self, chat_ids: set[int]) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for chat_id in sorted(chat_ids):  # always in one order, so that two never deadlock
                await stack.enter_async_context(self._lock(chat_id))
            yield

    @asynccontextmanager
    async def _holding(self, table_id: int) -> AsyncIterator[Table]:
        while True:
            chat_id = self.get(table_id).place.chat_id
            async with self._lock(chat_id):
                table = self.get(table_id)
                if table.place.chat_id == chat_id:  # else it has migrated while we waited
                    yield table
                    return

    async def _commit(
        self,
        changes: list[Change],
        receipt: Receipt | None,
        also: Sequence[Statement] = (),
        *,
        erasing: bool = False,
    ) -> list[Change]:
        if not also and not any(before != after for before, after in changes):
            return changes
        now = self.wall_clock()
        changes = [
            Change(before, after if after.is_running else replace(after, idle_since=now))
            for before, after in changes
        ]
        for change in changes:
            self._check_limits(change)
        statements = [s for change in changes for s in persistence.statements(*change, now)]
        if receipt and not receipt.stored:
            statements.append(save_receipt(receipt))
        await self._database.write([*statements, *also], erasing=erasing)
        if receipt:
            receipt.stored = True
        for change in changes:
            self._remember(change)
            _log(change)
        for change in changes:
            for listener in self.listeners:
                try:
                    listener(change)
                except Exception:  # the move stands, and its player must be told so
                    log.exception("table %d: a listener failed", change.after.id)
        return changes

    def _check_limits(self, change: Change) -> None:
        for user_id in _users(change.after) - _users(change.before):
            tables = (self._by_id[table_id] for table_id in self._by_user.get(user_id, ()))
            if sum(not table.is_finished for table in tables) >= TABLES_PER_USER:
                raise Denied(Denial.TOO_MANY_TABLES)

    def _remember(self, change: Change) -> None:
        before, after = change
        self._by_id[after.id] = after
        for index, owners in ((self._by_chat, _chats), (self._by_user, _users)):
            for owner in owners(before) - owners(after):
                index[owner].discard(after.id)
                if not index[owner]:
                    del index[owner]
            for owner in owners(after):
                index.setdefault(owner, set()).add(after.id)


def _makes_way(old: Table, opening: Opening, replacing: int | None, now: float) -> bool:
    """A finished table does; a paused one if it is named; an empty lobby for another game."""
    if old.is_finished:  # but an onlooker does not break up a rematch
        return old.seat_of(opening.opened_by) is not None or not rematch.is_gathering(old, now)
    if old.paused and old.id == replacing:
        ending.check_may_replace(old, opening.opened_by, now)
        return True
    return not any(old.players()) and opening.game not in (None, old.game)


def _is_in_play(table: Table) -> bool:
    return table.match is not None and not table.is_finished


def _claim_to_stay(table: Table) -> tuple[bool, int]:
    """People who are waiting to play outweigh those who have finished."""
    waiting = (seat for _, seat in table.players() if seat.wants_rematch or not table.is_finished)
    return _is_in_play(table), sum(1 for _ in waiting)


def _chats(table: Table | None) -> set[int]:
    return {table.place.chat_id} if table and not table.closed else set()


def _users(table: Table | None) -> set[int]:
    if not table or table.closed:
        return set()
    # Whoever opens a lobby answers for it, even after standing up.
    opener = () if table.match else (table.opened_by,)
    return {*opener, *(seat.person.id for _, seat in table.players())}


def _log(change: Change) -> None:
    before, after = change
    if not before or _stage(before) != _stage(after):
        log.info("table %d in chat %d: %s", after.id, after.place.chat_id, _stage(after))


def _stage(table: Table) -> str:
    if table.closed:
        return f"closed ({table.closed})"
    if table.paused:
        return f"paused ({table.paused})"
    return "finished" if table.is_finished else "playing" if table.match else "lobby"
