"""Private questions before a lead. That one is open is public; who is asked, and what, is not."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class OfferKind(StrEnum):
    REDEAL = "redeal"
    SWAP = "swap"
    RETURN = "return"
    COMBINATION = "combination"
    CUT = "cut"


@dataclass(frozen=True, slots=True)
class Offer:
    seat: int
    kind: OfferKind


class SeenQuestions(NamedTuple):
    is_open: bool = False
    own: OfferKind | None = None  # if it is this seat that is asked
    declined: tuple[OfferKind, ...] = ()  # by this seat


class Questions(NamedTuple):
    open: tuple[Offer, ...] = ()  # still to be answered, in order
    declined: tuple[Offer, ...] = ()

    def seen_by(self, seat: int | None) -> SeenQuestions:
        if not self.open and not self.declined:
            return _NOTHING_ASKED
        own = self.open[0].kind if self.open and self.open[0].seat == seat else None
        declined = tuple(offer.kind for offer in self.declined if offer.seat == seat)
        return SeenQuestions(bool(self.open), own, declined)

    def asking(self, *offers: Offer) -> "Questions":
        """With these in the place of whatever was open."""
        return Questions(offers, self.declined)


_NOTHING_ASKED = SeenQuestions()
