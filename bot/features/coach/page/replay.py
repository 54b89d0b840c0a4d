"""A finished deal with every hand open, move by move."""

from collections.abc import Sequence

from bot.features.coach.advice import mistake_line
from bot.features.play.page.cards import play_shown, trick_shown, written
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import outcome
from bot.ui.wording.markup import plain
from bot.web.drawing.seating import seats
from bot.web.wire import Moment, Replay
from kozel_core import Match, Move, Verb
from kozel_core.computer.mistake import Mistake
from kozel_core.match import dealt


def replay(
    narrator: Narrator,
    ended: Match,
    command_id: str,
    verdict: str,
    mistakes: Sequence[Mistake] = (),
) -> Replay:
    texts, deal, judged = narrator.texts, ended.deal, {own.played: own for own in mistakes}
    assert ended.result
    match = dealt(ended.rules, ended.results[:-1], deal.dealer, deal.deck)
    moments = [_moment(narrator, match, texts("page-dealt"), None)]
    for action in deal.actions:
        match, _ = match.apply(action)
        if isinstance(action, Move) and action.verb not in (Verb.PASS, Verb.SCORE):
            caption = texts(
                "page-moved",
                name=narrator.name(action.seat),
                verb=action.verb.value,
                cards=narrator.cards(action.cards),
            )
            moments.append(_moment(narrator, match, caption, judged.get(action)))
    moments.append(_moment(narrator, match, outcome(narrator, ended.result), None))
    return Replay(
        type="replay",
        id=command_id,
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
