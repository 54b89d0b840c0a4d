"""Models Telegram's rate limits."""

from collections import defaultdict, deque

from bot.sandbox.switches import Switches


class Window:
    """Allows at most `limit` calls in any `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._calls: deque[float] = deque(maxlen=limit)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        full = len(self._calls) == self._calls.maxlen
        return self._calls[0] + self._seconds - now if full else 0

    def spend(self, now: float) -> None:
        self._calls.append(now)


class Bucket:
    """Allows a steady rate, and a short burst above it."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._interval = 1 / per_second
        self._slack = (burst - 1) * self._interval
        self._full_at = float("-inf")

    def wait(self, now: float) -> float:
        return self._full_at - self._slack - now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._interval


class Limits:
    def __init__(self, switches: Switches) -> None:
        self._total = Window(switches.total_per_second, 1)
        self._groups: dict[int, Window] = defaultdict(lambda: Window(switches.group_per_minute, 60))
        burst = switches.group_per_minute // (4 if switches.group_bursts_limited else 1)
        self._bursts: dict[int, Window] = defaultdict(lambda: Window(max(burst, 1), 5))
        self._private: dict[int, Bucket] = defaultdict(
            lambda: Bucket(switches.private_per_second, switches.private_burst)
        )

    def spend(self, now: float, chat_id: int | None) -> float:
        """Count a call, or say how long it must wait. With no chat, only the total counts it."""
        meters: list[Window | Bucket] = [self._total]
        if chat_id is not None and chat_id > 0:
            meters.append(self._private[chat_id])
        elif chat_id is not None:
            meters += [self._groups[chat_id], self._bursts[chat_id]]
        wait = max(meter.wait(now) for meter in meters)
        if wait > 0:
            return wait
        for meter in meters:
            meter.spend(now)
        return 0
