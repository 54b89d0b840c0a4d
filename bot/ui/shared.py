"""The parts of the running bot that both front ends and all features are built from."""

from dataclasses import dataclass, field

from bot.platform.computers.players import ComputerPlayers
from bot.platform.computers.pool import Pool
from bot.platform.storage.backups import Backups
from bot.platform.storage.database import Database
from bot.platform.storage.memos import Memos
from bot.platform.tasks import Tasks
from bot.platform.zones import Zones
from bot.settings import Settings
from bot.tables.clock.timers import TableTimers
from bot.tables.service.attention import Attention
from bot.tables.service.service import TableService
from bot.ui.languages import Languages
from bot.ui.requests import Routes
from bot.ui.sections import Views


@dataclass(frozen=True)
class Shared:
    settings: Settings
    zones: Zones
    database: Database
    backups: Backups
    memos: Memos
    tasks: Tasks
    pool: Pool
    computers: ComputerPlayers
    service: TableService
    timers: TableTimers
    languages: Languages
    attention: Attention = field(default_factory=Attention)
    views: Views = field(default_factory=Views)
    routes: Routes = field(default_factory=Routes)  # the handlers that serve both front ends
