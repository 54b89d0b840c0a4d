"""How a command finds its handler."""

import inspect
from collections import ChainMap
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from bot.tables.command import Command, StepOf
from bot.tables.denials import Denial, Denied
from bot.ui.requests import Operation, Press

Handler = Callable[[Any, Any], Awaitable[Any]]  # of a press and its command


_Method = TypeVar("_Method")


def handles(*kinds: type[Command]) -> Callable[[_Method], _Method]:
    """Mark a method as the handler of these commands."""
    return partial(mark, "handles", kinds)


def mark(name: str, values: Iterable[object], method: _Method) -> _Method:
    vars(method).setdefault(name, []).extend(values)
    return method


def marked(name: str, handlers: Iterable[object]) -> dict[Any, Any]:
    """Return the handlers' methods that have this mark, by each of the mark's values."""
    methods = (m for own in handlers for _, m in inspect.getmembers(own, inspect.ismethod))
    return {value: method for method in methods for value in getattr(method, name, ())}


class Routes:
    """The handlers of one front end, which come before those that both share."""

    def __init__(self, shared: "Routes | None" = None) -> None:
        self._handlers: ChainMap[type[Command], Handler] = (
            shared._handlers.new_child() if shared else ChainMap()
        )

    def add(self, *handlers: object) -> None:
        self._handlers.update(marked("handles", handlers))

    async def carry_out(self, press: Press, command: Command) -> Any:
        """Run the command's handler. A step needs none: it is just submitted."""
        handler = self._handlers.get(type(command))
        if not handler and isinstance(command, StepOf):
            return await press.give(command)
        if not handler:  # it belongs to the other front end
            raise Denied(Denial.STALE_BUTTON)
        if isinstance(command, Operation):
            await command.authorize(press)
        return await handler(press, command)
