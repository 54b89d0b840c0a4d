from collections import deque

from bot.platform.tasks import now

HOUR = 3600
MOST_KEPT = 10_000


class Recent:
    """Keeps the values added in the last so many seconds, up to `MOST_KEPT` of them."""

    def __init__(self, seconds: float = HOUR) -> None:
        self._seconds = seconds
        self._noted: deque[tuple[float, float]] = deque(maxlen=MOST_KEPT)

    def __len__(self) -> int:
        self._drop_old()
        return len(self._noted)

    def add(self, value: float = 1) -> None:
        self._drop_old()
        self._noted.append((now(), value))

    def values(self) -> list[float]:
        self._drop_old()
        return [value for _, value in self._noted]

    def _drop_old(self) -> None:
        since = now() - self._seconds
        while self._noted and self._noted[0][0] < since:
            self._noted.popleft()
