"""Cards that partners exchange. Everyone knows that a side has swapped, but not which cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kozel_core.model.cards import Card


@dataclass(frozen=True, slots=True)
class Swap:
    """One exchange between partners. Both cards change hands once `returned` is chosen."""

    giver: int
    taker: int
    given: Card
    returned: Card | None = None


class SeenSwapping(NamedTuple):
    sides: tuple[int, ...] = ()  # the sides that have swapped
    own: Swap | None = None
    last_card_by: int | None = None


class Swapping(NamedTuple):
    swaps: tuple[Swap, ...] = ()
    last_card_by: int | None = None  # the leader who got the partner's last card

    def seen_by(self, seat: int | None, sides: Sequence[int]) -> SeenSwapping:
        if not self.swaps and self.last_card_by is None:
            return _NOTHING_SWAPPED
        swapped = tuple(sides[swap.giver] for swap in self.swaps if swap.returned)
        own = next((swap for swap in self.swaps if seat in (swap.giver, swap.taker)), None)
        return SeenSwapping(swapped, own, self.last_card_by)


_NOTHING_SWAPPED = SeenSwapping()
