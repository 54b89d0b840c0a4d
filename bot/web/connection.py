"""One page's socket, from its hello to its close.

Nothing is queued for it. A slow reader is sent the table as it is once it can take more.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import WSMsgType, web
from pydantic import ValidationError
from pydantic_core import to_json

from bot.runtime.tasks import now
from bot.runtime.throttle import Throttle
from bot.services.door import Door
from bot.services.languages import Languages
from bot.web.drawing.easel import Easel, Projector, Viewed
from bot.web.gallery import Gallery
from bot.web.launch import Launch, Launches
from bot.web.orders import Orders, answer
from bot.web.refusals import TurnedAway, Why, farewell
from bot.web.reviews import Reviews
from bot.web.viewer import Viewer
from bot.web.wire import (
    SAID,
    Command,
    Go,
    Hello,
    Looking,
    Ping,
    Pong,
    Raised,
    Read,
    Said,
    Seen,
    Sent,
    Update,
)
from bot.wording.texts import Texts

LARGEST_FRAME = 8192  # bytes; launch data is under 2,000
FRAMES_A_SECOND, FRAMES_AT_ONCE = 10, 50
HELLO_SECONDS = 15
HEARTBEAT_SECONDS = 20  # of silence before a ping, and half as long again for its answer
CLOSING_SECONDS = 1

_JOINING = ("sit", "take", "queue")  # for which an onlooker must be in the chat this very moment


@dataclass(frozen=True)
class Services:
    door: Door
    languages: Languages
    launches: Launches
    gallery: Gallery
    orders: Orders
    reviews: Reviews
    projector: Projector
    hellos: Throttle  # by user
    commands: Throttle


class _Closed(Exception):
    pass


class Connection:
    def __init__(
        self, services: Services, socket: web.WebSocketResponse, admit: Callable[[], bool]
    ) -> None:
        """`admit` asks for one of the places that are kept for people who have signed in."""
        self._services = services
        self._socket = socket
        self._admit = admit
        self._easel = Easel(services.projector)
        self._paid_up_at = now()
        self._launch: Launch | None = None
        self._review: tuple[Command, asyncio.Task[None]] | None = None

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
        services.languages.note_app(launch.person.id, launch.language_code)
        if not services.hellos.allows(launch.person.id):
            raise TurnedAway(Why.TOO_FAST)
        if launch.person.id in services.door.access.banned:
            raise TurnedAway(Why.BANNED)
        wanted = hello.table or launch.start_param.removeprefix("t")
        if not self._admit():
            raise TurnedAway(Why.FULL)
        table = await services.gallery.table_for(launch.person, wanted)
        with services.gallery.viewing(launch.person, table) as viewer:
            await viewer.check_rights()
            if hello.looking:
                viewer.look()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_current(viewer))
                while True:
                    services.launches.is_open(launch)
                    await self._hear(viewer, await self._receive(), tasks)

    async def _hello(self) -> Hello:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                while not (said := await self._receive()):
                    pass
        except TimeoutError:
            raise _Closed from None
        if not isinstance(said, Hello):
            raise TurnedAway(Why.MALFORMED)
        return said

    async def _receive(self) -> Said | None:
        """None for the protocol's own pings and pongs, which count against the limit too."""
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
            return SAID.validate_json(frame.data)
        except ValidationError:
            raise TurnedAway(Why.MALFORMED) from None

    async def _hear(self, viewer: Viewer, said: Said | None, tasks: asyncio.TaskGroup) -> None:
        match said:
            case Command() | Raised() if not self._services.commands.allows(viewer.person.id):
                raise TurnedAway(Why.TOO_FAST)
            case Command(name="review"):
                await viewer.check_rights()
                await self._drop_review()
                self._review = said, tasks.create_task(self._send_review(viewer, said))
            case Command():
                await viewer.check_rights(afresh=said.name in _JOINING)
                viewer.look()
                outcome = await self._services.orders.carry_out(viewer, said, self._texts(viewer))
                await self._send_changes(viewer)
                await self._send(outcome)
            case Seen():
                viewer.saw(said.summons)
            case Looking(looking=True):
                viewer.look()
            case Looking():
                viewer.look_away()
            case Read():
                viewer.lessons_read = said.position, said.lessons
            case Raised():
                await self._raised(viewer, said)
            case Ping():
                await self._send(Pong(type="pong"))
            case Hello():
                raise TurnedAway(Why.MALFORMED)

    async def _raised(self, viewer: Viewer, raised: Raised) -> None:
        meant = self._services.gallery.meant_by_raising(viewer, raised.unused_ms / 1000)
        if len(meant) == 1:
            viewer.go_to(meant[0])
        elif meant:
            await self._send(Go(type="go", table=""))

    async def _send_elsewhere(self, viewer: Viewer) -> None:
        """Sends the page to the table that is meant. It stays here if they may not see that one."""
        table_id, viewer.going_to = viewer.going_to, None
        if table_id is None or table_id == viewer.table.id:
            return
        if await self._services.gallery.if_allowed(viewer.person, table_id):
            await self._send(Go(type="go", table=f"{table_id:x}"))

    async def _keep_current(self, viewer: Viewer) -> None:
        viewer.has_news.set()
        while True:
            await viewer.has_news.wait()
            await self._send_changes(viewer)

    async def _send_changes(self, viewer: Viewer) -> None:
        await viewer.check_rights()
        if not viewer.has_news.is_set():
            return
        viewer.has_news.clear()
        door, table = self._services.door, viewer.table
        others = self._services.gallery.others(viewer) if viewer.others_have_changed else None
        viewer.others_have_changed = False
        viewed = Viewed(table, viewer.person.id, viewer.seat, viewer.summons, others)
        due_at = door.due_at(table) or door.answer_due_at(table)
        changed = self._easel.changes(self._texts(viewer), viewed, due_at)
        if changed:  # or the very frame would tell that a secret offer has been answered
            await self._send(Update(type="update", now=round(door.now(), 1), changed=changed))
        await self._send_elsewhere(viewer)

    async def _send_review(self, viewer: Viewer, command: Command) -> None:
        async for frame in self._services.reviews.frames(viewer, command, self._texts(viewer)):
            await self._send(frame)

    async def _drop_review(self) -> None:
        """It is answered, or the page would ask for it again on its next socket."""
        if self._review:
            command, sending = self._review
            if sending.cancel():
                await self._send(answer(command, done=False))

    def _texts(self, viewer: Viewer) -> Texts:
        languages = self._services.languages
        return languages.of(viewer.person.id, viewer.table.place.chat_id)

    async def _send(self, frame: Sent) -> None:
        await self._socket.send_frame(to_json(frame), WSMsgType.TEXT)

    async def _say_farewell(self, why: Why) -> None:
        """In every language, to someone who is not known."""
        languages, launch = self._services.languages, self._launch
        catalogues = [languages.of(launch.person.id)] if launch else languages.catalogues.values()
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._send(farewell(why, catalogues))
