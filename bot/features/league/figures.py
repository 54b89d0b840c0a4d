"""What is read from the records, for the screens to put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.league.ranking import Caveat
from bot.features.league.storage.rows import Standing
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Place
from kozel_core import DealResult, Verdict


class Ranked(NamedTuple):
    place: int
    person: Person
    standing: Standing
    caveat: Caveat = Caveat.NONE


class Scope(NamedTuple):
    """The part of a league that is shown, and the other parts that there are."""

    league_id: int
    game: str
    period: str
    this_month: str
    other_games: Sequence[str] = ()
    periods: Sequence[str] = ()  # The game was played in these, the earliest first.
    title: str = ""  # It is a company's name.


class LeagueTable(NamedTuple):
    scope: Scope
    rows: list[Ranked]  # the top, and the asker wherever they stand
    unrated: int = 0  # the asker's matches that did not count


class Partners(NamedTuple):
    people: tuple[Person, Person]
    matches: int
    wins: int


class Honours(NamedTuple):
    """Who has done best and worst in one month or year."""

    period: str
    champions: list[Ranked]
    goats: list[Ranked]
    pair: Partners | None


class Acquaintance(NamedTuple):
    person: Person
    times: int  # won together, or lost to them
    out_of: int


class Career(NamedTuple):
    """One player in one chat and game."""

    standing: Standing
    place: int | None
    chat_title: str  # empty when it is shown in that very chat
    partner: Acquaintance | None
    rival: Acquaintance | None
    caveat: Caveat = Caveat.NONE


class Curve(NamedTuple):
    game: str
    ratings: list[int]
    first_at: float
    last_at: float


class StandIn(NamedTuple):
    seat: int
    person: Person


class PastMatch(NamedTuple):
    table: Table  # with those who began it, and no match
    results: tuple[DealResult, ...]
    ended_at: float
    outcome: Verdict | None = None
    played_out: bool = False
    resigned: bool = False
    stand_ins: tuple[StandIn, ...] = ()  # in the order in which they sat down
    awarded_for: str | None = None
    never_came: tuple[int, ...] = ()  # seats


class Leaders(NamedTuple):
    """All who share the highest count. Empty if nobody has any."""

    people: tuple[Person, ...]
    times: int


class Evening(NamedTuple):
    id: int
    place: Place
    players: tuple[Person, ...]
    matches: int
    winners: Leaders
    pair: Leaders  # two people, and the matches that they won together
    catchers: Leaders  # of queens
    queens_caught: int
    goats: Leaders  # by losses
    cup_winners: tuple[tuple[Person, ...], ...]
