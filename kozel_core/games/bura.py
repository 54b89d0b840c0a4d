"""Бура: count in your head and claim 61, unless a hand of trumps wins first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from kozel_core.model.actions import Move
from kozel_core.model.cards import Cards, Rank, Suit
from kozel_core.model.results import DealResult, Ending, RecordKind, Verdict
from kozel_core.model.tricks import Combination
from kozel_core.rules import ClaimRules, Deal, Option, Ranking, SeveralCardRules, scoring
from kozel_core.rules.base import WORTH_OF_A_WIN, lead_of
from kozel_core.rules.combinations import are_of_rank, are_of_suit
from kozel_core.rules.several_cards import CLOSED_OPTION

HEAD_START = 5  # for playing with the only open hand
OPEN_HANDS = Option("open_hands", ("off", "all", "first"))
WINS = Option("wins", ("1", "3", "5", "7", "11"))


class Bura(ClaimRules, SeveralCardRules):
    id = "bura"
    player_counts: ClassVar[tuple[int, ...]] = (2, 3, 4, 5, 6)
    known_options: ClassVar[tuple[Option, ...]] = (CLOSED_OPTION, OPEN_HANDS, WINS)
    taker_sees_discards = True
    shows_points = False
    record_kind = RecordKind.NONE
    target = 61

    @property
    def sets_to_win(self) -> int:
        """Return how many won deals take the match, or 0 if one does. Each counts as a set."""
        wins = int(self.chosen(WINS))
        return wins if wins > 1 else 0

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(range({"off": 0, "first": 1, "all": self.players}[self.chosen(OPEN_HANDS)]))

    @property
    def head_start(self) -> tuple[int, ...]:
        return scoring.only_for(self, 0, HEAD_START if self.chosen(OPEN_HANDS) == "first" else 0)

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        """Return who leads first. If a claim cut the last trick short, its leader leads again."""
        last = earlier[-1].last_trick if earlier and self.sets_to_win else None
        if last and 0 < len(last.plays) < self.players:
            return last.plays[0].seat
        return super().opener(deal, earlier)

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        if are_of_suit(cards, self.hand_size, trump_suit):
            return Combination.BURA
        if are_of_rank(cards, 4, Rank.ACE):
            return Combination.FOUR_ENDS
        if are_of_suit(cards, self.hand_size, cards[0].suit):
            return Combination.MOLODKA
        return Combination.MOSCOW if are_of_rank(cards, 3, Rank.ACE) else None

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        return are_of_suit(hand, self.hand_size, ranking.trump_suit)

    def forced(self, deal: Deal) -> Move | None:
        # With a head start two players can reach 61, so a claim matters to the very last card.
        return None if any(self.head_start) else super().forced(deal)

    def winner_unclaimed(self, points: Sequence[int]) -> int | None:
        """Return the side that wins when the cards run out with no claim made, if any does."""
        return scoring.sole_highest(points)

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        side: int | None
        bura = None
        if deal.call:
            ending, side = self.judged(deal, deal.call)
        elif bura := self.deal_ending_hand(deal):
            ending, side = Ending.BURA, bura.seat
        else:
            side = self.winner_unclaimed(self.points(deal))
            ending = Ending.VOID if side is None else Ending.WON_ON_POINTS
        result = scoring.result_of(self, deal, earlier, ending, side, evidence=bura)
        sets = (before + now for before, now in zip(result.sets, self._wins(result), strict=False))
        return replace(result, sets=tuple(sets))

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        if not results or (last := results[-1]).side is None:
            return None
        wins = last.sets or self._wins(last)
        if max(wins) < self.sets_to_win:
            return None
        if not last.sets and last.ending is not Ending.FALSE_CLAIM:
            return scoring.won_by(last.side, last.points)
        losers = tuple(side for side, own in enumerate(wins) if own < max(wins))
        return Verdict(losers, (), scoring.places([(own,) for own in wins]))

    def utility(self, result: DealResult, side: int) -> float:
        return WORTH_OF_A_WIN * lead_of(side, self._wins(result))

    def _wins(self, result: DealResult) -> tuple[int, ...]:
        """Return 1 for each side that has won this deal. After a false claim, all others have."""
        if result.ending is Ending.FALSE_CLAIM:
            return tuple(int(side != result.side) for side in range(self.side_count))
        return scoring.only_for(self, result.side, 1)
