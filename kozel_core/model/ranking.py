"""Which cards are trumps, and what beats what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Final, Literal

from kozel_core.model.cards import Card, Cards, Rank, Suit

TRUMPS: Final = "trumps"

Lead = Suit | Literal["trumps"]
"""A suit for the purpose of following: a trump belongs to no plain suit."""

# Black and red alternate, so that neighbouring suits are easy to tell apart in a hand.
_HAND_ORDER = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)


@dataclass(frozen=True, slots=True)
class Ranking:
    """The order of the trumps and of the ranks in a plain suit, each from the highest."""

    trumps: Cards
    plain: tuple[Rank, ...]
    trump_suit: Suit = Suit.CLUBS

    # A search asks these questions millions of times, so the answers are looked up.
    plain_cards: frozenset[Card] = field(init=False, repr=False, compare=False)
    _members: dict[Lead, frozenset[Card]] = field(init=False, repr=False, compare=False)
    _suit: dict[Card, Lead] = field(init=False, repr=False, compare=False)
    _strength: dict[Card, int] = field(init=False, repr=False, compare=False)
    _place: dict[Card, int] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        runs: dict[Lead, Cards] = {TRUMPS: self.trumps}
        for suit in _HAND_ORDER:
            cards = (Card(rank, suit) for rank in self.plain)
            runs[suit] = tuple(card for card in cards if card not in self.trumps)
        suits = {card: lead for lead, run in runs.items() for card in run}
        plain = frozenset(suits) - set(self.trumps)
        strength = {card: len(self.plain) - self.plain.index(card.rank) for card in plain}
        strength |= {card: len(self.plain) + n for n, card in enumerate(self.trumps[::-1], 1)}
        object.__setattr__(self, "plain_cards", plain)
        object.__setattr__(self, "_members", {lead: frozenset(run) for lead, run in runs.items()})
        object.__setattr__(self, "_suit", suits)
        object.__setattr__(self, "_strength", strength)
        object.__setattr__(self, "_place", {card: place for place, card in enumerate(suits)})

    def __reduce__(self) -> tuple[type["Ranking"], tuple[Cards, tuple[Rank, ...], Suit]]:
        return Ranking, (self.trumps, self.plain, self.trump_suit)

    def is_trump(self, card: Card) -> bool:
        return self._suit.get(card) == TRUMPS

    def suit_of(self, card: Card) -> Lead:
        """Return the suit that a card counts as when following, which is `TRUMPS` for any trump."""
        return self._suit.get(card) or card.suit

    def cards_of(self, suit: Lead) -> frozenset[Card]:
        return self._members[suit]

    def strength(self, card: Card) -> int:
        """Return a number that is higher for a stronger card, and higher for any trump."""
        return self._strength[card]

    def power(self, card: Card, led: Lead) -> int:
        """Return a card's strength in a trick of the suit `led`, or 0 if it cannot take it."""
        return self._strength[card] if self._suit[card] in (TRUMPS, led) else 0

    def beats(self, card: Card, best: Card) -> bool:
        return self.power(card, self._suit[best]) > self._strength[best]

    def beats_all(self, cards: Iterable[Card], best: Iterable[Card]) -> bool:
        """Return whether each card of `best` can be beaten by a different one of `cards`."""
        # Spending the weakest card that will do never spoils a pairing that exists.
        unspent = sorted(cards, key=self._strength.__getitem__)
        for target in best:
            for card in unspent:
                if self.beats(card, target):
                    unspent.remove(card)
                    break
            else:
                return False
        return True

    def best(self, trick: Sequence[Card]) -> int:
        """Return the index of the card that takes a trick, whose cards are in playing order."""
        best = 0
        for place, card in enumerate(trick):
            if self.beats(card, trick[best]):
                best = place
        return best

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Sort cards as a hand shows them: trumps first, then each suit from its strongest."""
        return tuple(sorted(cards, key=self._place.__getitem__))


@cache
def ranking_of(trump_suit: Suit, plain: str, above: str = "", top: Card | None = None) -> Ranking:
    """Build a ranking in which each suit has the ranks `plain`, from the highest.

    All four cards of each rank in `above` are trumps, and rank above the trump suit. The card `top`
    is the highest trump of all.

    >>> ranking_of(Suit.HEARTS, "ATK", above="J").trumps
    (Jc, Js, Jh, Jd, Ah, Th, Kh)
    """
    ranks = tuple(map(Rank, plain))
    standing = (Card(Rank(rank), suit) for rank in above for suit in Suit)
    trumps = filter(None, (top, *standing, *(Card(rank, trump_suit) for rank in ranks)))
    return Ranking(tuple(dict.fromkeys(trumps)), ranks, trump_suit)
