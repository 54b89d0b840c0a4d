"""A cup in the chat."""

from bot.features.cups.chat.handlers import Cups
from bot.features.cups.chat.presenter import CupPresenter
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    presenter = CupPresenter(shared, chat.board)
    parts.running["the redraw of cups"] = presenter.all.redraw_all
    chat.routes.add(Cups(presenter))
