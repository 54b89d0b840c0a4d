"""Cards on the table."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from kozel_core.model.cards import Card, Cards
from kozel_core.model.ranking import Lead

_USUAL_POINTS = -1


class Combination(StrEnum):
    """Each game says which it has and of what cards. They usually rank as listed."""

    BURA = "bura"
    TRUMP_MOLOTKA = "trump-molotka"  # козырная молотка
    FOUR_ENDS = "four-ends"  # четыре конца
    MOLODKA = "molodka"
    MOSCOW = "moscow"


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    cards: Cards  # empty in the view of someone who may not see them
    face_down: int = 0  # how many cards, if they lie face down
    combination: Combination | None = None


@lru_cache(maxsize=1024)
def shared_play(
    seat: int, cards: Cards, face_down: int = 0, combination: Combination | None = None
) -> Play:
    """One object for thousands of waiting tables.

    It is built anew, or one caller's look-alike, such as `Card("8", "s")`, would reach them all.
    """
    cards = tuple([Card.parse(rank + suit) for rank, suit in cards])
    return Play(int(seat), cards, face_down, combination)


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    suit: Lead
    winner: int  # so far, while the trick is open
    points: int = _USUAL_POINTS  # of `cards`; given where a game has card values of its own

    def __post_init__(self) -> None:
        if self.points == _USUAL_POINTS:
            object.__setattr__(self, "points", sum(card.points for card in self.cards))

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.plays for card in play.cards)

    def seen_by(self, seat: int | None) -> "Trick":
        """Without the cards that others put face down, or their points."""
        if not any(play.face_down for play in self.plays):
            return self
        plays = tuple(
            Play(play.seat, (), play.face_down) if play.face_down and play.seat != seat else play
            for play in self.plays
        )
        return Trick(plays, self.suit, self.winner)
