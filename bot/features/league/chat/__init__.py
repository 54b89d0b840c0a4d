"""The league in the chat."""

from bot.features.league.chat.evenings import EveningPresenter
from bot.features.league.chat.standings import Standings
from bot.features.league.evenings import Evenings
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.parts import Parts


def install(parts: Parts, scorekeeper: Scorekeeper, evenings: Evenings) -> None:
    shared = parts.shared
    EveningPresenter(evenings, parts.chat.board, shared.languages)
    parts.chat.routes.add(
        Standings(shared.database, scorekeeper, shared.languages, shared.service.now)
    )
