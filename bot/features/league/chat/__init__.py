"""Installs the league in the chat, and posts the summary of each evening and each month."""

from bot.features.league.chat.commands import LeagueCommands
from bot.features.league.figures import Evening
from bot.features.league.months import EndedMonth, Months
from bot.features.league.sittings import Sittings
from bot.features.league.standings import Standings
from bot.features.league.views.evening import evening_summary
from bot.features.league.views.honours import month_ended
from bot.features.parts import Parts
from bot.tables.venue import Place, is_company
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.ui.languages import Languages

EVENING, MONTH = "evening", "month"  # These kinds of screen are stored.


def install(parts: Parts, standings: Standings, evenings: Sittings, months: Months) -> None:
    shared, chat = parts.shared, parts.chat
    EveningPresenter(evenings, parts.chat.board, shared.languages)
    MonthPresenter(months, chat.board, shared.languages)
    commands = LeagueCommands(standings, shared.languages)
    chat.routes.add(commands)
    chat.routes.interceptors.append(commands.score_in_a_period)


class EveningPresenter:
    def __init__(self, evenings: Sittings, board: MessageBoard, languages: Languages) -> None:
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


class MonthPresenter:
    def __init__(self, months: Months, board: MessageBoard, languages: Languages) -> None:
        self._months, self._board, self._languages = months, board, languages
        self._shown: dict[ScreenKey, EndedMonth] = {}
        self._refused: set[ScreenKey] = (
            set()
        )  # The group has a new id, under which it is tried again.
        months.ended.subscribe(self._present)
        board.failed.subscribe(self._on_fault)
        board.settled.subscribe(self._on_settled)

    def _present(self, month: EndedMonth) -> None:
        chat_id = month.place.chat_id
        key = ScreenKey(0, MONTH, int(month.scope.period.replace("-", "")), chat_id)
        self._shown[key] = month
        screen = month_ended(self._languages.of(chat_id), month.scope, month.honours)
        self._board.show(key, month.place, screen, Priority.SPARE)
        self._on_settled(key)

    def _on_fault(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        if key in self._shown and fault.trouble is Trouble.MIGRATED:
            self._refused.add(key)

    def _on_settled(self, key: ScreenKey) -> None:
        """Mark a month as posted together with its message's leaving the board."""
        if key in self._shown and self._board.is_current(key):
            month = self._shown.pop(key)
            self._board.let_go(key)
            if key in self._refused:
                self._refused.remove(key)
                self._months.review(month.place.chat_id)
            else:
                self._months.done_with(month.place.chat_id, month.scope.period)
