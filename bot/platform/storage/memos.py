"""Facts that hold for a while, across restarts. To lose one costs only a repeat."""

from collections.abc import Callable

from bot.platform.storage.database import Database, Statement

UNTIL_DROPPED = 100 * 365 * 24 * 3600
SWEEP_SECONDS = 10  # between two removals of those that have lapsed


class Memos:
    def __init__(self, database: Database, wall_clock: Callable[[], float]) -> None:
        self._database = database
        self.wall_clock = wall_clock
        self._swept_at = wall_clock()
        self._until: dict[str, float] = {}

    async def load(self) -> None:
        rows = await self._database.read("SELECT name, kept_until FROM memos")
        self._until = {row["name"]: row["kept_until"] for row in rows} | self._until
        self._swept_at = self.wall_clock()

    def seconds_left(self, name: str) -> float:
        return max(self._until[name] - self.wall_clock(), 0) if name in self._until else 0

    def holds(self, name: str) -> bool:
        return self.seconds_left(name) > 0

    def was_kept(self, name: str) -> bool:
        """Like `holds`, but just after a start it is also true of one that lapsed meanwhile."""
        return name in self._until

    def endings_of(self, beginning: str) -> list[str]:
        """Return the rest of the name of each memo that holds and has this beginning."""
        names = (name for name in self._until if name.startswith(beginning) and self.holds(name))
        return [name.removeprefix(beginning) for name in names]

    def keep(self, name: str, seconds: float, *, at_once: bool = False) -> None:
        """Keep a memo, written with the next commit. `at_once` begins one without waiting."""
        moment = self.wall_clock()
        if abs(moment - self._swept_at) > SWEEP_SECONDS:
            self._sweep(moment)
        self._until[name] = until = moment + seconds
        saving = Statement("INSERT OR REPLACE INTO memos VALUES (?, ?)", (name, until))
        self._database.note(("memo", name), saving)
        if at_once:
            self._database.flush()

    def drop(self, name: str) -> None:
        if self._until.pop(name, None) is not None:
            dropping = Statement("DELETE FROM memos WHERE name = ?", (name,))
            self._database.note(("memo", name), dropping)

    def _sweep(self, moment: float) -> None:
        self._swept_at = moment
        self._until = {name: until for name, until in self._until.items() if until > moment}
        sweeping = Statement("DELETE FROM memos WHERE kept_until <= ?", (moment,))
        self._database.note("lapsed memos", sweeping)
