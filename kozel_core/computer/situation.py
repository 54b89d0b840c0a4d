"""What a seat can be sure of about the present trick, from its view alone."""

from collections.abc import Iterable
from functools import cached_property

from kozel_core.computer.sampling.imagine import public_part
from kozel_core.computer.sampling.inference import Inference
from kozel_core.computer.sampling.scatter import Place
from kozel_core.computer.signalling import FAT
from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Card, Cards
from kozel_core.model.ranking import TRUMPS, Lead
from kozel_core.model.tricks import Play
from kozel_core.rules import Duty, OneCardRules
from kozel_core.view import View


class Situation:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rules, self.ranking = view, view.seat, view.rules, view.ranking
        self.catch = view.rules.catch
        self.side = view.rules.sides[view.seat]
        self.plays = view.trick.plays if view.trick else ()
        after = self.rules.clockwise_from(view.seat)[1 : self.rules.players - len(self.plays)]
        self.rivals_after = [seat for seat in after if not self.is_ours(seat)]
        self.partners_after = [seat for seat in after if self.is_ours(seat)]

    def is_ours(self, seat: int) -> bool:
        return self.rules.sides[seat] == self.rules.sides[self.seat]

    def points(self, move: Move) -> int:
        return sum(self.rules.card_points[card] for card in move.cards)

    def is_fat(self, move: Move) -> bool:
        """Return whether the move has a card that is worth at least `FAT` points."""
        return any(self.rules.card_points[card] >= FAT for card in move.cards)

    def is_cheapest(self, move: Move) -> bool:
        """Return whether the move has the fewest points among those that use no more trumps."""
        others = (own for own in self.view.fair_moves if self.trumps(own) <= self.trumps(move))
        return all(self.points(other) >= self.points(move) for other in others)

    def trumps(self, move: Move) -> int:
        return sum(map(self.ranking.is_trump, move.cards))

    def suit_led(self, move: Move) -> Lead:
        trick = self.view.trick
        return trick.suit if trick else self.view.set_suit or self.ranking.suit_of(move.cards[0])

    @property
    def best(self) -> Cards:
        """Return the cards that are winning the open trick."""
        assert self.view.trick
        return next(play.cards for play in self.plays if play.seat == self.view.trick.winner)

    def holder_after(self, move: Move) -> int:
        """Return the seat that is winning the trick once this move is made."""
        if not (trick := self.view.trick):
            return self.seat
        if isinstance(self.rules, OneCardRules):
            plays = (*self.plays, Play(self.seat, move.cards))
            return self.rules.taker(self.ranking, plays, trick.suit)
        return self.seat if self.ranking.beats_all(move.cards, self.best) else trick.winner

    def threats_to(self, cards: Cards, led: Lead) -> list[Card]:
        """Return the cards that could beat these and may be held by rivals who are yet to play.

        For several cards, return the threats to the one that is hardest to beat.
        """
        return self._beaters(cards, led, self.may_be_held(self.rivals_after))

    @property
    def partner_may_win(self) -> bool:
        """Return whether a partner who has yet to play may take the open trick."""
        assert self.view.trick
        led, held = self.view.trick.suit, self.may_be_held(self.partners_after)
        if self.rules.trick_sums(self.ranking, self.plays, led):
            return bool(held)
        return bool(self._beaters(self.best, led, held))

    def will_hold(self, cards: Cards, led: Lead) -> bool:
        """Return whether no rival who has yet to play can take the trick from these cards."""
        if self.rules.trick_sums(self.ranking, self.plays, led):
            return not self.rivals_after
        return not self.rivals_after or not self.threats_to(cards, led)

    def must_follow(self, suit: Lead) -> bool:
        return self.rules.street or bool(self._duties(suit))

    def must_trump(self, suit: Lead) -> bool:
        """Return whether a player who has none of this suit must play a trump."""
        return any(duty.cards == self.ranking.cards_of(TRUMPS) for duty in self._duties(suit))

    def ends_a_suit(self, move: Move) -> bool:
        """Return whether the move empties a plain suit for good, so that we can trump it later."""
        ranking, view = self.ranking, self.view
        kept = [ranking.suit_of(card) for card in view.hand if card not in move.cards]
        suit = ranking.suit_of(move.cards[0])
        has_trump = TRUMPS in kept or move.verb is Verb.RETURN
        is_for_good = not view.pack.stock and bool(self.unseen & ranking.cards_of(suit))
        return suit not in (TRUMPS, *kept) and has_trump and is_for_good and self.must_follow(suit)

    def from_rivals(self, card: Card) -> bool:
        """Return whether a rival has played this card to the open trick."""
        return any(card in play.cards and not self.is_ours(play.seat) for play in self.plays)

    def catches(self, move: Move) -> bool:
        """Return whether the move plays the catcher onto a rival's queen."""
        catch = self.catch
        return catch is not None and catch.catcher in move.cards and self.from_rivals(catch.queen)

    def forces_the_queen(self, move: Move) -> bool:
        """Return whether the move is the catcher, and a rival must play the queen under it."""
        catch = self.catch
        if not catch or catch.catcher not in move.cards or self.suit_led(move) != TRUMPS:
            return False
        trumps = self.may_be_held(self._queens_holders) & self.ranking.cards_of(TRUMPS)
        are_to_play = {*self._queens_holders} <= {*self.rivals_after}
        return trumps == {catch.queen} and are_to_play and bool(self._duties(TRUMPS))

    def waits_for_the_queen(self, move: Move) -> bool:
        """Return whether the move keeps the catcher for the last trick, where the queen falls."""
        kept = [card for card in self.view.hand if card not in move.cards]
        if not self.catch or kept != [self.catch.catcher]:
            return False
        rivals_who_played = {play.seat for play in self.plays if not self.is_ours(play.seat)}
        return bool(self._queens_holders) and {*self._queens_holders} <= rivals_who_played

    def makes_sure_of_the_catch(self, move: Move) -> bool:
        return self.catches(move) or self.forces_the_queen(move) or self.waits_for_the_queen(move)

    @property
    def catch_is_possible(self) -> bool:
        """Return whether neither the catcher nor the queen has gone in an earlier trick."""
        gone = {card for trick in self.view.tricks for card in trick.cards}
        return self.catch is not None and gone.isdisjoint(self.catch)

    def has_queen(self, move: Move) -> bool:
        return self.catch is not None and self.catch.queen in move.cards

    @property
    def queen_is_at_risk(self) -> bool:
        """Return whether a rival has played the catcher to this trick, or still may."""
        if not (catch := self.catch):
            return False
        return self.from_rivals(catch.catcher) or (
            catch.catcher in self.may_be_held(self.rivals_after)
        )

    def may_be_held(self, seats: Iterable[int]) -> set[Card]:
        """Return every card that any of these seats may hold."""
        cards: set[Card] = set()
        for seat in seats:
            cards.update(self._known.open_hands.get(seat, ()))
            for place in self._known.hands.get(seat, ()):
                cards.update(self.unseen - place.barred)
        return cards

    @cached_property
    def unseen(self) -> frozenset[Card]:
        return frozenset(self._known.unseen)

    @cached_property
    def hidden_hands(self) -> list[tuple[int, Place]]:
        """List the parts of the others' hands, each with its seat and what it cannot hold."""
        return [(seat, place) for seat, places in self._known.hands.items() for place in places]

    @cached_property
    def _queens_holders(self) -> list[int]:
        """List the other seats that may hold the queen, or none while there is a stock."""
        if not self.catch or self.view.pack.stock:
            return []
        others = (seat for seat in range(self.rules.players) if seat != self.seat)
        return [seat for seat in others if self.catch.queen in self.may_be_held([seat])]

    def _beaters(self, cards: Cards, led: Lead, held: set[Card]) -> list[Card]:
        ranking = self.ranking
        if not self.rules.several_cards:
            return [c for c in held if ranking.power(c, led) > ranking.power(cards[0], led)]
        beaters = [[other for other in held if ranking.beats(other, card)] for card in cards]
        return min(beaters, key=len)

    def _duties(self, suit: Lead) -> tuple[Duty, ...]:
        return self.rules.duties(public_part(self.view), len(self.view.tricks), self.seat, suit)

    @cached_property
    def _known(self) -> Inference:
        return Inference(self.view, public_part(self.view), {})
