"""What becomes of a table when its chat changes, or Telegram will not deliver its screens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.platform.events import Event
from bot.platform.storage.database import StorageError
from bot.tables.command import A_FRONT_END, Step
from bot.tables.denials import Denied
from bot.tables.reports import HandUndelivered, Muted, PlaceGone
from bot.tables.service.upgrades import MoveChat
from bot.tables.tournament import Cancel, StepForAll
from bot.tables.venue import Place, is_private
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind
from bot.ui.shared import Shared

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
CULPRIT_PATIENCE_SECONDS = 5  # for the update that says who has removed the bot


class ChatEvents:
    """What has happened to a chat, for the features that care. Each gives the chat's id."""

    def __init__(self) -> None:
        self.bot_added, self.bot_removed = Event[int](), Event[int]()
        self.bot_added_or_upgraded = Event[int]()  # in a supergroup, the two look alike
        self.upgraded = Event[int]()  # with its new id
        self.writing_allowed = Event[int]()  # by a person, at the page's request
        self.member_left = Event[int, int]()  # and with the user


class ChatRecovery:
    def __init__(self, shared: Shared, board: MessageBoard, events: ChatEvents) -> None:
        self._service, self._languages, self._tasks = shared.service, shared.languages, shared.tasks
        self._board, self._events = board, events
        self._has_page = bool(shared.settings.web_url)
        board.failed.subscribe(self._on_fault)

    async def muted(self, table_id: int) -> None:
        await self._report(table_id, Muted())

    async def report_to_chat(self, chat_id: int, sweep: StepForAll) -> None:
        await self._apply(partial(self._service.submit_everywhere, chat_id, sweep, A_FRONT_END))

    async def migrated(self, old_id: int, new_id: int) -> None:
        self._events.upgraded.emit(new_id)
        self._languages.move(old_id, new_id)
        self._service.clock.zones.move(old_id, new_id)
        await self._apply(partial(MoveChat(old_id, new_id).carry_out, self._service, A_FRONT_END))

    def _on_fault(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        """Start the remedy for a fault. It changes the table at most once, so it cannot loop."""
        # This is what happens when a player has never started the bot.
        expected = is_private(place.chat_id) and fault.trouble is Trouble.PLACE_GONE
        level = logging.DEBUG if expected else logging.WARNING
        log.log(level, "table %d: %s not delivered: %s", key.table_id, key.kind, fault)
        self._tasks.spawn(self._recover(key, place, fault), f"table {key.table_id}: recovery")

    async def _recover(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        table = self._service.tables.find(key.table_id)
        # Practice can go on without its chat, on the page.
        needs_the_chat = table is not None and table.place == place and not self._has_page
        tournament = self._service.tournaments.get(key.table_id)
        is_tournament = tournament is not None and tournament.place == place
        match fault.trouble:
            case Trouble.MIGRATED:
                await self.migrated(place.chat_id, fault.new_chat_id)
            case Trouble.PLACE_GONE | Trouble.THROWN_OUT if is_tournament:
                submit = self._service.submit_to_tournament
                await self._apply(partial(submit, key.table_id, Cancel(), A_FRONT_END))
            case _ if key.kind == Kind.GROUP_HAND or not table:
                pass  # it may concern that one person; the table message will tell about the chat
            case _ if is_private(place.chat_id) and not needs_the_chat:
                to_group = HandUndelivered(place.chat_id, try_private=False)
                await self._report(key.table_id, to_group)
                self._board.drop_chat(key.table_id, place.chat_id)
            case Trouble.THROWN_OUT if table and table.is_contested and not table.closed:
                await self.muted(key.table_id)
                await asyncio.sleep(CULPRIT_PATIENCE_SECONDS)
                await self._report(key.table_id, PlaceGone())
            case Trouble.PLACE_GONE | Trouble.THROWN_OUT:
                await self._report(key.table_id, PlaceGone())
            case _:  # whatever the refusal says, nobody can see the table
                await self.muted(key.table_id)
        self._board.settled.emit(key)

    async def _report(self, table_id: int, step: Step) -> None:
        await self._apply(partial(self._service.submit, table_id, step, A_FRONT_END))

    async def _apply(self, remedy: Callable[[], Awaitable[object]], delay: float = 0) -> None:
        """Run a remedy until it is stored, because unlike a tap nobody would repeat it."""
        if delay:
            await asyncio.sleep(delay)
        try:
            with suppress(Denied):  # the table has closed, or the person was not playing
                await remedy()
        except StorageError:
            self._tasks.spawn(self._apply(remedy, RETRY_SECONDS), "a change in a chat")
