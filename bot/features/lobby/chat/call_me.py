"""/callme: calls those who have asked, in private, to a chat's next table or to every one."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field

from bot.features.lobby.commands import SECONDS_BETWEEN_CALLS, CallMe, KeepCalling
from bot.platform.storage.database import Statement, StorageError
from bot.platform.storage.groups import SUPERGROUPS_BELOW
from bot.tables.denials import Denial, Denied
from bot.tables.table import Change, Table
from bot.tables.tournament import Tournament, TournamentChange
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.ui.narration import names
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, keyboard, start_link
from bot.ui.shared import Shared
from bot.ui.wording.texts import LANGUAGES, Texts

_ALWAYS = re.compile(r"всегда|постоянно|кажд|always|every", re.IGNORECASE)
_NEVER = re.compile(r"\b(?:не|нет|стоп|хватит|отмен\w*|выкл\w*|off|stop|never|no)\b", re.IGNORECASE)
LOBBY_PATIENCE_SECONDS = 10  # for the lobby to be posted, so that the call can link to it


@dataclass(frozen=True)
class LobbyCalls:
    shared: Shared
    chat: ChatFrontEnd
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # two topics may open tables together

    @on_command(Slash("callme", 100, in_private=False, ephemeral=True))
    async def ask(self, typed: Typed) -> Screen:
        """Note the wish. A bot cannot write first, so the reply links to its private chat."""
        texts, user_id = typed.texts, typed.sender.known.id
        if typed.group_id and _NEVER.search(typed.argument):
            await self.shared.database.write([_dropping(typed.group_id, user_id)])
            return Screen(texts("toast-calls-never"))
        link = await self._note(typed, standing=bool(_ALWAYS.search(typed.argument)))
        sql = "SELECT standing FROM summonses WHERE chat_id = ? AND player_id = ?"
        is_standing = any(
            own for (own,) in self.shared.database.peek(sql, (typed.chat_id, user_id))
        )
        way = Choice(texts("button-allow-calls"), url=link)
        rows = keyboard([way], [_other_wish(texts, typed.chat_id, is_standing=is_standing)])
        return Screen(texts("will-call-if", standing=int(is_standing)), rows)

    @handles(KeepCalling)
    async def keep_calling(self, tap: Tap, command: KeepCalling) -> Toast:
        wish = tap.service.access.present_id(command.group_id), tap.sender.id
        is_standing = command.answer == "always"
        await self.shared.database.write(
            [_noting(*wish, True) if is_standing else _dropping(*wish)]
        )
        return tap.say(f"calls-{command.answer}")._replace(alert=is_standing)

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

    def on_tournament_change(self, change: TournamentChange) -> None:
        before, own = change
        if own.venue.group_id and own.is_gathering and not (before and before.is_gathering):
            self.shared.tasks.spawn(self._call(own), f"tournament {own.id}: the calls")

    async def _note(self, request: Request, *, standing: bool = False) -> str:
        """Store the sender's wish, and return the link by which they let the bot write to them."""
        if not request.group_id:
            raise Denied(Denial.GROUPS_ONLY)
        noting = _noting(request.group_id, request.sender.known.id, standing)
        await self.shared.database.write([noting])
        return start_link(self.chat.username, f"callme-{request.texts.language}")

    async def _call(self, table: Table | Tournament) -> None:
        chat_id = table.place.chat_id
        with suppress(StorageError):  # then they are called to the table after this one
            async with self._lock:
                if not (wishes := await self._due(table)):
                    return
                sql = "UPDATE summonses SET called_at = ? WHERE player_id = ?"
                now = self.shared.service.now()
                used = [_dropping(chat_id, user) for user, standing in wishes if not standing]
                await self.shared.database.write(
                    [*used, *(Statement(sql, (now, u)) for u, _ in wishes)]
                )
            link = await self._link_to(table) if isinstance(table, Table) else None
            for user, standing in wishes:
                texts = self.shared.languages.of(user, chat_id)
                self.chat.replies.reply(Place(user), call_screen(texts, table, link, standing))

    async def _link_to(self, table: Table) -> str | None:
        """Return the link to a lobby's message, which only a supergroup's has."""
        for _ in range(LOBBY_PATIENCE_SECONDS * (table.place.chat_id < SUPERGROUPS_BELOW)):
            if message_id := self.chat.board.message_id(keys.table_key(table)):
                return f"https://t.me/c/{SUPERGROUPS_BELOW - table.place.chat_id}/{message_id}"
            await asyncio.sleep(1)
        return None

    async def _due(self, table: Table | Tournament) -> list[tuple[int, bool]]:
        """Return whom to call, and whether each wish is standing. The others stay on the list."""
        service, chat_id = self.shared.service, table.place.chat_id
        has_answered = table.has_player if isinstance(table, Table) else table.knows
        sql = """SELECT player_id, standing FROM summonses AS wish WHERE chat_id = ? AND NOT (
                     standing AND EXISTS (SELECT 1 FROM summonses
                                          WHERE player_id = wish.player_id AND called_at > ?))"""
        rows = await service.database.read(sql, (chat_id, service.now() - SECONDS_BETWEEN_CALLS))
        return [
            (user, bool(standing))
            for user, standing in rows
            if not (
                has_answered(user) or service.tables.is_busy(user) or user in service.access.banned
            )
        ]


def call_screen(
    texts: Texts, table: Table | Tournament, link: str | None, standing: bool = False
) -> Screen:
    title = names.as_html(names.clean(table.venue.title, names.TITLE_WIDTH))
    way = Choice(texts("button-to-table"), url=link) if link else None
    rows = keyboard([way], [_other_wish(texts, table.place.chat_id, is_standing=standing)])
    return Screen(texts("summons", game=texts(f"game-{table.game}"), title=title), rows, rings=True)


def _other_wish(texts: Texts, group_id: int, *, is_standing: bool) -> Choice:
    answer = "never" if is_standing else "always"
    return Choice(texts(f"button-calls-{answer}"), KeepCalling(group_id, answer))


def _noting(chat_id: int, user_id: int, standing: bool) -> Statement:
    sql = """INSERT INTO summonses (chat_id, player_id, standing) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET standing = standing OR ?3"""
    return Statement(sql, (chat_id, user_id, standing))


def _dropping(chat_id: int, user_id: int) -> Statement:
    sql = "DELETE FROM summonses WHERE chat_id = ? AND player_id = ?"
    return Statement(sql, (chat_id, user_id))
