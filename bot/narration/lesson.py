"""The first deal of a practice game explains itself, one line at a time."""

from bot.narration.narrator import Narrator
from kozel_core import DealResult, Suit
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Trick
from kozel_core.rules import ClaimRules, Rules


def in_play(narrator: Narrator, *, is_drawn: bool = False) -> str:
    """On the drawn table, the trick that it explains has left the felt."""
    view, rules = narrator.view, narrator.rules
    if not _teaches(narrator, view.number):
        return ""
    if view.tricks:
        return _why_taken(narrator, view.tricks[-1], is_drawn=is_drawn)
    worth = {card.rank: n for card, n in rules.card_points.items() if card.suit is Suit.CLUBS and n}
    values = (
        f"{narrator.texts('rank', rank=rank.value)}\u00a0—\u00a0{worth[rank]}"
        for rank in sorted(worth, key=lambda rank: -worth[rank])
    )
    return narrator.texts("lesson-aim", values=", ".join(values), **_goal(rules))


def after_deal(narrator: Narrator, result: DealResult) -> str:
    if not _teaches(narrator, result.number) or not result.last_trick:
        return ""
    return narrator.texts(f"lesson-{narrator.rules.record_kind}", **_goal(narrator.rules))


def _goal(rules: Rules) -> dict[str, int]:
    claims = int(isinstance(rules, ClaimRules))
    return {"target": rules.target, "sets": rules.sets_to_win, "claims": claims}


def _teaches(narrator: Narrator, deal_number: int) -> bool:
    return narrator.outlook.is_practice and narrator.is_first_played(deal_number)


def _why_taken(narrator: Narrator, trick: Trick, *, is_drawn: bool) -> str:
    ranking = narrator.view.ranking
    cards = next(play.cards for play in trick.plays if play.seat == trick.winner)
    if narrator.rules.several_cards:
        reason = "unbeaten" if trick.winner == trick.plays[0].seat else "beat-all"
    elif narrator.rules.trick_sums(ranking, trick.plays, trick.suit):
        reason = "most-points"
    elif not ranking.is_trump(cards[0]):
        reason = "highest"
    elif trick.suit == TRUMPS or sum(map(ranking.is_trump, trick.cards)) > 1:
        reason = "highest-trump"
    else:
        reason = "trumped"
    return narrator.texts(f"lesson-{reason}", cards=narrator.cards(cards), drawn=int(is_drawn))
