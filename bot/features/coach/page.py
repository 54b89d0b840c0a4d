"""«Разбор» on the page: a finished deal to step through, and then the verdict on its plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeGuard

from bot.features.coach.advice import advice_line, counts_line, last_word, mistake_line
from bot.features.coach.again import play_again
from bot.features.coach.commands import PlayAgain, Review, ReviewMatch, table_for
from bot.features.coach.judge import Judge
from bot.features.coach.match_review import match_review
from bot.features.coach.views import find_better, whole_deal_again
from bot.features.parts import Parts
from bot.features.play.page.cards import play_shown, trick_shown, written
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from bot.ui.wording.markup import plain, plain_lines
from bot.web.drawing.controls import control
from bot.web.drawing.screens import block
from bot.web.drawing.seating import seats
from bot.web.press import PagePress
from bot.web.wire import Judgement, Moment, Remark, Replay, Shown
from kozel_core import Match, Move, Verb
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Mistake, mistakes_in
from kozel_core.match import dealt


def install(parts: Parts, judge: Judge) -> None:
    parts.page.routes.add(Replays(judge))


@dataclass(frozen=True)
class Replays:
    judge: Judge

    @handles(Review)
    async def review(self, press: PagePress, command: Review) -> Toast:
        table = await table_for(press, press.subject_id, command.deal_number)
        assert table.match
        narrator = press.narrator(table, table.seats.find(press.sender.id))
        verdict = [press.texts("page-judging")] if has_master(table.rules) else []
        judging = Judgement(verdict=verdict, remarks=[])
        shown, again = (
            replay(narrator, table.match),
            whole_deal_again(press.texts, table, press.sender.id),
        )
        shown["again"] = control(again) if again else None
        press.lead.parts = Shown(replay=shown, judgement=judging)
        press.lead.later = partial(self._judge, narrator, table) if verdict else None
        return Toast()

    @handles(ReviewMatch)
    async def review_match(self, press: PagePress, _: ReviewMatch) -> Toast:
        async def screen() -> Screen:
            judged = await self.judge.match(press.subject_id)
            return match_review(press.texts, judged, press.sender.id)

        async def later() -> Shown:
            return Shown(blocks=[block(await screen())])

        if await self.judge.has_judged(press.subject_id):
            await press.reply(await screen())
        else:
            await press.reply(Screen(press.texts("page-judging")))
            press.lead.later = later
        return Toast()

    @handles(PlayAgain)
    async def play_again(self, press: PagePress, command: PlayAgain) -> Toast:
        return press.lead_to_table(await play_again(press, command, self.judge))

    async def _judge(self, narrator: Narrator, table: Table) -> Shown:
        assessments = await self.judge.deal(table)
        mistakes = None if assessments is None else mistakes_in(assessments)
        return Shown(judgement=judgement(narrator, table, mistakes))


def replay(narrator: Narrator, ended: Match) -> Replay:
    """Return a finished deal move by move, with every hand open."""
    texts, deal = narrator.texts, ended.deal
    assert ended.result
    match = dealt(ended.rules, ended.results[:-1], deal.dealer, deal.deck)
    moments = [_moment(narrator, match, texts("page-dealt"))]
    for action in deal.actions:
        match, _ = match.apply(action)
        if _is_shown(action):
            name, cards = narrator.name(action.seat), narrator.cards(action.cards)
            caption = texts("page-moved", name=name, verb=action.verb.value, cards=cards)
            moments.append(_moment(narrator, match, caption))
    return Replay(
        title=plain(texts("review-title", deal=deal.number)),
        outcome=plain(outcome(narrator, ended.result)),
        seats=seats(narrator),
        viewer=narrator.own_seat or 0,
        trumps=written(deal.ranking.trumps),
        moments=moments,
        again=None,
    )


def judgement(narrator: Narrator, table: Table, mistakes: Sequence[Mistake] | None) -> Judgement:
    assert table.match
    moments = {move: n for n, move in enumerate(filter(_is_shown, table.match.deal.actions), 1)}
    remarks = [
        Remark(
            moment=moments[mistake.played],
            text=plain(mistake_line(narrator, mistake)),
            advice=plain(advice_line(narrator, mistake)),
            better=written(mistake.better.cards),
            again=control(find_better(narrator.texts, table, mistake))
            if mistake.played.seat == narrator.own_seat
            else None,
        )
        for mistake in mistakes or ()
    ]
    verdict = [counts_line(narrator, mistakes), last_word(narrator, mistakes)]
    return Judgement(verdict=plain_lines(verdict), remarks=remarks)


def _is_shown(action: object) -> TypeGuard[Move]:
    return isinstance(action, Move) and action.verb not in (Verb.PASS, Verb.SCORE)


def _moment(narrator: Narrator, match: Match, caption: str) -> Moment:
    deal, view = match.deal, match.view(None)
    trick = trick_shown(narrator, view, len(view.all_tricks)) if view.all_tricks else None
    if trick:  # what lay face down may now be seen
        plays = deal.all_tricks[-1].plays
        trick["plays"] = [play_shown(view, own.seat, own.cards, own.face_down) for own in plays]
    return Moment(
        hands=[written(deal.ranking.sort(hand)) for hand in deal.hands],
        trick=trick,
        caption=plain(caption),
    )
