"""The parts of the bot that a feature's `install` is given."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any

from bot.telegram.front_end import ChatFrontEnd
from bot.ui.shared import Shared
from bot.web.front_end import PageFrontEnd


@dataclass(frozen=True)
class Parts:
    shared: Shared
    chat: ChatFrontEnd  # for a feature's `chat` module alone
    page: PageFrontEnd  # for its `page` module alone
    stack: AsyncExitStack  # which is closed when the bot stops
    # These are awaited in order, once the tables can be read and before anyone is served.
    loading: list[Callable[[], Awaitable[object]]] = field(default_factory=list)
    # These are then run in the background, each under its name, until the bot stops.
    running: dict[str, Callable[[], Coroutine[Any, Any, object]]] = field(default_factory=dict)
