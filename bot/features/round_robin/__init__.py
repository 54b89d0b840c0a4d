"""Everyone with everyone: short rounds, a new partner in each, and a score for each person."""

from functools import partial

from bot.features.parts import Parts
from bot.features.round_robin import chat, page, views
from bot.features.round_robin.commands import GiveUpRounds, RoundRobinFormat, wait_for_players
from bot.features.round_robin.progress import advance_round_robins
from bot.features.round_robin.round_robin import RoundRobin
from bot.tables.clock.idle_tournaments import IdleTournaments
from bot.tables.storage.tournaments import TournamentStore


def install(parts: Parts) -> None:
    service = parts.shared.service
    store = TournamentStore(RoundRobin, service.database, service.tournaments)
    service.extensions.formats[RoundRobin.kind] = RoundRobinFormat()
    service.extensions.consequences.append(partial(advance_round_robins, service.tournaments))
    service.extensions.writes.append(lambda batch, _: store.statements(batch.tournaments))
    parts.loading.insert(0, store.load)
    idle = IdleTournaments(service, parts.shared.tasks, GiveUpRounds(), wait_for_players)
    parts.loading.append(idle.start)
    parts.stack.callback(idle.stop)
    parts.shared.views.include(views.VIEWS)
    chat.install(parts, store)
    page.install(parts)
