"""Ratings, records and evenings. Each match is counted once as it ends, so reading is quick."""

from bot.features.league import chat, views
from bot.features.league.evenings import Evenings, add_to_evenings
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, service = parts.shared, parts.shared.service
    scorekeeper = Scorekeeper(
        shared.database, shared.tasks, shared.zone, shared.service.records_lock
    )
    service.table_changed.subscribe(scorekeeper.on_change)
    parts.running["the standings"] = scorekeeper.catch_up
    keeper = Evenings(shared.database, service, shared.tasks, scorekeeper.month_of)
    service.extensions.writes.append(add_to_evenings)
    service.table_changed.subscribe(keeper.on_change)
    service.tournament_changed.subscribe(keeper.on_tournament_change)
    parts.running["the evenings"] = keeper.resume
    parts.stack.callback(keeper.stop)
    shared.views.include(views.VIEWS)
    chat.install(parts, scorekeeper, keeper)
