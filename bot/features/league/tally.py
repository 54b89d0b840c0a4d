"""What one match adds to the standings."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from bot.features.league.periods import ALL_TIME, year_of
from bot.features.league.rating import Side, newcomer, rate
from bot.features.league.storage import standings as stored
from bot.features.league.storage.rows import Entry, Standing
from bot.features.league.storage.standings import Meeting
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Statement
from kozel_core import Title


class Starter(NamedTuple):
    player_id: int
    side: int
    won: bool
    place: int
    chips: int
    queens_caught: int
    queens_lost: int


class EndedMatch(NamedTuple):
    chat_id: int
    game: str
    ended_at: float
    month: str
    has_outcome: bool  # it may have one without being played out
    titles: tuple[str, ...]
    starters: tuple[Starter, ...]
    # An earlier format has counted it, but for its year, its pairs, and as a friendly.
    is_half_counted: bool = False

    @property
    def periods(self) -> tuple[str, ...]:
        return ALL_TIME, year_of(self.month), self.month

    @property
    def is_friendly(self) -> bool:
        """Return whether several people played it with computers. It counts, but is not rated."""
        people = sum(starter.player_id >= FORGOTTEN for starter in self.starters)
        return self.has_outcome and 1 < people < len(self.starters)

    @property
    def is_rated(self) -> bool:
        """Return whether it counts. It counts for those who began it, so leaving dodges no loss."""
        return self.has_outcome and all(s.player_id >= FORGOTTEN for s in self.starters)

    @property
    def people(self) -> list[Starter]:
        """Return the starters who are neither computers nor forgotten."""
        return [starter for starter in self.starters if starter.player_id > FORGOTTEN]

    def entry(self, starter: Starter, period: str) -> Entry:
        return Entry(self.chat_id, self.game, period, starter.player_id)

    def entries(self) -> Iterator[Entry]:
        return (self.entry(s, period) for period in self.periods for s in self.people)


def count(match: EndedMatch, standings: Mapping[Entry, Standing]) -> Iterator[Statement]:
    """Add a match to `standings`, which must hold its entries, and yield what else to store."""
    periods = (year_of(match.month),) if match.is_half_counted else match.periods
    for entry in (own for own in match.entries() if own.period in periods):
        standings[entry].played_at = match.ended_at
        standings[entry].unrated += not match.is_rated
    if match.is_rated or match.is_friendly:
        yield from _count_unrated_figures(match, standings)
    if not match.is_rated:
        return
    for period in periods:
        sides = {starter.side: Side([], starter.won, starter.place) for starter in match.starters}
        for starter in match.starters:
            entry = match.entry(starter, period)
            standing = standings.get(entry) or newcomer(entry)  # the forgotten count as newcomers
            _add(standing, starter, match.titles)
            sides[starter.side].players.append(standing)
        rate(list(sides.values()))
    if match.is_half_counted:
        return
    for starter in match.people:
        standing = standings[match.entry(starter, ALL_TIME)]
        standing.rated_at = match.ended_at
        yield stored.add_rating(standing)
    for one, other in permutations(match.people, 2):
        partners = one.side == other.side
        meeting = Meeting(
            other.player_id, partners, partners and one.won, not partners, other.place < one.place
        )
        yield stored.add_meeting(match.entry(one, ALL_TIME), meeting)


def _count_unrated_figures(
    match: EndedMatch, standings: Mapping[Entry, Standing]
) -> Iterator[Statement]:
    for period in match.periods:
        for one, other in permutations(match.people, 2):
            if one.side == other.side and one.player_id < other.player_id:
                yield stored.add_pair(match.entry(one, period), other.player_id, won=one.won)
        for starter in match.people if match.is_friendly else ():
            standing = standings[match.entry(starter, period)]
            standing.friendlies += 1
            standing.friendly_wins += starter.won
            standing.friendly_goats += not starter.won and Title.GOATS in match.titles
    if match.chat_id < 0:
        sql = "INSERT OR IGNORE INTO months (chat_id, month) VALUES (?, ?)"
        yield Statement(sql, (match.chat_id, match.month))


def _add(standing: Standing, starter: Starter, titles: tuple[str, ...]) -> None:
    standing.matches += 1
    standing.wins += starter.won
    standing.streak = max(standing.streak, 0) + 1 if starter.won else min(standing.streak, 0) - 1
    standing.chips += starter.chips
    standing.queens_caught += starter.queens_caught
    standing.queens_lost += starter.queens_lost
    standing.titles.update(() if starter.won else titles)
