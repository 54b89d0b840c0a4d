"""Decides which messages an evening has, and which of them ring."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.features.evenings.evening import Ending, Evening, Notice, Stage
from bot.features.evenings.progress import Unreachable
from bot.features.evenings.views import message as views
from bot.platform.storage.database import StorageError
from bot.tables.command import A_FRONT_END
from bot.tables.denials import Denied
from bot.tables.storage.tournaments import TournamentStore
from bot.tables.table import Change
from bot.tables.venue import Place
from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.layout import Placed
from bot.telegram.tournament_presenter import TournamentPresenter
from bot.ui.screens import Screen
from bot.ui.shared import Shared

# These kinds of screen are stored. With a user, a message is in their private chat.
MESSAGE, MENTIONS = "plan", "mentions"


class EveningPresenter:
    def __init__(self, shared: Shared, chat: ChatFrontEnd, store: TournamentStore) -> None:
        self._shared, self._service = shared, shared.service
        self._board, self._username = chat.board, chat.username
        self.all = TournamentPresenter(shared, chat.board, Evening, self._screens, store.drop)
        shared.service.table_changed.subscribe(self._call_those_set_free)
        chat.board.failed.subscribe(self._on_fault)
        chat.events.writing_allowed.subscribe(self._on_writing_allowed)

    def bring_down(self, evening: Evening, user_id: int) -> None:
        self._board.bring_down(
            ScreenKey(evening.id, MESSAGE, 0, 0 if evening.venue.group_id else user_id)
        )
        self.all.present(evening)

    def _screens(self, evening: Evening) -> Iterator[Placed]:
        if not evening.is_shown:
            return
        told = [own for own in evening.told if self._is_to_be_told(evening, own)]
        readers = told if evening.venue.group_id else evening.regulars
        for user_id in readers:
            key = ScreenKey(evening.id, MESSAGE, 0, user_id)
            is_new_to_them = key not in self._board and user_id not in told
            if user_id not in evening.unreachable and not (evening.closed and is_new_to_them):
                yield Placed(
                    key, Place(user_id), self._private(evening, user_id, told), Priority.NOW
                )
        if not evening.venue.group_id:
            return
        texts = self._shared.languages.of(evening.place.chat_id)
        screen = replace(
            views.message(texts, evening, self._username), occasion=_comes_down_for(evening)
        )
        yield Placed(ScreenKey(evening.id, MESSAGE), evening.place, screen, Priority.NEWS)
        missed = [own for own in told if own in evening.unreachable and own not in evening.present]
        if missed and evening.notice not in (Notice.ASKED, Notice.MISSED):
            screen = self._as_a_notice(evening, views.mentions(texts, evening, missed))
            yield Placed(ScreenKey(evening.id, MENTIONS), evening.place, screen, Priority.NEWS)

    def _private(self, evening: Evening, user_id: int, told: list[int]) -> Screen:
        texts = self._shared.languages.of(user_id, evening.place.chat_id)
        if evening.venue.group_id:
            screen = views.notice(texts, evening, user_id)
        else:
            screen = views.message(texts, evening, self._username, user_id)
        if user_id in told:
            return self._as_a_notice(evening, screen)
        is_last_word = evening.closed is Ending.STOPPED and user_id == evening.host
        return replace(screen, occasion=evening.notices + 1) if is_last_word else screen

    def _is_to_be_told(self, evening: Evening, user_id: int) -> bool:
        """Call nobody who is seated already, or is playing another match."""
        if evening.notice is not Notice.CALLED:
            return True
        has_call = ScreenKey(evening.id, MESSAGE, 0, user_id) in self._board
        if user_id in evening.present:
            return has_call and evening.stage is Stage.CALLING and bool(evening.venue.group_id)
        return not self._service.tables.is_busy(user_id) and not self._has_joined(evening, user_id)

    def _has_joined(self, evening: Evening, user_id: int) -> bool:
        """Say whether someone has sat down to it by another button than the call's."""
        if evening.tournament_id:
            own = self._service.tournaments.get(evening.tournament_id)
            return not own or bool(own.closed) or own.knows(user_id)
        return any(table.id in evening.tables for table in self._service.tables.knowing(user_id))

    def _as_a_notice(self, evening: Evening, screen: Screen) -> Screen:
        """Have it posted anew. At night only what is about to begin makes a sound."""
        is_night = self._service.clock.nights_in(evening.place.chat_id).include(self._service.now())
        is_call = evening.notice is Notice.CALLED
        is_urgent = is_call or evening.notice is Notice.REMINDED
        rings = is_urgent or not (is_night or evening.notice is Notice.MISSED)
        return replace(screen, rings=rings, insists=is_call, occasion=evening.notices)

    def _call_those_set_free(self, change: Change) -> None:
        for user_id in change.set_free:
            for own in self._service.tournaments.knowing(user_id):
                if (
                    isinstance(own, Evening)
                    and own.notice is Notice.CALLED
                    and user_id not in own.present
                ):
                    self.all.present(own)

    def _on_fault(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        if key.kind == MESSAGE and key.user_id:
            self._report(key.table_id, Unreachable(key.user_id))

    def _on_writing_allowed(self, user_id: int) -> None:
        for own in self._service.tournaments.knowing(user_id):
            if isinstance(own, Evening):
                self._report(own.id, Unreachable(user_id, is_so=False))

    def _report(self, evening_id: int, step: Unreachable) -> None:
        async def submit() -> None:
            with suppress(Denied, StorageError):
                await self._service.submit_to_tournament(evening_id, step, A_FRONT_END)

        self._shared.tasks.spawn(submit(), f"evening {evening_id}: a notice")


def _comes_down_for(evening: Evening) -> int:
    """Have the group's message posted anew, silently, when all in the group should see it."""
    is_news = evening.notice in (Notice.MOVED, Notice.REZONED, Notice.CALLED, Notice.CANCELLED)
    return evening.notices + 1 if evening.closed is Ending.STOPPED else evening.notices * is_news
