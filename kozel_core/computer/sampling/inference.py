"""Works out from a seat's view where the cards that it cannot see may lie."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from kozel_core.computer.sampling.scatter import Condition, Place
from kozel_core.model.cards import Card, Cards, Rank
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Refill, Showing
from kozel_core.model.questions import OfferKind
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Play, Trick
from kozel_core.view import View

Bars = frozenset[Card]
"""The cards that one unseen card is known not to be."""


def first_holders_of_shown(view: View) -> list[int]:
    """List the seats that may have held the shown card at the first lead. A swap may move it."""
    pack, swap, rules = view.pack, view.swapping.own, view.rules
    if pack.shown_to is None or not rules.dealing.show.is_dealt:
        return []
    side = rules.sides[pack.shown_to]
    if side not in view.swapping.sides:
        return [pack.shown_to]
    if not swap or rules.sides[swap.giver] != side:
        return rules.seats_of(side)
    return [{swap.given: swap.taker, swap.returned: swap.giver}.get(pack.shown, pack.shown_to)]


class Inference:
    """Goes through the deal so far, and notes what each card in each hand cannot be.

    A void binds only the cards that were held when it was shown, not those drawn later.
    """

    def __init__(self, view: View, public: Deal, assumed: Mapping[int, Bars]) -> None:
        """Work through the view's tricks.

        `public` is the view's `public_part`. `assumed` gives, by seat, further cards that the hand
        is assumed not to have been dealt.
        """
        self._view, self._public, self._rules = view, public, view.rules
        self._shown = frozenset({view.pack.shown} if view.pack.shown else ())
        self.open_hands = dict(view.open_hands)
        if view.seat is not None:
            self.open_hands[view.seat] = view.hand
        self.discards: dict[tuple[int, int], Place] = {}  # by trick and seat
        self.conditions: list[Condition] = []

        dealt = self._rules.hand_size if view.all_tricks or any(view.hand_sizes) else 0
        self._undrawn = len(self._rules.deck) - dealt * self._rules.players
        self._held = [  # for each seat, its cards from the one that it has held longest
            [self._bars_as_dealt(seat) | assumed.get(seat, frozenset())] * dealt
            for seat in range(self._rules.players)
        ]
        for number, trick in enumerate(view.all_tricks):
            self._follow(number, trick)
            if number < len(view.tricks):
                self._draw()
                if not self._undrawn and len(self._held[0]) == 1:
                    self._swap_last_cards()

        self.hands = {
            seat: [Place(size, bars) for bars, size in Counter(held).items()]
            for seat, held in enumerate(self._held)
            if seat not in self.open_hands
        }
        # The bottom card of the stock has a place of its own where it is known.
        self.stock = [Place(view.pack.stock, frozenset() if self._shown_is_loose else self._shown)]
        if view.pack.stock and self._rules.dealing.show is Showing.UNDER_STOCK:
            self.stock[0].size -= 1
            self.stock.append(Place(1, frozenset(self._rules.deck) - self._shown))
        if not view.result:
            self.conditions += [
                Condition(
                    places, partial(self._lets_deal_go_on, self._played_since_new_cards(seat))
                )
                for seat, places in self.hands.items()
            ]

    @property
    def places(self) -> list[Place]:
        in_hands = (place for places in self.hands.values() for place in places)
        return [*in_hands, *self.discards.values(), *self.stock]

    @property
    def unseen(self) -> list[Card]:
        played = (trick.cards for trick in self._view.all_tricks)
        seen = set[Card]().union(*played, *self.open_hands.values())
        return [card for card in self._rules.deck if card not in seen]

    @property
    def _shown_is_loose(self) -> bool:
        return self._rules.dealing.show is Showing.INSIDE_STOCK

    def _bars_as_dealt(self, seat: int) -> Bars:
        """Return the cards that a seat cannot have held at the first lead."""
        view, rules, swap = self._view, self._rules, self._view.swapping.own
        holders: dict[Card, int | None] = {}
        bars: set[Card] = set()
        if view.pack.shown and seat not in first_holders_of_shown(view):
            bars.add(view.pack.shown)
        if view.opening_card:
            holders[view.opening_card] = view.opener
        is_ours = view.seat is not None and rules.sides[seat] == rules.sides[view.seat]
        if is_ours and OfferKind.REDEAL in (view.questions.own, *view.questions.declined):
            bars |= {card for card in rules.deck if card.rank is Rank.QUEEN}
        if swap and view.swapping.last_card_by is None:
            holders[swap.given] = swap.taker if swap.returned else swap.giver
            if seat == swap.giver:
                bars |= view.ranking.cards_of(TRUMPS)
            if swap.returned:
                holders[swap.returned] = swap.giver
                if seat == swap.taker and view.ranking.is_trump(swap.returned):
                    bars |= view.ranking.plain_cards
        elsewhere = {card for card, holder in holders.items() if holder != seat}
        return frozenset(bars - holders.keys() | elsewhere)

    def _follow(self, number: int, trick: Trick) -> None:
        best = trick.plays[0].cards
        for place, play in enumerate(trick.plays):
            held = self._held[play.seat]
            if not play.cards:
                self._discard_unseen(number, play, best)
                continue
            best = best if play.face_down else play.cards
            for card in play.cards:
                # Take it to be the oldest card that it can be: that assumes least about the rest.
                held.remove(next((bars for bars in held if card not in bars), held[0]))
            led = trick.suit if place else None
            for duty in self._rules.duties(self._public, number, play.seat, led):
                if play.cards[0] in duty.cards:
                    break
                held[:] = [bars | duty.cards for bars in held]

    def _discard_unseen(self, number: int, play: Play, best: Cards) -> None:
        """Note a face-down play, of which we know only that its cards did not beat `best`."""
        held, ranking = self._held[play.seat], self._view.ranking
        place = self.discards[number, play.seat] = Place(
            play.face_down, held[0].intersection(*held)
        )
        del held[: play.face_down]
        if len(best) == 1:
            place.barred |= {card for card in self._rules.deck if ranking.beats(card, best[0])}
        else:
            self.conditions.append(Condition([place], lambda c: not ranking.beats_all(c, best)))

    def _draw(self) -> None:
        rules, left = self._rules, len(self._held[0])
        if rules.dealing.refill is Refill.SECOND_HALF and left:
            return
        each = min(rules.hand_size - left, self._undrawn // rules.players)
        self._undrawn -= each * rules.players
        bottom_drawn = rules.dealing.show is Showing.UNDER_STOCK and not self._undrawn
        for seat, held in enumerate(self._held):
            may_be_shown = self._shown_is_loose or (
                bottom_drawn and seat == self._view.pack.shown_to
            )
            held += [frozenset() if may_be_shown else self._shown] * each

    def _swap_last_cards(self) -> None:
        view, leader = self._view, self._view.swapping.last_card_by
        if leader is None:
            return
        (partner,) = set(self._rules.seats_of(self._rules.sides[leader])) - {leader}
        (trump,), (plain,) = self._held[leader], self._held[partner]
        trump, plain = trump | view.ranking.plain_cards, plain | view.ranking.cards_of(TRUMPS)
        if view.swapping.own:
            deck = frozenset(self._rules.deck)
            trump, plain = deck - {view.swapping.own.given}, deck - {view.swapping.own.returned}
        self._held[leader], self._held[partner] = [plain], [trump]

    def _played_since_new_cards(self, seat: int) -> Cards:
        view = self._view
        tricks = (
            view.all_tricks[len(view.tricks) :]
            if self._rules.dealing.refill is not Refill.NONE
            else view.all_tricks
        )
        return tuple(c for t in tricks for play in t.plays if play.seat == seat for c in play.cards)

    def _lets_deal_go_on(self, played: Cards, held: list[Card]) -> bool:
        return not self._rules.hand_ends_deal((*played, *held), self._view.ranking)
