"""A knockout cup: its entry list, its bracket, and the tables that it opens."""

from functools import partial

from bot.features.cups import chat, match_views, page
from bot.features.cups.beginning import Beginning
from bot.features.cups.commands import ExpireCup
from bot.features.cups.entry import wait_to_begin
from bot.features.cups.format import CupFormat
from bot.features.cups.progress import advance_cups
from bot.features.cups.storage import load_cups, save_cups
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.parts import Parts
from bot.tables.clock.idle_tournaments import IdleTournaments


def install(parts: Parts) -> None:
    service = parts.shared.service
    service.extensions.consequences.append(partial(advance_cups, service.tournaments))
    service.extensions.writes.append(save_cups)
    service.extensions.formats["cup"] = CupFormat(service)
    expiry = IdleTournaments(service, parts.shared.tasks, ExpireCup(), wait_to_begin)
    parts.loading.insert(0, partial(load_cups, service))  # Other features read them as they load.
    parts.loading.append(expiry.start)
    parts.stack.callback(expiry.stop)
    parts.shared.views.include(match_views.VIEWS)
    parts.shared.routes.add(Beginning(Scorekeeper.of(parts.shared)))
    chat.install(parts)
    page.install(parts)
