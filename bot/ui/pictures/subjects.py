"""Describes what each picture shows. All wording arrives ready, as plain text."""

from typing import Literal, NamedTuple


class Column(NamedTuple):
    """A column shows one side of a match."""

    names: tuple[str, ...]
    total: str
    outcome: Literal["won", "lost", "neither"]  # underlined, circled or left plain
    caption: str = ""  # under the total, such as the chips won


class Row(NamedTuple):
    """A row shows one deal."""

    cells: tuple[str, ...]  # one a column; may be empty strings
    wiped: tuple[int, ...] = ()  # columns whose figures above, in this set, are struck out
    note: str = ""
    ends_set: bool = False


class ScoreSheet(NamedTuple):
    title: str
    date: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    nameless: str  # stands for a name of which nothing can be drawn
    verdict: str = ""  # the losers' titles, written big under their names, beside a goat


class Card(NamedTuple):
    rank: str  # one of 3456789TJQKA
    label: str  # the rank as printed
    suit: str  # one of cshd
    note: str = ""


class Section(NamedTuple):
    heading: str
    cards: tuple[Card, ...]  # highest first


class TrumpOrder(NamedTuple):
    title: str
    sections: tuple[Section, ...]
    footnote: str = ""


class RatingChart(NamedTuple):
    title: str
    name: str
    points: tuple[float, ...]  # oldest first; at least two
    first_date: str
    last_date: str
    nameless: str


class Contender(NamedTuple):
    names: tuple[str, ...]  # empty while the place is not filled
    is_out: bool = False


class Bracket(NamedTuple):
    title: str
    rounds: tuple[str, ...]  # their names
    columns: tuple[tuple[Contender, ...], ...]  # one a round, each half the last; then the winner
    nameless: str


class RankingRow(NamedTuple):
    place: int
    name: str
    cells: tuple[str, ...]  # There is one for each round, and it may be empty.
    total: str


class Ranking(NamedTuple):
    title: str
    date: str
    rows: tuple[RankingRow, ...]
    nameless: str


Subject = ScoreSheet | TrumpOrder | RatingChart | Bracket | Ranking
