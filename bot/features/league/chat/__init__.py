"""Installs the league in the chat, and posts each evening's summary."""

from bot.features.league.chat.standings import Standings
from bot.features.league.evenings import Evenings
from bot.features.league.figures import Evening
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.views.evening import evening_summary
from bot.features.parts import Parts
from bot.tables.venue import Place, is_company
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.ui.languages import Languages

EVENING = "evening"  # the kind of a summary's screen, which is stored


def install(parts: Parts, scorekeeper: Scorekeeper, evenings: Evenings) -> None:
    shared = parts.shared
    EveningPresenter(evenings, parts.chat.board, shared.languages)
    parts.chat.routes.add(Standings(shared.database, scorekeeper, shared.languages))


class EveningPresenter:
    def __init__(self, evenings: Evenings, board: MessageBoard, languages: Languages) -> None:
        self._evenings = evenings
        self._board = board
        self._languages = languages
        self._shown: dict[int, list[ScreenKey]] = {}  # by evening
        evenings.summed_up.subscribe(self.present)
        board.settled.subscribe(self.on_settled)

    def present(self, evening: Evening) -> None:
        places = {0: evening.place}
        if is_company(evening.place.chat_id):
            places = {person.id: Place(person.id) for person in evening.players}
        shown = self._shown[evening.id] = []
        for user_id, place in places.items():
            key = ScreenKey(0, EVENING, evening.id, user_id)
            screen = evening_summary(self._languages.of(place.chat_id), evening)
            self._board.show(key, place, screen, Priority.SPARE)
            shown.append(key)
        self._drop_if_delivered(evening.id)

    def on_settled(self, key: ScreenKey) -> None:
        if key.kind == EVENING and key.number in self._shown:
            self._drop_if_delivered(key.number)

    def _drop_if_delivered(self, evening_id: int) -> None:
        """Drop an evening once all its messages are delivered, so no restart posts them again."""
        if all(map(self._board.is_current, self._shown[evening_id])):
            for key in self._shown.pop(evening_id):
                self._board.let_go(key)
            self._evenings.done_with(evening_id)
