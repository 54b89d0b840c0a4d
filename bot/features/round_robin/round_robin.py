"""A round robin as an immutable value. Its people go by their places in its roster."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.features.round_robin import rotation
from bot.tables.denials import AnyDenial
from bot.tables.formats import table_size
from bot.tables.options import rules_of
from bot.tables.people import Person
from bot.tables.tournament import Tournament
from kozel_core.rules import Rules
from kozel_core.rules.scoring import places

MOST_PLAYERS = 16
BREAK_MINUTES = 15
LONGEST_ROSTER = 24  # It also holds those who have left.


class RoundRobinDenial(AnyDenial):
    ROUNDS_FULL = "rounds-full"
    ROUNDS_ENDING = "rounds-ending"
    ROUNDS_NOT_YOURS = "rounds-not-yours"
    ALREADY_IN_ROUNDS = "already-in-rounds"


class Ending(StrEnum):
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Score(NamedTuple):
    """What one player has from one round."""

    points: (
        int  # There are 2 for each side that they beat, and 1 for each that they are level with.
    )
    margin: int = 0  # It is their card points less their rivals', and it breaks ties.


class RoundTable(NamedTuple):
    players: tuple[int, ...]  # They are in playing order, and a computer is below zero.
    scores: tuple[Score, ...] | None = None  # There is one for each seat, once it has closed.
    was_played: bool = True  # If not, nobody came to it or nobody finished a deal.


class Round(NamedTuple):
    tables: tuple[RoundTable, ...]
    resting: tuple[int, ...]

    @property
    def is_over(self) -> bool:
        return all(table.scores for table in self.tables)


class Standing(NamedTuple):
    place: int
    player: int
    points: int
    by_round: tuple[int | None, ...]  # It has None for a round that they have not had.


@dataclass(frozen=True)
class RoundRobin(Tournament):
    kind = "round-robin"

    roster: tuple[Person, ...]
    deals: int  # in a round, or 0 if a match has only one
    rounds: tuple[Round, ...] = ()
    out: tuple[int, ...] = ()  # These have left or gone quiet, and are not seated until they ask.
    is_in_last_round: bool = False  # Its organiser has said so.
    closed: Ending | None = field(default=None, kw_only=True)

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.options, table_size(self.game, self.options))

    @property
    def has_begun(self) -> bool:
        return True

    @property
    def playing(self) -> list[int]:
        return [player for player in range(len(self.roster)) if player not in self.out]

    @property
    def rounds_in_all(self) -> int:
        if self.is_in_last_round:
            return len(self.rounds)
        people = min(len(self.roster), MOST_PLAYERS)
        return max(rotation.rounds_for(people, self.rules.sides), len(self.rounds))

    @property
    def is_between_rounds(self) -> bool:
        return not self.rounds or self.rounds[-1].is_over

    @property
    def is_deserted(self) -> bool:
        """Say whether too few are left to begin another round."""
        return self.is_between_rounds and len(self.playing) < min(len(self.roster), 2)

    @property
    def host_may_cancel(self) -> bool:
        return True

    def is_seated(self, player: int | None) -> bool:
        """Say whether the latest round has a seat for this player."""
        return any(player in table.players for own in self.rounds[-1:] for table in own.tables)

    def people(self) -> list[Person]:
        return list(self.roster)

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, person in enumerate(self.roster) if person.id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        return self.number_of(user_id) in self.playing

    def is_still_in(self, user_id: int) -> bool:
        return self.has_player(user_id)

    def withdraw(self, user_id: int) -> "RoundRobin":
        player = self.number_of(user_id)
        return self if player is None else replace(self, out=(*self.out, player))

    def rename(self, user_id: int, person: Person) -> "RoundRobin":
        return replace(self, roster=tuple(person if p.id == user_id else p for p in self.roster))

    def cancel(self) -> "RoundRobin":
        return replace(self, closed=Ending.CANCELLED)

    def standings(self) -> list[Standing]:
        """Return everyone from the top. Those level on points and margin share a place."""
        scores = [
            [self._score(player, own) for own in self.rounds] for player in range(len(self.roster))
        ]
        had = [[score for score in own if score] for own in scores]
        totals = [(sum(s.points for s in own), sum(s.margin for s in own)) for own in had]
        rows = (
            Standing(
                place, player, totals[player][0], tuple(s and s.points for s in scores[player])
            )
            for player, place in enumerate(places(totals))
        )
        return sorted(rows, key=lambda row: row[:2])

    def _score(self, player: int, own: Round) -> Score | None:
        """Give a rest the points of a draw, so that it neither helps nor harms."""
        if player in own.resting:
            return Score(self.rules.side_count - 1) if own.is_over else None
        table = next((table for table in own.tables if player in table.players), None)
        return table.scores[table.players.index(player)] if table and table.scores else None
