"""Plays and tricks: the cards on the table."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from kozel_core.model.cards import Card, Cards
from kozel_core.model.ranking import Lead

_USUAL_POINTS = -1


class Combination(StrEnum):
    """The kinds of combination, from the best in most games. Each game defines their cards."""

    BURA = "bura"
    TRUMP_MOLOTKA = "trump-molotka"  # козырная молотка
    FOUR_ENDS = "four-ends"  # четыре конца
    MOLODKA = "molodka"
    MOSCOW = "moscow"


@dataclass(frozen=True, slots=True)
class Play:
    """The cards that one seat puts into a trick."""

    seat: int
    cards: Cards  # empty in the view of someone who may not see them
    face_down: int = 0  # how many cards, if they lie face down
    combination: Combination | None = None


@lru_cache(maxsize=1024)
def shared_play(
    seat: int, cards: Cards, face_down: int = 0, combination: Combination | None = None
) -> Play:
    """Return a cached `Play`, so that thousands of waiting tables share equal ones.

    The cards are parsed afresh. A look-alike such as `Card("8", "s")` equals the real card, and
    would otherwise enter the cache and reach every other caller.
    """
    cards = tuple([Card.parse(rank + suit) for rank, suit in cards])
    return Play(int(seat), cards, face_down, combination)


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    suit: Lead
    winner: int  # while the trick is open, the seat that is winning so far
    points: int = _USUAL_POINTS  # by default, the usual values of `cards` added up

    def __post_init__(self) -> None:
        if self.points == _USUAL_POINTS:
            object.__setattr__(self, "points", sum(card.points for card in self.cards))

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.plays for card in play.cards)

    def seen_by(self, seat: int | None) -> "Trick":
        """Return the trick without the cards that other seats put face down, or their points."""
        if not any(play.face_down for play in self.plays):
            return self
        plays = tuple(
            Play(play.seat, (), play.face_down) if play.face_down and play.seat != seat else play
            for play in self.plays
        )
        return Trick(plays, self.suit, self.winner)
