"""Turns a view into numbers: the table before each play, and a slot for each card of the others."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from numpy.typing import NDArray

from kozel_core.computer.fast.clues import MOST_CLUES, ODDS, clues_in
from kozel_core.computer.fast.compiling import Floats, Ints, Record, compiled, count
from kozel_core.computer.fast.game import DRAW, MOST_CARDS, MOST_SEATS, Game, Tables
from kozel_core.computer.fast.state import State, begin, place_in_asking, put_down, take_trick
from kozel_core.computer.signalling import BLUFF_ODDS
from kozel_core.computer.silence import talkers
from kozel_core.model.pack import Showing
from kozel_core.model.questions import OfferKind
from kozel_core.view import View

STOCK = MOST_SEATS  # in place of a seat
STILL_HELD = MOST_CARDS  # in place of a play
IMPOSSIBLE = 1e-9  # these odds are not 0, so that a wrong layout can be repaired step by step
SEAT, TRICK, CARDS, WINNER = range(4)  # the columns of `History.plays`
HOLDER, ARRIVAL, DEPARTURE, CARD = range(4)  # the columns of `History.slots`


class History(Record):
    """All that the viewer knows of a deal so far, for compiled code."""

    viewer: int
    hand: int
    is_asked: int
    bottom_card: int  # the stock's bottom card if it is known, or else -1
    plays: Annotated[Ints, MOST_CARDS, 4]
    plays_made: int
    next_leader: int
    revoke_odds: float

    # A slot is where a card has been: who got it, before which trick, and in which play it left.
    slots: Annotated[Ints, MOST_CARDS, 4]
    dealt_unseen: int  # how many slots hold unseen cards of players; they come first
    unseen: int  # that number plus the stock's slots, which come next
    slot_count: int  # that number plus the slots of known cards, which come last

    clues: Annotated[Ints, MOST_CLUES, 4]
    clue_odds: Annotated[Floats, MOST_CLUES, ODDS]
    clue_count: int


class Known(NamedTuple):
    history: History
    # The table before each play, and then as it is now. Only the viewer's hand is filled in.
    states: NDArray[Any]


def known_from(view: View, tables: Tables) -> Known:
    assert view.seat is not None
    history = History.new()
    history.viewer, history.hand = view.seat, tables.mask(view.hand)
    history.is_asked = view.questions.own is OfferKind.COMBINATION
    history.next_leader = view.leader
    history.revoke_odds = BLUFF_ODDS if view.rules.street else IMPOSSIBLE
    is_under = view.rules.dealing.show is Showing.UNDER_STOCK and view.pack.stock
    history.bottom_card = tables.number[view.pack.shown] if view.pack.shown and is_under else -1
    plays = [
        (play.seat, number, tables.mask(play.cards), trick.winner)
        for number, trick in enumerate(view.all_tricks)
        for play in trick.plays
    ]
    history.plays_made = len(plays)
    if plays:
        history.plays[: len(plays)] = plays
    states = State.many(len(plays) + 1)
    if view.swapping.last_card_by is None:
        states["swapped"] = sum(1 << side for side in view.swapping.sides)
    _replay(tables.game, history, states)
    if view.seat in talkers(view):  # the partner has then played knowing the viewer's signals
        played = states["played"][:, view.seat]
        states["hands"][:, view.seat] = history.hand | played[-1] & ~played
        states["signallers"] = 1 << view.seat
    arrivals = _arrivals(view, states)
    _fill_in_slots(history, view, tables, arrivals)
    clues = list(clues_in(view, tables, last_draw=arrivals[-1]))[:MOST_CLUES]
    history.clue_count = len(clues)
    for row, (*clue, odds) in enumerate(clues):
        history.clues[row], history.clue_odds[row] = clue, odds
    return Known(history, states)


def _arrivals(view: View, states: NDArray[Any]) -> list[int]:
    """List the trick before which each of a seat's cards arrived. It is the same for all seats."""
    players = view.rules.players
    stocks = states["in_stock"][::players].tolist()
    arrivals = [0] * view.rules.hand_size
    for trick in range(1, len(stocks)):
        arrivals += [trick] * ((stocks[trick - 1] - stocks[trick]) // players)
    return arrivals


def _fill_in_slots(history: History, view: View, tables: Tables, arrivals: list[int]) -> None:
    slots = [
        (seat, arrival, departure, card)
        for seat in range(view.rules.players)
        if seat != view.seat
        for arrival, (departure, card) in zip(arrivals, _cards_of(seat, view, tables), strict=True)
    ]
    known = [slot for slot in slots if slot[CARD] >= 0]
    seen = tables.mask([*view.hand, *(card for trick in view.all_tricks for card in trick.cards)])
    placed = {history.bottom_card, *(slot[CARD] for slot in known)}
    loose = [card for card in range(len(tables.cards)) if not (seen >> card & 1 or card in placed)]
    places = [slot[:CARD] for slot in slots if slot[CARD] < 0]
    history.dealt_unseen, history.unseen = len(places), len(loose)
    places += [(STOCK, 0, STILL_HELD)] * (len(loose) - len(places))
    history.slot_count = len(loose) + len(known)
    history.slots[: history.slot_count] = [
        *((*place, card) for place, card in zip(places, loose, strict=True)),
        *known,
    ]


def _cards_of(seat: int, view: View, tables: Tables) -> Iterator[tuple[int, int]]:
    """Yield a seat's cards in the order in which they left its hand, and then those still held.

    Each is the index of its play, or `STILL_HELD`, with the card's number, or -1 if it is unseen.
    """
    for index, play in enumerate(play for trick in view.all_tricks for play in trick.plays):
        if play.seat == seat:
            cards = [tables.number[card] for card in play.cards] or [-1] * play.face_down
            yield from ((index, card) for card in cards)
    shown = [tables.number[card] for card in dict(view.open_hands).get(seat, ())]
    yield from ((STILL_HELD, card) for card in shown or [-1] * view.hand_sizes[seat])


@compiled
def _replay(game: Game, history: History, states: NDArray[Any]) -> None:
    """Fill `states` with the table as it stood before each play, and as it stands now."""
    state = states[history.plays_made]
    begin(game, state)
    held = game.hand_size
    state.in_stock = count(game.deck) - held * game.players
    for index in range(history.plays_made):
        state.turn = history.plays[index, SEAT]
        state.leader = state.leader if state.placed else state.turn
        states[index] = state
        put_down(game, state, history.plays[index, CARDS])
        if state.placed == game.players:
            state.winner, held = history.plays[index, WINNER], held - state.width
            take_trick(game, state)
            if game.refill == DRAW or not held:
                drawn = min(game.hand_size - held, state.in_stock // game.players)
                state.in_stock, held = state.in_stock - drawn * game.players, held + drawn
    state.hands[history.viewer], state.leader = history.hand, history.next_leader
    state.turn = history.viewer
    if history.is_asked:
        state.asked = place_in_asking(game, state, history.viewer)
