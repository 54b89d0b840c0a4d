"""What becomes of a table when its chat changes, or Telegram will not deliver its screens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.cups.commands import Cancel, CupStep, EntrantGone
from bot.league.scorekeeper import Scorekeeper
from bot.runtime.tasks import Tasks
from bot.storage.database import StorageError
from bot.storage.screens import ScreenKey
from bot.tables.automatic import HandUndelivered, MemberGone, Muted, PlaceGone
from bot.tables.denials import Denied
from bot.tables.placing import MoveChat
from bot.tables.rights import A_FRONT_END, Step
from bot.tables.service.service import TableService
from bot.tables.venue import Place
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.greeter import Greeter
from bot.telegram.keys import Kind
from bot.telegram.messages import is_private
from bot.ui.languages import Languages

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
CULPRIT_PATIENCE_SECONDS = 5  # for the update that says who has removed the bot

Remedy = Callable[[], Awaitable[object]]


class ChatRecovery:
    def __init__(
        self,
        service: TableService,
        board: MessageBoard,
        scorekeeper: Scorekeeper,
        languages: Languages,
        greeter: Greeter,
        tasks: Tasks,
    ) -> None:
        self._greeter = greeter
        self._scorekeeper = scorekeeper
        self._languages = languages
        self._service = service
        self._board = board
        self._tasks = tasks

    async def muted(self, table_id: int) -> None:
        await self._report(table_id, Muted())

    async def place_gone(self, table_id: int, removed_by: int | None = None) -> None:
        await self._report(table_id, PlaceGone(removed_by))

    async def member_left(self, table_id: int, user_id: int, removed_by: int | None) -> None:
        await self._report(table_id, MemberGone(user_id, removed_by))

    async def cup_lost_its_place(self, cup_id: int) -> None:
        await self._report_to_cup(cup_id, Cancel())

    async def entrant_left(self, cup_id: int, user_id: int) -> None:
        await self._report_to_cup(cup_id, EntrantGone(user_id))

    async def migrated(self, old_id: int, new_id: int) -> None:
        async def move() -> None:
            self._languages.move(old_id, new_id)
            async with self._scorekeeper.lock:
                await self._service.move_chat(MoveChat(old_id, new_id), A_FRONT_END)

        self._greeter.skip(new_id)
        await self._apply(move)

    def on_fault(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        """Each remedy changes the table at most once, so a lasting fault starts no loop."""
        expected = (
            is_private(place.chat_id) and fault.trouble is Trouble.PLACE_GONE
        )  # never started the bot
        level = logging.DEBUG if expected else logging.WARNING
        log.log(level, "table %d: %s not delivered: %s", key.table_id, key.kind, fault)
        self._tasks.spawn(self._recover(key, place, fault), f"table {key.table_id}: recovery")

    async def _recover(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        table = self._service.tables.find(key.table_id)
        stands_there = table is not None and table.place == place
        match fault.trouble:
            case Trouble.MIGRATED:
                await self.migrated(place.chat_id, fault.new_chat_id)
            case Trouble.PLACE_GONE | Trouble.THROWN_OUT if self._service.cups.find(key.table_id):
                await self.cup_lost_its_place(key.table_id)
            case _ if key.kind == Kind.GROUP_HAND or not table:
                pass  # it may concern that one person; the table message will tell about the chat
            case _ if is_private(place.chat_id) and not stands_there:
                to_group = HandUndelivered(place.chat_id, try_private=False)
                await self._report(key.table_id, to_group)
                self._board.drop_chat(key.table_id, place.chat_id)
            case Trouble.THROWN_OUT if table and table.is_contested and not table.closed:
                await self.muted(key.table_id)
                await asyncio.sleep(CULPRIT_PATIENCE_SECONDS)
                await self.place_gone(key.table_id)
            case Trouble.PLACE_GONE | Trouble.THROWN_OUT:
                await self.place_gone(key.table_id)
            case _:  # whatever the refusal says, nobody can see the table
                await self.muted(key.table_id)
        self._board.on_settled(key)

    async def _report(self, table_id: int, step: Step) -> None:
        await self._apply(partial(self._service.submit, table_id, step, A_FRONT_END))

    async def _report_to_cup(self, cup_id: int, step: CupStep) -> None:
        await self._apply(partial(self._service.submit_to_cup, cup_id, step, A_FRONT_END))

    async def _apply(self, remedy: Remedy, delay: float = 0) -> None:
        """Unlike a tap, this cannot be refused, and nobody would repeat it."""
        if delay:
            await asyncio.sleep(delay)
        try:
            with suppress(Denied):  # the table has closed, or the person was not playing
                await remedy()
        except StorageError:
            self._tasks.spawn(self._apply(remedy, RETRY_SECONDS), "a change in a chat")
