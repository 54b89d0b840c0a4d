"""Facts that hold for a while, across restarts. To lose one costs only a repeat."""

from collections.abc import Callable

from bot.storage.database import Database, Statement

UNTIL_DROPPED = 100 * 365 * 24 * 3600


class Memos:
    def __init__(self, database: Database, wall_clock: Callable[[], float]) -> None:
        self._database = database
        self._wall_clock = wall_clock
        self._until: dict[str, float] = {}

    async def load(self) -> None:
        rows = await self._database.read("SELECT name, kept_until FROM memos")
        self._until = {row["name"]: row["kept_until"] for row in rows} | self._until

    def seconds_left(self, name: str) -> float:
        return max(self._until[name] - self._wall_clock(), 0) if name in self._until else 0

    def holds(self, name: str) -> bool:
        return self.seconds_left(name) > 0

    def endings_of(self, beginning: str) -> list[str]:
        """What follows it in the names of those that hold."""
        names = (name for name in self._until if name.startswith(beginning) and self.holds(name))
        return [name.removeprefix(beginning) for name in names]

    def keep(self, name: str, seconds: float) -> None:
        for lapsed in [own for own in self._until if not self.holds(own)]:
            self.drop(lapsed)
        self._until[name] = until = self._wall_clock() + seconds
        saving = Statement("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, until))
        self._database.note(("memo", name), saving)

    def drop(self, name: str) -> None:
        if self._until.pop(name, None) is not None:
            dropping = Statement("DELETE FROM memos WHERE name = ?", (name,))
            self._database.note(("memo", name), dropping)
