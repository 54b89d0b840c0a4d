"""Calls, once and in private, those who asked to hear of a chat's next table."""

import asyncio
from contextlib import suppress

from bot.runtime.tasks import Tasks
from bot.storage.database import Database, StorageError
from bot.tables.storage import members
from bot.tables.table import Change, Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens import info
from bot.ui.languages import Languages

LOBBY_PATIENCE_SECONDS = 10  # for the lobby to be posted, so that the call can link to it
SUPERGROUPS_BELOW = -(10**12)  # only their messages have links


class Summoner:
    def __init__(
        self,
        database: Database,
        board: MessageBoard,
        replies: Replies,
        languages: Languages,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._board = board
        self._replies = replies
        self._languages = languages
        self._tasks = tasks
        self._lock = asyncio.Lock()  # two topics of one chat may open tables together

    def on_change(self, change: Change) -> None:
        """A table gathers when it is opened, and when someone sits down at one left standing."""
        before, table = change
        has_room = not table.match and (None in table.seats or any(table.seats.computers()))
        if (
            has_room
            and not table.fixture
            and table.venue.group_id
            and (not before or change.newly_seated)
        ):
            self._tasks.spawn(self._summon(table), f"table {table.id}: the summons")

    async def _summon(self, table: Table) -> None:
        chat_id, key = table.place.chat_id, keys.table_key(table)
        with suppress(StorageError):  # then they are called to the table after this one
            async with self._lock:
                waiting = await members.summoned(self._database, chat_id)
                # Whoever is there already needs no call, and keeps it for another time.
                if not (users := [user for user in waiting if table.seats.find(user) is None]):
                    return
                await self._database.write([members.drop_summons(chat_id, user) for user in users])
            for _ in range(LOBBY_PATIENCE_SECONDS):
                if message_id := self._board.message_id(key):
                    break
                await asyncio.sleep(1)
            linked = message_id and chat_id < SUPERGROUPS_BELOW
            link = f"https://t.me/c/{SUPERGROUPS_BELOW - chat_id}/{message_id}" if linked else None
            for user in users:
                texts = self._languages.of(user, chat_id)
                self._replies.reply(
                    Place(user), info.summons(texts, table.game, table.venue.title, link)
                )
