"""Which cards are trumps, and what beats what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from kozel_core.cards import Card, Cards, Rank, Suit

TRUMPS: Final = "trumps"

Lead = Suit | Literal["trumps"]
"""A suit for the purpose of following: a trump belongs to no plain suit."""

# Black and red alternate, so that neighbouring suits are easy to tell apart in a hand.
_HAND_ORDER = (TRUMPS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)


@dataclass(frozen=True, slots=True)
class Ranking:
    """Both orders run from the highest to the lowest."""

    trumps: Cards
    plain: tuple[Rank, ...]

    def is_trump(self, card: Card) -> bool:
        return card in self.trumps

    def suit_of(self, card: Card) -> Lead:
        return TRUMPS if card in self.trumps else card.suit

    def strength(self, card: Card) -> int:
        """Higher is stronger. Any trump is above any plain card."""
        if card in self.trumps:
            return len(self.plain) + len(self.trumps) - self.trumps.index(card)
        return len(self.plain) - self.plain.index(card.rank)

    def beats(self, card: Card, best: Card) -> bool:
        comparable = self.suit_of(card) in (TRUMPS, self.suit_of(best))
        return comparable and self.strength(card) > self.strength(best)

    def best(self, trick: Sequence[Card]) -> int:
        """The place of the card that takes a trick, given in playing order."""
        best = 0
        for place, card in enumerate(trick):
            if self.beats(card, trick[best]):
                best = place
        return best

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suit by suit, each from its strongest card."""
        return tuple(
            sorted(
                cards,
                key=lambda card: (_HAND_ORDER.index(self.suit_of(card)), -self.strength(card)),
            )
        )
