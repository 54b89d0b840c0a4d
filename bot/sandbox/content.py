"""Checks a message's text, photo and keyboard as Telegram does."""

import html
import re
from dataclasses import dataclass
from typing import Any

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.photos import Photo

Json = dict[str, Any]

_TAGS = {
    *("a", "b", "blockquote", "code", "em", "i", "pre", "s", "strong", "u"),
    *("tg-spoiler", "tg-time"),
}
_PIECE = re.compile(r"<(?P<closing>/?)(?P<tag>[^\s>]*)(?P<attributes>[^>]*)(?P<end>>?)|[^<]+")
_BUTTON_ACTIONS = {"callback_data", "url", "disabled", "copy_text", "web_app"}
_ADDRESS = re.compile(r"(?P<scheme>https?)://(?P<host>\[[^\]]+\]|[^/:?#]+)")


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    tags: tuple[str, ...] = ()
    link: str | None = None


@dataclass(frozen=True, slots=True)
class Content:
    spans: tuple[Span, ...]
    keyboard: tuple[tuple[Json, ...], ...] = ()
    photo: Photo | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def mentions(self) -> set[int]:
        links = (re.fullmatch(r"tg://user\?id=(\d+)", span.link or "") for span in self.spans)
        return {int(link[1]) for link in links if link}


def length(text: str) -> int:
    """Return the text's length in UTF-16 units, as Telegram counts it."""
    return len(text.encode("utf-16-le")) // 2


def content_of(text: str, parse_mode: str | None, markup: Json | None) -> Content:
    content = Content(_spans(text, parse_mode), keyboard_of(markup or {}))
    if not content.text.strip():
        raise bad_request("message text is empty")
    if length(content.text) > 4096:
        raise bad_request("message is too long")
    return content


def captioned(photo: Photo, caption: str, parse_mode: str | None, markup: Json | None) -> Content:
    content = Content(_spans(caption, parse_mode), keyboard_of(markup or {}), photo)
    if length(content.text) > 1024:
        raise bad_request("message caption is too long")
    return content


def check_app_buttons(content: Content, chat_type: str, *, test_environment: bool) -> None:
    """Refuse a message that has a `web_app` button in a group, or one with a bad address.

    The test environment takes plain HTTP. Neither takes a host without a dot, such as localhost.
    """
    for app in (b["web_app"] for row in content.keyboard for b in row if "web_app" in b):
        address = _ADDRESS.match(url := app.get("url", ""))
        invalid = f"inline keyboard button Web App URL '{url}' is invalid"
        if not address or not (address["scheme"] == "https" or test_environment):
            raise bad_request(f"{invalid}: Only HTTPS links are allowed")
        if "." not in address["host"] and not address["host"].startswith("["):
            raise bad_request(f"{invalid}: Wrong HTTP URL")
        if chat_type != "private":
            raise bad_request("BUTTON_TYPE_INVALID")


def _spans(text: str, parse_mode: str | None) -> tuple[Span, ...]:
    if parse_mode and parse_mode.upper() != "HTML":
        raise bad_request("unsupported parse_mode")
    return _parse_html(text) if parse_mode else (Span(text),)


def _parse_html(source: str) -> tuple[Span, ...]:
    def fault(what: str, at: int) -> ApiError:
        offset = len(source[:at].encode())
        return bad_request(f"can't parse entities: {what} at byte offset {offset}")

    spans: list[Span] = []
    tags: list[str] = []
    link = None
    for piece in _PIECE.finditer(source):
        tag = piece["tag"]
        if tag is None:
            spans.append(Span(html.unescape(piece[0]), tuple(tags), link if "a" in tags else None))
        elif piece["closing"]:
            if not tags or tags.pop() != tag:
                raise fault("Unexpected end tag", piece.start())
        elif tag not in _TAGS:
            raise fault(f'Unsupported start tag "{tag}"', piece.start())
        elif not piece["end"]:
            raise fault("Unclosed start tag", piece.start())
        else:
            tags.append(tag)
            if href := re.search(r'href="([^"]*)"', piece["attributes"]):
                link = html.unescape(href[1])
    if tags:
        raise bad_request(
            f"can't parse entities: Can't find end tag corresponding to start tag \"{tags[-1]}\""
        )
    return tuple(spans)


def keyboard_of(markup: Json) -> tuple[tuple[Json, ...], ...]:
    rows = tuple(tuple(row) for row in markup.get("inline_keyboard", ()) if row)
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise bad_request("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or len(_BUTTON_ACTIONS & button.keys()) != 1:
            raise bad_request("text buttons are unallowed in the inline keyboard")
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")
        if "copy_text" in button and not 1 <= length(button["copy_text"].get("text", "")) <= 256:
            raise bad_request("BUTTON_COPY_TEXT_INVALID")
        if button.get("style") not in (None, "success", "danger", "primary"):
            raise bad_request("invalid button style specified")
    return rows
