"""Commands, in groups and in the private chat."""

from collections.abc import Mapping
from dataclasses import dataclass

from aiogram.filters import Command, CommandObject
from aiogram.methods import DeleteMyCommands, SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeChat, Message

from bot.runtime.throttle import Throttle
from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.tables.rights import Actor
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.answers import excuse, whisper
from bot.telegram.handlers.game_names import game_named, is_chatter
from bot.telegram.handlers.places import Places, topic_of
from bot.telegram.handlers.requests import Typed, person_of, venue_at
from bot.telegram.handlers.routing import OnCommand, Reply
from bot.telegram.messages import Screen, is_private
from bot.telegram.screens import info
from bot.telegram.screens.buttons import Op
from bot.ui.languages import Languages
from bot.ui.wording.texts import LANGUAGES, Texts

SHORTCUTS = ("bura", "burkozel")  # games whose ids are commands too
MENU = (
    *("kozel", "invite", "cup", "table", "score", "me", "history", "rules", "help", "callme"),
    *("leave", "stop", "resign", *SHORTCUTS, "language", "forget"),
)
EPHEMERAL = ("me", "history", "rules", "help", "callme", "language", "forget")
# Other replies in a group fade.
LASTING = ("start", "score", "me", "history", "rules", "help", "selftest")
ABOUT_A_GAME = {
    "kozel": Op.OPEN,
    "invite": Op.INVITE,
    "cup": Op.CUP,
    "rules": Op.RULES,
    "score": Op.SCORE,
}
OPERATORS_MENU = ("stats", "ban", "unban", "announce", "selftest")
FILTER = Command(*MENU, "start", ignore_case=True)
OPERATORS_FILTER = Command(*OPERATORS_MENU, ignore_case=True)


def menus(texts: Texts) -> list[SetMyCommands]:
    """Telegram picks a menu by the language of the app, whatever the person has told the bot."""

    def entry(name: str, label: str, *, ephemeral: bool = False) -> BotCommand:
        return BotCommand(
            command=name, description=texts(f"menu-{label}"), is_ephemeral=ephemeral or None
        )

    in_groups = [
        entry(name, name, ephemeral=name in EPHEMERAL) for name in MENU if name != "invite"
    ]
    elsewhere = [
        entry(n, "hand" if n == "table" else n) for n in MENU if n not in ("callme", "cup")
    ]
    code = None if texts.language == LANGUAGES[0] else texts.language
    return [
        SetMyCommands(commands=elsewhere, language_code=code),
        SetMyCommands(commands=in_groups, scope=BotCommandScopeAllGroupChats(), language_code=code),
    ]


def operators_menu(texts: Texts, operator_id: int) -> SetMyCommands:
    """For their private chat alone."""
    own = [BotCommand(command=name, description=texts(f"menu-{name}")) for name in OPERATORS_MENU]
    usual = menus(texts)[0].commands
    return SetMyCommands(commands=[*own, *usual], scope=BotCommandScopeChat(chat_id=operator_id))


def no_operators_menu(user_id: int) -> DeleteMyCommands:
    """Their private chat goes back to everyone's menu."""
    return DeleteMyCommands(scope=BotCommandScopeChat(chat_id=user_id))


@dataclass(frozen=True)
class Commands:
    routes: Mapping[str, OnCommand]
    places: Places
    languages: Languages
    replies: Replies
    throttle: Throttle
    activity: GroupActivity

    async def receive(self, message: Message, command: CommandObject, receipt: Receipt) -> None:
        sender, chat = _sender_of(message), message.chat
        if message.message_id and not is_private(chat.id):
            self.activity.saw(chat.id, message.message_id)
        is_admitted = self.throttle.allows(sender.id)
        place = (
            await self.places.of_message(message, sender.id) if is_admitted else topic_of(message)
        )
        name, ephemeral_id = command.command.lower(), message.ephemeral_message_id
        texts = self.languages.of(chat.id if ephemeral_id is None else sender.id, chat.id)
        argument = (command.args or "").strip()
        game = self._game_named(name, argument) if is_admitted else None
        venue = venue_at(place, chat.title)
        typed = Typed(sender, chat.id, texts, receipt, name, venue, argument, game)
        try:
            if not is_admitted:
                raise Denied(Denial.TOO_FAST)
            reply = await self._reply_to(typed)
        except Exception as error:
            reply = Screen(excuse(texts, error, f"chat {chat.id}"))
        screens = [reply] if isinstance(reply, Screen) else reply or []
        is_owed_a_choice = typed.in_private and self.languages.is_owed_a_choice(sender.id)
        if is_owed_a_choice and not info.offers_languages(screens):
            screens.append(info.languages(texts, in_group=False))
        if screens and ephemeral_id is not None:
            whisper(self.replies, texts, place, screens, Window(sender.id, command_id=ephemeral_id))
        elif screens:
            self.replies.reply(place, *screens, fading=name not in LASTING, askers=[sender.id])

    def _game_named(self, name: str, argument: str) -> str | None:
        catalogues = self.languages.catalogues.values()
        if name in SHORTCUTS:  # what follows may name a close relative: "/bura 31"
            relative = game_named(f"{name} {argument}", catalogues) or ""
            return relative if relative.startswith(name) else name
        return game_named(argument, catalogues) if name in ABOUT_A_GAME and argument else None

    async def _reply_to(self, typed: Typed) -> Reply:
        name = typed.name
        if name in ABOUT_A_GAME and not typed.game and not is_chatter(typed.argument):
            return info.unknown_game(typed.texts, ABOUT_A_GAME[name])
        return await self.routes["kozel" if name in SHORTCUTS else name](typed)


def _sender_of(message: Message) -> Actor:
    """Whoever writes as a chat is nobody to seat. As this very chat, they are its admin."""
    chat_id = message.chat.id
    if message.from_user and not message.sender_chat:
        return Actor(message.from_user.id, person_of(message.from_user), seen_in=chat_id)
    as_chat = (message.sender_chat or message.chat).id
    return Actor(as_chat, seen_in=chat_id, admin_of=chat_id if as_chat == chat_id else None)
