"""Serves the demo's page, where one person plays on several phones, in a group and outside it."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.content import Json
from bot.sandbox.phone import Phone
from bot.sandbox.server import HOST
from bot.sandbox.telegram import Telegram
from bot.sandbox.time_machine import TimeMachine
from bot.sandbox.world import Chat, Message

PAGE = Path(__file__).parent / "page"
# Enough for the largest cup of pairs.
NAMES = (
    *("Аня", "Борис", "Вера", "Гена", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Лёша"),
    *("Маша", "Нина", "Олег", "Петя", "Рита", "Саша", "Таня", "Уля", "Федя", "Юля", "Яна"),
    *("Артём", "Вадим", "Глеб", "Денис", "Ира", "Костя", "Лена", "Миша", "Настя", "Оля"),
)
FIRST_PHONES = 4
MESSAGES_SHOWN = 30
LONGEST_MOVE_SECONDS = 31 * 24 * 3600


class DemoPage:
    """Holds the phones. All are in the friends' chat, which has no bot and serves to pass links."""

    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self.phones = [Phone(telegram, telegram.add_user(name)) for name in NAMES[:FIRST_PHONES]]
        users = [phone.user for phone in self.phones]
        self._group = telegram.add_group("Дача", users)
        self._friends = telegram.add_group("Друзья", users)
        self.phones[0].set_bot_status(self._group, "member")

    async def index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def state(self, request: web.Request) -> web.Response:
        return web.json_response([_phone_json(p, self._chats_of(p)) for p in self.phones])

    async def photo(self, request: web.Request) -> web.Response:
        sent = self._telegram.photos[request.match_info["file_id"]]
        return web.Response(body=sent.data, content_type=sent.media_type)

    async def add_phone(self, request: web.Request) -> web.Response:
        in_group = (await request.json())["in_group"]
        if len(self.phones) == len(NAMES):
            return web.json_response({"text": f"Больше {len(NAMES)} телефонов не поместится."})
        user = self._telegram.add_user(NAMES[len(self.phones)])
        for chat in (self._group, self._friends) if in_group else (self._friends,):
            chat.members.add(user.id)
        self.phones.append(Phone(self._telegram, user))
        return web.json_response({})

    async def clock(self, request: web.Request) -> web.Response:
        loop = asyncio.get_running_loop()
        is_moving = isinstance(loop, TimeMachine) and loop.is_running_forward
        return web.json_response({"now": self._telegram.wall_clock(), "is_moving": is_moving})

    async def move_clock(self, request: web.Request) -> web.Response:
        body, loop = await request.json(), asyncio.get_running_loop()
        seconds = float(body["seconds"])
        if not isinstance(loop, TimeMachine) or not 0 < seconds <= LONGEST_MOVE_SECONDS:
            raise web.HTTPBadRequest
        # It begins once this request has been answered, or the answer would be timed out.
        loop.call_later(0.05, loop.jump if body["is_outage"] else loop.run_forward, seconds)
        return web.json_response({})

    async def say(self, request: web.Request) -> web.Response:
        phone, chat, body = await self._addressed(request)
        phone.say(chat, str(body["text"])[:4096])
        return web.json_response({})

    async def press(self, request: web.Request) -> web.Response:
        phone, chat, body = await self._addressed(request)
        # The button comes as the page showed it, which may be a moment older than the message.
        message = {_key(message): message for message in phone.sees(chat)}[body["message"]]
        if address := phone.open_app(message, body["button"]):
            return web.json_response({"app": address})
        if (url := body["button"].get("url", "")).startswith("https://t.me/share/url?"):
            shared = parse_qs(urlsplit(url).query)
            phone.say(self._friends, "\n".join([*shared["url"], *shared.get("text", ())]))
        try:
            return web.json_response(asdict(await phone.press(message, body["button"])))
        except TimeoutError:
            raise web.HTTPGatewayTimeout from None

    async def open_app(self, request: web.Request) -> web.Response:
        phone, *_ = await self._addressed(request)
        return web.json_response({"app": phone.open_menu_app()})

    async def app_event(self, request: web.Request) -> web.Response:
        """Do what a Mini App has asked of Telegram, as if its user had agreed."""
        phone, _, body = await self._addressed(request)
        if body["event"] == "web_app_request_write_access":
            phone.allow_writing()
        elif body["event"] == "web_app_send_prepared_message":
            phone.share(body["data"]["id"], self._friends)
        return web.json_response({})

    async def _addressed(self, request: web.Request) -> tuple[Phone, Chat, Json]:
        body = await request.json()
        phone = self.phones[body["phone"]]
        return phone, self._chats_of(phone)[body["chat"]], body

    def _chats_of(self, phone: Phone) -> dict[str, Chat]:
        chats = {"group": self._group, "private": phone.private, "friends": self._friends}
        return {kind: chat for kind, chat in chats.items() if phone.user.id in chat.members}


def add_page(site: web.Application, telegram: Telegram) -> None:
    page = DemoPage(telegram)
    telegram.switches.ephemeral_commands_after = 0
    telegram.switches.test_environment = True  # only there does a Mini App open over plain HTTP
    site.middlewares.append(_own_page_only)
    site.router.add_get("/", page.index)
    site.router.add_get("/state", page.state)
    site.router.add_get("/photo/{file_id}", page.photo)
    site.router.add_post("/phones", page.add_phone)
    site.router.add_get("/clock", page.clock)
    site.router.add_post("/clock", page.move_clock)
    site.router.add_post("/say", page.say)
    site.router.add_post("/press", page.press)
    site.router.add_post("/app", page.open_app)
    site.router.add_post("/app-event", page.app_event)
    site.router.add_static("/page", PAGE)


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse requests from other sites, which can reach loopback from the same browser."""
    own_origin = request.headers.get("Origin") in (None, str(request.url.origin()))
    if not own_origin or request.url.host not in (HOST, "localhost"):
        raise web.HTTPForbidden
    try:
        return await handler(request)
    except (LookupError, TypeError, ValueError):
        raise web.HTTPBadRequest from None


def _phone_json(phone: Phone, chats: dict[str, Chat]) -> Json:
    telegram = phone.telegram
    return {
        "name": phone.user.first_name,
        "chats": {
            kind: {
                "title": telegram.bot.first_name if kind == "private" else chat.title,
                "menu": [] if kind == "friends" else telegram.menu(chat, phone.user),
                "messages": [_message_json(phone, m) for m in phone.sees(chat)[-MESSAGES_SHOWN:]],
            }
            for kind, chat in chats.items()
        },
    }


def _message_json(phone: Phone, message: Message) -> Json:
    photo = message.content.photo
    return {
        "key": _key(message),
        "sender": message.sender.first_name,
        "own": message.sender is phone.user,
        "ephemeral": message.only_for is not None,
        "rings": message.sender.is_bot and not message.silent,
        "photo": photo.sizes()[-1] if photo else None,
        "spans": [asdict(span) for span in message.content.spans],
        "keyboard": message.content.keyboard,
    }


def _key(message: Message) -> str:
    return f"{message.id}/{message.ephemeral_id}"
