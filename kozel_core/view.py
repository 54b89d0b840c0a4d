"""What one seat may know. A view has no field that could hold anything else."""

from dataclasses import dataclass

from kozel_core.model.actions import Move, Signal, Verb
from kozel_core.model.cards import Cards, Suit
from kozel_core.model.deal import Deal, Slots
from kozel_core.model.pack import SeenPack
from kozel_core.model.questions import SeenQuestions
from kozel_core.model.ranking import Lead, Ranking
from kozel_core.model.results import DealResult, Verdict
from kozel_core.model.signals import SeenSignal
from kozel_core.model.street import Street
from kozel_core.model.swaps import SeenSwapping
from kozel_core.model.tricks import Trick
from kozel_core.rules import cut, dealing, signals
from kozel_core.rules.base import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    rules: Rules
    seat: int | None  # None for a spectator

    # Public.
    number: int
    dealer: int
    opener: int
    leader: int  # led the open trick, or is to lead the next
    blind: bool
    ranking: Ranking
    tricks: tuple[Trick, ...]
    trick: Trick | None
    tricks_in_deal: int  # 0 where it depends on the leads
    hand_sizes: tuple[int, ...]
    open_hands: tuple[tuple[int, Cards], ...]  # a seat and its cards
    no_trump_leads: tuple[int, ...]  # sides that must lead a plain card if they can
    set_suit: Lead | None  # this trick's suit, if the rules choose it rather than the leader
    points: tuple[int, ...]  # empty while the game hides them
    record: tuple[int, ...]
    sets: tuple[int, ...]  # won, in a game that has sets
    results: tuple[DealResult, ...]  # this deal's too, once it is over
    verdict: Verdict | None

    # The seat's own.
    turn: int | None  # None once play has ended, and while someone else has an offer
    hand: Cards
    slots: Slots  # the hand with each card in a place that it keeps
    moves: tuple[Move, ...]  # out of turn too

    # Each mechanic, as far as the seat may know of it.
    pack: SeenPack = SeenPack()
    questions: SeenQuestions = SeenQuestions()
    swapping: SeenSwapping = SeenSwapping()
    street: Street = Street()
    palette: tuple[Signal, ...]
    signals: tuple[SeenSignal, ...]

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
    questions = deal.questions.seen_by(seat)
    hand = () if seat is None else deal.hands[seat]
    slots = hand if seat is None or not deal.slots else deal.slots[seat]
    tricks, trick = deal.tricks, deal.trick
    if rules.discards_face_down and not over:
        counter = seat if rules.taker_sees_discards else None
        tricks = tuple(t if t.winner == counter else t.seen_by(seat) for t in tricks)
        trick = trick.seen_by(seat) if trick else None
    turn_is_secret = questions.is_open and not questions.own
    return View(
        rules=rules,
        seat=seat,
        number=deal.number,
        dealer=deal.dealer,
        opener=deal.opener,
        leader=deal.leader,
        blind=deal.blind,
        ranking=deal.ranking,
        tricks=tricks,
        trick=trick,
        tricks_in_deal=0 if rules.several_cards else len(deal.deck) // rules.players,
        hand_sizes=tuple(map(len, deal.hands)),
        open_hands=tuple([(holder, deal.hands[holder]) for holder in rules.open_seats]),
        no_trump_leads=rules.no_trump_leads(deal),
        set_suit=rules.set_suit(deal),
        points=rules.points(deal) if over or rules.shows_points else (),
        record=rules.record(results) if over else rules.opening_record(results),
        sets=rules.sets_won(results),
        results=results,
        verdict=rules.verdict(results) if over else None,
        turn=None if over or deal.street.waiting or turn_is_secret else deal.turn,
        hand=hand,
        slots=tuple([card if card in hand else None for card in slots]),
        moves=() if seat is None or over else rules.legal_moves(deal, seat),
        pack=dealing.seen(rules, deal.pack),
        questions=questions,
        swapping=deal.swapping.seen_by(seat, rules.sides),
        street=cut.seen_by(rules, deal, seat),
        palette=signals.palette(rules),
        signals=signals.seen_by(rules, deal, seat),
    )
