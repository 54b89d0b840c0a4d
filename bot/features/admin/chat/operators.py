"""/stats, /ban, /unban and /announce. To anyone but an operator, there are no such commands."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.features.admin import views
from bot.features.admin.chat.announcer import LONGEST_ANNOUNCEMENT, Announcer
from bot.features.admin.commands import Announce, ban, unban
from bot.features.admin.stats import Statistics
from bot.platform.ids import ids_in
from bot.tables.command import AN_OPERATOR
from bot.tables.denials import Denial
from bot.tables.storage import access as stored
from bot.tables.venue import Place
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.narration.answers import denial_text
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from bot.ui.shared import Shared

log = logging.getLogger(__name__)

BANS_LISTED = 50
NAMES = ("stats", "ban", "unban", "announce")


@dataclass(frozen=True)
class Operators:
    shared: Shared
    chat: ChatFrontEnd
    statistics: Statistics
    announcer: Announcer

    @on_command(*(Slash(name, for_operators=True) for name in NAMES))
    async def receive(self, typed: Typed) -> Screen | None:
        if not typed.in_private:
            notice = Screen(typed.texts("operator-in-private"))
            self.chat.replies.reply(Place(typed.sender.id), notice)
            return None
        commands = {"stats": self._stats, "announce": self._announce}
        return await commands.get(typed.name, self._ban_or_unban)(typed)

    @handles(Announce)
    async def confirm(self, tap: Tap, command: Announce) -> Toast:
        if command.answer == views.SEND:
            chats = await self.announcer.send(command.draft_id, tap.sender.id, tap.receipt)
            said = tap.texts("announce-sending", chats=chats)
        else:
            self.announcer.discard(command.draft_id, tap.sender.id)
            said = tap.texts("announce-dropped")
        tap.revise(Screen(said))
        return Toast()

    async def _stats(self, typed: Typed) -> Screen:
        with suppress(ValueError):
            (chat_id,) = map(typed.service.access.present_id, ids_in(typed.argument))
            names = await self.statistics.names((chat_id, -chat_id))
            if chat_id > 0 and chat_id not in names and -chat_id in names:
                return Screen(typed.texts("check-the-minus", who=views.named(-chat_id, names)))
            return views.people_in(typed.texts, chat_id, self.statistics.people_in(chat_id))
        gate, waits = self.chat.gate, self.chat.replies.answer_seconds.values()
        rate, limit = len(gate.sent) / 60, gate.rates.total_per_second
        delivery = views.Delivery(waits, len(gate.floods), rate, limit, gate.ephemeral.answer)
        return views.stats(typed.texts, await self.statistics.take(), delivery)

    async def _announce(self, typed: Typed) -> Screen:
        texts, text = typed.texts, typed.argument
        if not text:
            return Screen(texts("announce-how"))
        if len(text.encode("utf-16-le")) // 2 > LONGEST_ANNOUNCEMENT:
            return Screen(texts("announce-too-long", limit=LONGEST_ANNOUNCEMENT))
        if not (chats := len(self.announcer.places())):
            return Screen(texts("announce-nobody"))
        return views.preview(texts, text, chats, self.announcer.draft(typed.sender.id, text))

    async def _ban_or_unban(self, typed: Typed) -> Screen:
        texts = typed.texts
        if not typed.argument:
            banned = await stored.banned(self.shared.database)
            names = await self.statistics.names(banned[:BANS_LISTED])
            return views.bans(texts, banned[:BANS_LISTED], len(banned), names)
        try:
            (own,) = map(typed.service.access.present_id, ids_in(typed.argument))
        except ValueError:
            return Screen(texts("ban-how"))
        names = await self.statistics.names((own, -own))
        who, is_banned = views.named(own, names), own in typed.service.access.banned
        if own not in names and -own in names and not is_banned:
            return Screen(texts("check-the-minus", who=views.named(-own, names)))
        if typed.name == "unban":
            if not is_banned:
                return Screen(texts("unban-needless", who=who))
            await unban(typed.service, own, AN_OPERATOR, typed.receipt)
            log.info("operator %d has unbanned %d", typed.sender.id, own)
            return Screen(texts("unbanned", who=who))
        if own in typed.service.access.operators:
            return Screen(texts("ban-operator"))
        if is_banned:
            return Screen(texts("ban-needless", who=who))
        if await ban(typed.service, own, AN_OPERATOR, typed.receipt):  # it has cut their play short
            denial = Denial.BANNED if own > 0 else Denial.GROUP_BANNED
            notice = Screen(denial_text(self.shared.languages.of(own), denial))
            self.chat.replies.reply(Place(own), notice)
        log.info("operator %d has banned %d", typed.sender.id, own)
        kind = "unknown" if own not in names else "group" if own < 0 else "person"
        return Screen(texts("banned", who=who, id=str(own), kind=kind))
