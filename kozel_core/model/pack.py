"""How a game is dealt, and the cards that are not yet in any hand."""

from enum import StrEnum
from typing import NamedTuple

from kozel_core.model.cards import Card, Cards


class Refill(StrEnum):
    """What becomes of the cards that are left after the deal."""

    NONE = "none"  # there are none
    DRAW = "draw"  # hands are filled up after each trick
    SECOND_HALF = "second-half"  # they are dealt when the hands are empty


class Showing(StrEnum):
    """Which card is shown to name the trump suit, and where it goes."""

    NONE = "none"  # clubs are always trumps
    LAST_DEALT = "last-dealt"  # it stays in that hand
    # From the second deal on, the first card of the dealer's left that is not a trump in every
    # deal. It stays in that hand. If there is none, clubs are trumps.
    FIRST_DEALT = "first-dealt"
    UNDER_STOCK = "under-stock"
    INSIDE_STOCK = "inside-stock"  # nobody knows where

    @property
    def is_dealt(self) -> bool:
        """Return whether the card is one of those that are dealt to the hands."""
        return self in (Showing.LAST_DEALT, Showing.FIRST_DEALT)


class Dealing(NamedTuple):
    """How many cards a game deals, what it does with the rest, and how it picks trumps."""

    hand: int | None = None  # cards for each player; None shares the whole deck out
    refill: Refill = Refill.NONE
    show: Showing = Showing.NONE


class Pack(NamedTuple):
    """The undealt cards, and the card that was shown to name trumps."""

    stock: Cards = ()  # the next card to be drawn comes first
    shown: Card | None = None  # the card that named the trump suit
    shown_to: int | None = None  # the seat that everyone saw it go to


class SeenPack(NamedTuple):
    """What everyone knows of a `Pack`. Of the stock, that is only its size."""

    stock: int = 0
    shown: Card | None = None
    shown_to: int | None = None
    half: int = 0  # 1 or 2 where the deck is dealt in halves
