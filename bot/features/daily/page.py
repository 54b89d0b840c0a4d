"""The deal of the day on the page."""

import re
from dataclasses import dataclass

from bot.features.daily import views
from bot.features.daily.attempts import Attempts
from bot.features.daily.commands import PlayDaily, ShareDaily, ShowDaily, WantReminders
from bot.features.parts import Parts
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.web.press import PagePress, Sharing


def install(parts: Parts, attempts: Attempts) -> None:
    daily = DailyOnPage(attempts, parts.page.sharing)
    parts.page.routes.add(daily)
    parts.page.directory.links[re.compile(views.PAYLOAD)] = daily.play


@dataclass(frozen=True)
class DailyOnPage:
    attempts: Attempts
    sharing: Sharing

    @handles(PlayDaily)
    async def play(self, press: PagePress, _: PlayDaily | None = None) -> Toast:
        day = self.attempts.today
        if seated := await self.attempts.sit_down(press, day):
            return press.lead_to_table(seated.after)
        return press.lead_to_screen(ShowDaily(day))

    @handles(ShowDaily)
    async def show(self, press: PagePress, command: ShowDaily) -> Toast:
        await press.reply(await self.attempts.results(press, command.day, ""))
        return Toast()

    @handles(ShareDaily)
    async def share(self, press: PagePress, command: ShareDaily) -> Toast:
        text = views.shared_text(press.texts, await self.attempts.own_result(press, command.day))
        return await press.share(self.sharing, text, press.texts("button-daily"), views.PAYLOAD)

    @handles(WantReminders)
    async def want_reminders(self, press: PagePress, command: WantReminders) -> Toast:
        said = await self.attempts.set_reminders(press, command)
        press.lead_to_screen(ShowDaily(command.day))
        return said
