"""Бура: count in your head and claim 61, unless four trumps win first."""

from collections.abc import Sequence

from kozel_core.actions import Move, Verb
from kozel_core.cards import Cards, Rank, Suit
from kozel_core.combinations import Combination, are_four_of_suit, are_of_rank
from kozel_core.deal import Deal
from kozel_core.errors import Reason, Refusal
from kozel_core.ranking import Ranking
from kozel_core.results import DealResult, Ending, RecordKind, Verdict
from kozel_core.several_cards import CLOSED_OPTION, SeveralCardRules

from kozel_core import scoring
from kozel_core.rules import Option

HEAD_START = 5  # for playing with the only open hand


class Bura(SeveralCardRules):
    id = "bura"
    player_counts = (2, 3, 4, 5, 6)
    known_options = (CLOSED_OPTION, Option("open_hands", ("off", "all", "first")))
    taker_sees_discards = True
    shows_points = False
    record_kind = RecordKind.NONE
    target = 61

    @property
    def open_seats(self) -> tuple[int, ...]:
        count = {"off": 0, "first": 1, "all": self.players}[self.options["open_hands"]]
        return tuple(range(count))

    @property
    def head_start(self) -> tuple[int, ...]:
        return scoring.only_for(self, 0, HEAD_START if self.options["open_hands"] == "first" else 0)

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        if are_four_of_suit(cards, trump_suit):
            return Combination.BURA
        if are_of_rank(cards, 4, Rank.ACE):
            return Combination.FOUR_ENDS
        if are_four_of_suit(cards, cards[0].suit):
            return Combination.MOLODKA
        return Combination.MOSCOW if are_of_rank(cards, 3, Rank.ACE) else None

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        return are_four_of_suit(hand, ranking.trump_suit)

    def optional_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        return (Move(seat, Verb.CLAIM),) if seat == deal.turn and not deal.offers else ()

    def refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if move == Move(move.seat, Verb.CLAIM) and not deal.offers:
            return None if self.optional_moves(deal, move.seat) else Refusal(Reason.NOT_YOUR_TURN)
        return super().refusal(deal, move)

    def forced(self, deal: Deal) -> Move | None:
        # With a head start two players can reach 61, so a claim matters to the very last card.
        return None if any(self.head_start) else super().forced(deal)

    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        points = self.points(deal)
        if deal.call:
            is_true = points[deal.call.seat] >= self.target
            ending = Ending.CLAIM if is_true else Ending.FALSE_CLAIM
            return scoring.result_of(self, deal, earlier, ending, deal.call.seat)
        if bura := self.deal_ending_hand(deal):
            return scoring.result_of(self, deal, earlier, Ending.BURA, bura.seat, evidence=bura)
        winner = scoring.sole_highest(points)
        ending = Ending.VOID if winner is None else Ending.WON_ON_POINTS
        return scoring.result_of(self, deal, earlier, ending, winner)

    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        if not results or (side := results[-1].side) is None:
            return None
        if results[-1].ending is Ending.FALSE_CLAIM:
            merits = [(other != side,) for other in range(self.players)]
            return Verdict((side,), (), scoring.places(merits))
        return scoring.won_by(side, results[-1].points)
