"""What may be asked about a chat's house rules, and who may ask each thing."""

from bot.features.house_rules.rights import check_keeper, check_member
from bot.tables.command import Role
from bot.ui.requests import Operation, Press, Showing
from kozel_core.games import GAMES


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
    """Shows the rules in the place of the screen that had this choice."""


class OpenHouseRules(ForMembers, Showing, code="yardopen"):
    """Shows the rules on a new screen. Its subject is a lobby, whose own might be kept instead."""


class SaveHouseRules(ForKeepers, code="yardsave"):
    """Ends the editing. Rules that are all as usual are stored only by this."""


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
    pass


class UnlockHouseRules(ForKeepers, code="yardfree"):
    pass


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
