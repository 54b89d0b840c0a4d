"""/fair, and the answer to someone who writes that the cards are rigged."""

import re
from dataclasses import dataclass

from aiogram.types import Message

from bot.features.fair import views
from bot.features.fair.commands import FairDenial, NameLuckyNumber, ShowShuffle
from bot.features.fair.proofs import coming_seal, explained
from bot.features.parts import Parts
from bot.features.play.chat.meant import tables_meant, tables_near
from bot.features.play.chat.screens.which_table import question
from bot.tables.denials import Denied
from bot.tables.venue import Place, is_private
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Typed, on_command
from bot.ui.languages import Languages
from bot.ui.screens import Screen
from bot.ui.table_names import name_in

_SUSPICION = re.compile(
    r"подкру|подтас|тасу|тасов|не ?честн|жуль|мухл|шулер|рандом|подгляд|подсматр|нет козыр"
    r"|карта не ид|rigged|cheat|unfair|shuffl|peek",
    re.IGNORECASE,
)


def install(parts: Parts) -> None:
    fairness = Fairness(parts.chat, parts.shared.languages)
    parts.chat.routes.add(fairness)
    # It goes ahead of the welcome, which answers any other words.
    parts.chat.routes.after_commands.insert(0, (fairness.answer_suspicion, _is_suspicion))


@dataclass(frozen=True)
class Fairness:
    chat: ChatFrontEnd
    languages: Languages

    @on_command(Slash("fair", 95, ephemeral=True))
    async def fair(self, typed: Typed) -> Screen:
        tables = tables_near(typed.service.tables, typed.venue.place, typed.sender.id)
        if name_in(typed.argument):
            tables = tables_meant(typed)
        tables = [table for table in tables if not table.exercise]
        if not name_in(typed.argument) and (digits := re.sub(r"\D", "", typed.argument)):
            if not (own := [table for table in tables if table.has_player(typed.sender.id)]):
                raise Denied(FairDenial.NO_TABLE_FOR_A_NUMBER)
            step = NameLuckyNumber(digits)
            for table in [t for t in own if t.is_running or not t.match] or own:
                await typed.submit_to(table, step)
            return Screen(typed.texts("fair-number-taken", digits=digits))
        if len(tables) > 1:
            narrators = [typed.narrator(table) for table in tables]
            return question(
                typed.texts, "fair", narrators, with_chat=typed.in_private, showing=ShowShuffle()
            )
        table_id = tables[0].id if tables else 0
        if typed.in_private:
            return await explained(typed, table_id)
        # The whole group may be reading, so the figures are behind a button.
        return views.in_brief(typed.texts, await coming_seal(typed, table_id), table_id)

    async def answer_suspicion(self, message: Message) -> None:
        if self.chat.throttle.allows(user_id := message.chat.id):
            self.chat.replies.reply(Place(user_id), views.reassurance(self.languages.of(user_id)))


async def _is_suspicion(message: Message) -> bool:
    return is_private(message.chat.id) and bool(_SUSPICION.search(message.text or ""))
