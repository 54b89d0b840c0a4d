"""A handler names the buttons and the commands that it answers."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from bot.telegram.handlers.requests import Tap, Typed
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens.buttons import Op

Reply = Screen | list[Screen] | None
OnTap = Callable[[Tap], Awaitable[Toast | None]]  # None: it will be answered later
OnCommand = Callable[[Typed], Awaitable[Reply]]

_Tapped = TypeVar("_Tapped", bound=Callable[[Any, Tap], Awaitable[Toast | None]])
_Commanded = TypeVar("_Commanded", bound=Callable[[Any, Typed], Awaitable[Reply]])


def on_tap(*ops: Op) -> Callable[[_Tapped], _Tapped]:
    return lambda method: _marked(method, ops=ops)


def on_command(*names: str) -> Callable[[_Commanded], _Commanded]:
    return lambda method: _marked(method, commands=names)


def tap_routes(handlers: Iterable[object]) -> dict[Op, OnTap]:
    return _routes(handlers, "ops")


def command_routes(handlers: Iterable[object]) -> dict[str, OnCommand]:
    return _routes(handlers, "commands")


_Method = TypeVar("_Method")


def _marked(method: _Method, **marks: object) -> _Method:
    vars(method).update(marks)
    return method


def _routes(handlers: Iterable[object], mark: str) -> dict[Any, Any]:
    methods = (m for own in handlers for _, m in inspect.getmembers(own, inspect.ismethod))
    return {key: method for method in methods for key in getattr(method, mark, ())}
