"""Redraws a cup's one message whenever the cup changes."""

from functools import partial

from bot.features.cups import bracket, views
from bot.features.cups.cup import Cup
from bot.features.cups.storage import drop_cup
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.layout import Placed
from bot.telegram.tournament_presenter import TournamentPresenter
from bot.ui.screens import Screen
from bot.ui.shared import Shared

# The kinds of its screens, which are stored. There is a bracket for each round.
ENTRY, BRACKET = "entry", "bracket"


class CupPresenter:
    def __init__(self, shared: Shared, board: MessageBoard) -> None:
        self._board, self._languages = board, shared.languages
        self._choosing_partners: set[int] = set()  # cups whose list of partners is unfolded
        drop = partial(drop_cup, shared.service)
        self.all = TournamentPresenter(shared, board, Cup, self._screens, drop)

    def bring_down(self, cup: Cup) -> None:
        self._board.bring_down(_key(cup))
        self.all.present(cup)

    def show_partners(self, cup: Cup, *, unfolded: bool) -> None:
        (self._choosing_partners.add if unfolded else self._choosing_partners.discard)(cup.id)
        self.all.present(cup)

    def _screens(self, cup: Cup) -> list[Placed]:
        if cup.has_begun or cup.closed:
            self._choosing_partners.discard(cup.id)
        return [Placed(_key(cup), cup.place, self._screen(cup), Priority.NEWS)]

    def _screen(self, cup: Cup) -> Screen:
        texts = self._languages.of(cup.place.chat_id)
        return views.screen(texts, cup, choosing=cup.id in self._choosing_partners)


def _key(cup: Cup) -> ScreenKey:
    """Return the key of the cup's message. Each round has its own, as a picture is never edited."""
    if not cup.has_begun:
        return ScreenKey(cup.id, ENTRY)
    return ScreenKey(cup.id, BRACKET, 0 if cup.closed else len(bracket.present_round(cup)))
