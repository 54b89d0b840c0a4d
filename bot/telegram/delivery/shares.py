"""Shares the limit for the whole bot among people and groups.

Each is sure of a share, and may go past it only while the bot has calls to spare. A person's is as
much as their private chat can take, however many tables they sit at. A group's is four people's.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.runtime.tasks import now
from bot.telegram.delivery.allowance import Claim

PEOPLE_A_GROUP = 4
BURST_SECONDS = 10  # anyone may run this far ahead of their share
LOOK_SECONDS = 0.1
SECONDS_A_PRIORITY = 2  # of waiting, which count as one step of urgency, so that nothing sticks


class Payers(NamedTuple):
    group_id: int | None
    people: Sequence[int]  # who split the cost


class Shares:
    def __init__(self, seconds_a_call: float, spare: Callable[[], int]) -> None:
        self._seconds_a_call = seconds_a_call  # of a person's share
        self._spare = spare
        self._paid_up_at: dict[int, float] = {}
        self._waiting: dict[Claim, tuple[Payers, asyncio.Future[None], float]] = {}
        self._is_looking = False
        self._swept_at = float("-inf")

    async def admit(self, claim: Claim, payers: Payers) -> None:
        if self._pay(payers) or (not self._waiting and self._spare() > 0):
            return
        turn: asyncio.Future[None] = asyncio.Future()
        self._waiting[claim] = payers, turn, now()
        self._look_later()
        try:
            await turn
        finally:
            del self._waiting[claim]

    def _pay(self, payers: Payers) -> bool:
        """False, and nothing is paid, if the group or all of the people have had their share."""
        moment, paid_up_at, (group_id, people) = now(), self._paid_up_at, payers
        if moment > self._swept_at + BURST_SECONDS:
            self._swept_at = moment
            self._paid_up_at = paid_up_at = {k: at for k, at in paid_up_at.items() if at > moment}
        horizon = moment + BURST_SECONDS
        solvent = [own for own in people if paid_up_at.get(own, moment) < horizon]
        if (people and not solvent) or (group_id and paid_up_at.get(group_id, moment) >= horizon):
            return False
        parts = {own: len(solvent) for own in solvent}
        for own, part in (parts | {group_id: PEOPLE_A_GROUP} if group_id else parts).items():
            paid_up_at[own] = max(paid_up_at.get(own, moment), moment) + self._seconds_a_call / part
        return True

    def _look_later(self) -> None:
        if not self._is_looking:
            self._is_looking = True
            asyncio.get_running_loop().call_later(LOOK_SECONDS, self._look)

    def _look(self) -> None:
        def urgency(claim: Claim) -> float:
            return self._waiting[claim][2] + claim.priority * SECONDS_A_PRIORITY

        self._is_looking, spare = False, self._spare()
        for claim in sorted(self._waiting, key=urgency):
            payers, turn, _ = self._waiting[claim]
            if turn.done():
                continue
            if self._pay(payers) or spare > 0:
                spare -= 1
                turn.set_result(None)
            else:
                self._look_later()
