"""A hint for the move in hand, in either front end."""

from dataclasses import dataclass

from bot.features.coach.advice import hint_text
from bot.features.coach.commands import AskHint
from bot.platform.computers.players import ComputerPlayers
from bot.ui.narration.answers import refusal_text
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast, toast
from kozel_core import Reason, Refusal


@dataclass(frozen=True)
class Hints:
    computers: ComputerPlayers

    @handles(AskHint)
    async def hint(self, press: Press, _: AskHint) -> Toast | None:
        table, narrator = press.table, press.own_narrator()
        if narrator.view.turn != press.seat:
            return toast(refusal_text(narrator, Refusal(Reason.NOT_YOUR_TURN)), is_done=False)

        async def thought_of() -> Toast:
            hint = await self.computers.hint(narrator.view, (table.id, table.decision))
            # A plain toast would be gone before its reason was read.
            return toast(hint_text(narrator, hint), alert=True, is_news=True, cards=hint.move.cards)

        return await press.answer_when_ready(thought_of())
