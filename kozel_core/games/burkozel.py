"""Буркозёл: several cards a lead, four combinations, penalties up to a limit, and a bank."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from kozel_core.model.cards import Card, Cards, Rank, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.results import DealResult, Ending, Verdict
from kozel_core.model.tricks import Combination
from kozel_core.rules import Option, scoring
from kozel_core.rules.combinations import are_of_rank, are_of_suit
from kozel_core.rules.several_cards import CLOSED_OPTION, SeveralCardRules


class Burkozel(SeveralCardRules):
    id = "burkozel"
    player_counts = (2, 3, 4)
    known_options = (
        Option("limit", ("12", "2", "4", "6", "8")),
        Option("four_ends", ("on", "off")),
        CLOSED_OPTION,
    )
    stake = 100

    @property
    def target(self) -> int:
        return int(self.options["limit"])

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        if are_of_suit(cards, 4, trump_suit):
            return Combination.BURA
        if are_of_rank(cards, 4, Rank.ACE) or are_of_rank(cards, 4, Rank.TEN):
            return Combination.FOUR_ENDS if self.options["four_ends"] == "on" else None
        if are_of_suit(cards, 4, cards[0].suit):
            return Combination.MOLODKA
        if are_of_rank(cards, 3, Rank.ACE) and Card(Rank.ACE, trump_suit) in cards:
            return Combination.MOSCOW
        return None

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        written = scoring.graded_penalties(self.points(deal))
        return scoring.result_of(self, deal, earlier, Ending.PENALTIES, written=written)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        verdict = scoring.lost_on_penalties(self, results)
        return replace(verdict, chips=self._net_chips(self.record(results))) if verdict else None

    def _net_chips(self, record: Sequence[int]) -> tuple[int, ...]:
        """Share the bank by how far each side is below the limit, and subtract the stakes."""
        margins = [max(self.target - own, 0) for own in record]
        if not any(margins):
            return (0,) * self.players
        bank = self.stake * self.players
        shares = [bank * margin // sum(margins) for margin in margins]
        best_placed = [side for side, margin in enumerate(margins) if margin == max(margins)]
        for side in islice(cycle(best_placed), bank - sum(shares)):
            shares[side] += 1
        return tuple(share - self.stake for share in shares)
