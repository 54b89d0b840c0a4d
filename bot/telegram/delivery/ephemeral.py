"""Learns whether ephemeral calls count against a group's allowance, which Telegram does not say.

Unless the operator has said, they are taken to be free until a group answers 429. That group then
counts them for an hour. All groups do, for a week, if the 429 came just where counting them would
have put it, and no group has lately taken more of them than its allowance.
"""

import logging

from bot.platform.recent import HOUR
from bot.platform.storage.memos import Memos

log = logging.getLogger(__name__)

DAY = 24 * HOUR
LEARNT_SECONDS = 7 * DAY

_COUNTED, _FREE = "ephemeral calls count", "ephemeral calls are free"


class EphemeralCost:
    def __init__(self, stated: str, memos: Memos) -> None:
        self.stated = stated  # the value of EPHEMERAL_CALLS
        self._memos = memos

    @property
    def answer(self) -> str:
        """Return what is believed now: `counted`, `free` or `unknown`."""
        if self.stated != "auto":
            return self.stated
        holds = self._memos.holds
        return "counted" if holds(_COUNTED) else "free" if holds(_FREE) else "unknown"

    def counts_in(self, chat_id: int) -> bool:
        if chat_id > 0 or self.stated == "free":
            return False
        return self.answer == "counted" or self._memos.holds(f"{_COUNTED} in {chat_id}")

    def flooded(self, chat_id: int, *, as_if_counted: bool) -> None:
        if self.stated == "auto":
            self._memos.keep(f"{_COUNTED} in {chat_id}", HOUR)
            if as_if_counted and self.answer == "unknown":
                self.learn(counted=True)

    def went_past_the_allowance(self) -> None:
        if self.stated == "auto" and self._memos.seconds_left(_FREE) < LEARNT_SECONDS - DAY:
            self.learn(counted=False)

    def learn(self, *, counted: bool) -> None:
        fact, opposite = (_COUNTED, _FREE) if counted else (_FREE, _COUNTED)
        if not self._memos.holds(fact):
            log.info("%s, it seems", fact)
        self._memos.drop(opposite)
        self._memos.keep(fact, LEARNT_SECONDS)
