"""House rules on the page."""

import re

from bot.features.house_rules import views
from bot.features.house_rules.commands import PractiseByRules, ShowSharedRules
from bot.features.house_rules.sharing import PAYLOAD, practise_by
from bot.features.parts import Parts
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.web.press import PagePress


def install(parts: Parts) -> None:
    directory, handlers = parts.page.directory, HouseRulesOnPage()
    directory.in_a_chat.append(lambda texts, venue: views.entry(texts, venue.league_id))
    directory.links[re.compile(PAYLOAD)] = handlers.follow
    parts.page.routes.add(handlers)


class HouseRulesOnPage:
    async def follow(self, press: PagePress, key: str) -> Toast:
        return press.lead_to_screen(ShowSharedRules(0, key))

    @handles(PractiseByRules)
    async def practise(self, press: PagePress, command: PractiseByRules) -> Toast:
        return press.lead_to_table(await practise_by(press, command.key))
