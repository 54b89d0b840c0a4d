"""Козёл с валетами: any card may be played, the jacks beat the trumps, and 60 points win."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kozel_core.model.cards import Card, Rank, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.ranking import Lead, Ranking, ranking_of
from kozel_core.model.refusals import Obstacle
from kozel_core.model.results import DealResult, Ending, RecordKind, Verdict
from kozel_core.rules import Dealing, Duty, Option, Refill, Showing, scoring
from kozel_core.rules.one_card import OneCardRules

DEALINGS = {
    "stock": Dealing(hand=4, refill=Refill.DRAW, show=Showing.UNDER_STOCK),
    "halves": Dealing(hand=4, refill=Refill.SECOND_HALF, show=Showing.LAST_DEALT),
}
JACK_ORDER = Option("jack_order", ("clubs", "spades", "trump"))


class Jacks(OneCardRules):
    id = "jacks"
    player_counts = (4, 2, 3, 5, 6)
    known_options = (Option("dealing", tuple(DEALINGS)), JACK_ORDER)
    ranks = "ATKQJ987"
    target = 60

    @classmethod
    def clash(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        clashes = options["dealing"] == "halves" and players != 4
        return Obstacle.HALVES_NEED_FOUR if clashes else None

    @property
    def dealing(self) -> Dealing:
        return DEALINGS[self.options["dealing"]]

    @property
    def carries_points_over(self) -> bool:
        return self.dealing.refill is Refill.DRAW

    @property
    def record_kind(self) -> RecordKind:
        return RecordKind.CARD_POINTS if self.carries_points_over else RecordKind.NONE

    def ranking(self, trump_suit: Suit) -> Ranking:
        suits = {"clubs": Suit.CLUBS, "spades": Suit.SPADES, "trump": trump_suit}
        top = Card(Rank.JACK, suits[self.chosen(JACK_ORDER)])
        return ranking_of(trump_suit, "ATKQ987", above="J", top=top)

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        return ()

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        if self.carries_points_over:
            points = self.points(deal)
            result = scoring.result_of(self, deal, earlier, Ending.CARRIED, written=points)
        else:
            result = scoring.result_of(self, deal, earlier, Ending.VOID)
        winner = scoring.sole_highest(self._totals(result), at_least=self.target)
        return (
            result if winner is None else replace(result, ending=Ending.WON_ON_POINTS, side=winner)
        )

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        if not results or (winner := results[-1].side) is None:
            return None
        return scoring.won_by(winner, self._totals(results[-1]))

    def _totals(self, result: DealResult) -> tuple[int, ...]:
        return result.record if self.carries_points_over else result.points
