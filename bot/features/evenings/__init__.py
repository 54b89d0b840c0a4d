"""An evening: a time that is agreed beforehand, at which the bot calls people and seats them."""

from bot.features.evenings import chat, page
from bot.features.evenings.answering import Answering
from bot.features.evenings.evening import Evening
from bot.features.evenings.progress import add_next_weeks, note_invites
from bot.features.evenings.schedule import Schedule
from bot.features.parts import Parts
from bot.tables.storage.tournaments import TournamentStore


def install(parts: Parts) -> None:
    service = parts.shared.service
    store = TournamentStore(Evening, service.database, service.tournaments)
    service.extensions.consequences.append(add_next_weeks)
    service.extensions.writes.append(lambda batch, _: store.statements(batch.tournaments))
    service.extensions.writes.append(note_invites)
    schedule = Schedule(service, parts.shared.tasks)
    parts.loading.insert(0, store.load)
    parts.loading.append(schedule.start)
    parts.stack.callback(schedule.stop)
    parts.shared.routes.add(Answering())
    chat.install(parts, store, schedule)
    page.install(parts)
