"""Commands, in groups and in the private chat."""

from aiogram.filters import Command, CommandObject
from aiogram.methods import SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, Message

from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.telegram.delivery.methods import Window
from bot.telegram.handlers import reviews, standings
from bot.telegram.handlers.club import Club
from bot.telegram.handlers.desk import Desk, person_of
from bot.telegram.handlers.game_names import game_named, is_chatter
from bot.telegram.handlers.places import place_of, topic_of
from bot.telegram.handlers.table_commands import TableCommands
from bot.telegram.messages import Screen
from bot.telegram.screens import info
from bot.telegram.screens.buttons import Op, review_in_link
from bot.wording.texts import LANGUAGES, Texts

SHORTCUTS = ("bura", "burkozel")  # games whose ids are commands too
MENU = (
    *("kozel", "table", "score", "me", "history", "rules", "help", "callme", "leave", "stop"),
    *("resign", *SHORTCUTS, "language", "forget"),
)
EPHEMERAL = ("me", "history", "rules", "help", "callme", "language", "forget")
LASTING = ("start", "score", "me", "history", "rules", "help")  # other replies in a group fade
ABOUT_A_GAME = {"kozel": Op.OPEN, "rules": Op.RULES, "score": Op.SCORE}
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
    is_admitted = desk.throttle.allows(sender_id)
    place = await place_of(message, desk, sender_id) if is_admitted else topic_of(message)
    name, ephemeral_id = command.command.lower(), message.ephemeral_message_id
    texts = desk.languages.of(place.chat_id if ephemeral_id is None else sender_id, place.chat_id)
    club = Club(desk, texts, place, person_of(user) if user else None)
    tables = TableCommands(club, sender_id, message.chat.title or "", receipt)
    try:
        if not is_admitted:
            raise Denied(Denial.TOO_FAST)
        reply = await _handle(name, (command.args or "").strip(), club, tables)
    except Exception as error:
        reply = Screen(desk.excuse(texts, error, f"chat {message.chat.id}"))
    screens = [reply] if isinstance(reply, Screen) else reply or []
    if place.is_private and desk.languages.is_owed_a_choice(sender_id):
        screens += [] if info.offers_languages(screens) else [info.languages(texts, in_group=False)]
    if screens and ephemeral_id is not None:
        club.whisper(screens, Window(sender_id, command_id=ephemeral_id))
    elif screens:
        desk.replies.reply(place, *screens, fading=name not in LASTING)


async def _handle(
    name: str, argument: str, club: Club, tables: TableCommands
) -> Screen | list[Screen] | None:
    desk, texts, private = club.desk, club.texts, club.place.is_private
    game = name if name in SHORTCUTS else None
    if name in ABOUT_A_GAME and argument:
        game = game_named(argument, desk.languages.catalogues.values())
        if not game and not is_chatter(argument):
            return info.unknown_game(texts, ABOUT_A_GAME[name])
    match name:
        case "help":
            return await club.help()
        case "rules":
            return club.explain(await club.rules_in_force(game))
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
            return info.greeting(texts)
        case "start" if (language := argument.removeprefix(info.CALL_ME_PAYLOAD)) in LANGUAGES:
            return Screen(desk.languages.catalogues[language]("will-call"))
        case "start" if deal := review_in_link(argument):
            await reviews.send(desk, club.person.id, *deal)
            return None if desk.computers.has_reviewed(*deal) else Screen(texts("toast-reviewing"))
        case "start":
            return await tables.bring_hands(argument)
        case "table":
            return await tables.show()
        case "leave":
            return await tables.leave()
        case "stop":
            return await tables.stop()
        case "resign":
            return await tables.resign()
        case _:
            await tables.open(game)
            return None
