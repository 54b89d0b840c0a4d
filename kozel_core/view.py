"""What one seat may know. A view has no field that could hold anything else."""

from dataclasses import dataclass

from kozel_core.model.actions import Move, Signal, Verb
from kozel_core.model.cards import Card, Cards, Suit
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
    """A deal as one seat, or a spectator, sees it."""

    rules: Rules
    seat: int | None  # None for a spectator

    # What everyone knows.
    number: int
    dealer: int
    opener: int
    leader: int  # the seat that led the open trick, or is to lead the next
    blind: bool
    ranking: Ranking
    tricks: tuple[Trick, ...]
    trick: Trick | None
    tricks_in_deal: int  # 0 in a game where the number depends on the leads
    hand_sizes: tuple[int, ...]
    open_hands: tuple[tuple[int, Cards], ...]  # each seat that plays openly, with its cards
    no_trump_leads: tuple[int, ...]  # sides that must lead a plain card if they can
    set_suit: Lead | None  # this trick's suit, if the rules choose it rather than the leader
    points: tuple[int, ...]  # empty while the game hides them
    record: tuple[int, ...]
    sets: tuple[int, ...]  # how many each side has won, in a game that has sets
    results: tuple[DealResult, ...]  # includes this deal's, once it is over
    verdict: Verdict | None

    # What only this seat knows.
    turn: int | None  # None once play has ended, and while someone else has an offer
    hand: Cards
    slots: Slots  # the hand with each card in a place that it keeps
    moves: tuple[Move, ...]  # its legal moves, including those that are allowed out of turn

    # The state of each mechanic, as far as the seat may know it.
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
    def opening_card(self) -> Card | None:
        """Return the card with which this deal must be opened, if there is one."""
        return self.rules.opening_card if self.number == 1 else None

    @property
    def awaited_moves(self) -> tuple[Move, ...]:
        """Return the seat's moves of which one must be made for the deal to go on."""
        return tuple(move for move in self.moves if not move.optional)

    @property
    def fair_moves(self) -> tuple[Move, ...]:
        """Return the awaited moves that are not cheating. Only street rules allow any others."""
        moves = self.awaited_moves
        if not self.rules.street:
            return moves
        suit = self.ranking.cards_of(self.trick.suit) if self.trick else frozenset()
        following = tuple(move for move in moves if not suit.isdisjoint(move.cards))
        return following or tuple(move for move in moves if move.verb is not Verb.SKIP_CUT)

    @property
    def optional_moves(self) -> tuple[Move, ...]:
        """Return the calls and claims that the seat may make, but need not."""
        return tuple(move for move in self.moves if move.optional)

    @property
    def result(self) -> DealResult | None:
        """Return this deal's result, or None while it goes on."""
        return self.results[-1] if len(self.results) == self.number else None

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """Return the tricks that were taken, followed by the open one if there is one."""
        return (*self.tricks, self.trick) if self.trick else self.tricks


def view_of(rules: Rules, results: tuple[DealResult, ...], deal: Deal, seat: int | None) -> View:
    """Build a seat's view of a deal. This is the one filter between a deal and its viewers."""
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
