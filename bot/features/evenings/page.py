"""An evening on the page."""

import re
from dataclasses import dataclass, replace

from bot.features.evenings import choosing, commands
from bot.features.evenings.answering import Answering
from bot.features.evenings.commands import Arrive, Come, Decline, Next, Plan, ShareEvening
from bot.features.evenings.evening import Evening
from bot.features.evenings.views import message
from bot.features.lobby import companies
from bot.features.parts import Parts
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Venue
from bot.ui.requests import handles
from bot.ui.screens import Choice, Screen, Toast
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from bot.web.places import ShowHome, ShowTournament, TournamentViews
from bot.web.press import PagePress, Sharing


def install(parts: Parts) -> None:
    directory, evenings = parts.page.directory, PageEvenings(parts.page.sharing)
    directory.tournaments[Evening.kind] = TournamentViews(message.listing, _screen, lambda e: e.at)
    directory.in_a_chat.append(_planning)
    directory.links[re.compile(commands.EVENING_PAYLOAD)] = evenings.follow
    parts.page.routes.add(evenings)


def _screen(texts: Texts, evening: Evening, reader_id: int) -> Screen:
    screen = message.message(texts, evening, "", reader_id)
    if not evening.venue.key or evening.closed:
        return screen
    share = Choice(texts("button-invite"), ShareEvening(), subject_id=evening.id)
    return replace(screen, keyboard=(*screen.keyboard, (share,)))


def _planning(texts: Texts, venue: Venue) -> Choice:
    company_id = 0 if venue.group_id else venue.league_id
    return Choice(f"🗓 {texts('menu-evening')}", Plan(0, Next.DAY, 0, company_id))


@dataclass(frozen=True)
class PageEvenings:
    sharing: Sharing

    @handles(Plan)
    async def go_on(self, press: PagePress, plan: Plan) -> Toast:
        if press.subject_id:
            texts = choosing.in_its_zone(press, commands.evening_of(press).place.chat_id)
            outcome = await choosing.move(press, texts, plan)
        else:
            outcome = await choosing.go_on(press, await press.venue(), plan)
        if isinstance(outcome, Screen):
            press.revise(outcome)
            return Toast()
        return press.lead_to_screen(ShowTournament(), outcome.evening.id, replacing=True)

    @handles(Come, Decline, Arrive)
    async def answer(self, press: PagePress, command: Come | Decline | Arrive) -> Toast:
        if not isinstance(command, Arrive):
            return await Answering().answer(_with_its_key(press), command)
        return await Answering().arrive(_with_its_key(press), command)

    @handles(commands.CallOff)
    async def call_off(self, press: PagePress, command: commands.CallOff) -> Toast:
        commands.evening_of(press)
        said = await press.give(command)
        press.lead_to_screen(ShowHome())
        return said._replace(is_news=True)

    @handles(ShareEvening)
    async def share(self, press: PagePress, _: ShareEvening) -> Toast:
        evening = commands.evening_of(press)
        if not (key := _with_its_key(press).sender.key):
            raise Denied(Denial.STALE_BUTTON)
        texts = choosing.in_its_zone(press, evening.place.chat_id)
        text, label = (
            plain("\n".join(message.listing(texts, evening))),
            texts("button-open-evening"),
        )
        return await press.share(self.sharing, text, label, f"e{key}")

    async def follow(self, press: PagePress, key: str) -> Toast:
        evening = commands.invited_to(press.service, key)
        sender, step = replace(press.sender, key=key), commands.AcceptInvitation()
        await press.service.submit_to_tournament(evening.id, step, sender, press.receipt)
        return press.lead_to_screen(ShowTournament(), evening.id)


def _with_its_key(press: PagePress) -> PagePress:
    """Give a company's evening's key to one of that company, who could get it by /evening."""
    evening = commands.evening_of(press)
    if not evening.venue.key:
        return press
    companies.check_belongs(press, evening)
    return replace(press, sender=replace(press.sender, key=evening.venue.key))
