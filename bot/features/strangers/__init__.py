"""Public tables, at which the bot brings together people who have nobody to play with."""

from bot.features.parts import Parts
from bot.features.strangers import chat, conduct, page, views
from bot.features.strangers.commands import PlayWithPeople
from bot.features.strangers.matchmaker import Matchmaker
from bot.features.strangers.preferences import Preferences
from bot.ui.screens import Choice


def install(parts: Parts) -> None:
    shared, service = parts.shared, parts.shared.service
    matchmaker = Matchmaker(service, shared.tasks)
    parts.stack.callback(matchmaker.stop)
    service.extensions.consequences.append(conduct.free_quiet_seats)
    service.extensions.writes.append(conduct.note_walkouts)
    shared.routes.add(conduct.Avoiding(), Preferences(shared))
    shared.views.include(views.VIEWS)
    shared.views.ways_to_begin.append(
        lambda texts: Choice(
            texts("button-with-people"), PlayWithPeople(), note=texts("home-with-people")
        )
    )
    chat.install(parts, matchmaker)
    page.install(parts, matchmaker)
