"""The first deal of a practice game explains itself, one line at a time."""

from bot.telegram.screens.scene import Scene
from kozel_core import DealResult, Suit
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Trick
from kozel_core.rules import ClaimRules, Rules


def in_play(scene: Scene) -> str:
    view, rules = scene.view, scene.rules
    if not _teaches(scene, view.number):
        return ""
    if view.tricks:
        return _why_taken(scene, view.tricks[-1])
    worth = {card.rank: n for card, n in rules.card_points.items() if card.suit is Suit.CLUBS and n}
    values = (
        f"{scene.texts('rank', rank=rank.value)}\u00a0—\u00a0{worth[rank]}"
        for rank in sorted(worth, key=lambda rank: -worth[rank])
    )
    return scene.texts("lesson-aim", values=", ".join(values), **_goal(rules))


def after_deal(scene: Scene, result: DealResult) -> str:
    if not _teaches(scene, result.number) or not result.last_trick:
        return ""
    return scene.texts(f"lesson-{scene.rules.record_kind}", **_goal(scene.rules))


def _goal(rules: Rules) -> dict[str, int]:
    claims = int(isinstance(rules, ClaimRules))
    return {"target": rules.target, "sets": rules.sets_to_win, "claims": claims}


def _teaches(scene: Scene, deal_number: int) -> bool:
    return scene.outlook.is_practice and scene.is_first_played(deal_number)


def _why_taken(scene: Scene, trick: Trick) -> str:
    ranking = scene.view.ranking
    cards = next(play.cards for play in trick.plays if play.seat == trick.winner)
    if scene.rules.several_cards:
        reason = "unbeaten" if trick.winner == trick.plays[0].seat else "beat-all"
    elif scene.rules.trick_sums(ranking, trick.plays, trick.suit):
        reason = "most-points"
    elif not ranking.is_trump(cards[0]):
        reason = "highest"
    elif trick.suit == TRUMPS or sum(map(ranking.is_trump, trick.cards)) > 1:
        reason = "highest-trump"
    else:
        reason = "trumped"
    return scene.texts(f"lesson-{reason}", cards=scene.cards(cards))
