"""Adds features for how a one-card deal has gone: each play, the swaps and the signals.

From these a network can learn to read the others' hands, and to be read by its partner. They follow
the plain features in number, so weights that were trained without them still fit.
"""

from kozel_core.computer.fast.compiling import count, first, inner
from kozel_core.computer.fast.features import (
    OTHER,
    PARTNER,
    PLAIN_FEATURES,
    describe_move,
    describe_position,
    points_class,
    role_of,
)
from kozel_core.computer.fast.game import SUITS, Game
from kozel_core.computer.fast.inputs import Inputs, Numbering, add_feature
from kozel_core.computer.fast.state import AS_LAST, MANNERS, OFF_SUIT, State, left_of, winner_after
from kozel_core.rules.signals import SIGNALS_PER_TRICK

_GROUPS = Numbering(first=PLAIN_FEATURES)
_group = _GROUPS.reserve

_TRUMP_KINDS, _PLAIN_KINDS = 14, 6
_NO_SWAP, _GAVE, _RECEIVED = range(3)
_TOP_CARDS = 4  # of a plain suit, whose whereabouts are described one by one

_SWAPS, _QUARTERS = _group(3, 2, 8), _group(9, 9)
_PLAYED, _PASSED = _group(3, _TRUMP_KINDS + _PLAIN_KINDS, MANNERS), _group(3, 5, 7)

_PLAIN_SUIT, _AMONG_TRUMPS = _group(3**_TOP_CARDS, _TOP_CARDS, 3), _group(6, 6, 3, 3)
_LATEST = _group(3, 2 * AS_LAST, 3, 4)
_MAY_BEAT, _QUARTERS_AFTER = _group(5, 5, 5, 3), _group(2, 9, 9, 2)

_HEARD, _HEARD_TRUMPS = _group(3, 3, 4, 4), _group(3, 5, 7, 3)
_HEARD_OF_SUIT, _HEARD_OF_TOP = _group(3, 3, 4, 6), _group(3, 3, 4, 6)

FEATURES = _GROUPS.end


@inner
def position_features(game: Game, state: State, hand: int, inputs: Inputs) -> None:
    """List all the position's features that the network knows."""
    inputs.partner_holds = inputs.partner_lacks = inputs.partner_has_more = 0
    hears = _hears_signals(game, state, inputs)
    if hears:
        _listen(game, state, inputs)
    describe_position(game, state, hand, inputs)
    if hears:
        _describe_signals(game, state, inputs)
    if inputs.with_story and not game.several:
        _describe_swaps(game, state, inputs)
        _describe_plays(game, state, inputs)
        ours, theirs = _quarter(game, inputs.ours), _quarter(game, inputs.theirs)
        add_feature(inputs, _QUARTERS, (ours, theirs, 0, 0))


@inner
def move_features(game: Game, state: State, move: int, inputs: Inputs) -> None:
    """List all of a move's features that the network knows. Call `position_features` first."""
    describe_move(game, state, move, inputs)
    if inputs.with_story and not game.several:
        winner = winner_after(game, state, move)
        does = 0 if not state.placed else 1 if winner == state.turn else 2
        _describe_suit(game, state, inputs, first(move), does)
        _describe_threats(game, state, inputs, first(state.table[winner] or move), does)
        pot = state.openly_at_stake + game.points[first(move)]
        is_ours = int(game.side[winner] == game.side[state.turn])
        ours = _quarter(game, inputs.ours + pot * is_ours)
        theirs = _quarter(game, inputs.theirs + pot * (1 - is_ours))
        add_feature(inputs, _QUARTERS_AFTER, (is_ours, ours, theirs, inputs.rivals_after))
        if _hears_signals(game, state, inputs):
            _describe_card_by_signals(game, state, inputs, first(move), does)


@inner
def _partner(game: Game, state: State) -> int:
    return (state.turn + game.side_count) % game.players


