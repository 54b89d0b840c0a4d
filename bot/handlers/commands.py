"""Commands, in groups and in the private chat."""

from aiogram.filters import Command, CommandObject
from aiogram.methods import SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, Message

from bot.delivery.replies import Whispered
from bot.handlers import reviews, standings
from bot.handlers.chats import place_of
from bot.handlers.club import Club
from bot.handlers.desk import Desk, person_of
from bot.handlers.table_commands import TableCommands
from bot.screens import info
from bot.screens.buttons import review_in_link
from bot.screens.texts import LANGUAGES, Texts
from bot.storage.receipts import Receipt
from bot.values import Place, Screen
from kozel_core.games import GAMES

SHORTCUTS = ("bura", "burkozel")  # games whose ids are commands too
MENU = (
    *("kozel", "table", "score", "me", "history", "rules", "help", "callme", "leave", "stop"),
    *(*SHORTCUTS, "language", "forget"),
)
EPHEMERAL = ("me", "history", "rules", "help", "callme", "language", "forget")
LASTING = ("start", "score", "me", "history", "rules", "help")  # other replies in a group fade
FILTER = Command(*MENU, "start", ignore_case=True)


def menus(texts: Texts) -> list[SetMyCommands]:
    """Telegram picks a menu by the language of the app, whatever the person has told the bot."""

    def entry(name: str, label: str, *, ephemeral: bool = False) -> BotCommand:
        return BotCommand(
            command=name, description=texts(f"menu-{label}"), is_ephemeral=ephemeral or None
        )

    in_groups = [entry(name, name, ephemeral=name in EPHEMERAL) for name in MENU]
    elsewhere = [entry(n, "hand" if n == "table" else n) for n in MENU if n != "callme"]
    code = None if texts.language == LANGUAGES[0] else texts.language
    return [
        SetMyCommands(commands=elsewhere, language_code=code),
        SetMyCommands(commands=in_groups, scope=BotCommandScopeAllGroupChats(), language_code=code),
    ]


async def on_command(
    message: Message, command: CommandObject, desk: Desk, receipt: Receipt
) -> None:
    # Whoever writes as a chat, an anonymous admin among them, is nobody to seat.
    user = None if message.sender_chat else message.from_user
    sender_id = user.id if user else (message.sender_chat or message.chat).id
    place, ephemeral_id = _place(message, desk, sender_id), message.ephemeral_message_id
    # Someone who has chosen no language gets that of the group that they are playing in.
    groups = [table.place.chat_id for table in desk.tables.of_player(place.chat_id)]
    texts = desk.languages.of(
        place.chat_id if ephemeral_id is None else sender_id, place.chat_id, *groups
    )
    club = Club(desk, texts, place, person_of(user) if user else None)
    tables = TableCommands(club, sender_id, message.chat.title or "", receipt)
    name = command.command.lower()
    try:
        desk.admit(sender_id)
        reply = await _handle(name, (command.args or "").strip(), club, tables)
    except Exception as error:
        reply = Screen(desk.excuse(texts, error, f"chat {message.chat.id}"))
    if reply:
        desk.replies.reply(
            place,
            *([reply] if isinstance(reply, Screen) else reply),
            command=None if ephemeral_id is None else Whispered(sender_id, ephemeral_id),
            fading=name not in LASTING,
        )


def _place(message: Message, desk: Desk, sender_id: int) -> Place:
    place = place_of(message)
    if not message.ephemeral_message_id or place.thread_id:
        return place
    # In a forum it may come without its topic, which is most likely the sender's table's.
    places = (table.place for table in desk.tables.of_player(sender_id) if not table.is_finished)
    return next((own for own in places if own.chat_id == place.chat_id), place)


async def _handle(
    name: str, argument: str, club: Club, tables: TableCommands
) -> Screen | list[Screen] | None:
    desk, texts, private = club.desk, club.texts, club.place.is_private
    game = name if name in SHORTCUTS else argument.lower() or None
    match name:
        case "kozel" | "rules" | "score" if game and game not in GAMES:
            return info.unknown_game(texts)
        case "help":
            return Screen(texts("help"))
        case "rules":
            return await club.rules(game)
        case "score":
            return await standings.score(club, game)
        case "me":
            return await standings.me(club)
        case "history":
            return await standings.history(club)
        case "callme":
            await club.call_me()
            return info.will_call(texts, desk.username)
        case "language":
            return info.languages(texts, in_group=not private)
        case "forget":
            return info.forget_question(texts, club.person.id, desk.tables.wall_clock())
        case "start" if not private:
            return Screen(texts("greeting"))
        case "start" if (language := argument.removeprefix(info.CALL_ME_PAYLOAD)) in LANGUAGES:
            return Screen(desk.languages.catalogues[language]("will-call"))
        case "start" if deal := review_in_link(argument):
            await reviews.send(desk, club.person.id, *deal)
            return None if desk.minds.has_reviewed(*deal) else Screen(texts("toast-reviewing"))
        case "start":
            return await tables.bring_hands(argument)
        case "table":
            return await tables.show()
        case "leave":
            return await tables.leave()
        case "stop":
            return await tables.stop()
        case _:
            await tables.open(game)
            return None
