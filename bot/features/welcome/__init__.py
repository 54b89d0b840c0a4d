"""Meeting a person or a group: /start, the greeting, the language, and /forget."""

from bot.features.parts import Parts
from bot.features.welcome import chat, page
from bot.features.welcome.forgetting import Forgetting


def install(parts: Parts) -> None:
    parts.shared.routes.add(Forgetting(parts.shared.languages))
    chat.install(parts)
    page.install(parts)
