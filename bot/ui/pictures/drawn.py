"""Draws pictures off the event loop, and keeps the latest."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache

from bot.ui.pictures.draw import draw
from bot.ui.pictures.subjects import Subject


def _give_way_to_taps() -> None:
    if sys.platform == "linux":  # elsewhere, this would slow the whole process
        with suppress(OSError):
            os.nice(10)


_DRAWING_THREAD = ThreadPoolExecutor(1, initializer=_give_way_to_taps)
_drawn = lru_cache(maxsize=32)(draw)


async def png_of(subject: Subject) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, _drawn, subject)
