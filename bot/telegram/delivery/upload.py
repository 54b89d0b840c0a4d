"""Uploads a picture, which is drawn off the event loop only when its turn comes to be sent."""

import logging
from collections.abc import AsyncGenerator

from aiogram import Bot
from aiogram.types import InputFile

from bot.ui.pictures.drawn import png_of
from bot.ui.pictures.subjects import Subject

log = logging.getLogger(__name__)


class Upload(InputFile):
    def __init__(self, subject: Subject) -> None:
        super().__init__("kozel.png")
        self._subject = subject

    async def read(self, bot: Bot) -> AsyncGenerator[bytes, None]:
        try:
            png = await png_of(self._subject)
        except Exception:  # Telegram refuses an empty file, and the caption is then sent alone
            log.exception("a picture cannot be drawn")
            png = b""
        yield png
