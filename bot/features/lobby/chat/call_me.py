"""/callme: calls those who asked for it, once and in private, to a chat's next table."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from bot.features.lobby.commands import CallMe
from bot.platform.storage.database import Statement, StorageError
from bot.platform.storage.groups import SUPERGROUPS_BELOW
from bot.tables.denials import Denial, Denied
from bot.tables.table import Change, Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.ui.narration import names
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard, start_link
from bot.ui.shared import Shared
from bot.ui.wording.texts import LANGUAGES, Texts

LOBBY_PATIENCE_SECONDS = 10  # for the lobby to be posted, so that the call can link to it


@dataclass(frozen=True)
class LobbyCalls:
    shared: Shared
    chat: ChatFrontEnd
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # two topics may open tables together

    @on_command(Slash("callme", 100, in_private=False, ephemeral=True))
    async def ask(self, typed: Typed) -> Screen:
        """Note the wish. A bot cannot write first, so the reply links to its private chat."""
        link = await self._note(typed)
        way = Choice(typed.texts("button-allow-calls"), url=link)
        return Screen(typed.texts("will-call-if"), keyboard([way]))

    @handles(CallMe)
    async def ask_by_button(self, tap: Tap, _: CallMe) -> Toast:
        return Toast(url=await self._note(tap))

    @on_link(f"callme-({'|'.join(LANGUAGES)})")
    async def confirm(self, _: Typed, language: str) -> Screen:
        return Screen(self.shared.languages.catalogues[language]("will-call"))

    def on_member_left(self, chat_id: int, user_id: int) -> None:
        self.shared.database.note(("call me", chat_id, user_id), _dropping(chat_id, user_id))

    def on_change(self, change: Change) -> None:
        """Call people when a table is opened, and when someone sits down at one with room."""
        before, table = change
        has_room = not table.match and (None in table.seats or any(table.seats.computers()))
        is_gathering = not table.fixture and (not before or change.newly_seated)
        if has_room and is_gathering and table.venue.group_id:
            self.shared.tasks.spawn(self._call(table), f"table {table.id}: the calls")

    async def _note(self, request: Request) -> str:
        """Store the sender's wish, and return the link by which they let the bot write to them."""
        if not request.group_id:
            raise Denied(Denial.GROUPS_ONLY)
        values = request.group_id, request.sender.known.id
        noting = Statement("INSERT OR IGNORE INTO summonses VALUES (?, ?)", values)
        await self.shared.database.write([noting])
        return start_link(self.chat.username, f"callme-{request.texts.language}")

    async def _call(self, table: Table) -> None:
        chat_id, key = table.place.chat_id, keys.table_key(table)
        with suppress(StorageError):  # then they are called to the table after this one
            async with self._lock:
                sql = "SELECT player_id FROM summonses WHERE chat_id = ?"
                waiting = [user for (user,) in await self.shared.database.read(sql, (chat_id,))]
                # Whoever is seated already needs no call, and stays on the list.
                if not (users := [user for user in waiting if table.seats.find(user) is None]):
                    return
                await self.shared.database.write([_dropping(chat_id, user) for user in users])
            for _ in range(LOBBY_PATIENCE_SECONDS):
                if message_id := self.chat.board.message_id(key):
                    break
                await asyncio.sleep(1)
            linked = message_id and chat_id < SUPERGROUPS_BELOW  # only a supergroup's have links
            link = f"https://t.me/c/{SUPERGROUPS_BELOW - chat_id}/{message_id}" if linked else None
            for user in users:
                texts = self.shared.languages.of(user, chat_id)
                self.chat.replies.reply(Place(user), call_screen(texts, table, link))


def call_screen(texts: Texts, table: Table, link: str | None) -> Screen:
    title = names.as_html(names.clean(table.venue.title, names.TITLE_WIDTH))
    rows = keyboard([Choice(texts("button-to-table"), url=link) if link else None])
    return Screen(texts("summons", game=texts(f"game-{table.game}"), title=title), rows, rings=True)


def _dropping(chat_id: int, user_id: int) -> Statement:
    sql = "DELETE FROM summonses WHERE chat_id = ? AND player_id = ?"
    return Statement(sql, (chat_id, user_id))
