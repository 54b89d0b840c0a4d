"""Бура до 31: three cards each, a deal that only a claim or a бура wins, and a rubber."""

from collections.abc import Sequence

from kozel_core.games.bura import Bura
from kozel_core.model.actions import Move
from kozel_core.model.results import DealResult, Ending
from kozel_core.model.tricks import Combination
from kozel_core.rules import Deal, Dealing, Option, Refill, Showing


class Bura31(Bura):
    id = "bura31"
    player_counts = (2, 3, 4)
    known_options = (Option("closed", ("on", "off")), Option("wins", ("3", "1", "5", "7", "11")))
    dealing = Dealing(hand=3, refill=Refill.DRAW, show=Showing.UNDER_STOCK)
    combination_order = (Combination.BURA, Combination.MOSCOW, Combination.MOLODKA)
    target = 31

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        return self.left_of(deal.dealer)

    def next_dealer(self, last: DealResult) -> int:
        if last.side is None:
            return last.dealer
        return self.left_of(last.side) if last.ending is Ending.FALSE_CLAIM else last.side

    def forced(self, deal: Deal) -> Move | None:
        return None  # the last trick is the last chance to claim

    def winner_unclaimed(self, points: Sequence[int]) -> int | None:
        return None
