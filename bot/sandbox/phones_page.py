"""The demo's page: four phones in one group, for one person to play all four."""

from dataclasses import asdict
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.content import Json
from bot.sandbox.phone import Phone
from bot.sandbox.server import HOST
from bot.sandbox.telegram import Telegram
from bot.sandbox.world import Chat, Message

PAGE = Path(__file__).parent / "page"
NAMES = ("Аня", "Борис", "Вера", "Гена")
MESSAGES_SHOWN = 30


def add_page(site: web.Application, telegram: Telegram) -> None:
    phones = [Phone(telegram, telegram.add_user(name)) for name in NAMES]
    group = telegram.add_group("Дача", [phone.user for phone in phones])
    telegram.switches.ephemeral_commands_after = 0
    phones[0].set_bot_status(group, "member")

    async def addressed(request: web.Request) -> tuple[Phone, Chat, Json]:
        body = await request.json()
        phone = phones[body["phone"]]
        return phone, {"group": group, "private": phone.private}[body["chat"]], body

    async def index(request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def state(request: web.Request) -> web.Response:
        return web.json_response([_phone_json(phone, group) for phone in phones])

    async def photo(request: web.Request) -> web.Response:
        sent = telegram.photos[request.match_info["file_id"]]
        return web.Response(body=sent.data, content_type=sent.media_type)

    async def say(request: web.Request) -> web.Response:
        phone, chat, body = await addressed(request)
        phone.say(chat, str(body["text"])[:4096])
        return web.json_response({})

    async def press(request: web.Request) -> web.Response:
        phone, chat, body = await addressed(request)
        # The button as the page showed it, which may be a moment older than the message.
        message = {_key(message): message for message in phone.sees(chat)}[body["message"]]
        try:
            return web.json_response(asdict(await phone.press(message, body["button"])))
        except TimeoutError:
            raise web.HTTPGatewayTimeout from None

    site.middlewares.append(_own_page_only)
    site.router.add_get("/", index)
    site.router.add_get("/state", state)
    site.router.add_get("/photo/{file_id}", photo)
    site.router.add_post("/say", say)
    site.router.add_post("/press", press)
    site.router.add_static("/page", PAGE)


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Other sites open in the same browser can reach loopback too."""
    own_origin = request.headers.get("Origin") in (None, str(request.url.origin()))
    if not own_origin or request.url.host not in (HOST, "localhost"):
        raise web.HTTPForbidden
    try:
        return await handler(request)
    except (LookupError, TypeError, ValueError):
        raise web.HTTPBadRequest from None


def _phone_json(phone: Phone, group: Chat) -> Json:
    chats = {
        "group": (group, group.title),
        "private": (phone.private, phone.telegram.bot.first_name),
    }
    return {
        "name": phone.user.first_name,
        "chats": {
            kind: {
                "title": title,
                "menu": phone.telegram.menu(chat, phone.user),
                "messages": [_message_json(phone, m) for m in phone.sees(chat)[-MESSAGES_SHOWN:]],
            }
            for kind, (chat, title) in chats.items()
        },
    }


def _message_json(phone: Phone, message: Message) -> Json:
    photo = message.content.photo
    return {
        "key": _key(message),
        "sender": message.sender.first_name,
        "own": message.sender is phone.user,
        "ephemeral": message.only_for is not None,
        "photo": photo.sizes()[-1] if photo else None,
        "spans": [asdict(span) for span in message.content.spans],
        "keyboard": message.content.keyboard,
    }


def _key(message: Message) -> str:
    return f"{message.id}/{message.ephemeral_id}"