@inner
def _hears_signals(game: Game, state: State, inputs: Inputs) -> bool:
    if not (inputs.with_story and state.signallers):
        return False
    return state.signallers >> _partner(game, state) & 1 != 0


@inner
def _top_trump(game: Game, state: State) -> int:
    """Return the mask of the best trump that is not in a finished trick."""
    trumps = game.suit_cards[0]
    for side in range(game.side_count):
        trumps &= ~state.piles[side]
    return int(trumps & -trumps)


@inner
def _listen(game: Game, state: State, inputs: Inputs) -> None:
    """Note what the partner's signals have told. Only that much of their hand is looked at."""
    partner = _partner(game, state)
    inputs.partner_holds = state.hands[partner] & (_top_trump(game, state) | game.queen)
    for suit in range(SUITS):
        latest, cards = state.latest[partner, suit] - 1, game.suit_cards[suit]
        if latest >= 0 and state.manner[latest] % AS_LAST < OFF_SUIT:
            if state.hands[partner] & cards:
                inputs.partner_has_more |= cards
            else:
                inputs.partner_lacks |= cards
    _hear_of_voids(game, state, inputs)


@inner
def _hear_of_voids(game: Game, state: State, inputs: Inputs) -> None:
    """Note the suits that the partner has asked for or denied, as `honest_winks` has them do.

    In the first trick, the signals about trumps may have left no room for these.
    """
    partner = _partner(game, state)
    hand, trumps = state.hands[partner], game.suit_cards[0]
    is_middling = 2 * count((hand | state.played[partner]) & trumps) == game.hand_size
    if not state.taken and count(inputs.partner_holds) + (not is_middling) >= SIGNALS_PER_TRICK:
        return
    for suit in range(SUITS):
        cards = game.suit_cards[suit]
        is_asked_for = suit and hand & trumps and cards & game.fat & ~state.face_up
        is_led = state.placed and suit == state.led and not state.table[partner]
        if (is_asked_for or is_led) and not hand & cards:
            inputs.partner_lacks |= cards


@inner
def _told_of(inputs: Inputs, card: int) -> int:
    """Return 1 if the partner holds a card, 2 if a rival does, and otherwise 0."""
    return 1 if inputs.partner_holds & card else 2 if inputs.unseen & card else 0


@inner
def _describe_signals(game: Game, state: State, inputs: Inputs) -> None:
    partner, trumps = _partner(game, state), game.suit_cards[0]
    spent = count(state.played[partner] & trumps)
    twice_dealt = 2 * (count(state.hands[partner] & trumps) + spent)
    strength = int(twice_dealt >= game.hand_size) + int(twice_dealt > game.hand_size)
    top, queen = _told_of(inputs, _top_trump(game, state)), _told_of(inputs, game.queen)
    own = int(inputs.hand & game.queen != 0) + 2 * int(inputs.hand & game.catcher != 0)
    held = count(inputs.hand & trumps)
    add_feature(inputs, _HEARD, (top, queen, own, state.placed))
    add_feature(inputs, _HEARD_TRUMPS, (strength, spent, held, top))


@inner
def _describe_card_by_signals(
    game: Game, state: State, inputs: Inputs, card: int, does: int
) -> None:
    suit = game.suit_cards[game.suit[card]]
    told = 1 if inputs.partner_has_more & suit else 2 if inputs.partner_lacks & suit else 0
    above, use = count(inputs.unseen & suit & game.beaters[card]), 3 * (not game.suit[card]) + does
    add_feature(inputs, _HEARD_OF_SUIT, (told, above, count(inputs.unseen & suit), use))
    top, queen = _told_of(inputs, _top_trump(game, state)), _told_of(inputs, game.queen)
    add_feature(inputs, _HEARD_OF_TOP, (top, queen, above, use))


