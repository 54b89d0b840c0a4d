"""Where a lobby's message goes: to its chat, or to each of a company."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.features.lobby.chat.screen import lobby
from bot.tables.options import what_forbids
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.telegram.panels import Panels


@dataclass(frozen=True)
class LobbyLayout(Layout):
    panels: Panels
    bot_username: str

    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if table.match or table.fixture:
            return
        if table.venue.is_company:
            yield from self._own_lobbies(audience)
        else:
            screen = lobby(audience.public, self.panels.of(table))
            yield Placed(keys.table_key(table), table.place, screen, Priority.SOON)

    def _own_lobbies(self, audience: Audience) -> Iterator[Placed]:
        """The host has gone to share the link, so a guest who completes the table calls them."""
        table = audience.table
        last = max((seat for _, seat in table.seats.occupied()), key=lambda seat: seat.joined)
        is_short = table.seats.awaits_anyone or what_forbids(
            table.game, table.options, table.seats.taken
        )
        calls_host = not (is_short or last.person.is_computer or last.person.id == table.host)
        for number, user_id in audience.in_private():
            own = lobby(audience.at(number), self.panels.of(table, user_id), self.bot_username)
            if calls_host and user_id == table.host and audience.may_ring:
                own = replace(own, rings=True, occasion=last.joined)
            elif table.seats.at(number).awaited:
                own = audience.ringing(own)
            yield Placed(keys.lobby_key(table, user_id), Place(user_id), own, Priority.NOW)
