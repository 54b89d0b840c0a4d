"""Typed commands, in groups and in the private chat."""

import logging
from collections.abc import Collection
from dataclasses import dataclass

from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.platform.storage.receipts import Receipt
from bot.platform.throttle import Throttle
from bot.tables.command import Actor
from bot.tables.denials import Denial, Denied
from bot.tables.venue import is_private, venue_at
from bot.telegram.delivery.methods import Window
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.ephemeral import Ephemerals
from bot.telegram.handlers.places import topic_of
from bot.telegram.handlers.requests import ChatRoutes, Reply, Slash, Typed, person_of
from bot.ui.game_names import game_named, is_chatter
from bot.ui.game_picker import FindGame
from bot.ui.requests import excuse
from bot.ui.screens import Screen
from bot.ui.shared import Shared
from bot.ui.wording.texts import Texts

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Commands:
    shared: Shared
    routes: ChatRoutes
    ephemerals: Ephemerals
    throttle: Throttle
    activity: GroupActivity

    async def receive(self, message: Message, command: CommandObject, receipt: Receipt) -> None:
        sender, chat = _sender_of(message), message.chat
        if message.message_id and not is_private(chat.id):
            self.activity.saw(chat.id, message.message_id)
        is_admitted = self.throttle.allows(sender.id)
        places = self.ephemerals.places
        place = await places.of_message(message, sender.id) if is_admitted else topic_of(message)
        slash, _ = self.routes.commands[command.command.lower()]
        ephemeral_id, argument = message.ephemeral_message_id, (command.args or "").strip()
        texts = self.shared.languages.of(chat.id if ephemeral_id is None else sender.id, chat.id)
        game = self._game_named(slash, argument) if is_admitted else None
        request = sender, chat.id, texts, receipt, self.shared.service
        typed = Typed(*request, slash.name, venue_at(place, chat.title), argument, game)
        try:
            if not is_admitted:
                raise Denied(Denial.TOO_FAST)
            reply = await self._reply_to(typed)
        except Exception as error:
            reply = Screen(excuse(texts, error, f"chat {chat.id}"))
        screens = [reply] if isinstance(reply, Screen) else reply or []
        for postscript in self.routes.postscripts:
            screens += postscript(typed, screens)
        if screens and ephemeral_id is not None:
            self.ephemerals.send(texts, place, screens, Window(sender.id, command_id=ephemeral_id))
        elif screens:
            replies = self.ephemerals.replies
            replies.reply(place, *screens, fading=not slash.lasting, askers=[sender.id])

    def _game_named(self, slash: Slash, argument: str) -> str | None:
        catalogues = self.shared.languages.catalogues.values()
        if slash.is_a_game:  # what follows may name a close relative: "/bura 31"
            relative = game_named(f"{slash.name} {argument}", catalogues) or ""
            return relative if relative.startswith(slash.name) else slash.name
        return game_named(argument, catalogues) if slash.game_choice and argument else None

    async def _reply_to(self, typed: Typed) -> Reply:
        slash, handler = self.routes.commands[typed.name]
        for intercept in self.routes.interceptors:
            if reply := await intercept(typed):
                return reply
        if slash.game_choice and not typed.game and not is_chatter(typed.argument):
            return unknown_game(typed.texts, slash)
        if typed.name == "start":
            links = self.routes.links if typed.in_private else self.routes.group_links
            for pattern, follow in links.items():
                if found := pattern.fullmatch(typed.argument):
                    return await follow(typed, *found.groups())
        return await handler(typed)


def unknown_game(texts: Texts, slash: Slash) -> Screen:
    """Ask which game was meant. Each button does what the command would have done for it."""
    assert slash.game_choice
    return FindGame.for_command(slash.game_choice("")).screen(texts, title=texts("unknown-game"))


class OperatorsOnly:
    def __init__(self, operators: Collection[int]) -> None:
        self._operators = operators
        self._logged = Throttle(1)

    async def admits(self, message: Message, command: CommandObject) -> bool:
        sender = message.from_user
        if not sender or message.forward_origin:  # a forwarded command is somebody else's words
            return False
        if sender.id not in self._operators and self._logged.allows(sender.id):
            log.info("user %d sent /%s, and is not in OPERATOR_IDS", sender.id, command.command)
        return sender.id in self._operators


def _sender_of(message: Message) -> Actor:
    """Return the sender. Writing as a chat hides the person; as this one, it is an admin."""
    chat_id = message.chat.id
    if message.from_user and not message.sender_chat:
        return Actor(message.from_user.id, person_of(message.from_user), seen_in=chat_id)
    as_chat = (message.sender_chat or message.chat).id
    return Actor(as_chat, seen_in=chat_id, admin_of=chat_id if as_chat == chat_id else None)
