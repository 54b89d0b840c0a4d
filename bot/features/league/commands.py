"""The buttons of the standings."""

from bot.tables.command import Role
from bot.tables.denials import Denial, Denied
from bot.tables.storage import matches
from bot.tables.venue import is_company
from bot.ui.requests import AboutAGame, Press


class ShowScore(AboutAGame, code="score"):
    this_month: bool
    game: str


class ShowCompanyScore(AboutAGame, code="company"):
    company_id: int
    game: str = ""  # with none, it comes as a new message
    period: str = ""  # "month", or empty for all time
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        """Allow it only to those who have played in the company."""
        if not press.in_private or not is_company(self.company_id):
            raise Denied(Denial.STALE_BUTTON)
        database = press.service.database
        if not await matches.has_played_in(database, self.company_id, press.sender.id):
            raise Denied(Denial.NOT_YOUR_COMPANY)
