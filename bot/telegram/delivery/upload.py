"""Uploads a picture, which is drawn off the event loop only when its turn comes to be sent."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from aiogram import Bot
from aiogram.types import InputFile

from bot.ui.pictures.draw import draw
from bot.ui.pictures.subjects import Subject

log = logging.getLogger(__name__)


def _give_way_to_taps() -> None:
    if sys.platform == "linux":  # elsewhere, this would slow the whole process
        with suppress(OSError):
            os.nice(10)


_DRAWING_THREAD = ThreadPoolExecutor(1, initializer=_give_way_to_taps)
_drawn = lru_cache(maxsize=32)(draw)


class Upload(InputFile):
    def __init__(self, subject: Subject) -> None:
        super().__init__("kozel.png")
        self._subject = subject

    async def read(self, bot: Bot) -> AsyncGenerator[bytes, None]:
        loop = asyncio.get_running_loop()
        try:
            png = await loop.run_in_executor(_DRAWING_THREAD, _drawn, self._subject)
        except Exception:  # Telegram refuses an empty file, and the caption is then sent alone
            log.exception("a picture cannot be drawn")
            png = b""
        yield png
