"""Keeps up the messages of one kind of tournament."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from bot.platform.events import Event
from bot.tables.tournament import Tournament, TournamentChange
from bot.telegram.delivery.board import LITTER, MessageBoard
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.layout import Placed
from bot.ui.shared import Shared

log = logging.getLogger(__name__)

_Kind = TypeVar("_Kind", bound=Tournament)


class TournamentPresenter(Generic[_Kind]):
    """Any message that `screens` no longer gives is deleted. A closed one's last screens stay."""

    def __init__(
        self,
        shared: Shared,
        board: MessageBoard,
        kind: type[_Kind],
        screens: Callable[[_Kind], Iterable[Placed]],
        drop: Callable[[int], None],
    ) -> None:
        self._live, self._board = shared.service.tournaments, board
        self._kind, self._screens, self._drop = kind, screens, drop
        self._shown: dict[int, list[ScreenKey]] = {}
        self.delivered = Event[_Kind]()  # Every screen of a live one has been sent, or has failed.
        shared.service.tournament_changed.subscribe(self._on_change)
        shared.languages.was_chosen.subscribe(self._translate)
        board.settled.subscribe(lambda key: self._follow_up(key.table_id))

    def present(self, own: Tournament) -> None:
        if not isinstance(own, self._kind):
            return
        screens = list(self._screens(own))
        self._shown[own.id] = [placed.key for placed in screens]
        for key, place, screen, priority in screens:
            assert place
            self._board.show(key, place, screen, priority)
        for key in self._board.keys(own.id):
            if key not in self._shown[own.id]:
                self._board.remove(key)
        self._follow_up(own.id)

    async def redraw_all(self) -> None:
        for own_id in [own.id for own in self._live.all()]:
            try:
                if own := self._live.get(own_id):
                    self.present(own)
            except Exception:
                log.exception("tournament %d cannot be drawn", own_id)
            await asyncio.sleep(0)

    def _on_change(self, change: TournamentChange) -> None:
        before, own = change
        if isinstance(own, self._kind) and before and before.place != own.place:
            self._board.drop_chat(own.id, before.place.chat_id)
        self.present(own)

    def _translate(self, owner_id: int) -> None:
        for own in (*self._live.in_chat(owner_id), *self._live.knowing(owner_id)):
            self.present(own)

    def _follow_up(self, own_id: int) -> None:
        """Drop a closed one once its last messages are delivered, so no restart repeats them."""
        own, shown = self._live.get(own_id), self._shown.get(own_id)
        if not isinstance(own, self._kind) or shown is None:
            return
        if not all(map(self._board.is_current, shown)):
            return
        if not own.closed:
            self.delivered.emit(own)
        elif all(key in shown or key.kind == LITTER for key in self._board.keys(own_id)):
            for key in self._shown.pop(own_id):
                self._board.let_go(key)
            self._drop(own_id)
