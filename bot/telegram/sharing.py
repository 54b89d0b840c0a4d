"""Prepares the messages that people send from the Mini App by Telegram's own sheet."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from aiogram.methods import SavePreparedInlineMessage
from aiogram.types import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    LinkPreviewOptions,
    PreparedInlineMessage,
)

from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.inquiries import PATIENCE_SECONDS
from bot.ui.screens import start_link


@dataclass(frozen=True)
class PreparedMessages:
    gate: RateGate
    bot_username: str
    has_main_app: bool

    async def prepare(self, user_id: int, text: str, label: str, payload: str) -> str | None:
        """Return the id of a message with this plain text and link, or None if Telegram fails."""
        link = start_link(self.bot_username, payload)
        to_page = f"https://t.me/{self.bot_username}?startapp={payload}"
        button = InlineKeyboardButton(text=label, url=to_page if self.has_main_app else link)
        content = InputTextMessageContent(
            message_text=f"{text}\n{link}",
            parse_mode=None,
            link_preview_options=LinkPreviewOptions(is_disabled=True),
        )
        markup = InlineKeyboardMarkup(inline_keyboard=[[button]])
        result = InlineQueryResultArticle(
            id=payload, title=text, input_message_content=content, reply_markup=markup
        )
        method = SavePreparedInlineMessage(
            user_id=user_id, result=result, allow_user_chats=True, allow_group_chats=True
        )
        with suppress(Fault, TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                prepared = await self.gate.call(method)
                return prepared.id if isinstance(prepared, PreparedInlineMessage) else None
        return None
