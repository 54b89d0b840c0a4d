"""Counts only the time in which people could act: no outages, and at a slow tempo no nights.

Every moment here is in seconds since 1970, so a wait that is stored means the same after a restart.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from bot.tables.clock.night import Nights

# After any outage, people get this long to repeat a tap that was refused.
SECONDS_TO_TAP_AGAIN = 15
# Telegram drops a tap that has waited this long. After such an outage, someone who has answered
# may not know that they must answer again. So they are asked again, and get at least a share of
# the wait, or a minute if that is more.
LONG_OUTAGE_SECONDS = 150
SHARE_AFTER_LONG_OUTAGE, SECONDS_AFTER_LONG_OUTAGE = 1 / 6, 60


class Outage(NamedTuple):
    """A time in which the bot was down, could not hear Telegram, or could not store a move."""

    began_at: float
    ended_at: float

    @property
    def is_long(self) -> bool:
        return self.ended_at - self.began_at >= LONG_OUTAGE_SECONDS


class Wait(NamedTuple):
    """So many seconds that somebody has for doing something."""

    since: float
    seconds: float
    skips_nights: bool = False
    chat_id: int = 0  # Its nights are the ones that are skipped.


@dataclass(frozen=True)
class FairTime:
    nights_in: Callable[[int], Nights]  # a chat
    outages: Sequence[Outage] = ()  # in order, and none overlaps another

    def end_of(self, wait: Wait) -> float:
        """Return when the wait runs out, with the time that people are owed after an outage."""
        counter = self._counter_for(wait)
        ends = [counter.after(wait.since, wait.seconds)]
        share = max(wait.seconds * SHARE_AFTER_LONG_OUTAGE, SECONDS_AFTER_LONG_OUTAGE)
        latest = self.outages[-1] if self.outages else None
        for outage, least in ((latest, SECONDS_TO_TAP_AGAIN), (self.latest_long_outage, share)):
            if outage and outage.ended_at > wait.since:
                ends.append(counter.after(outage.ended_at, min(wait.seconds, least)))
        return max(ends)

    def has_passed(self, wait: Wait, now: float) -> bool:
        """Return whether so many seconds have been counted. A later outage cannot undo that."""
        return self._counter_for(wait).after(wait.since, wait.seconds) <= now

    @cached_property
    def latest_long_outage(self) -> Outage | None:
        return next((outage for outage in reversed(self.outages) if outage.is_long), None)

    def _counter_for(self, wait: Wait) -> "_Counter":
        if not wait.skips_nights:
            return self._round_the_clock
        if (nights := self.nights_in(wait.chat_id)) not in self._by_day:
            self._by_day[nights] = _Counter(self.outages, nights.reading_at, nights.moment_of)
        return self._by_day[nights]

    @cached_property
    def _round_the_clock(self) -> "_Counter":
        return _Counter(self.outages, float, float)

    @cached_property
    def _by_day(self) -> dict[Nights, "_Counter"]:
        return {}


class _Counter:
    """Takes the outages out of another clock, which is given by its readings and their inverse."""

    def __init__(
        self,
        outages: Sequence[Outage],
        reading_at: Callable[[float], float],
        moment_of: Callable[[float], float],
    ) -> None:
        self._reading_at, self._moment_of = reading_at, moment_of
        self._starts = [reading_at(outage.began_at) for outage in outages]
        self._ends = [reading_at(outage.ended_at) for outage in outages]
        lengths = (end - start for start, end in zip(self._starts, self._ends, strict=True))
        self._lost_before = [0.0, *accumulate(lengths)]  # each outage, and after the last
        self._counted_before = [at - self._lost_before[n] for n, at in enumerate(self._starts)]

    def after(self, moment: float, seconds: float) -> float:
        reading = self._reading_at(moment)
        if begun := bisect_right(self._starts, reading):
            reading = max(reading, self._ends[begun - 1])
        counted = reading - self._lost_before[begun] + seconds
        passed = max(bisect_right(self._counted_before, counted), begun)
        return self._moment_of(counted + self._lost_before[passed])
