"""«Правила двора»: a group's or a company's own game and options, and the links that carry them."""

from bot.features.house_rules import chat, page, views
from bot.features.house_rules.editing import Editing
from bot.features.house_rules.sharing import Sharing
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    sharing = Sharing(parts.page.sharing.bot_username)
    parts.shared.views.include(views.VIEWS)
    parts.shared.routes.add(Editing(), sharing)
    chat.install(parts, sharing)
    page.install(parts)
