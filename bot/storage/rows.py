"""A player's totals in a league, as plain values."""

from dataclasses import dataclass
from typing import NamedTuple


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
    goats: int = 0
    tailed: int = 0
    with_eggs: int = 0
    dry: int = 0
    blind: int = 0
    chips: int = 0
    queens_caught: int = 0
    queens_lost: int = 0
    unrated: int = 0
    played_at: float = 0

    @property
    def entry(self) -> Entry:
        return Entry(self.chat_id, self.game, self.period, self.player_id)
