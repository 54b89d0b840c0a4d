"""Chooses deals in which the play matters, ahead of the day that needs one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.features.daily.commands import DailyDenial
from bot.platform.storage.database import Statement, StorageError
from bot.tables.command import THE_CLOCK
from bot.tables.denials import Denied
from bot.tables.exercise import Score, seed_of_move
from bot.tables.options import DEFAULT_GAME
from bot.ui.shared import Shared
from kozel_core import Match, Move, View, rules_for, write_record
from kozel_core.computer.usual import usual_move

SEAT = 0  # The player sits here.
FEWEST_CHOICES = 3
PATIENCE_SECONDS = 10  # Only a bot that has just been started for the first time has none ready.
RETRY_SECONDS = 60

_GIVE_A_DAY = """UPDATE OR IGNORE daily_deals SET day = ?
                 WHERE id = (SELECT min(id) FROM daily_deals WHERE day IS NULL)"""


class DailyDeal(NamedTuple):
    record: str
    seed: int
    par: Score


class _NoAnswer(Exception):
    """The Master could not think."""


class DailyDeals:
    def __init__(self, shared: Shared) -> None:
        self._database, self._computers = shared.database, shared.computers
        self._random = shared.service.context(THE_CLOCK).random
        self._taken, self._stocked = asyncio.Event(), asyncio.Event()

    async def stored(self, day: int) -> DailyDeal | None:
        sql = "SELECT record, seed, gain, points FROM daily_deals WHERE day = ?"
        rows = await self._database.read(sql, (day,))
        return DailyDeal(rows[0]["record"], rows[0]["seed"], Score(*rows[0][2:])) if rows else None

    async def of(self, day: int) -> DailyDeal:
        """Return that day's deal. The first person to ask takes it from the stock."""
        if not self._computers.can_think:
            raise Denied(DailyDenial.NO_MASTER)
        if not (deal := await self.stored(day)):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stocked.wait(), PATIENCE_SECONDS)
            await self._database.write([Statement(_GIVE_A_DAY, (day,))])
            self._taken.set()
        if not (deal := deal or await self.stored(day)):
            raise Denied(DailyDenial.NOT_CHOSEN)
        return deal

    async def keep_one_in_stock(self) -> None:
        while self._computers.can_think:
            self._taken.clear()
            try:
                await self._stock_up()
            except (StorageError, _NoAnswer):
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await self._taken.wait()

    async def _stock_up(self) -> None:
        if not await self._database.read("SELECT 1 FROM daily_deals WHERE day IS NULL"):
            self._stocked.clear()
            record, seed, par = await self._chosen()
            sql = "INSERT INTO daily_deals (record, seed, gain, points) VALUES (?, ?, ?, ?)"
            await self._database.write([Statement(sql, (record, seed, *par))])
        self._stocked.set()

    async def _chosen(self) -> DailyDeal:
        """Find a deal in which the Master's play writes a better record than the rules of thumb."""
        rules = rules_for(DEFAULT_GAME)
        while True:
            start = Match.start(
                rules, self._random.randrange(rules.players), rules.shuffled(self._random)
            )
            seed = self._random.getrandbits(48)
            well, choices = await self._played_out(start, seed)
            if choices < FEWEST_CHOICES or any(well.deal.hands):
                continue
            plainly, _ = await self._played_out(start, seed, usual_move)
            if (par := Score.of(well, SEAT)).gain > Score.of(plainly, SEAT).gain:
                return DailyDeal(write_record(start), seed, par)

    async def _played_out(
        self, match: Match, seed: int, in_the_seat: Callable[[View], Move] | None = None
    ) -> tuple[Match, int]:
        """Play a deal as its table would. Return it with the number of the player's choices."""
        choices = 0
        while (turn := match.turn) is not None:
            view = match.view(turn)
            choices += turn == SEAT and len(view.fair_moves) > 1
            move = match.forced_move or (
                in_the_seat(view) if in_the_seat and turn == SEAT else None
            )
            move = move or await self._computers.steady_move_when_idle(
                view, seed_of_move(seed, match)
            )
            if not move:
                raise _NoAnswer
            match, _ = match.apply(move)
        return match, choices
