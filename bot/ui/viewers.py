"""Makes the `Viewer` for each reader of one table."""

from collections.abc import Callable
from functools import partial

from bot.platform.ids import FORGOTTEN
from bot.tables.command import Actor, CommandContext, Step
from bot.tables.people import Person
from bot.tables.projection import views_of
from bot.tables.table import Table
from bot.ui.sections import Viewer, Views
from bot.ui.wording.texts import Texts

_STRANGER = Person(2**62 - 1, "")  # stands for any member of a group whom a table does not name


class Viewers:
    """Makes viewers. It holds the whole table, so views are given a `Viewer` and never this."""

    def __init__(
        self, table: Table, views: Views, trial: Callable[[Actor], CommandContext]
    ) -> None:
        self.table, self._views, self._trial = table, views, trial
        self._view_of = views_of(table)

    def of(self, texts: Texts, seat: int | None, reader: Person | None = None) -> Viewer:
        """Return the player in a seat, or else that onlooker, or else the whole group."""
        person = reader if seat is None else self.table.seats.at(seat).person
        may = partial(self._may, person) if person else self._anyone_may
        return Viewer(texts, self._view_of(seat), self._views, may, person.id if person else None)

    def _may(self, person: Person, step: Step) -> bool:
        by = Actor(person.id, person, seen_in=self.table.place.chat_id)
        return not self.table.closed and step.is_allowed(self.table, self._trial(by))

    def _anyone_may(self, step: Step) -> bool:
        strangers = [_STRANGER] if self.table.venue.has_onlookers else []
        people = (*strangers, *(person for person in self.table.people() if person.id > FORGOTTEN))
        return any(self._may(person, step) for person in people)
