"""A player's totals in a league, as plain values."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from kozel_core import Title


class Entry(NamedTuple):
    """One player in one league."""

    chat_id: int
    game: str
    period: str
    player_id: int


@dataclass(slots=True)
class Standing:
    chat_id: int
    game: str
    period: str
    player_id: int
    mu: float
    sigma: float
    matches: int = 0
    wins: int = 0
    streak: int = 0
    chips: int = 0
    queens_caught: int = 0
    queens_lost: int = 0
    unrated: int = 0
    played_at: float = 0
    titles: Counter[str] = field(default_factory=Counter)
    # These count the matches in which several people played with computers.
    friendlies: int = 0
    friendly_wins: int = 0
    friendly_goats: int = 0
    rated_at: float = 0  # It is kept only for all time. `played_at` counts any match.

    @property
    def all_matches(self) -> int:
        return self.matches + self.friendlies

    @property
    def all_wins(self) -> int:
        return self.wins + self.friendly_wins

    @property
    def all_goats(self) -> int:
        return self.titles[Title.GOATS] + self.friendly_goats

    @property
    def entry(self) -> Entry:
        return Entry(self.chat_id, self.game, self.period, self.player_id)


class Pair(NamedTuple):
    player_id: int
    other_id: int
    matches: int
    wins: int
