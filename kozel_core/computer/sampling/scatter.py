"""Puts cards at random into places, each of which has a size and cards that it cannot hold."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from kozel_core.model.cards import Card

MOST_EXCHANGES = 2000


@dataclass(slots=True, eq=False)
class Place:
    size: int
    barred: frozenset[Card] = frozenset()
    cards: list[Card] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Condition:
    """A test that the cards in some places, taken together, must pass."""

    places: Sequence[Place]
    test: Callable[[list[Card]], bool]

    def holds(self) -> bool:
        return self.test([card for place in self.places for card in place.cards])


def scatter(cards: Iterable[Card], places: Sequence[Place], random: Random) -> bool:
    """Fill the empty places with the cards. Return False if the barred cards make it impossible."""
    homes = {card: [place for place in places if card not in place.barred] for card in cards}

    def put(card: Card, tried: set[Place]) -> bool:
        room = [place.size - len(place.cards) for place in homes[card]]
        if any(room):
            random.choices(homes[card], room)[0].cards.append(card)
            return True
        for place in homes[card]:  # all are full: look for a card that can move out
            if place not in tried:
                tried.add(place)
                for other in random.sample(place.cards, len(place.cards)):
                    if put(other, tried):
                        place.cards[place.cards.index(other)] = card
                        return True
        return False

    # The cards with the fewest homes go first, so that few have to move again.
    order = sorted(random.sample(list(homes), len(homes)), key=lambda card: len(homes[card]))
    return all(put(card, set()) for card in order)


def repair(places: Sequence[Place], conditions: Sequence[Condition], random: Random) -> None:
    """Exchange cards between filled places until the conditions hold, or the attempts run out."""
    broken = [condition for condition in conditions if not condition.holds()]
    spots = [(place, index) for place in places for index in range(place.size)]
    for _ in range(MOST_EXCHANGES):
        suspects = [spot for condition in broken for spot in spots if spot[0] in condition.places]
        if not suspects:
            return
        (one, i), (other, j) = random.choice(suspects), random.choice(spots)
        if one.cards[i] not in other.barred and other.cards[j] not in one.barred:
            one.cards[i], other.cards[j] = other.cards[j], one.cards[i]
            touched = [c for c in conditions if one in c.places or other in c.places]
            broken = [c for c in broken if c not in touched] + [c for c in touched if not c.holds()]
