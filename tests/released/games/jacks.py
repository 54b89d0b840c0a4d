"""Козёл с валетами: any card may be played, the jacks beat the trumps, and 60 points win."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kozel_core.cards import Suit
from kozel_core.deal import Deal
from kozel_core.errors import Obstacle
from kozel_core.one_card import OneCardRules
from kozel_core.ranking import Lead, Ranking, ranking_of
from kozel_core.results import DealResult, Ending, RecordKind, Verdict

from kozel_core import scoring
from kozel_core.rules import Duty, Option, Showing


class Jacks(OneCardRules):
    id = "jacks"
    player_counts = (4, 2, 3, 5, 6)
    known_options = (Option("dealing", ("stock", "halves")),)
    ranks = "ATKQJ987"
    has_stock = True
    target = 60

    @classmethod
    def clash(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        clashes = options["dealing"] == "halves" and players != 4
        return Obstacle.HALVES_NEED_FOUR if clashes else None

    @property
    def in_halves(self) -> bool:
        return self.options["dealing"] == "halves"

    @property
    def showing(self) -> Showing:
        return Showing.LAST_DEALT if self.in_halves else Showing.UNDER_STOCK

    @property
    def record_kind(self) -> RecordKind:
        return RecordKind.NONE if self.in_halves else RecordKind.CARD_POINTS

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, "ATKQ987", above="J")

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        return ()

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        if self.in_halves:
            result = scoring.result_of(self, deal, earlier, Ending.VOID)
        else:
            points = self.points(deal)
            result = scoring.result_of(self, deal, earlier, Ending.CARRIED, written=points)
        winner = scoring.sole_highest(self._totals(result), at_least=self.target)
        return (
            result if winner is None else replace(result, ending=Ending.WON_ON_POINTS, side=winner)
        )

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        if not results or (winner := results[-1].side) is None:
            return None
        return scoring.won_by(winner, self._totals(results[-1]))

    def _totals(self, result: DealResult) -> tuple[int, ...]:
        return result.points if self.in_halves else result.record
