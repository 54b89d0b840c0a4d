"""Draws pictures off the event loop, and keeps the latest."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from bot.platform.niceness import lower_this_thread
from bot.ui.pictures.draw import draw
from bot.ui.pictures.subjects import Subject

_DRAWING_THREAD = ThreadPoolExecutor(1, initializer=lower_this_thread)
_drawn = lru_cache(maxsize=32)(draw)


async def png_of(subject: Subject) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, _drawn, subject)
