"""A cup on the page."""

from bot.features.cups import views
from bot.features.cups.beginning import entry_list_of
from bot.features.cups.commands import OpenCup, ShowCupGames, ShowPartners
from bot.features.cups.cup import Cup, CupDenial
from bot.features.parts import Parts
from bot.tables.venue import Venue
from bot.ui.narration.answers import denial_text
from bot.ui.requests import handles
from bot.ui.screens import Choice, Toast, toast
from bot.ui.wording.texts import Texts
from bot.web.places import ShowTournament, TournamentViews
from bot.web.press import PagePress


def install(parts: Parts) -> None:
    directory = parts.page.directory
    directory.tournaments[Cup.kind] = TournamentViews(views.listing, views.screen)
    directory.in_a_chat.append(_opening)
    parts.page.routes.add(PageCups())


def _opening(texts: Texts, venue: Venue) -> Choice | None:
    return Choice(f"🏆 {texts('menu-cup')}", ShowCupGames()) if venue.group_id else None


class PageCups:
    @handles(ShowCupGames)
    async def ask_game(self, press: PagePress, _: ShowCupGames) -> Toast:
        await press.reply(views.which_game(press.texts))
        return Toast()

    @handles(OpenCup)
    async def open(self, press: PagePress, command: OpenCup) -> Toast:
        venue = await press.venue()
        _, cup = await command.carry_out(press.service, venue, press.sender, press.receipt)
        press.lead_to_screen(ShowTournament(), cup.id, replacing=True)
        is_another = command.game not in ("", cup.game)
        return toast(denial_text(press.texts, CupDenial.ANOTHER_CUP) * is_another, is_news=True)

    @handles(ShowPartners)
    async def unfold(self, press: PagePress, command: ShowPartners) -> Toast:
        cup = entry_list_of(press)
        if not command.unfolded:
            return press.lead_to_screen(ShowTournament(), cup.id)
        press.lead.watched = [cup.place.chat_id]
        press.revise(views.screen(press.texts, cup, press.sender.id, choosing=True))
        return Toast()
