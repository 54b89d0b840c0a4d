"""Private questions before a lead. Everyone knows that one is open, but not who is asked what."""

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
    own: OfferKind | None = None  # the open question, if this seat is the one asked
    declined: tuple[OfferKind, ...] = ()  # the offers that this seat has declined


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
        """Return a copy in which these offers replace those that were open."""
        return Questions(offers, self.declined)


_NOTHING_ASKED = SeenQuestions()
