"""Lets tournaments go on once the players whom they wait for have finished elsewhere."""

from bot.platform.tasks import Tasks
from bot.tables.clock.alarms import Alarms
from bot.tables.command import THE_CLOCK
from bot.tables.service.service import TableService
from bot.tables.table import Change
from bot.tables.tournament import MoveOn


class HeldMatches:
    """That is a change under another lock, so it follows in a commit of its own."""

    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service = service
        self._checks = Alarms(self._check, tasks, "tournament")
        service.table_changed.subscribe(self._on_change)

    async def start(self) -> None:
        """Check them all, since a kill may have come between the two commits."""
        for tournament in self._service.tournaments.in_play():
            self._checks.set(tournament.id, 0)

    def stop(self) -> None:
        self._checks.stop()

    def _on_change(self, change: Change) -> None:
        for user_id in change.set_free:
            for tournament in self._service.tournaments.knowing(user_id):
                if tournament.has_matches and tournament.id != change.after.lock_id:
                    self._checks.set(tournament.id, 0)

    async def _check(self, tournament_id: int) -> None:
        await self._service.submit_to_tournament(tournament_id, MoveOn(), THE_CLOCK)
