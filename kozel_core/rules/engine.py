"""The course of a deal, which both trick engines share: dealing, offers, turns and drawing."""

from abc import abstractmethod
from collections.abc import Sequence

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Cards, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Pack, Refill
from kozel_core.model.questions import OfferKind
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import DealResult
from kozel_core.model.tricks import Play, Trick
from kozel_core.rules import combinations, cut, dealing, offers, redeal, signals, swaps
from kozel_core.rules.base import Rules

_QUESTIONS: dict[OfferKind, offers.Question] = {
    OfferKind.REDEAL: redeal.ThrowIn(),
    OfferKind.SWAP: swaps.GiveTrump(),
    OfferKind.RETURN: swaps.ReturnCard(),
    OfferKind.COMBINATION: combinations.LayCombination(),
    OfferKind.CUT: cut.OfferCut(),
}


class Engine(Rules):
    # What a trick engine supplies.

    @abstractmethod
    def playable(self, deal: Deal, seat: int) -> Sequence[Cards]:
        """Return each choice of cards that the seat on turn may put down."""

    @abstractmethod
    def count_refusal(self, cards: Cards) -> Refusal | None:
        """Return a refusal if this number of cards can never be a move."""

    @abstractmethod
    def play_refusal(self, deal: Deal, move: Move) -> Refusal | None:
        """Return why the seat on turn may not play these cards from its hand, if it may not."""

    @abstractmethod
    def trick_with(self, deal: Deal, move: Move) -> Trick:
        """Return the open trick, or a new one, with the move's cards added."""

    # What a game may change.

    def opener(self, deal: Deal, earlier: Sequence[DealResult]) -> int:
        """Return the seat that leads first. It is called before the cards are dealt."""
        return self.left_of(deal.dealer)

    def stops_deal(self, trick: Trick) -> bool:
        """Return whether the cards in this trick end the deal at once, with the trick untaken."""
        return False

    def before_lead(self, deal: Deal) -> Deal:
        """Return the deal after whatever precedes a lead. By default, that opens any offers."""
        asked = self.offers_before_lead(deal)
        return deal.changed(questions=deal.questions.asking(*asked)) if asked else deal

    def after_last_play(self, deal: Deal) -> Deal:
        return deal.changed(over=True)

    # The course of a deal.

    def deal(
        self, number: int, dealer: int, deck: Cards, earlier: Sequence[DealResult] = ()
    ) -> Deal:
        deal = Deal(
            number=number,
            dealer=dealer,
            deck=deck,
            ranking=self.ranking(Suit.CLUBS),
            blind=signals.is_blind(self, number, earlier),
            opener=dealer,
            hands=((),) * self.players,
            pack=Pack(deck),
        )
        deal = dealing.with_trumps_named(self, deal)
        return self.begin(deal.changed(opener=self.opener(deal, earlier)))

    def begin(self, deal: Deal) -> Deal:
        """Deal the hands, and carry the deal on to its first decision."""
        return self._with_new_cards(dealing.hand_out(self, deal))

    def awaited_moves(self, deal: Deal) -> tuple[Move, ...]:
        if asked := deal.questions.open:
            return _QUESTIONS[asked[0].kind].answers(self, deal)
        seat = deal.turn
        return tuple([Move(seat, Verb.PLAY, cards) for cards in self.playable(deal, seat)])

    def refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if asked := deal.questions.open:
            if move.seat != deal.turn:
                # Every move gets the same refusal, so trying moves cannot reveal who is asked what.
                return Refusal(Reason.OFFER_OPEN)
            return _QUESTIONS[asked[0].kind].refusal(self, deal, move)
        if move.verb is not Verb.PLAY:
            return Refusal(Reason.NOT_OFFERED)
        for place, card in enumerate(move.cards):
            if card not in deal.hands[move.seat] or card in move.cards[:place]:
                return Refusal(Reason.NOT_IN_HAND, card=card)
        if move.seat != deal.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        return self.count_refusal(move.cards) or self.play_refusal(deal, move)

    def after(self, deal: Deal, move: Move) -> Deal:
        if move.verb is Verb.PLAY:
            return self._after_play(deal, move)
        if move.optional:
            return offers.withdrawn(deal).changed(call=move, over=True)
        if move.verb is Verb.PASS:
            return offers.declined(deal)
        deal = _QUESTIONS[deal.questions.open[0].kind].accepted(self, deal, move)
        return self._after_play(deal, move) if move.verb is Verb.LAY else deal

    def deal_ending_hand(self, deal: Deal) -> Play | None:
        """Return the first newly filled hand, counting from the leader, that ends the deal."""
        for seat in self.clockwise_from(deal.leader):
            hand = deal.hands[seat]
            if self.hand_ends_deal(hand, deal.ranking):
                return Play(seat, hand, combination=self.combination(hand, deal.ranking.trump_suit))
        return None

    def _after_play(self, deal: Deal, move: Move) -> Deal:
        trick = self.trick_with(deal, move)
        hands = list(deal.hands)
        hands[move.seat] = tuple([card for card in hands[move.seat] if card not in move.cards])
        if self.stops_deal(trick):
            return self.after_last_play(deal.changed(hands=tuple(hands), trick=trick))
        if len(trick.plays) < self.players:
            return deal.changed(hands=tuple(hands), trick=trick)
        tricks = (*deal.tricks, trick)
        deal = deal.changed(hands=tuple(hands), trick=None, tricks=tricks, given_lead=None)
        if deal.pack.stock and self.dealing.refill is Refill.DRAW:
            return self._with_new_cards(dealing.draw(self, deal))
        if any(hands):
            return self.before_lead(deal)
        if deal.pack.stock:  # the hands are empty, so the second half of the deck is dealt
            return self.begin(deal.changed(given_lead=deal.opener))
        return self.after_last_play(deal)

    def _with_new_cards(self, deal: Deal) -> Deal:
        return deal.changed(over=True) if self.deal_ending_hand(deal) else self.before_lead(deal)
