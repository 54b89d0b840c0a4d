"""Who may read a chat's house rules, and who may change them."""

from bot.features.lobby import companies
from bot.tables.denials import AnyDenial, Denial, Denied
from bot.ui.requests import Request


class HouseDenial(AnyDenial):
    ADMINS_ONLY = "house-admins-only"
    HOST_ONLY = "house-host-only"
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
        raise Denied(HouseDenial.ADMINS_ONLY if league_id < 0 else HouseDenial.HOST_ONLY)
