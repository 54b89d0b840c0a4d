"""What holds for a whole deal: the trumps, the stock, and the rules that bind it."""

from functools import lru_cache

from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import Texts
from kozel_core.model.pack import Refill
from kozel_core.model.ranking import Ranking
from kozel_core.model.results import RecordKind
from kozel_core.rules import Showing, eggs


def lines(narrator: Narrator, *, in_full: bool = False) -> list[str]:
    """Word a deal's facts. Constant ones are told once, and a rule of leading before a lead."""
    view, texts, rules = narrator.view, narrator.texts, narrator.rules
    is_news = rules.dealing.show is not Showing.NONE or narrator.is_first_played(view.number)
    facts = [_trumps(narrator) if is_news or in_full else "", _shown_card(narrator)]
    if view.pack.half:
        facts.append(texts("half", half=view.pack.half))
    elif rules.dealing.refill is not Refill.NONE:
        facts.append(texts("stock", count=view.pack.stock))
    if rules.record_kind is RecordKind.NONE:  # elsewhere the record names the target
        facts.append(texts("points-to-win", target=rules.target, sets=rules.sets_to_win))
    found = [
        capitalised(" · ".join(filter(None, facts))),
        "" if view.tricks and view.trick and not in_full else _lead_rule(narrator),
    ]
    if view.swapping.last_card_by is not None:
        found.append(texts("last-card-swapped", side=rules.sides[view.swapping.last_card_by]))
    if eggs.are_owed(rules, view.results):
        found.append(texts("deal-doubled"))
    return found


@lru_cache(maxsize=256)
def above_the_suit(texts: Texts, ranking: Ranking) -> str:
    """List the trumps that are not of the trump suit: a single top card, and whole ranks."""
    ranks = dict.fromkeys(card.rank for card in ranking.trumps if card.rank not in ranking.plain)
    single = (c for c in ranking.trumps if c.rank not in ranks and c.suit is not ranking.trump_suit)
    whole = (texts("rank-plural", rank=rank.value) for rank in ranks)
    return ", ".join([*(texts("top-trump", top=f"rank-{card.rank}") for card in single), *whole])


def _trumps(narrator: Narrator) -> str:
    texts, view = narrator.texts, narrator.view
    if view.pack.stock == len(view.rules.deck):  # they are named only once the cards are dealt
        return ""
    ranks = above_the_suit(texts, view.ranking)
    key = "trump-ranks-and-suit" if ranks else "trump-suit"
    return texts(key, suit=view.trump_suit.value, ranks=ranks)


def _shown_card(narrator: Narrator) -> str:
    view, texts = narrator.view, narrator.texts
    if not view.pack.shown:
        return ""
    card = narrator.cards([view.pack.shown])
    if (seat := view.pack.shown_to) is not None:
        name, you = narrator.name(seat), int(seat == narrator.own_seat)
        may_have_moved = narrator.rules.sides[seat] in view.swapping.sides
        return (
            ""
            if view.tricks or may_have_moved
            else texts("shown-to", card=card, name=name, you=you)
        )
    seen = {*view.hand, *(own for trick in view.all_tricks for own in trick.cards)}
    if not view.pack.stock or view.pack.shown in seen:
        return ""
    if narrator.rules.dealing.show is Showing.INSIDE_STOCK and view.tricks:
        return texts("shown-earlier", card=card)  # only its holder knows if it has been drawn
    return texts("shown", card=card, place=narrator.rules.dealing.show.value)


def _lead_rule(narrator: Narrator) -> str:
    view, banned = narrator.view, narrator.view.no_trump_leads
    if suit := narrator.view.set_suit:
        return narrator.texts("first-trick", suit=str(suit))
    if len(banned) == narrator.rules.side_count:
        return narrator.texts("no-trump-leads-at-all")
    return "\n".join(narrator.texts("no-trump-leads", side=side) for side in view.no_trump_leads)