@inner
def _quarter(game: Game, points: int) -> int:
    """Return an even number if the points are just on a quarter of the total, or else an odd."""
    return 2 * (4 * points // game.total_points) + int(4 * points % game.total_points > 0)


@inner
def _describe_swaps(game: Game, state: State, inputs: Inputs) -> None:
    if not state.swapped:
        return
    trumps, own_side, ours = game.suit_cards[0], 1 << game.side[state.turn], _NO_SWAP
    if state.swapped & own_side:
        ours = _RECEIVED if (inputs.hand | state.played[state.turn]) & trumps else _GAVE
    if ours == _RECEIVED:
        inputs.voids[0] |= 1  # the partner gave away their only trump
    theirs = int(state.swapped & ~own_side != 0)
    add_feature(inputs, _SWAPS, (ours, theirs, count(inputs.hand & trumps), 0))


@inner
def _describe_plays(game: Game, state: State, inputs: Inputs) -> None:
    """Describe each card that the others have played, and the trumps that they did not play."""
    seat, trumps = left_of(game, state.turn), inputs.unseen & game.suit_cards[0]
    while seat != state.turn:
        role = role_of(game, state.turn, seat)
        cards, passed = state.played[seat] * (role != OTHER), trumps & state.passed[seat]
        if passed and role != OTHER:
            add_feature(inputs, _PASSED, (role - PARTNER, count(passed), count(trumps ^ passed), 0))
        while cards:
            card, cards = first(cards), cards & cards - 1
            kind = min(card, _TRUMP_KINDS - 1)
            if game.suit[card]:
                kind = _TRUMP_KINDS + points_class(game, card)
            add_feature(inputs, _PLAYED, (role - PARTNER, kind, int(state.manner[card]), 0))
        seat = left_of(game, seat)


@inner
def _describe_suit(game: Game, state: State, inputs: Inputs, card: int, does: int) -> None:
    """Describe the rest of a card's suit, and what each of the others last did in it."""
    suit = game.suit[card]
    own, out = inputs.hand & game.suit_cards[suit], inputs.unseen & game.suit_cards[suit]
    above = count(out & game.beaters[card])
    if suit:
        top, whereabouts = first(game.suit_cards[suit]), 0
        for other in range(top, top + _TOP_CARDS):
            whereabouts = 3 * whereabouts + (own >> other & 1) + 2 * (out >> other & 1)
        add_feature(inputs, _PLAIN_SUIT, (whereabouts, card - top, does, 0))
    else:
        own_above = count(own & game.beaters[card])
        add_feature(inputs, _AMONG_TRUMPS, (above, count(out) - above, own_above, does))
    seat, use = left_of(game, state.turn), 2 * int(suit == 0) + min(does, 1)
    while seat != state.turn:
        role, latest = role_of(game, state.turn, seat), state.latest[seat, suit] - 1
        if latest >= 0 and role != OTHER:
            deed = 2 * (state.manner[latest] % AS_LAST) + (game.fat >> latest & 1)
            add_feature(inputs, _LATEST, (role - PARTNER, deed, above, use))
        seat = left_of(game, seat)


@inner
def _describe_threats(game: Game, state: State, inputs: Inputs, best: int, does: int) -> None:
    """Describe how each of the next three seats may beat the trick's best card."""
    suit = game.suit_cards[state.led if state.placed else game.suit[best]]
    beaters, seat, threats = game.beaters[best] & inputs.unseen, state.turn, 0
    for step in range(1, 4):
        seat, threat = left_of(game, seat), 0
        if step < game.players - state.placed:
            lacks = state.voids[seat] | inputs.partner_lacks * (seat == _partner(game, state))
            may_hold = inputs.unseen & ~lacks
            likely = beaters & may_hold & ~state.passed[seat]
            if not may_hold & suit:
                threat = 4 if likely else 0
            else:
                threat = 1 + min(count(likely & suit), 2)
        threats = 5 * threats + threat
    add_feature(inputs, _MAY_BEAT, (threats // 25, threats // 5 % 5, threats % 5, does))
