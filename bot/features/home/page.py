"""Answers the requests for home, for a person's chats, and for the tournaments in them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.features.home import views
from bot.features.home.commands import ShowChat, ShowChats
from bot.features.lobby import companies
from bot.features.lobby.own_chats import chats_of, titles_of
from bot.features.parts import Parts
from bot.tables.denials import Denial, Denied
from bot.tables.storage import matches
from bot.tables.tournament import Tournament
from bot.tables.venue import Place, is_company
from bot.ui.narration.narrator import chat_name
from bot.ui.requests import handles
from bot.ui.screens import Choice, Toast
from bot.ui.shared import Shared
from bot.ui.wording.markup import plain
from bot.web.drawing.listing import listed_table
from bot.web.places import Directory, GoToTable, ShowHome, ShowTournament
from bot.web.press import PagePress


def install(parts: Parts) -> None:
    parts.page.routes.add(Home(parts.shared, parts.page.directory))


@dataclass(frozen=True)
class Home:
    shared: Shared
    directory: Directory

    @handles(ShowHome)
    async def home(self, press: PagePress, _: ShowHome) -> Toast:
        service, texts, user_id = press.service, press.texts, press.sender.id
        playing = [own for own in service.tournaments.knowing(user_id) if own.has_matches]
        events = [own for own in playing if own.has_player(user_id)]
        press.lead.watched = chats = chats_of(service, user_id)
        events += await self._next_planned(press, chats)
        practice = service.tables.at(Place(user_id))
        screens = views.home(
            texts,
            [way(texts) for way in self.shared.views.ways_to_begin],
            self._listed(press, events, with_chat=True),
            is_practising=bool(practice and practice.is_in_play),
        )
        await press.reply(*screens)
        return Toast()

    @handles(ShowChats)
    async def chats(self, press: PagePress, _: ShowChats) -> Toast:
        service, texts, user_id = press.service, press.texts, press.sender.id
        chats = [own for own in chats_of(service, user_id) if own not in service.access.banned]
        titles = titles_of(service, user_id, chats)
        gathering = {own.id: own for own in companies.of_person(service, user_id)}
        choices = []
        for own in chats:
            if not is_company(own):
                choices.append(views.group_choice(texts, own, titles.get(own, "")))
            elif (company := gathering.get(own) or companies.stored(service.database, own)).people:
                choices.append(views.company_choice(texts, company, user_id))
        others = (way(texts) for way in self.directory.beside_chats)
        await press.reply(views.chat_list(texts, choices, others))
        return Toast()

    @handles(ShowChat)
    async def chat(self, press: PagePress, command: ShowChat) -> Toast:
        service, user_id = press.service, press.sender.id
        if command.chat_id < 0:
            press = await press.within(command.chat_id)
            venue, friends = await press.usual_venue(), None
        else:
            friends = companies.of_sender(press, command.chat_id)
            venue = friends.venue
        texts, going_on = press.texts, []
        press.lead.watched = [venue.league_id]
        for table in service.tables.in_chat(venue.league_id):
            if venue.group_id or table.has_player(user_id):
                line = listed_table(texts, table, user_id)
                going_on.append(
                    Choice(line["name"], GoToTable(), subject_id=table.id, note=line["state"])
                )
        going_on += self._listed(press, service.tournaments.in_chat(venue.league_id))
        more = [way(texts, venue) for way in self.directory.in_a_chat]
        if friends:
            has_played = await matches.has_played_in(service.database, friends.id, user_id)
            await press.reply(views.company(texts, friends, going_on, more, has_played=has_played))
        else:
            await press.reply(views.group(texts, venue.title, going_on, more))
        return Toast()

    @handles(ShowTournament)
    async def tournament(self, press: PagePress, _: ShowTournament) -> Toast:
        if not (own := press.service.tournaments.get(press.subject_id)):
            raise Denied(Denial.NO_TOURNAMENT)
        await press.within(own.venue.group_id)
        companies.check_belongs(press, own)
        press.lead.watched = [own.place.chat_id]
        texts = self.shared.languages.of(press.sender.id, own.place.chat_id)
        await press.reply(self.directory.tournaments[own.kind].screen(texts, own, press.sender.id))
        return Toast()

    async def _next_planned(self, press: PagePress, chats: Iterable[int]) -> list[Tournament]:
        """Return the nearest of what has a set time in the reader's chats, if there is any."""
        service, kinds = press.service, self.directory.tournaments
        found = (own for chat_id in chats for own in service.tournaments.in_chat(chat_id))
        planned = (own for own in found if kinds[own.kind].begins_at(own))
        for own in sorted(planned, key=lambda own: kinds[own.kind].begins_at(own)):
            try:
                if own.venue.group_id:
                    await press.reader.check_group(service, own.venue.group_id, afresh=False)
                companies.check_belongs(press, own)
            except Denied as denied:
                if denied.denial is Denial.MEMBER_UNKNOWN:  # Home must not wait for it again.
                    break
            else:
                return [own]
        return []

    def _listed(
        self, press: PagePress, tournaments: Iterable[Tournament], *, with_chat: bool = False
    ) -> list[Choice]:
        choices = []
        for own in tournaments:
            texts = press.texts.in_zone(self.shared.zones.of(own.place.chat_id))
            label, stage = self.directory.tournaments[own.kind].listing(texts, own)
            note = " · ".join(filter(None, [stage, chat_name(texts, own.venue.title) * with_chat]))
            choices.append(
                Choice(plain(label), ShowTournament(), subject_id=own.id, note=plain(note))
            )
        return choices
