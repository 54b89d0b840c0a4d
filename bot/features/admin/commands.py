"""What only an operator may do."""

from typing import ClassVar

from bot.platform.storage.database import Statement, StorageError
from bot.platform.storage.receipts import Receipt
from bot.tables import ending, presence, queueing
from bot.tables.command import Actor, CommandContext, Role
from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage import access as stored
from bot.tables.table import Closure, Table
from bot.tables.tournament import StepForAll, Tournament
from bot.ui.requests import Operation, Press


class AdminDenial(AnyDenial):
    OLD_DRAFT = "old-draft"
    OPERATORS_ONLY = "operators-only"
    SELFTEST_RUNNING = "selftest-running"
    SELFTEST_IN_PLAY = "selftest-in-play"


class OperatorsOperation(Operation):
    roles = (Role.OPERATOR,)
    denial: ClassVar[AnyDenial] = AdminDenial.OPERATORS_ONLY
    in_private: ClassVar[bool]  # or else it is given in a group

    async def authorize(self, press: Press) -> None:
        is_operator = press.sender.id in press.service.access.operators
        if not is_operator or press.in_private != self.in_private:
            raise Denied(self.denial)


class Announce(OperatorsOperation, code="announce"):
    draft_id: int
    answer: str  # "send" or "drop"
    denial = Denial.STALE_BUTTON
    in_private = True


class SelfTestTap(OperatorsOperation, code="selftest"):
    step: int
    in_private = False


class Ban(StepForAll):
    """Stops a banned chat's matches, or unseats a banned person with no forfeit for their side."""

    banned_id: int
    roles = (Role.OPERATOR,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.place.chat_id == self.banned_id:
            return ending.close(table, Closure.STOPPED)
        table = queueing.without(table, self.banned_id)
        return presence.unseat(table, self.banned_id) if table.has_player(self.banned_id) else table

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        is_its_chat = tournament.place.chat_id == self.banned_id
        return tournament.cancel() if is_its_chat else tournament.without(self.banned_id)


async def ban(service: TableService, own: int, by: Actor, receipt: Receipt | None = None) -> bool:
    """Shut out a person or a chat. Return whether that has taken them from any play."""
    by.must_have(Ban.roles, None)
    service.access.banned.add(own)
    try:
        batch = Batch(also=stored.ban(own, service.now()))
        swept = await service.submit_everywhere(own, Ban(own), by, batch, receipt)
    except StorageError:
        service.access.banned.discard(own)
        raise
    await service.submit_everywhere(own, Ban(own), by)  # in case they sat down meanwhile
    return bool(swept.tables or swept.tournaments)


async def unban(service: TableService, own: int, by: Actor, receipt: Receipt | None = None) -> None:
    by.must_have(Ban.roles, None)
    lifting = Statement("DELETE FROM bans WHERE id = ?", (own,))
    await service.commit(Batch(also=[lifting]), service.context(by), receipt)
    service.access.banned.discard(own)
