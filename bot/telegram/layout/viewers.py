"""Who is shown a table, and what each of them sees."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from bot.storage.screens import ScreenKey
from bot.tables.fair_time import FairTime
from bot.tables.projection import views_of
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.messages import Screen
from bot.telegram.screens import sheet
from bot.telegram.screens.scene import Scene
from bot.ui.languages import Languages


class Placed(NamedTuple):
    key: ScreenKey
    place: Place | None  # None for an ephemeral message
    screen: Screen
    priority: Priority


class Viewers:
    def __init__(
        self,
        table: Table,
        languages: Languages,
        time: FairTime,
        now: float,
        due_at: float | None,
        seconds_to_answer: float | None,
        on_page: Set[int] = frozenset(),
    ) -> None:
        self.table = table
        self.on_page = on_page  # users who need neither a hand nor a nudge here
        self._languages = languages
        self._view_of = views_of(table)
        self.public = Scene(
            languages.of(table.place.chat_id, table.place.chat_id), self._view_of(None)
        )
        self.may_ring = not (table.is_slow and time.nights.include(now))
        self.due_at = due_at  # when a slow table's clock runs out
        self.seconds_to_answer = seconds_to_answer  # of a call that an outage has interrupted
        outage = time.latest_long_outage
        self._ring_occasion = int(outage.ended_at) if outage else int(table.is_slow)

    def ringing(self, notice: Screen, must_act: bool = True) -> Screen:
        """Make a notice ring, if its reader must act and it is not night.

        Its occasion has it posted again if it came silently at night, or before a long outage.
        """
        if not (must_act and self.may_ring):
            return notice
        return replace(notice, rings=True, occasion=self._ring_occasion)

    def calling(self, call: Screen, must_act: bool = True) -> Screen:
        """The same for a call to a seat, which whoever does not hear it loses."""
        return replace(self.ringing(call, must_act), insists=True)

    def at(self, seat: int | None) -> Scene:
        if seat is None:
            return self.public
        texts = self._languages.of(self.table.seats.at(seat).person.id, self.table.place.chat_id)
        return Scene(texts, self._view_of(seat))

    def onlooker(self, user_id: int) -> Scene:
        return Scene(self._languages.of(user_id, self.table.place.chat_id), self.public.table)

    def in_private(self) -> list[tuple[int, int]]:
        """The seats and the users whom the bot can write to."""
        return [
            (n, seat.person.id) for n, seat in self.table.seats.players() if seat.hand_in_private
        ]

    def score_sheet(self, user_id: int) -> Screen:
        """It is there to be forwarded, so it names even its reader."""
        scene = self.onlooker(user_id) if user_id else self.public
        return sheet.score_sheet(scene, self.table.timing.idle_since)
