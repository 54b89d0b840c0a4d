"""The rules of thumb for one-card games.

Take a trick with a card that will hold, give points to a partner who is winning, and keep the queen
away from the catcher.
"""

from collections.abc import Iterable
from functools import cached_property

from kozel_core.computer.requests import asked_for
from kozel_core.computer.signalling import FAT, claims, failed_to_follow
from kozel_core.model.cards import Card, Cards, Rank
from kozel_core.model.ranking import TRUMPS, Lead
from kozel_core.model.tricks import Trick
from kozel_core.view import View


class OneCardPlayer:
    def __init__(self, view: View, seat: int) -> None:
        self.view = view
        self.seat = seat
        self.ranking = view.ranking
        self.points = view.rules.card_points

    @cached_property
    def unseen(self) -> set[Card]:
        """Return the cards that a rival may hold, taking a partner's signals to be true."""
        played = (card for trick in self.view.all_tricks for card in trick.cards)
        partners = (
            card
            for claim in claims(self.view)
            if self.is_ours(claim.seat) and claim.least == len(claim.cards)
            for card in claim.cards
        )
        return set(self.view.rules.deck) - {*self.view.hand, *played, *partners}

    @cached_property
    def rivals_to_play(self) -> list[int]:
        rules, trick = self.view.rules, self.view.trick
        still_to_play = rules.players - (len(trick.plays) if trick else 0)
        after_me = rules.clockwise_from(self.seat)[1:still_to_play]
        return [seat for seat in after_me if not self.is_ours(seat)]

    def is_ours(self, seat: int) -> bool:
        return self.view.rules.sides[seat] == self.view.rules.sides[self.seat]

    def has_shown_void(self, seat: int, suit: Lead) -> bool:
        """Return whether a seat has failed to follow this suit.

        While there is a stock the answer is no, because the seat may have drawn the suit since.
        """
        view = self.view
        return not view.pack.stock and failed_to_follow(view, seat, suit, view.all_tricks)

    def card(self, legal: Cards) -> Card:
        choices, asked = self.choices_for_the_catch(legal), asked_for(self.view)
        choices = tuple(card for card in choices if card in asked) or choices
        return self.follow(choices, self.view.trick) if self.view.trick else self.lead(choices)

    def choices_for_the_catch(self, legal: Cards) -> Cards:
        """Narrow the legal cards down to those that are right for the catch.

        Catch the rivals' queen, keep the catcher back for her, and play our own queen when it is
        safe.
        """
        if not self.view.rules.catch:
            return legal
        catcher, queen = self.view.rules.catch
        plays = self.view.trick.plays if self.view.trick else ()
        from_rivals = [play.cards[0] for play in plays if not self.is_ours(play.seat)]
        if catcher in legal and queen in from_rivals:
            return (catcher,)
        hunted = catcher in self.unseen
        # With few trumps to hide behind, one rival still to play is a risk worth taking.
        guards = sum(map(self.ranking.is_trump, self.view.hand)) - 1
        if (
            queen in legal
            and hunted
            and len(self.rivals_to_play) <= (guards <= 1 and not self.view.pack.stock)
        ):
            return (queen,)
        held_back = {queen} if hunted or catcher in from_rivals else set()
        if queen in self.unseen:
            held_back.add(catcher)
        return tuple(card for card in legal if card not in held_back) or legal

    def lead(self, choices: Cards) -> Card:
        trumps = tuple(filter(self.ranking.is_trump, choices))
        if winners := [card for card in trumps if self.will_hold(card, TRUMPS)]:
            return max(winners, key=lambda card: (self.points[card], self.ranking.strength(card)))
        plain = [card for card in choices if not self.ranking.is_trump(card)]
        if winners := [card for card in plain if self.is_worth_leading(card)]:
            return self.fattest(winners)
        catch = self.view.rules.catch
        if catch and trumps and catch.catcher in self.view.hand and catch.queen in self.unseen:
            return self.cheapest(trumps)  # draw the trumps that guard the queen
        return self.cheapest(choices)

    def is_worth_leading(self, card: Card) -> bool:
        """Return whether a plain card will hold, or is an ace that no rival is known to trump."""
        followed = not any(self.has_shown_void(rival, card.suit) for rival in self.rivals_to_play)
        return self.will_hold(card, card.suit) or (card.rank is Rank.ACE and followed)

    def follow(self, choices: Cards, trick: Trick) -> Card:
        best = next(play.cards[0] for play in trick.plays if play.seat == trick.winner)
        to_beat = self.ranking.power(best, trick.suit)
        takers = [card for card in choices if self.ranking.power(card, trick.suit) > to_beat]
        sure_takers = [card for card in takers if self.will_hold(card, trick.suit)]
        if self.is_ours(trick.winner) and self.will_hold(best, trick.suit):
            return self.fattest(choices)
        if sure_takers:
            return self.fattest(sure_takers)
        lean_takers = [card for card in takers if self.points[card] < FAT]
        if lean_takers and trick.points >= FAT:
            return max(lean_takers, key=self.ranking.strength)
        return self.cheapest(choices)

    def will_hold(self, card: Card, led: Lead) -> bool:
        """Return whether the rivals who have yet to play are unlikely to beat this card."""
        stronger = {self.ranking.suit_of(c) for c in self.unseen if self.ranking.beats(c, card)}
        of_led_suit = sum(self.ranking.suit_of(other) == led for other in self.unseen)
        for rival in self.rivals_to_play:
            follows = not self.has_shown_void(rival, led)
            if follows and led in stronger:
                return False
            may_trump = TRUMPS in stronger and not self.has_shown_void(rival, TRUMPS)
            if may_trump and (not follows or of_led_suit <= len(self.rivals_to_play)):
                return False
        return True

    def card_to_return(self, choices: Cards) -> Card:
        """Pick the weakest card of the shortest suit, so as to be able to trump that suit."""
        suits = [self.ranking.suit_of(card) for card in self.view.hand]
        return min(
            choices,
            key=lambda card: (suits.count(self.ranking.suit_of(card)), self.ranking.strength(card)),
        )

    def fattest(self, cards: Iterable[Card]) -> Card:
        """Pick an ace or a ten if there is one, and otherwise the card that best spares trumps."""

        def worth(card: Card) -> tuple[int, int, int]:
            power = self.ranking.strength(card) if self.ranking.is_trump(card) else 0
            return self.points[card] // FAT, -power, self.points[card]

        return max(cards, key=worth)

    def cheapest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=lambda card: (self.points[card] // FAT, self.ranking.strength(card)))
