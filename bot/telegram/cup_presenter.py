"""Hears that a cup has changed, and hands its one screen to delivery."""

from bot.cups import bracket
from bot.cups.cup import Cup, CupChange, CupClosure
from bot.storage.screens import ScreenKey
from bot.tables.service.service import TableService
from bot.telegram.delivery.board import LITTER, MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.keys import Kind
from bot.telegram.messages import Screen
from bot.telegram.screens import cup as screens
from bot.ui.languages import Languages


class CupPresenter:
    def __init__(self, service: TableService, board: MessageBoard, languages: Languages) -> None:
        self._service = service
        self._board = board
        self._languages = languages
        self._choosing_partners: set[int] = set()  # cups whose list of partners is unfolded

    def on_change(self, change: CupChange) -> None:
        before, cup = change
        if before and before.place != cup.place:
            self._board.drop_chat(cup.id, before.place.chat_id)
        if cup.has_begun or cup.closed:
            self._choosing_partners.discard(cup.id)
        self.present(cup)

    def on_settled(self, key: ScreenKey) -> None:
        """A cup is dropped together with its last message, so a restart posts that just once."""
        cup = self._service.cups.find(key.table_id)
        if not cup or not cup.closed or not self._board.is_current(own := _key(cup)):
            return
        if all(other == own or other.kind == LITTER for other in self._board.keys(cup.id)):
            self._board.let_go(own)
            self._service.done_with(cup.id)

    def present(self, cup: Cup) -> None:
        key = _key(cup)
        self._board.show(key, cup.place, self._screen(cup), Priority.NEWS)
        for other in self._board.keys(cup.id):
            if other != key:
                self._board.remove(other)
        self.on_settled(key)

    def redraw_all(self) -> None:
        for cup in self._service.cups.all():
            self.present(cup)

    def bring_down(self, cup: Cup) -> None:
        self._board.bring_down(_key(cup))
        self.present(cup)

    def show_partners(self, cup: Cup, *, unfolded: bool) -> None:
        (self._choosing_partners.add if unfolded else self._choosing_partners.discard)(cup.id)
        self.present(cup)

    def _screen(self, cup: Cup) -> Screen:
        texts = self._languages.of(cup.place.chat_id)
        if cup.closed not in (None, CupClosure.WON):
            return screens.closed(texts, cup)
        if cup.has_begun:
            return screens.standing(texts, cup)
        return screens.entry_list(texts, cup, choosing=cup.id in self._choosing_partners)


def _key(cup: Cup) -> ScreenKey:
    """A picture is never edited, so each round has its own, which takes the last one's place."""
    if not cup.has_begun:
        return ScreenKey(cup.id, Kind.ENTRY)
    return ScreenKey(cup.id, Kind.BRACKET, 0 if cup.closed else len(bracket.present_round(cup)))
