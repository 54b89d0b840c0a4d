"""The words of the lessons that are due in practice."""

from collections.abc import Iterable

from bot.tables.course import Topic
from bot.ui.narration import options, pack
from bot.ui.narration.narrator import Narrator
from kozel_core import RecordKind, Suit
from kozel_core.computer.situation import Situation
from kozel_core.rules import ClaimRules, Showing


def worded(narrator: Narrator, topics: Iterable[Topic], *, is_drawn: bool) -> list[str]:
    texts, lines = narrator.texts, []
    for topic in topics:
        values = _of_the_game(narrator) | _of_the_moment(narrator, topic)
        said = texts(f"lesson-{topic}", drawn=int(is_drawn), **values)
        lines.append(texts("lesson", text=said))
    return lines


def _of_the_game(narrator: Narrator) -> dict[str, str | int]:
    texts, rules, ranking = narrator.texts, narrator.rules, narrator.view.ranking
    worth = {card.rank: n for card, n in rules.card_points.items() if card.suit is Suit.CLUBS and n}
    values = (
        texts("lesson-worth", rank=rank.value, points=worth[rank])
        for rank in sorted(worth, key=lambda rank: -worth[rank])
    )
    total, is_claimed = sum(rules.card_points.values()), isinstance(rules, ClaimRules)
    by_halves = rules.side_count == 2 and rules.record_kind is not RecordKind.CARD_POINTS
    catcher, queen = rules.catch or ranking.trumps[:2]
    return {
        "values": ", ".join(values),
        "total": total,
        "half": total // 2 + 1 if by_halves and not is_claimed else 0,
        "stake": rules.stake,
        "shown": narrator.cards(filter(None, [narrator.view.pack.shown])),
        "ranks": pack.above_the_suit(texts, ranking) or "none",
        "suit": ranking.trump_suit.value,
        "fixed": int(rules.dealing.show is Showing.NONE),
        "plain": " ".join(texts("rank", rank=rank.value) for rank in ranking.plain),
        "catcher": narrator.cards([catcher]),
        "top": f"rank-{catcher.rank}",
        "queen": narrator.cards([queen]),
        "opening": narrator.cards(filter(None, [rules.opening_card])),
        "taker_sees": int(rules.taker_sees_discards),
        "hand": rules.hand_size,
        "kind": rules.record_kind.value,
        "target": rules.target,
        "least": rules.threshold,
        "sets": rules.sets_to_win,
        "claims": int(is_claimed),
    }


def _of_the_moment(narrator: Narrator, topic: Topic) -> dict[str, str | int]:
    view, rules = narrator.view, narrator.rules
    if topic is Topic.HOUSE:
        return {"rules": " ".join(options.differences(narrator.texts, rules))}
    if topic is Topic.PARTNER:
        ours = rules.seats_of(narrator.sides[0])
        names = [narrator.name(seat) for seat in ours if seat != view.seat]
        return {"names": narrator.listed(names), "count": len(names)}
    if topic is Topic.DISGUISED:
        suit = view.trick.suit if view.trick else view.set_suit
        cards = [card for card in view.hand if card.suit == suit and view.ranking.is_trump(card)]
        return {"cards": narrator.cards(cards[:1])}
    if topic is Topic.QUEEN_AT_RISK and rules.catch:
        if Situation(view).from_rivals(rules.catch[0]):
            return {"when": "now"}
        return {"when": "later" if view.trick else "lead"}
    won = [play for trick in view.tricks[-1:] for play in trick.plays if play.seat == trick.winner]
    cards = [card for play in won for card in play.cards]
    return {"cards": narrator.cards(cards), "count": len(cards)}
