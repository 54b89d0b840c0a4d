"""Commands, in groups and in the private chat."""

from contextlib import suppress

from aiogram.filters import Command, CommandObject
from aiogram.methods import SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, Message

from bot.delivery.replies import Whispered
from bot.handlers import reviews
from bot.handlers.chats import place_of
from bot.handlers.desk import Desk, person_of
from bot.screens import info
from bot.screens.buttons import review_in_link, table_in_link
from bot.screens.texts import Texts
from bot.storage import standings
from bot.storage.receipts import Receipt
from bot.tables import ending, presence
from bot.tables.denials import Denial, Denied
from bot.tables.options import rules_of
from bot.tables.table import Closure, Table
from bot.tables.tables import Opening
from bot.values import Screen
from kozel_core.games import GAMES

MENU = ("kozel", "table", "score", "rules", "help", "leave", "stop")
EPHEMERAL = ("rules", "help")
SHORTCUTS = ("bura", "burkozel")  # games whose ids are commands too
FILTER = Command(*MENU, *SHORTCUTS, "start", ignore_case=True)


def menus(texts: Texts) -> list[SetMyCommands]:
    def entry(name: str, label: str, *, ephemeral: bool = False) -> BotCommand:
        return BotCommand(
            command=name, description=texts(f"menu-{label}"), is_ephemeral=ephemeral or None
        )

    in_groups = [entry(name, name, ephemeral=name in EPHEMERAL) for name in (*MENU, *SHORTCUTS)]
    elsewhere = [entry(name, "hand" if name == "table" else name) for name in (*MENU, *SHORTCUTS)]
    return [
        SetMyCommands(commands=elsewhere),
        SetMyCommands(commands=in_groups, scope=BotCommandScopeAllGroupChats()),
    ]


async def on_command(
    message: Message, command: CommandObject, desk: Desk, receipt: Receipt
) -> None:
    request = _Request(message, (command.args or "").strip(), desk, receipt)
    try:
        desk.admit(request.sender_id)
        reply = await request.handle(command.command.lower())
    except Exception as error:
        reply = Screen(desk.excuse(error, f"chat {message.chat.id}"))
    if reply:
        ephemeral_id = message.ephemeral_message_id
        whispered = None if ephemeral_id is None else Whispered(request.sender_id, ephemeral_id)
        desk.replies.reply(request.place, reply, whispered)


class _Request:
    def __init__(self, message: Message, argument: str, desk: Desk, receipt: Receipt) -> None:
        self.argument = argument
        self.desk = desk
        self.texts = desk.texts
        self.tables = desk.tables
        self.receipt = receipt
        self.place = place_of(message)
        self.title = message.chat.title or ""
        # Whoever writes as a chat, an anonymous admin among them, is nobody to seat.
        user = None if message.sender_chat else message.from_user
        self.person = person_of(user) if user else None
        self.sender_id = user.id if user else (message.sender_chat or message.chat).id
        if message.ephemeral_message_id and not self.place.thread_id:
            # In a forum it may come without its topic, which is most likely the sender's table's.
            places = [table.place for table in self._own_tables()]
            self.place = next((p for p in places if p.chat_id == self.place.chat_id), self.place)

    async def handle(self, name: str) -> Screen | None:
        private = self.place.is_private
        match name:
            case "help":
                return Screen(self.texts("help"))
            case "rules":
                return await self._rules()
            case "score":
                return await self._score()
            case "start" if private and (deal := review_in_link(self.argument)):
                await reviews.send(self.desk, self.sender_id, *deal)
                return None
            case "start" if private:
                return await self._hands()
            case "start":
                return Screen(self.texts("greeting"))
            case "kozel":
                return await self._open(self.argument.lower() or None)
            case game if game in SHORTCUTS:
                return await self._open(game)
            case "table" if private and self.tables.of_player(self.sender_id):
                return await self._hands()
        here = self.tables.at(self.place)
        found = [here] if here else []
        if private and (not here or here.is_finished):
            found = self._own_tables()
        if len(found) != 1:
            missing = "no-table-yours" if private else "no-table-here"
            return Screen(self.texts("several-tables" if found else missing))
        (table,) = found
        match name:
            case "table":
                self.desk.presenter.bring_table_down(table)
                return None
            case "leave" if not table.place.is_private:  # alone, to leave is to stop
                await self.tables.change(
                    table.id, lambda t: presence.leave(t, self.sender_id), self.receipt
                )
                return Screen(
                    self.texts(
                        "toast-left" if table.match and not table.is_finished else "toast-stood"
                    )
                )
            case _:
                return await self._stop(table)

    def _own_tables(self) -> list[Table]:
        return [table for table in self.tables.of_player(self.sender_id) if not table.is_finished]

    async def _rules(self) -> Screen:
        """Of the game that is named, else of the one on the table, else of the last one played."""
        game = self.argument.lower() or None
        if game and game not in GAMES:
            return info.unknown_game(self.texts)
        tables = [
            self.tables.at(self.place),
            *(self._own_tables() if self.place.is_private else []),
        ]
        for table in tables:
            if table and game in (None, table.game):
                return info.rules(self.texts, table.rules)
        game, options = await self.tables.last_choice(self.place.chat_id, game)
        return info.rules(self.texts, rules_of(game, options, GAMES[game].player_counts[0]))

    async def _score(self) -> Screen:
        database = self.desk.database
        if self.place.is_private:
            return info.own_score(self.texts, await standings.of_player(database, self.sender_id))
        return info.chat_score(
            self.texts, await standings.of_chat(database, self.place.chat_id), self.person
        )

    async def _open(self, game: str | None) -> Screen | None:
        if game and game not in GAMES:
            return info.unknown_game(self.texts)
        opening = Opening(self.place, self.title, self.sender_id, self.person, game)
        await self.desk.open_table(opening, self.receipt)
        return None

    async def _hands(self) -> Screen | None:
        """Bring the sender's hand to this chat: at the table that a link names, or at all."""
        linked = table_in_link(self.argument)
        tables = [t for t in self.tables.of_player(self.sender_id) if linked in (None, t.id)]
        tables = [t for t in tables if linked or not t.is_finished]
        if not tables:
            if linked:
                raise Denied(Denial.NOT_SEATED)
            return info.invitation(self.texts, self.desk.username)
        for table in tables:
            if table.match:
                with suppress(Denied):  # it closed while an earlier one was being stored
                    await self.desk.move_hand(
                        table.id, self.sender_id, self.receipt, to_private=True
                    )
            elif table.place == self.place:
                self.desk.presenter.bring_table_down(table)
        shown = any(table.match or table.place == self.place for table in tables)
        return None if shown else Screen(self.texts("cards-will-come"))

    async def _stop(self, table: Table) -> Screen | None:
        chat_id = table.place.chat_id
        admin = self.sender_id == chat_id or await self.desk.replies.is_admin(
            chat_id, self.sender_id
        )
        if admin is None and table.seat_of(self.sender_id) is None:
            return Screen(self.texts("admin-unknown"))
        if admin:
            await self.tables.change(
                table.id, lambda t: ending.close(t, Closure.STOPPED), self.receipt
            )
            return None
        _, table = await self.tables.change(
            table.id, lambda t: ending.ask_to_stop(t, self.sender_id), self.receipt
        )
        if self.place.is_private and not table.match:  # there is no hand here to show it
            return Screen(self.texts("toast-stopped" if table.closed else "toast-stop-asked"))
        return None
