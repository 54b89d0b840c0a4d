"""The hours in which the clocks of a slow table stand still."""

from typing import NamedTuple

DAWN_HOUR, DUSK_HOUR = 8, 23
_HOUR, _DAY = 3600, 24 * 3600
_WAKING_SECONDS = (DUSK_HOUR - DAWN_HOUR) * _HOUR


class Nights(NamedTuple):
    utc_offset_hours: float

    def include(self, moment: float) -> bool:
        return self._since_dawn(moment) >= _WAKING_SECONDS

    def after(self, moment: float, seconds: float) -> float:
        """When a clock that is started then will have run so long. It is never at night."""
        since_dawn = self._since_dawn(moment)
        days, rest = divmod(min(since_dawn, _WAKING_SECONDS) + seconds, _WAKING_SECONDS)
        return moment - since_dawn + days * _DAY + rest

    def _since_dawn(self, moment: float) -> float:
        return (moment + (self.utc_offset_hours - DAWN_HOUR) * _HOUR) % _DAY
