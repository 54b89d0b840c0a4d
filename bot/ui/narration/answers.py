"""Why something was refused, and the order of the trumps."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.tables.denials import AnyDenial
from bot.ui.narration.narrator import Narrator, card_text
from bot.ui.wording.texts import Texts
from kozel_core import Card, Reason, Refusal
from kozel_core.model.ranking import TRUMPS, Ranking


def denial_text(texts: Texts, denial: AnyDenial, limit: int = 0) -> str:
    return texts(f"denied-{denial}", limit=limit)


def refusal_text(narrator: Narrator, refusal: Refusal, tried: Sequence[Card] = ()) -> str:
    reason = narrator.texts(
        f"refused-{refusal.reason}",
        suit=str(refusal.suit or ""),
        card=narrator.cards([refusal.card] if refusal.card else []),
        count=refusal.count or 0,
        set=str(narrator.view.set_suit or "none"),
    )
    if disguised := _disguised_trumps(narrator, refusal, tried):
        return f"{reason} {narrator.texts('toast-is-trump', card=narrator.cards(disguised))}"
    return reason


def trump_order_text(narrator: Narrator) -> str:
    return _trump_order(narrator.texts, narrator.view.ranking)


@lru_cache(maxsize=256)
def _trump_order(texts: Texts, ranking: Ranking) -> str:
    trumps = " ".join(card_text(texts, card) for card in ranking.trumps)
    ranks = " ".join(texts("rank", rank=rank.value) for rank in ranking.plain)
    return texts("trump-order", varies=0, trumps=trumps, plain=ranks)


def _disguised_trumps(narrator: Narrator, refusal: Refusal, tried: Sequence[Card]) -> list[Card]:
    """Return the trumps whose printed suit may have misled the player."""
    view = narrator.view
    suspects: Iterable[Card] = ()
    if refusal.reason in (Reason.MUST_LEAD_PLAIN, Reason.MUST_RETURN_PLAIN):
        suspects = tried
    elif refusal.reason is Reason.MUST_FOLLOW and refusal.suit == TRUMPS:
        led = view.trick.cards[:1] if view.trick else ()
        suspects = [card for card in led if any(own.suit is card.suit for own in tried)]
    elif refusal.reason in (Reason.MUST_FOLLOW, Reason.MUST_LEAD_SUIT):
        suspects = [card for card in tried if card.suit == refusal.suit]
    return [c for c in suspects if view.ranking.is_trump(c) and c.suit is not view.trump_suit]
