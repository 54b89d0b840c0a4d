"""One page's socket, from its hello to its close.

Nothing is queued for it. A slow reader is sent the table as it is once it can take more.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from bot.platform.tasks import now
from bot.platform.throttle import Throttle
from bot.tables.command import Role
from bot.tables.denials import Denied
from bot.ui.screens import Toast, decode
from bot.ui.shared import Shared
from bot.ui.wording.texts import Texts
from bot.web import wire
from bot.web.commands import PageCommands, answer
from bot.web.drawing.differ import PageDiffer, Viewed
from bot.web.launch import Launch, Launches
from bot.web.open_page import OpenPage
from bot.web.open_pages import OpenPages
from bot.web.refusals import TurnedAway, Why, farewell
from bot.web.wire import Given

FRAMES_A_SECOND, FRAMES_AT_ONCE = 10, 50
HELLO_SECONDS = 15
CLOSING_SECONDS = 1


@dataclass(frozen=True)
class Services:
    shared: Shared
    launches: Launches
    pages: OpenPages
    page_commands: PageCommands
    new_differ: Callable[[], PageDiffer]
    hellos: Throttle  # by user
    commands: Throttle


class _Closed(Exception):
    pass


class Connection:
    def __init__(
        self, services: Services, socket: web.WebSocketResponse, admit: Callable[[], bool]
    ) -> None:
        """`admit` asks for one of the places that are kept for people who have signed in."""
        self._services, self._shared = services, services.shared
        self._socket, self._admit = socket, admit
        self._differ = services.new_differ()
        self._paid_up_at = now()
        self._launch: Launch | None = None
        self._following: asyncio.Task[None] | None = None  # frames that follow an answer

    async def serve(self) -> None:
        try:
            await self._show_table()
        except* TurnedAway as refused:
            first = refused.exceptions[0]
            assert isinstance(first, TurnedAway)
            await self._say_farewell(first.why)
        except* (_Closed, ConnectionError):
            pass

    async def _show_table(self) -> None:
        services, hello = self._services, await self._hello()
        self._launch = launch = services.launches.check(hello.launch)
        self._shared.languages.note_app(launch.person.id, launch.language_code)
        if not services.hellos.allows(launch.person.id):
            raise TurnedAway(Why.TOO_FAST)
        if launch.person.id in self._shared.service.access.banned:
            raise TurnedAway(Why.BANNED)
        wanted = hello.table or launch.start_param.removeprefix("t")
        if not self._admit():
            raise TurnedAway(Why.FULL)
        table = await services.pages.table_for(launch.person, wanted)
        with services.pages.viewing(launch.person, table) as page:
            await page.check_rights()
            if hello.looking:
                page.look()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_current(page))
                while True:
                    services.launches.note_open(launch)
                    await self._hear(page, await self._receive(), tasks)

    async def _hello(self) -> wire.Hello:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                while not (said := await self._receive()):
                    pass
        except TimeoutError:
            raise _Closed from None
        if not isinstance(said, wire.Hello):
            raise TurnedAway(Why.MALFORMED)
        return said

    async def _receive(self) -> wire.Said | None:
        """Return the next frame, or None for a ping or a pong, which counts towards the limit."""
        frame = await self._socket.receive()
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
            raise _Closed
        self._paid_up_at = max(self._paid_up_at, now()) + 1 / FRAMES_A_SECOND
        if self._paid_up_at - now() > FRAMES_AT_ONCE / FRAMES_A_SECOND:
            raise TurnedAway(Why.TOO_FAST)
        if frame.type is WSMsgType.PING:
            await self._socket.pong(frame.data)
        if frame.type in (WSMsgType.PING, WSMsgType.PONG):
            return None
        try:
            return wire.SAID.validate_json(frame.data)
        except ValidationError:
            raise TurnedAway(Why.MALFORMED) from None

    async def _hear(self, page: OpenPage, said: wire.Said | None, tasks: asyncio.TaskGroup) -> None:
        match said:
            case wire.Given() | wire.Raised() if not self._services.commands.allows(page.person.id):
                raise TurnedAway(Why.TOO_FAST)
            case wire.Given():
                await self._carry_out(page, said, tasks)
            case wire.Seen():
                page.saw(said.summons)
            case wire.Looking(looking=True):
                page.look()
            case wire.Looking():
                page.look_away()
            case wire.Read():
                page.lessons_read = said.position, said.lessons
            case wire.Raised():
                await self._raised(page, said)
            case wire.Ping():
                await self._send(wire.Pong(type="pong"))
            case wire.Hello():
                raise TurnedAway(Why.MALFORMED)

    async def _carry_out(self, page: OpenPage, frame: Given, tasks: asyncio.TaskGroup) -> None:
        is_joining = False  # To join a table, an onlooker must be in its chat at this very moment.
        with suppress(Denied):
            is_joining = Role.MEMBER in decode(frame.command)[1].roles
        await page.check_rights(afresh=is_joining)
        page.look()
        outcome = await self._services.page_commands.carry_out(page, frame, self._texts(page))
        await self._send_changes(page)
        await self._send(answer(frame, outcome if isinstance(outcome, Toast) else Toast()))
        if not isinstance(outcome, Toast):
            if self._following:  # the page shows one such thing at a time
                self._following.cancel()
            self._following = tasks.create_task(self._send_all(outcome))

    async def _send_all(self, frames: AsyncIterator[wire.Sent]) -> None:
        async for frame in frames:
            await self._send(frame)

    async def _raised(self, page: OpenPage, raised: wire.Raised) -> None:
        meant = self._services.pages.meant_by_raising(page, raised.unused_ms / 1000)
        if len(meant) == 1:
            page.go_to(meant[0])
        elif meant:
            await self._send(wire.Go(type="go", table=""))

    async def _send_elsewhere(self, page: OpenPage) -> None:
        """Send the page to the table that is meant, if its reader may see that one."""
        table_id, page.going_to = page.going_to, None
        if table_id is None or table_id == page.table.id:
            return
        if await self._services.pages.if_allowed(page.person, table_id):
            await self._send(wire.Go(type="go", table=f"{table_id:x}"))

    async def _keep_current(self, page: OpenPage) -> None:
        page.has_news.set()
        while True:
            await page.has_news.wait()
            await self._send_changes(page)

    async def _send_changes(self, page: OpenPage) -> None:
        await page.check_rights()
        if not page.has_news.is_set():
            return
        page.has_news.clear()
        service, table = self._shared.service, page.table
        others = self._services.pages.others(page) if page.others_have_changed else None
        page.others_have_changed = False
        viewed = Viewed(table, page.person, page.seat, page.summons, others)
        due_at = self._shared.timers.due_at(table) or self._shared.timers.answer_due_at(table)
        changed = self._differ.changes(self._texts(page), viewed, due_at)
        if changed:  # or the very frame would tell that a secret offer has been answered
            update = wire.Update(type="update", now=round(service.now(), 1), changed=changed)
            await self._send(update)
        await self._send_elsewhere(page)

    def _texts(self, page: OpenPage) -> Texts:
        return self._shared.languages.of(page.person.id, page.table.place.chat_id)

    async def _send(self, frame: wire.Sent) -> None:
        await self._socket.send_frame(to_json(frame), WSMsgType.TEXT)

    async def _say_farewell(self, why: Why) -> None:
        """Say why the socket is closing, in every language if the reader is not known."""
        languages, launch = self._shared.languages, self._launch
        catalogues = [languages.of(launch.person.id)] if launch else languages.catalogues.values()
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._send(farewell(why, catalogues))
