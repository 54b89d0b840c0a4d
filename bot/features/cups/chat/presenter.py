"""Redraws a cup's one message whenever the cup changes."""

from collections.abc import Iterable

from bot.features.cups import bracket, views
from bot.features.cups.cup import Cup, CupClosure
from bot.features.cups.storage import drop_cup
from bot.tables.service.service import TableService
from bot.tables.tournament import Tournament, TournamentChange
from bot.telegram.delivery.board import LITTER, MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.ui.languages import Languages
from bot.ui.screens import Screen

# The kinds of its screens, which are stored. There is a bracket for each round.
ENTRY, BRACKET = "entry", "bracket"


class CupPresenter:
    def __init__(self, service: TableService, board: MessageBoard, languages: Languages) -> None:
        self._service = service
        self._board = board
        self._languages = languages
        self._choosing_partners: set[int] = set()  # cups whose list of partners is unfolded
        service.tournament_changed.subscribe(self.on_change)
        board.settled.subscribe(self.on_settled)
        languages.was_chosen.subscribe(self._translate)

    def on_change(self, change: TournamentChange) -> None:
        before, cup = change
        if not isinstance(cup, Cup):
            return
        if before and before.place != cup.place:
            self._board.drop_chat(cup.id, before.place.chat_id)
        if cup.has_begun or cup.closed:
            self._choosing_partners.discard(cup.id)
        self.present(cup)

    def on_settled(self, key: ScreenKey) -> None:
        """Drop a closed cup once its last message is delivered, so no restart posts it again."""
        cup = self._service.tournaments.get(key.table_id)
        if not isinstance(cup, Cup) or not cup.closed or not self._board.is_current(_key(cup)):
            return
        own = _key(cup)
        if all(other == own or other.kind == LITTER for other in self._board.keys(cup.id)):
            self._board.let_go(own)
            drop_cup(self._service, cup.id)

    def present(self, cup: Cup) -> None:
        key = _key(cup)
        self._board.show(key, cup.place, self._screen(cup), Priority.NEWS)
        for other in self._board.keys(cup.id):
            if other != key:
                self._board.remove(other)
        self.on_settled(key)

    async def redraw_all(self) -> None:
        self._present_all(self._service.tournaments.values())

    def bring_down(self, cup: Cup) -> None:
        self._board.bring_down(_key(cup))
        self.present(cup)

    def show_partners(self, cup: Cup, *, unfolded: bool) -> None:
        (self._choosing_partners.add if unfolded else self._choosing_partners.discard)(cup.id)
        self.present(cup)

    def _translate(self, chat_id: int) -> None:
        self._present_all(self._service.tournaments.in_chat(chat_id))

    def _present_all(self, tournaments: Iterable[Tournament]) -> None:
        for cup in [own for own in tournaments if isinstance(own, Cup)]:
            self.present(cup)

    def _screen(self, cup: Cup) -> Screen:
        texts = self._languages.of(cup.place.chat_id)
        if cup.closed not in (None, CupClosure.WON):
            return Screen(texts(f"cup-closed-{cup.closed}"))
        if cup.has_begun:
            return views.standing(texts, cup)
        return views.entry_list(texts, cup, choosing=cup.id in self._choosing_partners)


def _key(cup: Cup) -> ScreenKey:
    """Return the key of the cup's message. Each round has its own, as a picture is never edited."""
    if not cup.has_begun:
        return ScreenKey(cup.id, ENTRY)
    return ScreenKey(cup.id, BRACKET, 0 if cup.closed else len(bracket.present_round(cup)))
