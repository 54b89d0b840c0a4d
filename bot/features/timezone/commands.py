"""Choosing a time zone, and who may."""

from bot.features.lobby import companies
from bot.tables.command import Role
from bot.tables.denials import AnyDenial, Denied
from bot.ui.requests import Operation, Press, Request


class ZoneDenial(AnyDenial):
    ZONE_ADMINS_ONLY = "zone-admins-only"


class SetZone(Operation, code="zone"):
    company_id: int  # or 0 for the group in which it is given
    name: str = ""  # With none, the zones are offered.
    roles = (Role.ADMIN, Role.NAMED)

    async def authorize(self, press: Press) -> None:
        await self.check(press)

    async def check(self, request: Request) -> None:
        """Allow it to a group's admins, and to any of a company's people."""
        if self.company_id or not request.group_id:
            companies.of_sender(request, self.company_id)
        elif not (await request.service.access.as_admin(request.sender, request.group_id)).admin_of:
            raise Denied(ZoneDenial.ZONE_ADMINS_ONLY)
