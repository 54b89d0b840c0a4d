"""The trick engine for games in which each player puts down one card."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from kozel_core import offers
from kozel_core.actions import Move, Verb
from kozel_core.cards import Card, Cards
from kozel_core.deal import Deal, Offer, Play, Trick
from kozel_core.errors import Reason, Refusal
from kozel_core.ranking import Ranking
from kozel_core.rules import Rules


class OneCardRules(Rules):
    # What a game may change.

    @abstractmethod
    def ranking(self, deck: Cards) -> Ranking:
        """Takes the deck because in some games a dealt card names the trump suit."""

    def opener(self, deal: Deal) -> int:
        return self.left_of(deal.dealer)

    def opening_offers(self, deal: Deal) -> Iterable[Offer]:
        return ()

    def lead_refusal(self, deal: Deal, card: Card) -> Refusal | None:
        return None

    def follow_refusal(self, deal: Deal, trick: Trick, card: Card) -> Refusal | None:
        suit_of = deal.ranking.suit_of
        if suit_of(card) != trick.suit and trick.suit in map(suit_of, deal.hands[deal.turn]):
            return Refusal(Reason.MUST_FOLLOW, suit=trick.suit)
        return None

    def stops_deal(self, trick: Trick) -> bool:
        """Whether the cards in this trick end the deal at once, with the trick untaken."""
        return False

    # The engine.

    def deal(self, number: int, dealer: int, deck: Cards) -> Deal:
        ranking = self.ranking(deck)
        # One card at a time, from the dealer's left.
        hands = tuple(
            ranking.sort(deck[(seat - dealer - 1) % self.players :: self.players])
            for seat in range(self.players)
        )
        deal = Deal(number, dealer, deck, ranking, opener=dealer, hands=hands)
        deal = replace(deal, opener=self.opener(deal))
        return replace(deal, offers=tuple(self.opening_offers(deal)))

    def candidates(self, deal: Deal, seat: int) -> Iterable[Move]:
        if deal.offers:
            return offers.candidates(deal, seat)
        return (Move(seat, Verb.PLAY, (card,)) for card in deal.hands[seat])

    def refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if deal.offers:
            return offers.refusal(deal, move)
        if move.verb is not Verb.PLAY:
            return Refusal(Reason.NOT_OFFERED)
        if len(move.cards) != 1:
            return Refusal(Reason.ONE_CARD_ONLY)
        (card,) = move.cards
        if card not in deal.hands[move.seat]:
            return Refusal(Reason.NOT_IN_HAND, card=card)
        if move.seat != deal.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        if deal.trick:
            return self.follow_refusal(deal, deal.trick, card)
        return self.lead_refusal(deal, card)

    def after(self, deal: Deal, move: Move) -> Deal:
        if deal.offers:
            return offers.after(self, deal, move)
        plays = (*(deal.trick.plays if deal.trick else ()), Play(move.seat, move.cards))
        cards = [play.cards[0] for play in plays]
        trick = Trick(plays, deal.ranking.suit_of(cards[0]), plays[deal.ranking.best(cards)].seat)
        hands = list(deal.hands)
        hands[move.seat] = tuple(card for card in hands[move.seat] if card not in move.cards)
        if len(plays) < self.players or self.stops_deal(trick):
            return replace(deal, hands=tuple(hands), trick=trick)
        return replace(deal, hands=tuple(hands), trick=None, tricks=(*deal.tricks, trick))

    def forced(self, deal: Deal) -> Move | None:
        # An earlier forced card is left to its player: the speed would show that it was forced.
        if all(len(hand) <= 1 for hand in deal.hands):
            return Move(deal.turn, Verb.PLAY, deal.hands[deal.turn])
        return None
