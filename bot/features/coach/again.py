"""Seats a person in one of their old deals: at a mistake, or from its start."""

from bot.features.coach.commands import PlayAgain, table_for
from bot.features.coach.judge import Judge
from bot.features.coach.storage import CoachDenial
from bot.features.play.exercises import begin_exercise
from bot.tables.denials import Denial, Denied
from bot.tables.exercise import Exercise, Score
from bot.tables.options import LEVEL, TEMPO
from bot.tables.table import Table
from bot.ui.requests import Press
from kozel_core.computer.mistake import mistakes_in
from kozel_core.review import as_it_stood


async def play_again(press: Press, command: PlayAgain, judge: Judge) -> Table:
    old = await table_for(press, press.subject_id, command.deal_number)
    assert old.match
    if (seat := old.seats.find(press.sender.id)) is None:
        raise Denied(CoachDenial.NOT_YOUR_DEAL)
    deal, exercise = old.match.deal, Exercise(par=Score.of(old.match, seat), match_id=old.id)
    if command.mistake:
        found = mistakes_in((await judge.deal(old) or ()) if await judge.is_ready(old) else ())
        own = {deal.actions.index(m.played) + 1: m for m in found if m.played.seat == seat}
        if not (mistake := own.get(command.mistake)):
            raise Denied(Denial.STALE_BUTTON)
        answers = tuple(map(str, (mistake.better, *mistake.as_good)))
        exercise = exercise._replace(
            begins_at=command.mistake - 1, answers=answers, mistake=str(mistake.played)
        )
    match = as_it_stood(old.match, exercise.begins_at)
    if match.result:  # It was over as it was dealt.
        raise Denied(Denial.STALE_BUTTON)
    options = {
        name: own for name, own in old.options.items() if name not in (LEVEL.name, TEMPO.name)
    }
    async with press.service.openings.of(press.sender.id):
        return await begin_exercise(press, exercise, match, seat, options)
