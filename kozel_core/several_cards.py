"""The trick engine for games in which a lead is one or more cards and the answers match it."""

from collections.abc import Sequence
from itertools import combinations

from kozel_core.actions import Move, Verb
from kozel_core.cards import Cards, Suit
from kozel_core.combinations import Combination
from kozel_core.deal import Deal, Offer, OfferKind, Play, Trick
from kozel_core.engine import Engine
from kozel_core.errors import Reason, Refusal
from kozel_core.ranking import Ranking, ranking_of
from kozel_core.results import DealResult
from kozel_core.rules import Option, Showing

CLOSED_OPTION = Option("closed", ("off", "on"))

_BEST_FIRST: list[Combination | None] = list(Combination)


class SeveralCardRules(Engine):
    several_cards = True
    ranks = "ATKQJ9876"
    has_stock = True

    # What a game may change, besides `combination`.

    @property
    def showing(self) -> Showing:
        return Showing.UNDER_STOCK

    @property
    def discards_face_down(self) -> bool:
        return self.options[CLOSED_OPTION.name] == "on"

    def ranking(self, trump_suit: Suit) -> Ranking:
        return ranking_of(trump_suit, self.ranks)

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        last_trick = earlier[-1].last_trick if earlier else None
        return last_trick.winner if last_trick else super().opener(deal, earlier)

    # The engine.

    def combinations_in(self, hand: Cards, ranking: Ranking) -> tuple[Cards, ...]:
        # A combination is a whole hand of one suit, or three or four of a rank. Most hands are not.
        if len({card.rank for card in hand}) > 2 and len({card.suit for card in hand}) > 1:
            return ()
        choices = (*combinations(hand, 4), *combinations(hand, 3))
        return tuple(cards for cards in choices if self.combination(cards, ranking.trump_suit))

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        ranks = {}
        for seat in self.clockwise_from(deal.leader):
            if held := self.combinations_in(deal.hands[seat], deal.ranking):
                ranks[seat] = _BEST_FIRST.index(self.combination(held[0], deal.ranking.trump_suit))
        if ranks.keys() <= {deal.leader}:
            return ()
        return tuple(
            Offer(seat, OfferKind.COMBINATION) for seat in sorted(ranks, key=ranks.__getitem__)
        )

    def playable(self, deal: Deal, seat: int) -> Sequence[Cards]:
        hand = deal.hands[seat]
        if deal.trick:
            return list(combinations(hand, len(deal.trick.plays[0].cards)))
        leads: list[Cards] = [(card,) for card in hand]
        for count in range(2, len(hand) + 1):
            # A hand is sorted by suit, so the ends of a choice tell whether it is of one.
            leads += [
                cards for cards in combinations(hand, count) if cards[0].suit is cards[-1].suit
            ]
        return leads + [c for c in self.combinations_in(hand, deal.ranking) if c not in leads]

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
            lead = Play(seat, cards, combination=self.combination(cards, ranking.trump_suit))
            return Trick((lead,), ranking.suit_of(cards[0]), seat, points)
        best = trick.plays[(trick.winner - deal.leader) % self.players]
        beats = ranking.beats_all(cards, best.cards)
        answer = Play(seat, cards, len(cards) if self.discards_face_down and not beats else 0)
        taker = seat if beats else trick.winner
        return Trick((*trick.plays, answer), trick.suit, taker, trick.points + points)

    def forced(self, deal: Deal) -> Move | None:
        hand = deal.hands[deal.turn]
        wanted = len(deal.trick.plays[0].cards) if deal.trick else 1
        is_last_trick = not deal.stock and len(hand) == wanted
        return Move(deal.turn, Verb.PLAY, hand) if is_last_trick else None
