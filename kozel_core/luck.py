"""Compares the hand that a seat was dealt with what chance would give it."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

from kozel_core.model.cards import Card, Cards
from kozel_core.model.pack import Showing
from kozel_core.rules import Rules
from kozel_core.rules.dealing import places_of, ranking_by, shown_card


class Count(NamedTuple):
    """A count over some hands, with the mean and the variance that chance gives it."""

    got: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        """Return by how many standard deviations it is above what chance gives."""
        return (self.got - self.expected) / sqrt(self.variance) if self.variance else 0


class Luck(NamedTuple):
    trumps: Count
    points: Count


def luck_of(rules: Rules, deal_number: int, dealer: int, deck: Cards, seat: int) -> Luck:
    """Count the trumps and the card points in a seat's first hand.

    The cards that have named the trump suit are taken as given, or their holder would look lucky.
    """
    shown = shown_card(rules, deal_number, deck)
    given = {shown} if shown else set()
    if shown and rules.dealing.show is Showing.FIRST_DEALT:
        given.update(deck[: deck.index(shown) : rules.players])
    hand = [deck[place] for place in places_of(rules, dealer, seat)]
    rest = [card for card in deck if card not in given]
    is_trump, points = ranking_by(rules, shown).is_trump, rules.card_points.__getitem__
    return Luck(_count(is_trump, hand, rest), _count(points, hand, rest))


def _count(worth: Callable[[Card], int], hand: Sequence[Card], rest: Sequence[Card]) -> Count:
    """Count a hand, of which the cards that are in `rest` were drawn from it without return."""
    drawn = [worth(card) for card in hand if card in rest]
    values, got = [worth(card) for card in rest], sum(map(worth, hand))
    mean = sum(values) / len(values)
    spread = sum(value * value for value in values) / len(values) - mean * mean
    variance = len(drawn) * spread * (len(values) - len(drawn)) / (len(values) - 1)
    return Count(got, got - sum(drawn) + len(drawn) * mean, variance)
