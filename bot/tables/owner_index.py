"""Finds the ids of the tables or tournaments that a chat, a user or a link has."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Owner = TypeVar("Owner", bound=int | str)


class OwnerIndex(Generic[Owner]):
    def __init__(self) -> None:
        # It holds tuples, since most have one id and a set would take four times the memory.
        self._ids: dict[Owner, tuple[int, ...]] = {}

    def of(self, owner: Owner) -> list[int]:
        """Return an owner's ids, the oldest first."""
        return sorted(self._ids.get(owner, ()))

    def add(self, own_id: int, owners: Iterable[Owner]) -> None:
        alone = (own_id,)
        for owner in owners:
            if own_id not in (held := self._ids.get(owner, ())):
                self._ids[owner] = held + alone

    def change(self, own_id: int, before: set[Owner], after: set[Owner]) -> None:
        for owner in before - after:
            self._ids[owner] = tuple(other for other in self._ids[owner] if other != own_id)
            if not self._ids[owner]:
                del self._ids[owner]
        self.add(own_id, after - before)
