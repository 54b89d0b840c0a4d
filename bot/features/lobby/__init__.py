"""Opening a table, gathering its players and choosing its game."""

from functools import partial

from bot.features.lobby import chat, companies, page, views
from bot.features.lobby.commands import CloseRollCall
from bot.features.lobby.opening import Lobbies
from bot.features.parts import Parts
from bot.tables.service.held_matches import HeldMatches
from bot.ui.game_picker import GameSearches


def install(parts: Parts) -> None:
    service = parts.shared.service
    service.extensions.calls.append(
        lambda table: CloseRollCall() if table.fixture and not table.match else None
    )
    service.extensions.consequences.append(partial(companies.keep_old_companies, service))
    service.extensions.writes.append(companies.save_members)
    held = HeldMatches(service, parts.shared.tasks)
    parts.running["the held matches"] = held.start
    parts.stack.callback(held.stop)
    parts.shared.views.include(views.VIEWS)
    parts.shared.routes.add(Lobbies(), GameSearches())
    chat.install(parts)
    page.install(parts)
