"""Cards and their text form: a rank (``3``…``9``, ``T J Q K A``) and a suit (``c s h d``)."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from kozel_core.model.errors import Malformed


class Suit(StrEnum):
    """The suits from the highest to the lowest, which is how queens and jacks rank."""

    CLUBS = "c"
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"


class Rank(StrEnum):
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


_POINTS = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}


class Card(NamedTuple):
    """A playing card.

    >>> queen = Card.parse("Qc")
    >>> str(queen), queen.points
    ('Qc', 3)
    """

    rank: Rank
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_TEXT[text]
        except KeyError:
            raise Malformed(f"not a card: {text!r}") from None

    @property
    def points(self) -> int:
        """Return the card's usual value. A game may have its own, in `Rules.card_points`."""
        return _POINTS.get(self.rank, 0)

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return str(self)


_BY_TEXT = {rank + suit: Card(rank, suit) for rank in Rank for suit in Suit}

Cards = tuple[Card, ...]


def parse_cards(text: str) -> Cards:
    """Read cards that are separated by spaces, or raise `Malformed`.

    >>> parse_cards("Ad Th")
    (Ad, Th)
    """
    return tuple(Card.parse(word) for word in text.split())


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def deck_of(ranks: str) -> Cards:
    """Return the cards of these ranks in all four suits."""
    return tuple(Card.parse(rank + suit) for suit in Suit for rank in ranks)
