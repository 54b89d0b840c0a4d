"""A match, from its first deal to the rematch."""

from bot.features.parts import Parts
from bot.features.play import chat, page, views
from bot.features.play.handlers import Playing
from bot.features.play.stopping import carry_unopposed_requests


def install(parts: Parts) -> None:
    parts.shared.service.extensions.consequences.append(carry_unopposed_requests)
    parts.shared.views.include(views.VIEWS)
    parts.shared.routes.add(Playing())
    chat.install(parts)
    page.install(parts)
