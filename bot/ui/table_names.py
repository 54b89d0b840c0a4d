"""Reads the name of a table in a command, as in "/stop 2", "/leave из кубка" or "/resign финал"."""

import re
from typing import NamedTuple

from bot.tables.table import Table

_NUMBER = re.compile(r"(?<![0-9/])[0-9]{1,3}(?![0-9/])")
_BARE_NUMBER = re.compile(r"[#№\s]*[0-9]{1,3}")
_TABLE = re.compile(r"\b(?:стол|table)")
_TOURNAMENT = re.compile(r"\b(?:кубо?к|cup|турнир|tournament)")
_MATCH = re.compile(r"\b(?:парти|match|round)")
# How many matches a round has, by the first of these that is found in its name.
_ROUNDS = {
    "полу.?финал|semi": 2,
    "1/4|четверть|quarter": 4,
    "1/8|first round": 8,
    "финал|final": 1,
}


class TableName(NamedTuple):
    number: int | None
    in_tournament: bool | None  # None for a bare number, which may be either kind of table's
    ties: int | None = None  # in the round that is named

    @property
    def is_whole_tournament(self) -> bool:
        return self.number is None and self.ties is None

    def fits(self, table: Table) -> bool:
        if not table.fixture:
            return not self.in_tournament and table.number > 0 and table.number == self.number
        if not table.fixture.is_knockout:
            return self.ties is None and self.number in (None, table.fixture.node)
        is_in_round = self.ties in (None, table.fixture.matches_in_round)
        has_number = self.number in (None, table.fixture.number_in_round)
        return self.in_tournament is not False and is_in_round and has_number


def name_in(argument: str) -> TableName | None:
    """Return None for words that name nothing, as in "/stop хватит"."""
    said = argument.casefold()
    number = int(found[0]) if (found := _NUMBER.search(said)) else None
    ties = next((own for words, own in _ROUNDS.items() if re.search(words, said)), None)
    if ties or _TOURNAMENT.search(said) or (number is not None and _MATCH.search(said)):
        return TableName(number, in_tournament=True, ties=ties)
    if number is not None and _TABLE.search(said):
        return TableName(number, in_tournament=False)
    return TableName(number, in_tournament=None) if _BARE_NUMBER.fullmatch(said) else None
