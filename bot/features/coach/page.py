"""«Разбор» on the page: a finished deal to step through, and then the same with its mistakes."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bot.features.coach.advice import last_word, mistake_line
from bot.features.coach.commands import Review
from bot.features.parts import Parts
from bot.features.play.page.cards import play_shown, trick_shown, written
from bot.platform.computers.players import ComputerPlayers
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.requests import handles
from bot.ui.wording.markup import plain
from bot.web.commands import PagePress
from bot.web.drawing.seating import seats
from bot.web.wire import Moment, Replay, Sent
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
    async def review(self, press: PagePress, command: Review) -> AsyncIterator[Sent]:
        return self._frames(press, await command.table_for(press, press.subject_id))

    async def _frames(self, press: PagePress, table: Table) -> AsyncIterator[Sent]:
        match, narrator = table.match, press.narrator(table, table.seats.find(press.sender.id))
        assert match
        is_judged, frame_id = has_master(table.rules), press.frame.id
        yield replay(narrator, match, frame_id, press.texts("page-judging") if is_judged else "")
        if is_judged:
            mistakes = await self.computers.review(table.id, match)
            yield replay(narrator, match, frame_id, last_word(narrator, mistakes), mistakes or ())


def replay(
    narrator: Narrator, ended: Match, frame_id: str, verdict: str, mistakes: Sequence[Mistake] = ()
) -> Replay:
    """Return a finished deal move by move, with every hand open."""
    texts, deal, judged = narrator.texts, ended.deal, {own.played: own for own in mistakes}
    assert ended.result
    match = dealt(ended.rules, ended.results[:-1], deal.dealer, deal.deck)
    moments = [_moment(narrator, match, texts("page-dealt"), None)]
    for action in deal.actions:
        match, _ = match.apply(action)
        if isinstance(action, Move) and action.verb not in (Verb.PASS, Verb.SCORE):
            name, cards = narrator.name(action.seat), narrator.cards(action.cards)
            caption = texts("page-moved", name=name, verb=action.verb.value, cards=cards)
            moments.append(_moment(narrator, match, caption, judged.get(action)))
    moments.append(_moment(narrator, match, outcome(narrator, ended.result), None))
    return Replay(
        type="replay",
        id=frame_id,
        title=plain(texts("review-title", deal=deal.number)),
        seats=seats(narrator),
        viewer=narrator.own_seat or 0,
        trumps=written(deal.ranking.trumps),
        moments=moments,
        verdict=plain(verdict),
    )


def _moment(narrator: Narrator, match: Match, caption: str, mistake: Mistake | None) -> Moment:
    deal, view = match.deal, match.view(None)
    trick = trick_shown(narrator, view, len(view.all_tricks)) if view.all_tricks else None
    if trick:  # what lay face down may now be seen
        plays = deal.all_tricks[-1].plays
        trick["plays"] = [play_shown(view, own.seat, own.cards, own.face_down) for own in plays]
    return Moment(
        hands=[written(deal.ranking.sort(hand)) for hand in deal.hands],
        trick=trick,
        caption=plain(caption),
        mistake=plain(mistake_line(narrator, mistake)) if mistake else "",
        better=written(mistake.better.cards) if mistake else [],
    )
