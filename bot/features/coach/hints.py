"""A hint for the move in hand, and the answer to an exercise, in either front end."""

from dataclasses import dataclass, replace

from bot.features.coach.advice import hint_text
from bot.features.coach.commands import AskAnswer, AskHint
from bot.platform.computers.players import ComputerPlayers
from bot.tables.denials import Denial, Denied
from bot.tables.exercise import best_answer
from bot.ui.narration.answers import refusal_text
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast, toast
from kozel_core import Reason, Refusal
from kozel_core.computer.levels import Hint, Level
from kozel_core.review import as_it_stood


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

    @handles(AskAnswer)
    async def answer(self, press: Press, _: AskAnswer) -> Toast:
        table, exercise = press.table, press.table.exercise
        if not table.match or not exercise or not (move := best_answer(exercise)):
            raise Denied(Denial.STALE_BUTTON)
        then = replace(table, match=as_it_stood(table.match, exercise.begins_at))
        said = hint_text(press.narrator(then, press.seat), Hint(move, Level.MASTER))
        return toast(said, alert=True, is_news=True)
