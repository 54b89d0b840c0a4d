"""The trick engine for games in which each player puts down one card."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Card, Cards
from kozel_core.model.deal import Deal
from kozel_core.model.ranking import Lead, Ranking
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.tricks import Play, Trick, shared_play
from kozel_core.rules import swaps
from kozel_core.rules.base import Duty
from kozel_core.rules.catch import caught_side
from kozel_core.rules.engine import Engine
from kozel_core.rules.setup import Aspect, Option

TRUMP_LEADS_OPTION = Option("trump_leads", ("allowed", "banned"), Aspect.PLAY)

_refusal = cache(Refusal)  # cached because a search asks for duties at every move


def follow(ranking: Ranking, suit: Lead, reason: Reason = Reason.MUST_FOLLOW) -> Duty:
    """Return the duty to play a card of this suit."""
    return Duty(ranking.cards_of(suit), _refusal(reason, suit))


def lead_plain(ranking: Ranking) -> Duty:
    """Return the duty to lead a card that is not a trump."""
    return Duty(ranking.plain_cards, _refusal(Reason.MUST_LEAD_PLAIN))


class OneCardRules(Engine):
    several_cards = False
    # Whether a leader who may not lead the last card, a trump, trades it with the partner.
    swaps_last_trump: ClassVar[bool] = False

    # What a game may change.

    def no_trump_leads(self, deal: Deal) -> tuple[int, ...]:
        return tuple(range(self.side_count)) if self.chosen(TRUMP_LEADS_OPTION) == "banned" else ()

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        if led:
            return (follow(deal.ranking, led),)
        return (lead_plain(deal.ranking),) if self.sides[seat] in self.no_trump_leads(deal) else ()

    def suit_led(self, deal: Deal, card: Card) -> Lead:
        """Return the suit that the others must follow when this card is led."""
        return deal.ranking.suit_of(card)

    def taker(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> int:
        """Return the seat that takes a trick, or that would take it if it ended here."""
        powers = [ranking.power(play.cards[0], led) for play in plays]
        return plays[powers.index(max(powers))].seat

    # The engine.

    def set_suit(self, deal: Deal) -> Lead | None:
        if deal.tricks:
            return None
        suit = self.suit_led(deal, self.deck[-1])
        return suit if all(self.suit_led(deal, card) == suit for card in self.deck) else None

    def playable(self, deal: Deal, seat: int) -> Sequence[Cards]:
        duty = self._binding_duty(deal, seat)
        return [(card,) for card in deal.hands[seat] if not duty or card in duty.cards]

    def count_refusal(self, cards: Cards) -> Refusal | None:
        return None if len(cards) == 1 else Refusal(Reason.ONE_CARD_ONLY)

    def play_refusal(self, deal: Deal, move: Move) -> Refusal | None:
        duty = self._binding_duty(deal, move.seat)
        return duty.refusal if duty and move.cards[0] not in duty.cards else None

    def trick_with(self, deal: Deal, move: Move) -> Trick:
        play, points = shared_play(move.seat, tuple(move.cards)), self.card_points[move.cards[0]]
        if not (trick := deal.trick):
            return Trick((play,), self.suit_led(deal, move.cards[0]), move.seat, points)
        plays = (*trick.plays, play)
        taker = self.taker(deal.ranking, plays, trick.suit)
        return Trick(plays, trick.suit, taker, trick.points + points)

    def before_lead(self, deal: Deal) -> Deal:
        deal = swaps.with_last_cards_swapped(self, deal) if self.swaps_last_trump else deal
        return super().before_lead(deal)

    def stops_deal(self, trick: Trick) -> bool:
        return caught_side(self.catch, self.sides, trick) is not None

    def forced(self, deal: Deal) -> Move | None:
        # Only the last trick plays itself. Earlier, an instant move would reveal that its player
        # had no other legal card.
        if not deal.questions.open and all(len(hand) <= 1 for hand in deal.hands):
            return Move(deal.turn, Verb.PLAY, deal.hands[deal.turn])
        return None

    def _binding_duty(self, deal: Deal, seat: int) -> Duty | None:
        led = deal.trick.suit if deal.trick else None
        for duty in self.duties(deal, len(deal.tricks), seat, led):
            if not duty.cards.isdisjoint(deal.hands[seat]):
                return duty
        return None
