"""The hours in which the clocks of a slow table stand still."""

from typing import NamedTuple

DAWN_HOUR, DUSK_HOUR = 8, 23
_HOUR, _DAY = 3600, 24 * 3600
_WAKING_SECONDS = (DUSK_HOUR - DAWN_HOUR) * _HOUR


class Nights(NamedTuple):
    utc_offset_hours: float

    def include(self, moment: float) -> bool:
        return (moment - self._first_dawn) % _DAY >= _WAKING_SECONDS

    def next_dawn(self, moment: float) -> float:
        return moment + _DAY - (moment - self._first_dawn) % _DAY

    def reading_at(self, moment: float) -> float:
        """Return what a clock that has stood still every night since 1970 shows at that moment."""
        days, since_dawn = divmod(moment - self._first_dawn, _DAY)
        return days * _WAKING_SECONDS + min(since_dawn, _WAKING_SECONDS)

    def moment_of(self, reading: float) -> float:
        """Return the last moment at which that clock shows this reading."""
        days, since_dawn = divmod(reading, _WAKING_SECONDS)
        return self._first_dawn + days * _DAY + since_dawn

    @property
    def _first_dawn(self) -> float:
        return (DAWN_HOUR - self.utc_offset_hours) * _HOUR
