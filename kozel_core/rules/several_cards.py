"""The trick engine for games in which a lead is one or more cards and the answers match it."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Cards, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Dealing, Refill, Showing
from kozel_core.model.questions import Offer
from kozel_core.model.ranking import Ranking, ranking_of
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import DealResult
from kozel_core.model.tricks import Combination, Trick, shared_play
from kozel_core.rules.combinations import held_in, offers
from kozel_core.rules.engine import Engine
from kozel_core.rules.setup import Option

CLOSED_OPTION = Option("closed", ("off", "on"))


class SeveralCardRules(Engine):
    several_cards = True
    ranks = "ATKQJ9876"
    dealing = Dealing(hand=4, refill=Refill.DRAW, show=Showing.UNDER_STOCK)
    combination_order: ClassVar[tuple[Combination, ...]] = tuple(Combination)  # the best first

    # What a game may change, besides `combination`.

    @property
    def discards_face_down(self) -> bool:
        return self.options[CLOSED_OPTION.name] == "on"

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, self.ranks)

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        last_trick = earlier[-1].last_trick if earlier else None
        return last_trick.winner if last_trick else super().opener(deal, earlier)

    # The engine.

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        return offers(self, deal, self.combination_order)

    def playable(self, deal: Deal, seat: int) -> Sequence[Cards]:
        hand = deal.hands[seat]
        if deal.trick:
            return list(combinations(hand, len(deal.trick.plays[0].cards)))
        leads: list[Cards] = [(card,) for card in hand]
        for count in range(2, len(hand) + 1):
            # A hand is sorted by suit, so a choice is of one suit if its two ends are.
            leads += [
                cards for cards in combinations(hand, count) if cards[0].suit is cards[-1].suit
            ]
        return leads + [c for c in held_in(self, hand, deal.ranking) if c not in leads]

    def count_refusal(self, cards: Cards) -> Refusal | None:
        return None if cards else Refusal(Reason.NO_CARDS)

    def play_refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if deal.ranking.sort(move.cards) in self.playable(deal, move.seat):
            return None
        if deal.trick:
            return Refusal(Reason.MUST_MATCH_COUNT, count=len(deal.trick.plays[0].cards))
        return Refusal(Reason.ONE_SUIT_ONLY)

    def trick_with(self, deal: Deal, move: Move) -> Trick:
        ranking, seat = deal.ranking, move.seat
        cards = ranking.sort(move.cards)
        points = sum([self.card_points[card] for card in cards])
        if not (trick := deal.trick):
            lead = shared_play(seat, cards, 0, self.combination(cards, ranking.trump_suit))
            return Trick((lead,), ranking.suit_of(cards[0]), seat, points)
        best = trick.plays[(trick.winner - deal.leader) % self.players]
        beats = ranking.beats_all(cards, best.cards)
        face_down = len(cards) if self.discards_face_down and not beats else 0
        answer = shared_play(seat, cards, face_down)
        taker = seat if beats else trick.winner
        return Trick((*trick.plays, answer), trick.suit, taker, trick.points + points)

    def forced(self, deal: Deal) -> Move | None:
        hand = deal.hands[deal.turn]
        wanted = len(deal.trick.plays[0].cards) if deal.trick else 1
        is_last_trick = not deal.pack.stock and len(hand) == wanted
        return Move(deal.turn, Verb.PLAY, hand) if is_last_trick else None
