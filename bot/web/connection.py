"""One page's socket, from its hello to its close.

Nothing is queued for it. A slow reader is sent its place as it is once it can take more.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from bot.platform.tasks import now
from bot.platform.throttle import Throttle
from bot.tables.service.names import keep_name
from bot.web import wire
from bot.web.launch import Launch, Launches
from bot.web.navigator import Navigator, Surroundings
from bot.web.reader import Reader
from bot.web.refusals import TurnedAway, Why, farewell

FRAMES_A_SECOND, FRAMES_AT_ONCE = 10, 50
HELLO_SECONDS = 15
CLOSING_SECONDS = 1


@dataclass(frozen=True)
class Services:
    around: Surroundings
    launches: Launches
    hellos: Throttle  # by user
    commands: Throttle

    def admit(self, launch: Launch) -> Navigator:
        """Return a navigator for someone who has signed in, or raise `TurnedAway`."""
        shared = self.around.shared
        shared.languages.note_app(launch.person.id, launch.language_code)
        if not self.hellos.allows(launch.person.id):
            raise TurnedAway(Why.TOO_FAST)
        if launch.person.id in shared.service.access.banned:
            raise TurnedAway(Why.BANNED)
        return Navigator(self.around, Reader(launch.person))

    async def first_frame(self, said: bytes) -> wire.Update | None:
        """Answer a hello that came over HTTP, which is ready well before a socket is.

        A link that seats its reader, and every refusal, is left to the socket.
        """
        with suppress(TurnedAway, ValidationError):
            hello = wire.Hello.model_validate_json(said)
            launch = self.launches.check(hello.launch)
            if hello.table or hello.screen or not self.around.link_in(launch.start_param):
                navigator = self.admit(launch)
                await navigator.start(hello, launch.start_param)
                return await navigator.changes()
        return None


class _Closed(Exception):
    pass


class Connection:
    def __init__(
        self, services: Services, socket: web.WebSocketResponse, admit: Callable[[], bool]
    ) -> None:
        """`admit` asks for one of the places that are kept for people who have signed in."""
        self._services, self._shared = services, services.around.shared
        self._socket, self._admit = socket, admit
        self._moving = asyncio.Lock()  # It is held while the place changes or is drawn.
        self._is_looking = False
        self._paid_up_at = now()
        self._launch: Launch | None = None

    async def serve(self) -> None:
        try:
            await self._show()
        except* TurnedAway as refused:
            first = refused.exceptions[0]
            assert isinstance(first, TurnedAway)
            await self._say_farewell(first.why)
        except* (_Closed, ConnectionError):
            pass

    async def _show(self) -> None:
        services, hello = self._services, await self._hello()
        self._launch = launch = services.launches.check(hello.launch)
        navigator, self._is_looking = services.admit(launch), hello.looking
        if not self._admit():
            raise TurnedAway(Why.FULL)
        with services.around.pages.keeping(navigator.reader):
            await asyncio.shield(keep_name(self._shared.service, launch.person))
            await navigator.start(hello, launch.start_param)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_current(navigator, tasks))
                while True:
                    services.launches.note_open(launch)
                    await self._hear(navigator, await self._receive(), tasks)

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

    async def _hear(
        self, navigator: Navigator, said: wire.Said | None, tasks: asyncio.TaskGroup
    ) -> None:
        reader = navigator.reader
        is_costly = isinstance(said, wire.Given | wire.Visit | wire.Raised)
        if is_costly and not self._services.commands.allows(reader.person.id):
            raise TurnedAway(Why.TOO_FAST)
        if reader.person.id in self._shared.service.access.banned:
            raise TurnedAway(Why.BANNED)
        match said:
            case wire.Given():
                await self._carry_out(navigator, said, tasks)
            case wire.Visit():
                async with self._moving:
                    await navigator.visit(said.table, said.screen, said.group)
                await self._send_changes(navigator, tasks)
                await self._send(wire.Pong(type="pong"))  # even if the place is the same
            case wire.Seen() if reader.page:
                reader.page.saw(said.summons)
            case wire.Looking():
                self._is_looking = said.looking
                if page := reader.page:
                    (page.look if said.looking else page.look_away)()
            case wire.Read() if reader.page:
                reader.page.lessons_read = said.position, said.lessons
            case wire.Raised():
                await self._raised(reader, said)
            case wire.Ping():
                await self._send(wire.Pong(type="pong"))
            case wire.Hello():
                raise TurnedAway(Why.MALFORMED)

    async def _carry_out(
        self, navigator: Navigator, frame: wire.Given, tasks: asyncio.TaskGroup
    ) -> None:
        async with self._moving:
            await navigator.check_table(frame.command)
        self._is_looking = True
        if page := navigator.reader.page:
            page.look()
        answer, lead = await navigator.carry_out(frame)
        async with self._moving:
            await navigator.follow(lead, frame.command)
        await self._send_changes(navigator, tasks)
        await self._send(answer)

    async def _raised(self, reader: Reader, raised: wire.Raised) -> None:
        meant = self._services.around.pages.meant_by_raising(reader, raised.unused_ms / 1000)
        if len(meant) == 1:
            reader.go_to(meant[0])
        elif meant:
            await self._send(wire.WhichTable(type="which"))

    async def _keep_current(self, navigator: Navigator, tasks: asyncio.TaskGroup) -> None:
        while True:
            await navigator.reader.has_news.wait()
            await self._send_changes(navigator, tasks)

    async def _send_changes(self, navigator: Navigator, tasks: asyncio.TaskGroup) -> None:
        async with self._moving:
            update = await navigator.changes(is_looking=self._is_looking)
            if later := navigator.later:
                navigator.later = None
                tasks.create_task(navigator.add_when_ready(navigator.reader.screen, later))
        if update:  # The lock is free, so that a reader who is slow to take this can still move.
            await self._send(update)

    async def _send(self, frame: wire.Sent) -> None:
        await self._socket.send_frame(to_json(frame), WSMsgType.TEXT)

    async def _say_farewell(self, why: Why) -> None:
        """Say why the socket is closing, in every language if the reader is not known."""
        languages, launch = self._shared.languages, self._launch
        catalogues = [languages.of(launch.person.id)] if launch else languages.catalogues.values()
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._send(farewell(why, catalogues))
