"""The commands that lead from one place on the page to another, and what features add there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from re import Pattern
from typing import Any, NamedTuple

from bot.tables.command import Role
from bot.tables.venue import Venue
from bot.ui.requests import LiveScreen, Operation
from bot.ui.screens import Choice, Screen, Toast, encode
from bot.ui.wording.texts import Texts


class ShowHome(LiveScreen, code="home"):
    pass


class ShowTournament(LiveScreen, code="event"):
    """Shows its subject. Its handler checks that the reader may see it."""


class GoToTable(Operation, code="visit"):
    """Leads to its subject. Rights to a table are checked whenever it is drawn."""

    roles = (Role.ANYONE,)


HOME = encode(0, ShowHome())


class TournamentViews(NamedTuple):
    """How one kind of tournament is listed and shown."""

    listing: Callable[[Texts, Any], tuple[str, str]]  # It gives a label and a line under it.
    screen: Callable[[Texts, Any, int], Screen]  # The number is the reader's id.
    begins_at: Callable[[Any], float] = lambda _: 0  # It is 0 if it has no set time.


@dataclass(frozen=True)
class Directory:
    """What features add to the screens that list everything."""

    tournaments: dict[str, TournamentViews] = field(default_factory=dict)  # by kind
    beside_chats: list[Callable[[Texts], Choice]] = field(default_factory=list)
    in_a_chat: list[Callable[[Texts, Venue], Choice | None]] = field(default_factory=list)
    # Each handles a launch by a link whose payload it matches. It is given a press and the groups.
    links: dict[Pattern[str], Callable[..., Awaitable[Toast]]] = field(default_factory=dict)
