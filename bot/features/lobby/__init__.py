"""Opening a table, gathering its players and choosing its game."""

from bot.features.lobby import chat, views
from bot.features.lobby.opening import Lobbies
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    parts.shared.views.include(views.VIEWS)
    parts.shared.routes.add(Lobbies())
    chat.install(parts)
