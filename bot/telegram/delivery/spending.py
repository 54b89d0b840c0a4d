"""Carries what has been spent of the allowances over a restart, even one after `kill -9`.

Each call that counts against a group is kept as a memo for a minute. Memos go to the disk with the
next commit, so no call waits for them, and a kill may lose the newest. The next run therefore
assumes one more call in every group. The limits of a private chat and of the whole bot look back
only a moment, so it assumes that those were spent altogether.
"""

from collections import defaultdict
from itertools import count

from bot.platform.storage.memos import Memos
from bot.platform.tasks import now

MINUTE = 60
TRAVEL_SECONDS = 1  # Telegram counts a call when it gets there
LEASE_SECONDS = 10  # how far ahead a memo says that calls may be made

_SENDING = "may have been sending a minute ago"
_CALL = "call to group "  # followed by the group's id and a serial number
_WAIT = "told to wait in group "  # followed by its id


class Spending:
    def __init__(self, memos: Memos) -> None:
        self._memos = memos
        self._numbers = count()
        self._earlier_calls: dict[int, list[float]] = defaultdict(list)  # by group
        self.last_run_ended_at = float("-inf")  # the latest that it can have made a call

    @property
    def overlaps_last_run(self) -> bool:
        """Tell whether Telegram may still be counting calls that the last run made."""
        return now() < self.last_run_ended_at + MINUTE

    async def load(self) -> None:
        await self._memos.load()
        if self._memos.holds(_SENDING):
            self.last_run_ended_at = self._made_at(_SENDING)
        last_number = 0
        for ending in self._memos.endings_of(_CALL):
            group_id, number = map(int, ending.split())
            self._earlier_calls[group_id].append(self._made_at(_CALL + ending))
            last_number = max(last_number, number)
        self._numbers = count(last_number + 1)

    def take_earlier_calls(self, group_id: int) -> list[float]:
        """Return when the last run made its calls to this group, or may have."""
        calls = self._earlier_calls.pop(group_id, [])
        return [*calls, self.last_run_ended_at] if self.overlaps_last_run else calls

    def seconds_to_wait(self, group_id: int) -> float:
        return self._memos.seconds_left(f"{_WAIT}{group_id}")

    def note_sending(self) -> None:
        """Note that a call is about to be made. This writes only once in a few seconds."""
        lease_left = self._memos.seconds_left(_SENDING) - MINUTE
        if lease_left < LEASE_SECONDS / 2:
            self._memos.keep(_SENDING, MINUTE + LEASE_SECONDS, at_once=lease_left < TRAVEL_SECONDS)

    def note_call(self, group_id: int, *, in_a_burst: bool) -> None:
        """Note a call to a group. In a burst it is written at once, so a kill loses one at most."""
        name = f"{_CALL}{group_id} {next(self._numbers)}"
        self._memos.keep(name, MINUTE + TRAVEL_SECONDS, at_once=in_a_burst)

    def note_wait(self, group_id: int, seconds: float) -> None:
        if seconds > self.seconds_to_wait(group_id):
            self._memos.keep(f"{_WAIT}{group_id}", seconds, at_once=True)

    def _made_at(self, memo: str) -> float:
        return now() + min(self._memos.seconds_left(memo) - MINUTE, 0)
