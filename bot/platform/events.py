"""Lets one part hear from another that knows nothing of it."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVarTuple

log = logging.getLogger(__name__)

_Arguments = TypeVarTuple("_Arguments")


class Event(Generic[*_Arguments]):
    """Calls its listeners in the order in which they subscribed."""

    def __init__(self, subject: Callable[[*_Arguments], str] | None = None) -> None:
        self._subject = subject  # names, for the log, what has happened
        self._listeners: list[Callable[[*_Arguments], object]] = []

    def subscribe(self, listener: Callable[[*_Arguments], object]) -> None:
        self._listeners.append(listener)

    def emit(self, *arguments: *_Arguments) -> None:
        """Call every listener. One that fails is logged, since what has happened still stands."""
        for listener in self._listeners:
            try:
                listener(*arguments)
            except Exception:
                subject = self._subject(*arguments) if self._subject else "an event"
                log.exception("%s: a listener failed", subject)
