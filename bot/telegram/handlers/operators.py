"""/stats, /ban, /unban and /announce. To anyone but an operator, there are no such commands."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.operating.stats import Statistics
from bot.runtime.ids import ids_in
from bot.runtime.throttle import Throttle
from bot.storage.database import Database
from bot.tables.denials import Denial, Denied
from bot.tables.rights import AN_OPERATOR
from bot.tables.service.service import TableService
from bot.tables.storage import access as stored
from bot.tables.venue import Place
from bot.telegram.announcer import LONGEST_ANNOUNCEMENT, Announcer
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import revise
from bot.telegram.handlers.requests import Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import operating
from bot.telegram.screens.buttons import Op
from bot.ui.languages import Languages
from bot.ui.narration.answers import denial_text

log = logging.getLogger(__name__)

BANS_LISTED = 50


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


@dataclass(frozen=True)
class Operators:
    service: TableService
    database: Database
    languages: Languages
    statistics: Statistics
    announcer: Announcer
    gate: RateGate
    replies: Replies

    @on_command("stats", "ban", "unban", "announce")
    async def receive(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            self.replies.reply(Place(typed.sender.id), Screen(typed.texts("operator-in-private")))
            return None
        commands = {"stats": self._stats, "announce": self._announce}
        return await commands.get(typed.name, self._ban_or_unban)(typed)

    @on_tap(Op.ANNOUNCE)
    async def confirm(self, tap: Tap) -> Toast:
        if tap.sender.id not in self.service.access.operators or not tap.in_private:
            raise Denied(Denial.STALE_BUTTON)
        if tap.press.text == operating.SEND:
            chats = await self.announcer.send(tap.press.number, tap.sender.id, tap.receipt)
            said = tap.texts("announce-sending", chats=chats)
        else:
            self.announcer.discard(tap.press.number, tap.sender.id)
            said = tap.texts("announce-dropped")
        revise(self.replies, tap, Screen(said))
        return Toast()

    async def _stats(self, typed: Typed) -> Screen:
        with suppress(ValueError):
            (chat_id,) = map(self.service.access.present_id, ids_in(typed.argument))
            return operating.people_in(typed.texts, chat_id, self.statistics.people_in(chat_id))
        delivery = operating.Delivery(
            self.replies.answer_seconds.values(),
            len(self.gate.floods),
            len(self.gate.sent) / 60,
            self.gate.rates.total_per_second,
            self.gate.ephemeral.answer,
        )
        return operating.stats(typed.texts, await self.statistics.take(), delivery)

    async def _announce(self, typed: Typed) -> Screen:
        texts, text = typed.texts, typed.argument
        if not text:
            return Screen(texts("announce-how"))
        if len(text.encode("utf-16-le")) // 2 > LONGEST_ANNOUNCEMENT:
            return Screen(texts("announce-too-long", limit=LONGEST_ANNOUNCEMENT))
        if not (chats := len(self.announcer.places())):
            return Screen(texts("announce-nobody"))
        return operating.preview(texts, text, chats, self.announcer.draft(typed.sender.id, text))

    async def _ban_or_unban(self, typed: Typed) -> Screen:
        texts = typed.texts
        if not typed.argument:
            banned = await stored.banned(self.database)
            names = await self.statistics.names(banned[:BANS_LISTED])
            return operating.bans(texts, banned[:BANS_LISTED], len(banned), names)
        try:
            (own,) = map(self.service.access.present_id, ids_in(typed.argument))
        except ValueError:
            return Screen(texts("ban-how"))
        names = await self.statistics.names((own, -own))
        who, is_banned = operating.named(own, names), own in self.service.access.banned
        if own not in names and -own in names and not is_banned:
            return Screen(texts("ban-sign", who=operating.named(-own, names)))
        if typed.name == "unban":
            if not is_banned:
                return Screen(texts("unban-needless", who=who))
            await self.service.unban(own, AN_OPERATOR, typed.receipt)
            log.info("operator %d has unbanned %d", typed.sender.id, own)
            return Screen(texts("unbanned", who=who))
        if own in self.service.access.operators:
            return Screen(texts("ban-operator"))
        if is_banned:
            return Screen(texts("ban-needless", who=who))
        if await self.service.ban(own, AN_OPERATOR, typed.receipt):  # their play has been cut short
            denial = Denial.BANNED if own > 0 else Denial.GROUP_BANNED
            self.replies.reply(Place(own), Screen(denial_text(self.languages.of(own), denial)))
        log.info("operator %d has banned %d", typed.sender.id, own)
        kind = "unknown" if own not in names else "group" if own < 0 else "person"
        return Screen(texts("banned", who=who, id=str(own), kind=kind))
