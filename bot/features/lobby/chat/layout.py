"""Places a lobby's message: in its chat, or with each person of a company."""

import html
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.features.lobby import companies
from bot.features.lobby.chat.screen import lobby
from bot.features.lobby.commands import MeetAgain
from bot.tables.options import what_forbids
from bot.tables.service.service import TableService
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.telegram.panels import Panels
from bot.ui.screens import Choice
from bot.ui.sections import Viewer

OLD_COMPANIES_OFFERED = 3


@dataclass(frozen=True)
class LobbyLayout(Layout):
    panels: Panels
    bot_username: str
    service: TableService

    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if table.match or table.fixture:
            return
        if table.venue.is_company:
            yield from self._own_lobbies(audience)
        else:
            opened = self.panels.opened(table)
            screen = lobby(audience.public, opened.panel, opened.part)
            yield Placed(keys.table_key(table), table.place, screen, Priority.SOON)

    def _own_lobbies(self, audience: Audience) -> Iterator[Placed]:
        """Yield each player's lobby. The host's rings when a guest completes the table."""
        table = audience.table
        last = max((seat for _, seat in table.seats.occupied()), key=lambda seat: seat.joined)
        forbidden = what_forbids(table.game, table.options, table.seats.taken)
        is_short = table.seats.awaits_anyone or forbidden
        calls_host = not (is_short or last.person.is_computer or last.person.id == table.host)
        for number, user_id in audience.in_private():
            key, is_awaited = keys.lobby_key(table, user_id), table.seats.at(number).awaited
            if is_awaited and key not in audience.board and self.service.tables.is_busy(user_id):
                continue  # They are called when their match has ended.
            viewer, opened = audience.at(number), self.panels.opened(table, user_id)
            old = self._old_companies(viewer, user_id) if table.seats.taken == 1 else []
            own = lobby(viewer, opened.panel, opened.part, self.bot_username, old)
            if calls_host and user_id == table.host and audience.may_ring:
                own = replace(own, rings=True, occasion=last.joined)
            elif is_awaited:
                own = audience.ringing(own)
            yield Placed(key, Place(user_id), own, Priority.NOW)

    def _old_companies(self, viewer: Viewer, user_id: int) -> list[Choice]:
        """Offer someone who is gathering a new company the ones that they already have."""
        old = companies.played_in(self.service.database, user_id)
        if any(company.id == viewer.table.company_id for company in old):
            return []
        return [
            viewer.choice(html.escape(own.label(viewer.texts, "🔔", user_id)), MeetAgain(own.id))
            for own in old[:OLD_COMPANIES_OFFERED]
        ]
