"""Builds the address at which a Mini App opens, with the launch data that Telegram signs."""

import hmac
import json
from base64 import urlsafe_b64encode
from urllib.parse import quote, urlencode

from bot.sandbox.content import Json
from bot.sandbox.telegram import TOKEN, Telegram
from bot.sandbox.world import Chat, User

VERSION = "9.1"


def signed(fields: dict[str, str], token: str = TOKEN) -> str:
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signature = hmac.digest(key, lines.encode(), "sha256").hex()
    return urlencode(fields | {"hash": signature}, quote_via=quote)


def launch_data(telegram: Telegram, user: User, **fields: str) -> str:
    person = {name: value for name, value in user.json().items() if name != "is_bot"}
    if user.id in telegram.chats and telegram.chats[user.id].bot_status == "member":
        person["allows_write_to_pm"] = True
    for_third_parties = urlsafe_b64encode(bytes(64)).decode().rstrip("=")  # nobody here checks it
    common = {
        "user": json.dumps(person, ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(int(telegram.wall_clock())),
        "signature": for_third_parties,
    }
    return signed(common | fields)


def address_opened(telegram: Telegram, user: User, chat: Chat, button: Json) -> str | None:
    """Return the address that the button opens, or None if it opens no Mini App."""
    direct = f"https://t.me/{telegram.bot.username}?startapp="
    if "web_app" in button:
        url = button["web_app"]["url"]
        data = launch_data(telegram, user, query_id=str(telegram.new_id()))
    elif button.get("url", "").startswith(direct) and telegram.switches.main_mini_app:
        start = button["url"].removeprefix(direct)
        url = telegram.switches.main_mini_app + f"?tgWebAppStartParam={start}" * bool(start)
        fields = {"chat_type": chat.type, "chat_instance": str(chat.id)}
        data = launch_data(telegram, user, **fields, **({"start_param": start} if start else {}))
    else:
        return None
    fragment = {"tgWebAppData": data, "tgWebAppVersion": VERSION, "tgWebAppPlatform": "weba"}
    return f"{url}#{urlencode(fragment, quote_via=quote)}"
