"""An event loop whose time can be run forward, so that the demo need not wait for an evening."""

import asyncio
import selectors
import time

GRACE_SECONDS = 0.0002  # A socket or a thread has so long to answer before time moves on.


class _Selector(selectors.SelectSelector):
    gained = 0.0  # The loop's clock is so many seconds ahead.
    to_gain = 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        """Instead of sleeping until the next timer, move the clock there."""
        if not self.to_gain or not timeout:
            return super().select(timeout)
        if not (ready := super().select(GRACE_SECONDS)):
            step = min(timeout, self.to_gain)
            self.gained, self.to_gain = self.gained + step, self.to_gain - step
        return ready


class TimeMachine(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._clock = _Selector()
        super().__init__(self._clock)

    def time(self) -> float:
        return super().time() + self._clock.gained

    def wall_clock(self) -> float:
        return time.time() + self._clock.gained

    @property
    def is_running_forward(self) -> bool:
        return self._clock.to_gain > 0

    def run_forward(self, seconds: float) -> None:
        """Let time pass as fast as it can. Every timer on the way goes off, in its order."""
        self._clock.to_gain += seconds

    def jump(self, seconds: float) -> None:
        """Let time pass at once, as it does for a machine that has been suspended."""
        self._clock.gained += seconds
