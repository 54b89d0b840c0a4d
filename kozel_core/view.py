"""What one seat may know. A view has no field that could hold anything else."""

from dataclasses import dataclass

from kozel_core import signals
from kozel_core.actions import Move, Signal, Verb
from kozel_core.cards import Card, Cards, Suit
from kozel_core.deal import Deal, OfferKind, Slots, Swap, Trick
from kozel_core.ranking import Lead, Ranking
from kozel_core.results import DealResult, Verdict
from kozel_core.rules import Rules


@dataclass(frozen=True, slots=True)
class SeenSignal:
    seat: int
    signal: Signal
    suit: Lead | None  # the led suit that it speaks of
    plays_before: int


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None  # None for a spectator

    # Public.
    number: int
    dealer: int
    opener: int
    blind: bool
    ranking: Ranking
    tricks: tuple[Trick, ...]
    trick: Trick | None
    tricks_in_deal: int  # 0 where it depends on the leads
    points: tuple[int, ...]  # empty while the game hides them
    record: tuple[int, ...]
    offer_open: bool
    swapped_sides: tuple[int, ...]
    palette: tuple[Signal, ...]
    results: tuple[DealResult, ...]  # this deal's too, once it is over
    verdict: Verdict | None

    # The seat's own.
    turn: int | None  # None once play has ended, and while someone else has an offer
    hand: Cards
    moves: tuple[Move, ...]  # out of turn too
    offer: OfferKind | None
    swap: Swap | None
    signals: tuple[SeenSignal, ...]
    declined: tuple[OfferKind, ...] = ()
    slots: Slots = ()  # the hand with each card in a place that it keeps
    cut_offered: bool | None = None  # known to the dealer and to the player who would cut

    # Public too. They come last so that the fields above keep their positions.
    leader: int = 0  # led the open trick, or is to lead the next
    hand_sizes: tuple[int, ...] = ()
    open_hands: tuple[tuple[int, Cards], ...] = ()  # a seat and its cards
    stock: int = 0
    shown: Card | None = None  # named the trump suit
    shown_to: int | None = None  # the seat that everyone saw it go to
    half: int = 0  # 1 or 2 where the deck is dealt in halves
    sets: tuple[int, ...] = ()  # won, in a game that has sets
    no_trump_leads: tuple[int, ...] = ()  # sides that must lead a plain card if they can
    last_card_swapped_by: int | None = None  # the leader who got the partner's last card
    waiting: bool = False  # play has ended, and the table waits for a call

    @property
    def trump_suit(self) -> Suit:
        return self.ranking.trump_suit

    @property
    def awaited_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if not move.optional)

    @property
    def fair_moves(self) -> tuple[Move, ...]:
        """The awaited moves that are not cheating. Only street rules allow any others."""
        moves = self.awaited_moves
        if not self.rules.street:
            return moves
        suit = self.ranking.cards_of(self.trick.suit) if self.trick else frozenset()
        following = tuple(move for move in moves if not suit.isdisjoint(move.cards))
        return following or tuple(move for move in moves if move.verb is not Verb.SKIP_CUT)

    @property
    def optional_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.optional)

    @property
    def result(self) -> DealResult | None:
        return self.results[-1] if len(self.results) == self.number else None

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks


def view_of(rules: Rules, results: tuple[DealResult, ...], deal: Deal, seat: int | None) -> View:
    """The one filter between a deal's state and anyone who looks at it."""
    over = len(results) == deal.number
    asked = bool(deal.offers) and seat == deal.turn
    hand = () if seat is None else deal.hands[seat]
    slots = hand if seat is None or not deal.slots else deal.slots[seat]
    tricks, trick = deal.tricks, deal.trick
    if rules.discards_face_down and not over:
        counter = seat if rules.taker_sees_discards else None
        tricks = tuple(t if t.winner == counter else t.seen_by(seat) for t in tricks)
        trick = trick.seen_by(seat) if trick else None
    knows_of_cut = deal.cut_offered is not None and seat in rules.at_the_cut(deal.dealer)
    return View(
        rules=rules,
        seat=seat,
        number=deal.number,
        dealer=deal.dealer,
        opener=deal.opener,
        blind=deal.blind,
        ranking=deal.ranking,
        tricks=tricks,
        trick=trick,
        tricks_in_deal=0 if rules.several_cards else len(deal.deck) // rules.players,
        points=rules.points(deal) if over or rules.shows_points else (),
        record=rules.record(results) if over else rules.opening_record(results),
        offer_open=bool(deal.offers),
        swapped_sides=tuple(rules.sides[swap.giver] for swap in deal.swaps if swap.returned),
        palette=signals.palette(rules),
        results=results,
        verdict=rules.verdict(results) if over else None,
        turn=None if over or deal.waiting or (deal.offers and not asked) else deal.turn,
        hand=hand,
        moves=() if seat is None or over else rules.legal_moves(deal, seat),
        offer=deal.offers[0].kind if asked else None,
        swap=next((swap for swap in deal.swaps if seat in (swap.giver, swap.taker)), None),
        signals=tuple(
            SeenSignal(sent.seat, sent.signal, signals.suit_meant(deal, sent), sent.plays_before)
            for sent in deal.signals
            if seat in signals.audience(rules, sent.seat)
        ),
        declined=tuple(offer.kind for offer in deal.declined if offer.seat == seat),
        slots=tuple([card if card in hand else None for card in slots]),
        cut_offered=deal.cut_offered if knows_of_cut else None,
        leader=deal.leader,
        hand_sizes=tuple(map(len, deal.hands)),
        open_hands=tuple([(holder, deal.hands[holder]) for holder in rules.open_seats]),
        stock=len(deal.stock),
        shown=deal.shown,
        shown_to=deal.shown_to,
        half=(1 if deal.stock else 2) if rules.in_halves else 0,
        sets=rules.sets_won(results),
        no_trump_leads=rules.no_trump_leads(deal),
        last_card_swapped_by=deal.last_card_swapped_by,
        waiting=deal.waiting,
    )
