"""The rows that unfold under a table's message."""

from enum import StrEnum

from bot.platform.events import Event
from bot.tables import waits
from bot.tables.command import Role
from bot.tables.denials import Denial, Denied
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.ui.gaps import Gap
from bot.ui.requests import Operation, Press, handles
from bot.ui.screens import Toast


class Panel(StrEnum):
    NONE = "none"
    OPTIONS = "options"
    GAMES = "games"
    FREE = "free"
    SEATS = "seats"  # a lobby's rare choices
    MORE = "more"  # a match's


class Unfold(Operation, code="panel"):
    panel: Panel
    part: str = ""  # a group of options, or a search for a game
    roles = (Role.PLAYER,)

    async def authorize(self, press: Press) -> None:
        """Refuse anyone who could not use what is in the panel."""
        table = press.table
        if self.panel is not Panel.NONE and (self.panel is Panel.MORE) != bool(table.match):
            raise Denied(Denial.STALE_BUTTON)
        is_deserted = press.service.trial(press.sender).has_passed(waits.until_deserted(table))
        is_open = any(table.seats.computers()) if table.match else is_deserted
        is_open = is_open or (not table.match and self.panel in (Panel.SEATS, Panel.NONE))
        press.sender.must_have([Role.MEMBER] if is_open else self.roles, table)


_FOLDED = Unfold(Panel.NONE)


class Panels:
    """Remembers which panel is open on each message. It survives a redraw, but not the deal."""

    def __init__(self, service: TableService) -> None:
        self._open: dict[int, dict[int, Unfold]] = {}  # by table, then by user; 0 for everybody
        self.changed = Event[Table]()
        service.table_changed.subscribe(self._on_change)

    def of(self, table: Table, user_id: int = 0) -> Panel:
        return self.opened(table, user_id).panel

    def opened(self, table: Table, user_id: int = 0) -> Unfold:
        return self._open.get(table.id, {}).get(user_id, _FOLDED)

    def set(self, table: Table, panel: Panel, user_id: int, part: str = "") -> None:
        reader = user_id if table.venue.is_company else 0
        self._open.setdefault(table.id, {})[reader] = Unfold(panel, part)
        self.changed.emit(table)

    @handles(Unfold)
    async def unfold(self, press: Press, command: Unfold) -> Toast:
        is_seated = press.table.has_player(press.sender.id)
        is_arranging = self.of(press.table) in (Panel.OPTIONS, Panel.GAMES)
        if is_arranging and not is_seated and press.table.seats.players():
            raise Denied(Denial.NOT_SEATED)
        self.set(press.table, command.panel, press.sender.id, command.part)
        return Toast()

    @handles(Gap)
    async def ignore(self, press: Press, command: Gap) -> Toast:
        return Toast()

    def _on_change(self, change: Change) -> None:
        before, table = change
        if table.closed or (before and before.decision[0] != table.decision[0]):
            self._open.pop(table.id, None)
