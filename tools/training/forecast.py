"""A second network, which sees all the hands and forecasts how a deal will end.

How one play-out ends is mostly chance, and a network that learns from that alone learns much of the
chance too. So a move is scored by the forecasts after its trick and the next, which vary far less.
The forecaster serves only in training, and is learnt afresh in each course.
"""

from kozel_core.computer.fast.compiling import count, first, inner
from kozel_core.computer.fast.features import points_class
from kozel_core.computer.fast.game import MOST_CARDS, MOST_SEATS, SUITS, Game
from kozel_core.computer.fast.habits import Rater, feed_position, rate_move
from kozel_core.computer.fast.inputs import Inputs, Numbering, add_feature
from kozel_core.computer.fast.stakes import Stakes, worth
from kozel_core.computer.fast.state import State, left_of, points_of

_group = Numbering(first=1).reserve

_IN_STOCK, _GONE = MOST_SEATS, MOST_SEATS + 1  # in place of a card's holder
_SCALE = 120  # card points are counted as if the deck had so many

_CARD, _CARD_AMONG = _group(MOST_SEATS, MOST_CARDS), _group(MOST_SEATS, 2, 8, 6)
_SUIT, _MOMENT = _group(MOST_SEATS, 2, 7, 6), _group(MOST_SEATS, 10)
_STOCK, _CATCH = _group(9, 9), _group(_GONE + 1, _GONE + 1)
_POINTS, _FOURS, _TENS = _group(4, _SCALE + 1), _group(4, 31), _group(4, 13, 7)
_NO_TRICKS, _TABLE = _group(4, 8), _group(9, 9, 4)


@inner
def forecast(game: Game, stakes: Stakes, state: State, forecaster: Rater) -> None:
    """Fill the forecaster's ratings with each side's worth, between two tricks or at the end."""
    (weights, layers, inputs, _), mean = forecaster, 0.0
    inputs.number = 0
    feed_position(weights, layers, inputs)
    for side in range(game.side_count):
        if state.ending:
            layers.ratings[side] = worth(game, stakes, state, side)
        else:
            describe_deal(game, state, side, inputs)
            layers.ratings[side] = rate_move(weights, layers, inputs)
        mean += layers.ratings[side] / game.side_count
    for side in range(game.side_count):  # only the differences between sides are learnt
        layers.ratings[side] -= mean


@inner
def describe_deal(game: Game, state: State, side: int, inputs: Inputs) -> None:
    """List the features of a deal between two tricks, counting the seats from one of this side."""
    seat, place, stock = state.leader, 0, 0
    while game.side[seat] != side:
        seat, place = left_of(game, seat), place + 1
    for depth in range(state.in_stock):
        stock |= 1 << state.stock[depth]
    in_play = stock
    for own in range(game.players):
        in_play |= state.hands[own]
    inputs.number = 0
    catcher_at = _IN_STOCK if stock & game.catcher else _GONE
    queen_at = _IN_STOCK if stock & game.queen else _GONE
    for step in range(game.players):
        hand, seat = state.hands[seat], left_of(game, seat)
        _describe_hand(game, hand, step, in_play, inputs)
        catcher_at = step if hand & game.catcher else catcher_at
        queen_at = step if hand & game.queen else queen_at
    add_feature(inputs, _CATCH, (catcher_at, queen_at, 0, 0))
    add_feature(inputs, _MOMENT, (place, count(state.hands[seat]), 0, 0))
    add_feature(inputs, _TABLE, (game.players, game.side_count, game.several + 2 * game.by_sums, 0))
    if stock:
        trumps = count(stock & game.suit_cards[0])
        add_feature(inputs, _STOCK, (state.in_stock // game.players, trumps, 0, 0))
    _describe_score(game, state, side, points_of(game, in_play), inputs)


@inner
def _describe_score(game: Game, state: State, side: int, in_play: int, inputs: Inputs) -> None:
    for step in range(game.side_count):
        own = (side + step) % game.side_count
        points = _SCALE * state.points[own] // game.total_points
        add_feature(inputs, _POINTS, (step, points, 0, 0))
        add_feature(inputs, _FOURS, (step, (points + 1) // 4, 0, 0))
        add_feature(inputs, _TENS, (step, points // 10, 6 * in_play // game.total_points, 0))
        if not state.tricks[own]:
            add_feature(inputs, _NO_TRICKS, (step, state.taken, 0, 0))


@inner
def _describe_hand(game: Game, hand: int, step: int, in_play: int, inputs: Inputs) -> None:
    for suit in range(SUITS):
        cards, others = hand & game.suit_cards[suit], in_play & game.suit_cards[suit] & ~hand
        void_matters = others and not (suit and game.several)
        if cards or void_matters:
            add_feature(inputs, _SUIT, (step, int(suit == 0), count(cards), count(others)))
        while cards:
            card, cards = first(cards), cards & cards - 1
            above = count(game.beaters[card] & others)
            add_feature(inputs, _CARD, (step, card, 0, 0))
            add_feature(
                inputs, _CARD_AMONG, (step, int(suit == 0), above, points_class(game, card))
            )
