"""What may be asked about a chat's house rules, and who may ask each thing."""

from dataclasses import replace

from bot.features.lobby import companies
from bot.tables import seating
from bot.tables.command import CommandContext, Role
from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.house_rules import HouseRules
from bot.tables.options import completed
from bot.tables.table import Table
from bot.tables.tournament import StepForAll, Tournament
from bot.ui.requests import Operation, Press, Request, Showing
from kozel_core.games import GAMES


class HouseDenial(AnyDenial):
    KEEPERS_ONLY = "house-keepers-only"
    NOT_A_MEMBER = "house-not-a-member"
    NO_SUCH_RULES = "house-no-such-rules"
    PRACTICE_IN_PLAY = "house-practice-in-play"


async def check_member(request: Request, league_id: int) -> None:
    """Raise `Denied` unless the sender is in that group or company."""
    if league_id >= 0:
        companies.of_sender(request, league_id)
    elif league_id != request.chat_id:
        if not request.in_private:  # The answer would be shown to another group.
            raise Denied(Denial.STALE_BUTTON)
        membership = request.service.access.membership
        if not (is_member := await membership.is_member(league_id, request.sender.id)):
            raise Denied(Denial.MEMBER_UNKNOWN if is_member is None else HouseDenial.NOT_A_MEMBER)
    request.service.access.check_banned(request.sender.id, league_id)


async def is_keeper(request: Request, league_id: int) -> bool:
    """Say whether a member may change the house rules: a group's admin or a company's host."""
    if league_id >= 0:
        return companies.is_host(request.service, league_id, request.sender.id)
    return (await request.service.access.as_admin(request.sender, league_id)).admin_of == league_id


async def check_keeper(request: Request, league_id: int) -> None:
    await check_member(request, league_id)
    if not await is_keeper(request, league_id):
        raise Denied(HouseDenial.KEEPERS_ONLY)


class ForMembers(Operation):
    league_id: int  # a group or a company
    roles = (Role.MEMBER,)

    def league(self, press: Press) -> int:
        """Return the id that the chat has now, since a button may be older than its upgrade."""
        return press.service.access.present_id(self.league_id)

    async def authorize(self, press: Press) -> None:
        await check_member(press, self.league(press))


class ForKeepers(ForMembers):
    roles = (Role.ADMIN, Role.HOST)  # type: ignore[assignment]

    async def authorize(self, press: Press) -> None:
        await check_keeper(press, self.league(press))


class ShowHouseRules(ForMembers, Showing, code="yard"):
    """Shows the rules. Its subject, if any, is a lobby whose own rules might be kept instead."""

    is_new: str = ""  # Unless this is empty, the screen comes as a new one.


class EditHouseRules(ForKeepers, Showing, code="yardedit"):
    part: str = ""  # a group of options


class AskToDrop(ForKeepers, Showing, code="yardask"):
    pass


class DropHouseRules(ForKeepers, code="yarddrop"):
    pass


class SetHouseGame(ForKeepers, code="yardgame"):
    game: str
    games_offered = tuple(GAMES)


class SetHouseOption(ForKeepers, code="yardset"):
    name: str
    value: str


class LockHouseRules(ForKeepers, code="yardlock"):
    state: str  # "on" or "off"


class KeepTableRules(ForKeepers, code="yardkeep"):
    """Makes the game and the options of its subject the chat's own."""


class ShareHouseRules(ForMembers, code="yardshare"):
    pass


class ShowSharedRules(Showing, code="shared"):
    """Shows what a link carries. Opening a link does no more than this."""

    league_id: int  # the chat that might take them, or 0 if that is yet to be chosen
    key: str
    roles = (Role.ANYONE,)


class TakeSharedRules(ForKeepers, code="yardtake"):
    key: str


class PractiseByRules(Operation, code="yardtry"):
    key: str
    roles = (Role.ANYONE,)


class FollowHouseRules(StepForAll):
    """Brings a chat's tables and tournaments up to date with its house rules.

    What has not begun takes the new rules if they are locked, or if it was playing by the old ones.
    """

    before: HouseRules | None
    after: HouseRules | None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = replace(table, house_rules=self.after, set_aside={})
        is_lobby = not (table.match or table.fixture)
        new = self._choice_for(table) if is_lobby else None
        return seating.switched_to(table, *new) if new else table

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        new = self._choice_for(tournament, keeps_tempo=True)
        return tournament.switched_to(*new) if new else tournament

    def _choice_for(
        self, own: Table | Tournament, *, keeps_tempo: bool = False
    ) -> tuple[str, dict[str, str]] | None:
        if not (after := self.after):
            return None
        before = self.before or HouseRules("", after.game, completed(after.game, {}))
        if not (after.is_locked or before.are_followed(own.game, own.options)):
            return None
        is_all_usual = not keeps_tempo and own.options == before.options
        return after.game, dict(after.options) if is_all_usual else after.put_on(own.options)
