"""A cup on the page."""

from bot.features.cups import views
from bot.features.cups.beginning import entry_list_of
from bot.features.cups.commands import OpenCup, ShowPartners
from bot.features.cups.cup import Cup
from bot.features.parts import Parts
from bot.tables.venue import Venue
from bot.ui.requests import handles
from bot.ui.screens import Choice, Toast
from bot.ui.wording.texts import Texts
from bot.web.places import ShowTournament, TournamentViews
from bot.web.press import PagePress


def install(parts: Parts) -> None:
    directory = parts.page.directory
    directory.tournaments[Cup.kind] = TournamentViews(
        views.listing, lambda texts, cup, _: views.screen(texts, cup)
    )
    directory.in_a_chat.append(_opening)
    parts.page.routes.add(PageCups())


def _opening(texts: Texts, venue: Venue) -> Choice | None:
    return Choice(f"🏆 {texts('menu-cup')}", OpenCup()) if venue.group_id else None


class PageCups:
    @handles(OpenCup)
    async def open(self, press: PagePress, command: OpenCup) -> Toast:
        venue = await press.venue()
        _, cup = await command.carry_out(press.service, venue, press.sender, press.receipt)
        return press.lead_to_screen(ShowTournament(), cup.id)

    @handles(ShowPartners)
    async def unfold(self, press: PagePress, command: ShowPartners) -> Toast:
        press.revise(views.screen(press.texts, entry_list_of(press), choosing=command.unfolded))
        return Toast()
