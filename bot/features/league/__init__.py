"""Ratings, records and evenings. Each match is counted once as it ends, so reading is quick."""

from bot.features.league import chat, views
from bot.features.league.evenings import Evenings, add_to_evenings
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, service = parts.shared, parts.shared.service
    scorekeeper = Scorekeeper.of(shared)
    service.table_changed.subscribe(scorekeeper.on_change)
    parts.running["the standings"] = scorekeeper.catch_up
    evenings = Evenings(service, shared.tasks, scorekeeper.month_of)
    service.extensions.writes.append(add_to_evenings)
    service.table_changed.subscribe(evenings.on_change)
    service.tournament_changed.subscribe(evenings.on_tournament_change)
    parts.loading.append(evenings.resume)
    parts.stack.callback(evenings.stop)
    shared.views.include(views.VIEWS)
    chat.install(parts, scorekeeper, evenings)
