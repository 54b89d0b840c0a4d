"""Shares the limit for the whole bot among people and groups.

Each is sure of a share, and may go past it only while the bot has calls to spare. A person's share
is what their private chat can take, however many tables they sit at. A group's is four times that.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.platform.tasks import now
from bot.telegram.delivery.allowance import Claim

PEOPLE_A_GROUP = 4
BURST_SECONDS = 10  # anyone may run this far ahead of their share
REVIEW_SECONDS = 0.1
SECONDS_A_PRIORITY = 1  # waiting this long counts as one step of urgency, so that nothing sticks


class Payers(NamedTuple):
    group_id: int | None
    people: Sequence[int]  # they split the cost equally


class Shares:
    def __init__(self, seconds_a_call: float, spare: Callable[[], int]) -> None:
        self._seconds_a_call = seconds_a_call  # a person's share is one call in this time
        self._spare = spare
        self._paid_up_at: dict[int, float] = {}
        self._waiting: dict[Claim, tuple[Payers, asyncio.Future[None], float]] = {}
        self._is_review_due = False
        self._swept_at = float("-inf")

    async def admit(self, claim: Claim, payers: Payers) -> None:
        if self._pay(payers) or (not self._waiting and self._spare() > 0):
            return
        turn: asyncio.Future[None] = asyncio.Future()
        self._waiting[claim] = payers, turn, now()
        self._review_later()
        try:
            await turn
        finally:
            del self._waiting[claim]

    def _pay(self, payers: Payers) -> bool:
        """Charge a call to its payers. Return False instead if they have no share left."""
        moment, paid_up_at, (group_id, people) = now(), self._paid_up_at, payers
        if moment > self._swept_at + BURST_SECONDS:
            self._swept_at = moment
            self._paid_up_at = paid_up_at = {k: at for k, at in paid_up_at.items() if at > moment}
        horizon = moment + BURST_SECONDS
        able = [own for own in people if paid_up_at.get(own, moment) < horizon]
        if (people and not able) or (group_id and paid_up_at.get(group_id, moment) >= horizon):
            return False
        parts = {own: len(able) for own in able}
        for own, part in (parts | {group_id: PEOPLE_A_GROUP} if group_id else parts).items():
            paid_up_at[own] = max(paid_up_at.get(own, moment), moment) + self._seconds_a_call / part
        return True

    def _review_later(self) -> None:
        if not self._is_review_due:
            self._is_review_due = True
            asyncio.get_running_loop().call_later(REVIEW_SECONDS, self._review)

    def _review(self) -> None:
        def urgency(claim: Claim) -> float:
            return self._waiting[claim][2] + claim.priority * SECONDS_A_PRIORITY

        self._is_review_due, spare = False, self._spare()
        for claim in sorted(self._waiting, key=urgency):
            payers, turn, _ = self._waiting[claim]
            if turn.done():
                continue
            if self._pay(payers) or spare > 0:
                spare -= 1
                turn.set_result(None)
            else:
                self._review_later()
