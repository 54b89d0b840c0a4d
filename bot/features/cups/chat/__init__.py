"""A cup in the chat."""

from bot.features.cups.chat.handlers import Cups
from bot.features.cups.chat.presenter import CupPresenter
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.lobby.chat.fixture_call import call_to_match as call_to_match
from bot.features.parts import Parts
from bot.tables import waits as waits
from bot.tables.venue import Place as Place
from bot.telegram import keys as keys
from bot.telegram.delivery.priority import Priority as Priority
from bot.telegram.layout import Audience as Audience
from bot.telegram.layout import Layout as Layout
from bot.telegram.layout import Placed as Placed
from bot.ui.screens import Screen as Screen
from bot.ui.sections import Viewer as Viewer


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    presenter = CupPresenter(shared, chat.board)
    parts.running["the redraw of cups"] = presenter.all.redraw_all
    chat.routes.add(Cups(Scorekeeper.of(shared), presenter, chat.places))
