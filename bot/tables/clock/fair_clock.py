"""The one clock that every wait reads. It notes each outage, and stands still during one."""

import asyncio
from collections import deque
from collections.abc import Callable

from bot.platform.events import Event
from bot.platform.storage.database import Database, Statement
from bot.platform.tasks import now
from bot.platform.zones import Zones
from bot.tables.clock.night import Nights
from bot.tables.fair_time import FairTime, Outage, Wait

# Telegram is heard from at least every 35 s. After a longer silence the process has been frozen,
# or the system's clock has been put forward.
LONGEST_SILENCE_SECONDS = 45
SAVE_SECONDS = 10  # a kill adds at most this, and the wait for a poll, to the outage that follows
OUTAGES_KEPT_SECONDS = 15 * 24 * 3600  # This exceeds the longest wait with its nights.


class FairClock:
    def __init__(self, database: Database, wall_clock: Callable[[], float], zones: Zones) -> None:
        self._database = database
        self.now = wall_clock
        self.zones = zones
        self.past = FairTime(self.nights_in)  # This leaves out an outage that is still going on.
        self._working_at = wall_clock()  # the last moment at which all was known to be well
        self._is_interrupted = False  # It says whether touch has been lost since that moment.
        self._database_failed_at = database.failed_at
        self._saved_at = float("-inf")
        self._present = self.past
        self._waiting: deque[tuple[float, asyncio.Future[None]]] = deque()
        # Set while the clock wants the intake to ask Telegram at once for whatever it holds.
        self.wants_news = asyncio.Event()
        self.wants_news.set()
        self.outage_ended = Event[Outage]()
        database.recovered.subscribe(self.wants_news.set)

    async def load(self) -> None:
        """Read the stored outages, and count the time since the last run was working as another."""
        await self.zones.load()
        rows = await self._database.read("SELECT began_at, ended_at FROM outages ORDER BY began_at")
        outages = [Outage(*row) for row in rows]
        self.past = FairTime(self.nights_in, outages)
        for (working_at,) in await self._database.read("SELECT at FROM last_working"):
            self._working_at = max([working_at, *(outage.ended_at for outage in outages[-1:])])
            self._is_interrupted = True

    def stop(self) -> None:
        """Store how far the clock has run, and cancel whatever is waiting in `catch_up`."""
        self._save(self._working_at if self._is_in_outage() else self.now())
        while self._waiting:
            self._waiting.pop()[1].cancel()

    @property
    def time(self) -> FairTime:
        """Return the time as counted up to now, including an outage that is still going on."""
        if not self._is_in_outage():
            return self.past
        # Building it takes a pass over the outages, so it is done at most once a second.
        latest = self._present.outages[-1] if self._present.outages else None
        if not latest or latest.began_at != self._working_at or latest.ended_at < self.now() - 1:
            going_on = Outage(self._working_at, max(self._working_at, self.now()))
            self._present = FairTime(self.nights_in, [*self.past.outages, going_on])
        return self._present

    def nights_in(self, chat_id: int) -> Nights:
        return Nights(self.zones.of(chat_id))

    @property
    def is_catching_up(self) -> bool:
        return bool(self._waiting)

    def seconds_left(self, wait: Wait) -> float:
        return self.time.end_of(wait) - self.now()

    async def catch_up(self) -> None:
        """Return once the bot is working, and has dealt with every tap made before this call."""
        caught_up: asyncio.Future[None] = asyncio.Future()
        self._waiting.append((now(), caught_up))
        if not self._database.failing:
            self.wants_news.set()
        await caught_up

    # The intake calls the next three methods.

    def lost_touch(self) -> None:
        """Note that Telegram is out of reach, and may have been so since it was last heard."""
        self._is_interrupted = True

    def in_touch(self) -> None:
        """Note that Telegram has just been heard, which ends an outage if the database works."""
        if self._database.failing:
            self._save(self._working_at)  # so that the database is tried, even if nobody taps
            return
        outage = Outage(self._working_at, self.now()) if self._is_in_outage() else None
        self._working_at, self._is_interrupted = self.now(), False
        self._database_failed_at = self._database.failed_at
        if outage or now() >= self._saved_at + SAVE_SECONDS:
            self._save(self._working_at)
        if outage:
            self._record(outage)

    def caught_up(self, until: float) -> None:
        """Note that every tap made up to that moment of the loop's clock has been dealt with."""
        while self._waiting and self._waiting[0][0] <= until and not self._is_in_outage():
            if not (caught_up := self._waiting.popleft()[1]).done():
                caught_up.set_result(None)
        if self._waiting and not self._database.failing:
            self.wants_news.set()

    def _is_in_outage(self) -> bool:
        database, silence = self._database, self.now() - self._working_at
        could_not_write = database.failing or database.failed_at != self._database_failed_at
        return self._is_interrupted or could_not_write or silence > LONGEST_SILENCE_SECONDS

    def _record(self, outage: Outage) -> None:
        """Store an outage. It may end before it begins, if the system's clock was put back."""
        moment, past = outage.ended_at, self.past
        kept = [own for own in past.outages if own.ended_at <= moment]
        began_at = outage.began_at
        while kept and past.has_passed(Wait(kept[0].ended_at, OUTAGES_KEPT_SECONDS), began_at):
            del kept[0]
        if began_at < moment:
            kept.append(outage)
            adding = Statement("INSERT OR REPLACE INTO outages VALUES (?, ?)", outage)
            self._database.note(("outage", began_at), adding)
        self.past = FairTime(self.nights_in, kept)
        first = kept[0].ended_at if kept else moment
        sql = "DELETE FROM outages WHERE ended_at NOT BETWEEN ? AND ?"
        self._database.note("old outages", Statement(sql, (first, moment)))
        self.outage_ended.emit(outage)

    def _save(self, working_at: float) -> None:
        self._saved_at = now()
        sql = "INSERT OR REPLACE INTO last_working VALUES (1, ?)"
        self._database.note("last working", Statement(sql, (working_at,)))
