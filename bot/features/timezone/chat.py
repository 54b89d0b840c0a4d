"""/timezone in the chat."""

import asyncio
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.features.lobby import companies
from bot.features.parts import Parts
from bot.features.timezone.commands import SetZone
from bot.features.timezone.names import zone_named
from bot.platform.zones import Zones, zone_from
from bot.tables.denials import Denial, Denied
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command
from bot.ui.requests import Request, handles
from bot.ui.screens import Choice, Screen, Toast, in_pairs, keyboard, one_a_row
from bot.ui.wording import dates
from bot.ui.wording.texts import paragraphs

OFFERED = (
    *("Europe/Kaliningrad", "Europe/Moscow", "Europe/Samara", "Asia/Yekaterinburg", "Asia/Omsk"),
    *("Asia/Novosibirsk", "Asia/Irkutsk", "Asia/Vladivostok", "Asia/Almaty", "Europe/Berlin"),
)


def install(parts: Parts) -> None:
    parts.chat.routes.add(ZoneChoice(parts.shared.zones))


@dataclass(frozen=True)
class ZoneChoice:
    zones: Zones

    @on_command(Slash("timezone", 155))
    async def typed(self, typed: Typed) -> Screen:
        texts, user_id = typed.texts, typed.sender.id
        # The first search reads every zone's file.
        zone = await asyncio.to_thread(zone_named, typed.argument) if typed.argument else None
        name, problem = str(zone or ""), texts("zone-unknown") * bool(typed.argument and not zone)
        own = companies.of_person(typed.service, user_id) if typed.in_private else []
        if typed.in_private and not own:
            return Screen(texts("zone-no-company"))
        if len(own) > 1:
            answers = (Choice(c.label(texts, "👥", user_id), SetZone(c.id, name)) for c in own)
            return Screen(paragraphs([problem], [texts("zone-which")]), one_a_row(answers))
        command = SetZone(own[0].id if own else 0, name)
        if zone:
            await command.check(typed)
        return await self._carry_out(typed, command, problem)

    @handles(SetZone)
    async def tapped(self, tap: Tap, command: SetZone) -> Toast:
        tap.revise(await self._carry_out(tap, command))
        return Toast()

    async def _carry_out(self, request: Request, command: SetZone, problem: str = "") -> Screen:
        chat_id, now = command.company_id or request.chat_id, request.service.now()
        if command.name:
            try:
                zone = zone_from(command.name)
            except (ValueError, LookupError, OSError):
                raise Denied(Denial.STALE_BUTTON) from None
            await self.zones.choose(chat_id, zone)
        texts = request.texts.in_zone(self.zones.of(chat_id))
        said = texts(
            "zone-is", zone=dates.zone_name(texts, texts.zone, now), time=dates.hour(texts, now)
        )
        if command.name:
            return Screen(said)
        cities = (
            Choice(dates.zone_name(texts, ZoneInfo(key), now), SetZone(command.company_id, key))
            for key in OFFERED
        )
        return Screen(
            paragraphs([problem], [said], [texts("zone-how")]), keyboard(*in_pairs(cities))
        )
