"""The hours in which the clocks of a slow table stand still."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

DAWN_HOUR, DUSK_HOUR = 8, 23
# A change to or from summer time falls at night, so it leaves this the same.
_WAKING_SECONDS = (DUSK_HOUR - DAWN_HOUR) * 3600
_FIRST_DAY = date(1970, 1, 1)


class Nights(NamedTuple):
    zone: tzinfo

    def include(self, moment: float) -> bool:
        return moment - self._dawn(self._day_at(moment)) >= _WAKING_SECONDS

    def next_dawn(self, moment: float) -> float:
        return self._dawn(self._day_at(moment) + 1)

    def reading_at(self, moment: float) -> float:
        """Return what a clock that has stood still every night since 1970 shows at that moment."""
        day = self._day_at(moment)
        return day * _WAKING_SECONDS + min(moment - self._dawn(day), _WAKING_SECONDS)

    def moment_of(self, reading: float) -> float:
        """Return the last moment at which that clock shows this reading."""
        day, since_dawn = divmod(reading, _WAKING_SECONDS)
        return self._dawn(int(day)) + since_dawn

    def _day_at(self, moment: float) -> int:
        """Return the number of the day whose dawn was the last before that moment."""
        local = datetime.fromtimestamp(moment, self.zone)
        return (local.date() - _FIRST_DAY).days - (local.hour < DAWN_HOUR)

    def _dawn(self, day: int) -> float:
        return datetime.combine(_FIRST_DAY + timedelta(day), time(DAWN_HOUR), self.zone).timestamp()
