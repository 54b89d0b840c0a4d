"""Ratings, records, months and evenings. Each match is counted once, as it ends."""

from bot.features.league import chat, page, views
from bot.features.league.months import Months
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.sheets import Sheets
from bot.features.league.sittings import Sittings, add_to_evenings
from bot.features.league.standings import Standings
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, service = parts.shared, parts.shared.service
    scorekeeper = Scorekeeper.of(shared)
    service.table_changed.subscribe(scorekeeper.on_change)
    parts.running["the standings"] = scorekeeper.catch_up
    evenings = Sittings(service, shared.tasks)
    service.extensions.writes.append(add_to_evenings)
    service.table_changed.subscribe(evenings.on_change)
    service.tournament_changed.subscribe(evenings.on_tournament_change)
    parts.loading.append(evenings.resume)
    parts.stack.callback(evenings.stop)
    months = Months(service, scorekeeper, shared.tasks)
    service.extensions.writes.append(months.note_places)
    parts.running["the months"] = months.resume
    parts.stack.callback(months.stop)
    shared.views.include(views.VIEWS)
    standings = Standings(shared.database, scorekeeper, shared.views)
    shared.routes.add(standings, Sheets(shared))
    chat.install(parts, standings, evenings, months)
    page.install(parts, standings)
