"""The locks that keep a table or a tournament from changing twice at once."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary


class Lockable(Protocol):
    @property
    def lock_id(self) -> int: ...


_Held = TypeVar("_Held", bound=Lockable)


class Locks:
    """Keeps a lock for each id, for as long as anybody wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def of(self, own: int) -> asyncio.Lock:
        return self._locks.setdefault(own, asyncio.Lock())

    @asynccontextmanager
    async def of_all(self, ids: Iterable[int]) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for own in sorted(set(ids)):  # always in one order, so that two never deadlock
                await stack.enter_async_context(self.of(own))
            yield

    @asynccontextmanager
    async def holding(
        self, wanted: Callable[[], Sequence[_Held]]
    ) -> AsyncIterator[Sequence[_Held]]:
        """Lock whatever `wanted` returns. It is asked again after a wait, which may change that."""
        held = wanted()
        while True:
            ids = {own.lock_id for own in held}
            async with self.of_all(ids):
                held = wanted()
                if ids.issuperset(own.lock_id for own in held):
                    yield held
                    return
