"""What one seat may know. A view has no field that could hold anything else."""

from dataclasses import dataclass

from kozel_core import signals
from kozel_core.actions import Move, Signal
from kozel_core.cards import Cards
from kozel_core.deal import Deal, OfferKind, Swap, Trick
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
    tricks_in_deal: int
    points: tuple[int, ...]
    record: tuple[int, ...]
    offer_open: bool
    swapped_sides: tuple[int, ...]
    palette: tuple[Signal, ...]
    results: tuple[DealResult, ...]  # this deal's too, once it is over
    verdict: Verdict | None

    # The seat's own.
    turn: int | None  # None once the deal is over, and while someone else has an offer
    hand: Cards
    moves: tuple[Move, ...]
    offer: OfferKind | None
    swap: Swap | None
    signals: tuple[SeenSignal, ...]
    declined: tuple[OfferKind, ...] = ()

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
    return View(
        rules=rules,
        seat=seat,
        number=deal.number,
        dealer=deal.dealer,
        opener=deal.opener,
        blind=signals.is_blind(rules, deal),
        ranking=deal.ranking,
        tricks=deal.tricks,
        trick=deal.trick,
        tricks_in_deal=len(deal.deck) // rules.players,
        points=rules.points(deal),
        record=rules.record(results),
        offer_open=bool(deal.offers),
        swapped_sides=tuple(rules.sides[swap.giver] for swap in deal.swaps if swap.returned),
        palette=signals.palette(rules),
        results=results,
        verdict=rules.verdict(results) if over else None,
        turn=None if over or (deal.offers and not asked) else deal.turn,
        hand=() if seat is None else deal.hands[seat],
        moves=() if seat is None or over else rules.legal_moves(deal, seat),
        offer=deal.offers[0].kind if asked else None,
        swap=next((swap for swap in deal.swaps if seat in (swap.giver, swap.taker)), None),
        signals=tuple(
            SeenSignal(sent.seat, sent.signal, signals.suit_meant(deal, sent), sent.plays_before)
            for sent in deal.signals
            if seat in signals.audience(rules, sent.seat)
        ),
        declined=tuple(offer.kind for offer in deal.declined if offer.seat == seat),
    )
