"""«Разбор» on the page: a finished deal to step through, and then the verdict on its plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeGuard

from bot.features.coach.advice import counts_line, last_word, mistake_line
from bot.features.coach.commands import Review
from bot.features.parts import Parts
from bot.features.play.page.cards import play_shown, trick_shown, written
from bot.platform.computers.players import ComputerPlayers
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.ui.wording.markup import plain, plain_lines
from bot.web.drawing.seating import seats
from bot.web.press import PagePress
from bot.web.wire import Judgement, Moment, Remark, Replay, Shown
from kozel_core import Match, Move, Verb
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Mistake
from kozel_core.match import dealt


def install(parts: Parts) -> None:
    parts.page.routes.add(Replays(parts.shared.computers))


@dataclass(frozen=True)
class Replays:
    computers: ComputerPlayers

    @handles(Review)
    async def review(self, press: PagePress, command: Review) -> Toast:
        table = await command.table_for(press, press.subject_id)
        assert table.match
        narrator = press.narrator(table, table.seats.find(press.sender.id))
        verdict = [press.texts("page-judging")] if has_master(table.rules) else []
        judging = Judgement(verdict=verdict, remarks=[])
        press.lead.parts = Shown(replay=replay(narrator, table.match), judgement=judging)
        press.lead.later = partial(self._judge, narrator, table) if verdict else None
        return Toast()

    async def _judge(self, narrator: Narrator, table: Table) -> Shown:
        assert table.match
        mistakes = await self.computers.review(table.id, table.match)
        return Shown(judgement=judgement(narrator, table.match, mistakes))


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
    )


def judgement(narrator: Narrator, ended: Match, mistakes: Sequence[Mistake] | None) -> Judgement:
    moments = {move: n for n, move in enumerate(filter(_is_shown, ended.deal.actions), 1)}
    remarks = [
        Remark(
            moment=moments[mistake.played],
            text=plain(mistake_line(narrator, mistake)),
            better=written(mistake.better.cards),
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
