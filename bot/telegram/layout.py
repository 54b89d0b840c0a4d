"""What a feature is given to say which messages a table has in the chat, and what it answers."""

from collections.abc import Collection, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.tables.clock.fair_clock import FairClock
from bot.tables.clock.timers import TableTimers
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.ui.languages import Languages
from bot.ui.screens import Screen
from bot.ui.sections import Viewer
from bot.ui.viewers import Viewers
from bot.ui.wording import dates
from bot.ui.wording.texts import Texts


class Placed(NamedTuple):
    key: ScreenKey
    place: Place | None  # None for an ephemeral message
    screen: Screen
    priority: Priority


class Leftover(NamedTuple):
    """What a message shows once it is no longer one of its table's screens."""

    screen: Screen
    is_final: bool = True  # if not, it is still kept up, and goes with the match


@dataclass
class Audience:
    """Everyone who is shown one table in the chat, at one moment."""

    viewers: Viewers
    languages: Languages
    board: MessageBoard
    timers: TableTimers
    clock: FairClock
    on_page: Set[int]  # users who need neither a hand nor a nudge here
    # The seats of those who have just done something and look for its effect. None is the group.
    awaiting: Collection[int | None]
    is_awaiting_alone: bool = False  # Nothing has changed for anyone else, who need not be drawn.

    def __post_init__(self) -> None:
        self.table = table = self.viewers.table
        nights = self.clock.nights_in(table.place.chat_id)
        self.may_ring = not (table.is_slow and nights.include(self.clock.now()))
        self.due_at = self.timers.steady_due_at(table)  # when a slow table's clock runs out

    @cached_property
    def public(self) -> Viewer:
        return self.viewers.of(self._texts(self.table.place.chat_id), None)

    def at(self, seat: int | None) -> Viewer:
        if seat is None:
            return self.public
        return self.viewers.of(self._texts(self.table.seats.at(seat).person.id), seat)

    def onlooker(self, user_id: int) -> Viewer:
        return self.viewers.of(self._texts(user_id), None, Person(user_id, ""))

    def in_private(self) -> list[tuple[int, int]]:
        """Return the seats and the users whom the bot can write to."""
        return [(n, s.person.id) for n, s in self.table.seats.players() if s.hand_in_private]

    def time_to_answer(self, texts: Texts, minutes: int) -> str:
        """Word a call's time. After an outage it is the time that was left then, rounded down."""
        if (seconds := self.timers.time_left_after_outage(self.table)) is not None:
            hours, minutes = divmod(round(seconds) // 60, 60)
            return texts("hours", count=hours) if hours else texts("minutes", count=minutes)
        if due_at := self.timers.steady_due_at(self.table):
            length = texts("tempo-name", value=self.table.options["tempo"])
            return texts("time-until", length=length, time=dates.deadline(texts, due_at))
        return texts("minutes", count=minutes)

    def ringing(self, notice: Screen, must_act: bool = True) -> Screen:
        """Make a notice ring, if its reader must act and it is not night.

        Its occasion has it posted again if it came silently at night, or before a long outage.
        """
        if not (must_act and self.may_ring):
            return notice
        outage = self.clock.past.latest_long_outage
        occasion = int(outage.ended_at if outage else self.table.is_slow)
        return replace(notice, rings=True, occasion=occasion)

    def ringing_insistently(self, call: Screen, must_act: bool = True) -> Screen:
        """Make a call to a seat ring and insist, since whoever does not hear it loses the seat."""
        return replace(self.ringing(call, must_act), insists=True)

    def privately_first(
        self, private: list[Placed], public: Screen, priority: Priority
    ) -> Iterator[Placed]:
        """Place a call. The group's copy waits, since it rings only for those missed in private."""
        yield from private
        key = keys.call_key(self.table)
        if key in self.board or all(self.board.is_posted(own.key) for own in private):
            yield Placed(key, self.table.place, public, priority)

    def _texts(self, reader: int) -> Texts:
        return self.languages.of(reader, self.table.place.chat_id)


class Layout:
    """A feature's part in the chat's picture of a table. It overrides what it needs."""

    def prepare(self, before: Table, table: Table) -> None:
        """Deal with a change, before the table is drawn again."""

    def screens(self, audience: Audience) -> Iterable[Placed]:
        """Yield the messages that a live table should have now, in the order of posting."""
        return ()

    def leftover(self, audience: Audience, key: ScreenKey) -> Leftover | None:
        """Say what a message that is no longer wanted should show. If none does, it is deleted."""
        return None
