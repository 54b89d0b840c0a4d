"""Choosing a language, and being forgotten."""

from enum import IntEnum

from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Statement
from bot.platform.storage.erasure import FORGETTING
from bot.platform.storage.receipts import Receipt
from bot.tables import presence
from bot.tables.command import Actor, CommandContext, Role
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.tournament import StepForAll, Tournament
from bot.tables.venue import is_private
from bot.ui.requests import Operation, Press, Showing
from bot.ui.wording.texts import LANGUAGES

FORGET_SECONDS = 600  # an old question, scrolled past, must not erase anything


class Whose(IntEnum):
    """Says whose language a button sets."""

    OWN = 0
    CHAT = 1
    GREETED_CHAT = 2  # the same, from under the greeting, which is then translated
    WELCOMED = 3  # one's own, from under the welcome, which is then translated

    @property
    def is_own(self) -> bool:
        return self in (Whose.OWN, Whose.WELCOMED)


class SetLanguage(Operation, code="language"):
    whose: Whose
    language: str
    roles = (Role.ANYONE, Role.ADMIN)

    def owner_id(self, press: Press) -> int:
        return press.sender.id if self.whose.is_own else press.chat_id

    async def authorize(self, press: Press) -> None:
        """Let anyone choose their own language, and only an admin choose a group's."""
        if self.language not in LANGUAGES:
            raise Denied(Denial.STALE_BUTTON)
        if is_private(owner_id := self.owner_id(press)):
            return
        if not (await press.service.access.as_admin(press.sender, owner_id)).admin_of:
            raise Denied(Denial.ADMINS_ONLY)


class ShowSettings(Showing, code="settings"):
    roles = (Role.ANYONE,)


class AskToForget(Showing, code="askforget"):
    roles = (Role.ANYONE,)


class ConfirmForget(Operation, code="forget"):
    user_id: int
    asked_at: int
    roles = (Role.NAMED,)
    is_open_to_the_banned = True

    async def authorize(self, press: Press) -> None:
        if self.user_id != press.sender.id:
            raise Denied(Denial.NOT_YOUR_QUESTION)


class Forget(StepForAll):
    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.forget(table, context.by.id)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.without(context.by.id).rename(context.by.id, Person(FORGOTTEN, ""))


async def erase(service: TableService, by: Actor, receipt: Receipt | None = None) -> None:
    """Take someone from every table and tournament, and erase their records, in one commit.

    Matches with others stay, with nobody named in this seat. Practice matches go altogether.
    """
    batch = Batch(also=[Statement(sql, (by.known.id,)) for sql in FORGETTING], erasing=True)
    async with service.records_lock:
        await service.submit_everywhere(by.id, Forget(), by, batch, receipt)
