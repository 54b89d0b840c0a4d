"""The buttons of the standings and of the history."""

from enum import StrEnum

from bot.features.league.periods import PERIOD
from bot.tables.command import Role
from bot.tables.denials import Denial, Denied
from bot.tables.storage import matches
from bot.tables.venue import PUBLIC_ID, Place, Public, is_company
from bot.ui.requests import AboutAGame, Press, Showing


class ShowScore(AboutAGame, Showing, code="score"):
    this_month: bool
    game: str


class ShowCompanyScore(AboutAGame, Showing, code="company"):
    company_id: int
    game: str = ""  # with none, it comes as a new message
    period: str = ""  # "month", or empty for all time
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        await _check_company(press, self.company_id)


class Page(StrEnum):
    PLAYERS = "players"
    PAIRS = "pairs"
    HALL = "hall"


class ShowLeague(AboutAGame, Showing, code="league"):
    company_id: int  # or 0 for the group in which it is given
    page: Page
    period: str
    game: str
    is_new: str = ""  # If set, it comes as a new message.

    async def authorize(self, press: Press) -> None:
        if not PERIOD.fullmatch(self.period):
            raise Denied(Denial.STALE_BUTTON)
        if self.company_id or not press.group_id:
            await _check_company(press, self.company_id)


class ShowOwnCard(Showing, code="me"):
    roles = (Role.ANYONE,)


class ShowHistory(Showing, code="history"):
    """Shows the matches of the group in which it is given, or in private the sender's own."""

    skipped: int
    roles = (Role.ANYONE,)


class ShowMatch(Showing, code="match"):
    """Shows the score sheet of a match that has ended, which is the subject."""

    roles = (Role.MEMBER, Role.NAMED)

    async def authorize(self, press: Press) -> None:
        """Allow it in the match's own group, and in private to those who played in it."""
        database, match_id = press.service.database, press.subject_id
        row = await matches.find(database, match_id)
        has_played = press.in_private and await matches.has_sat_in(
            database, match_id, press.sender.id
        )
        if not row or not row["ended_at"] or not (has_played or row["chat_id"] == press.group_id):
            raise Denied(Denial.STALE_BUTTON)


async def _check_company(press: Press, company_id: int) -> None:
    """Allow a company's standings only to those who have played in it."""
    if not press.in_private or not is_company(company_id):
        raise Denied(Denial.STALE_BUTTON)
    if not await matches.has_played_in(press.service.database, company_id, press.sender.id):
        raise Denied(Denial.NOT_YOUR_COMPANY)


class ShowPublicLeague(AboutAGame, Showing, code="public"):
    """Shows the league of the public tables. Their own feature answers it."""

    is_new: bool  # If so, it comes as a new message.
    game: str = ""

    async def authorize(self, press: Press) -> None:
        if not press.in_private:
            raise Denied(Denial.STALE_BUTTON)
        await press.service.access.check_opening(Public(Place(PUBLIC_ID)), press.sender.id)
