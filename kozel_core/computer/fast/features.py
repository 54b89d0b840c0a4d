"""Describes what a player sees as numbered features, which name no game, suit or seat.

A card is described by what matters in any game: whether it is a trump, its points, and how many
unseen cards of its suit are above it. So one network can play every game, including a new one.
"""

from kozel_core.computer.fast.compiling import count, first, inner
from kozel_core.computer.fast.game import SUITS, Game
from kozel_core.computer.fast.inputs import Inputs, Numbering, add_feature
from kozel_core.computer.fast.state import PASS, State, left_of, points_of, sum_of, winner_after

_GROUPS = Numbering(first=1)  # feature 0 is always there
_group = _GROUPS.reserve

SELF, PARTNER, LEFT, RIGHT, OTHER = range(5)
_LEADS, _TAKES, _YIELDS = range(3)
_SCORES = 41

_KIND_OF_GAME, _TABLE = _group(3, 2, 3, 2), _group(9, 2, 3)
_MOMENT, _STOCK = _group(4, 4, 2, 9), _group(8, 5, 2)
_HELD, _HELD_TRUMP = _group(2, 8, 6, 2), _group(21)
_PLAIN, _PLAIN_VOIDS = _group(4, 7, 3, 2), _group(8, 2, 3, 3)
_TRUMPS, _TRUMP_VOIDS = _group(7, 14), _group(8, 3, 2, 2)
_GONE_TRUMP, _HAS_PLAYED = _group(5, 21), _group(5, 2, 4, 4)
_CATCH = _group(5, 5, 4, 3)
_AT_STAKE, _BEST, _LED = _group(12, 2, 3), _group(4, 6, 2, 3), _group(2, 7, 3, 4)
_IN_TRICK, _SUMS = _group(5, 3, 6, 2), _group(15, 3)
_SCORE, _NO_TRICKS = _group(4, _SCORES), _group(2, 2, 7)

_CARD, _CARD_TRUMP = _group(2, 8, 6, 3), _group(21, 3)
_CARD_SUIT, _CARD_AMONG = _group(2, 5, 8, 2), _group(3, 3, 3, 6)
_CARD_VOIDS, _CARD_LED = _group(8, 2, 2, 2), _group(8, 2, 2, 2)
_CARD_CATCH = _group(2, 5, 3, 3)
_MOVE, _MOVE_POINTS, _HOLDS = _group(5, 3, 2, 3), _group(9, 2, 4, 2), _group(4, 7, 3, 4)
_SCORE_AFTER, _KEPT = _group(2, 2, _SCORES), _group(4, 4, 3, 2)
_LAYS = _group(2, 2)

PLAIN_FEATURES = _GROUPS.end


@inner
def describe_position(game: Game, state: State, hand: int, inputs: Inputs) -> None:
    """List the position's features as the seat on turn would see it with this hand.

    No other hand is looked at.
    """
    seat, side = state.turn, game.side[state.turn]
    known = state.face_up | hand | state.played[seat] | state.piles[side] * game.taker_counts
    inputs.number, inputs.hand, inputs.unseen = 0, hand, game.deck & ~known & ~inputs.partner_holds
    _describe_others(game, state, inputs)
    duties = (game.duties[1, seat, 1, 0] != 0) + (game.duties[1, seat, 1, 1] != 0)
    winning = game.by_sums + 2 * (game.claim_at > 0)
    held, rivals = count(hand), inputs.rivals_after
    add_feature(inputs, _KIND_OF_GAME, (duties, game.several, winning, game.face_down))
    add_feature(inputs, _TABLE, (game.players, int(game.side_count < game.players), game.refill, 0))
    add_feature(inputs, _MOMENT, (state.placed, rivals, inputs.partners_after, held))
    add_feature(inputs, _STOCK, (state.in_stock // game.players, held, state.placed, 0))
    _describe_hand(game, state, inputs)
    if game.catcher:
        inputs.catcher_at = _whereabouts(game, state, inputs, game.catcher)
        inputs.queen_at = _whereabouts(game, state, inputs, game.queen)
        guards = count(hand & game.suit_cards[0] & ~game.queen)
        add_feature(inputs, _CATCH, (inputs.catcher_at, inputs.queen_at, guards, rivals))
    if state.placed:
        _describe_trick(game, state, inputs)
    _describe_score(game, state, inputs)


@inner
def describe_move(game: Game, state: State, move: int, inputs: Inputs) -> None:
    """List a move's features, replacing the last list. Call `describe_position` first."""
    inputs.number = 0
    if state.asked:
        add_feature(inputs, _LAYS, (int(move != PASS), int(state.leader == state.turn), 0, 0))
        if move == PASS:
            return
    side, rivals, winner = (
        game.side[state.turn],
        inputs.rivals_after,
        winner_after(game, state, move),
    )
    does = _LEADS if not state.placed else _TAKES if winner == state.turn else _YIELDS
    cards = move
    while cards:
        _describe_card(game, inputs, first(cards), does)
        cards &= cards - 1
    was_ours = int(state.placed > 0 and game.side[state.winner] == side)
    is_ours, points = int(game.side[winner] == side), points_of(game, move)
    in_suit, by_trumps = _threats(game, state.table[winner] or move, inputs.unseen)
    risk = (2 + min(in_suit - 1, 1) if in_suit else min(by_trumps, 1)) * (rivals > 0)
    add_feature(inputs, _MOVE, (count(move), does, was_ours, rivals))
    add_feature(inputs, _MOVE_POINTS, ((points + 1) // 3, is_ours, risk, inputs.partners_after))
    if does != _YIELDS:
        add_feature(inputs, _HOLDS, (in_suit, by_trumps, rivals, count(move) - 1))
    pot = state.openly_at_stake + points
    add_feature(inputs, _SCORE_AFTER, (0, is_ours, _score(game, inputs.ours + pot), 0))
    add_feature(inputs, _SCORE_AFTER, (1, is_ours, _score(game, inputs.theirs + pot), 0))
    if game.refill:
        kept, longest = inputs.hand & ~move, 0
        for suit in range(1, SUITS):
            longest = max(longest, count(kept & game.suit_cards[suit]))
        trumps = count(kept & game.suit_cards[0])
        add_feature(inputs, _KEPT, (longest, trumps, count(kept & game.fat), state.in_stock))


@inner
def role_of(game: Game, seat: int, other: int) -> int:
    if game.side[other] == game.side[seat]:
        return SELF if other == seat else PARTNER
    if other == left_of(game, seat):
        return LEFT
    return RIGHT if seat == left_of(game, other) else OTHER


@inner
def points_class(game: Game, card: int) -> int:
    points = game.points[card]
    return int((points > 0) + (points > 2) + (points > 3) + (points > 8) + (points > 10))


@inner
def _above(game: Game, card: int, among: int) -> int:
    """Count the cards in `among` that are of this card's suit and beat it."""
    return count(game.beaters[card] & game.suit_cards[game.suit[card]] & among)


@inner
def _threats(game: Game, cards: int, unseen: int) -> tuple[int, int]:
    """Count the unseen cards that beat the safest of `cards`: those of its suit, and trumps."""
    in_suit = by_trumps = 64
    while cards:
        card, cards = first(cards), cards & cards - 1
        above = _above(game, card, unseen)
        others = count(game.beaters[card] & unseen) - above
        if above + others < in_suit + by_trumps:
            in_suit, by_trumps = above, others
    return in_suit, by_trumps


@inner
def _score(game: Game, points: int) -> int:
    return points * (_SCORES - 1) // (2 * game.claim_at or game.total_points)


@inner
def _whereabouts(game: Game, state: State, inputs: Inputs, card: int) -> int:
    """Return where a card is: 0 gone, 1 in hand, 2 unseen, 3 in a rival's play, 4 in our side's."""
    for seat in range(game.players):
        if state.table[seat] & card:
            return 3 + int(game.side[seat] == game.side[state.turn])
    return 1 if inputs.hand & card else 2 if inputs.unseen & card else 0


@inner
def _describe_others(game: Game, state: State, inputs: Inputs) -> None:
    inputs.rivals_after = inputs.partners_after = 0
    for suit in range(SUITS):
        inputs.voids[suit] = inputs.led_by[suit] = 0
    seat = state.turn
    for step in range(game.players):
        role, shown = role_of(game, state.turn, seat), state.played[seat] & state.face_up
        if 0 < step < game.players - state.placed:
            inputs.partners_after += role == PARTNER
            inputs.rivals_after += role != PARTNER
        lacks = state.voids[seat] | inputs.partner_lacks * (role == PARTNER)
        for suit in range(SUITS):
            cards = game.suit_cards[suit]
            is_void = cards != 0 and not cards & ~lacks and SELF < role < OTHER
            inputs.voids[suit] |= int(is_void) << role >> 1
            inputs.led_by[suit] |= (state.led_suits[seat] >> suit & 1) << min(role, LEFT)
        trumps = shown & game.suit_cards[0]
        if SELF < role < OTHER and shown:
            plain, led_trumps = shown & ~trumps, state.led_suits[seat] & 1
            add_feature(
                inputs, _HAS_PLAYED, (role, led_trumps, count(plain), count(plain & game.fat))
            )
        while trumps and not game.several:
            add_feature(inputs, _GONE_TRUMP, (role, first(trumps), 0, 0))
            trumps &= trumps - 1
        seat = left_of(game, seat)


@inner
def _describe_hand(game: Game, state: State, inputs: Inputs) -> None:
    hand, unseen = inputs.hand, inputs.unseen
    takers = game.beaters[first(state.table[state.winner])] if state.placed else 0
    cards = hand
    while cards:
        card, cards = first(cards), cards & cards - 1
        is_trump, above = int(game.suit[card] == 0), _above(game, card, unseen)
        add_feature(inputs, _HELD, (is_trump, above, points_class(game, card), takers >> card & 1))
        if is_trump:
            add_feature(inputs, _HELD_TRUMP, (card, 0, 0, 0))
    for suit in range(SUITS):
        own, out = hand & game.suit_cards[suit], unseen & game.suit_cards[suit]
        has_top = int(own != 0 and not _above(game, first(own), unseen))
        held, left, fat = count(own), count(out), count(out & game.fat)
        if not suit:
            add_feature(inputs, _TRUMPS, (held, left, 0, 0))
            add_feature(
                inputs, _TRUMP_VOIDS, (inputs.voids[0], fat, has_top, count(own & game.fat))
            )
        elif own | out:
            add_feature(inputs, _PLAIN, (held, left, fat, has_top))
            if inputs.voids[suit]:
                add_feature(inputs, _PLAIN_VOIDS, (inputs.voids[suit], held, fat, left))


@inner
def _describe_card(game: Game, inputs: Inputs, card: int, does: int) -> None:
    suit, leads = game.suit[card], int(does == _LEADS)
    own, out = inputs.hand & game.suit_cards[suit], inputs.unseen & game.suit_cards[suit]
    is_trump, above, own_above = int(suit == 0), _above(game, card, out), _above(game, card, own)
    own_below, fat = count(own) - own_above - 1, count(out & game.fat)
    add_feature(inputs, _CARD, (is_trump, above, points_class(game, card), does))
    add_feature(inputs, _CARD_SUIT, (is_trump, count(own), count(out), leads))
    add_feature(inputs, _CARD_AMONG, (own_above, own_below, fat, 3 * is_trump + does))
    add_feature(inputs, _CARD_VOIDS, (inputs.voids[suit], is_trump, above, leads))
    add_feature(inputs, _CARD_LED, (inputs.led_by[suit], is_trump, above, leads))
    if is_trump:
        add_feature(inputs, _CARD_TRUMP, (card, does, 0, 0))
    if (game.catcher | game.queen) >> card & 1:
        is_queen = game.queen >> card & 1
        other_at = inputs.catcher_at if is_queen else inputs.queen_at
        add_feature(inputs, _CARD_CATCH, (is_queen, other_at, inputs.rivals_after, does))


@inner
def _describe_trick(game: Game, state: State, inputs: Inputs) -> None:
    side, rivals, suit = game.side[state.turn], inputs.rivals_after, game.suit_cards[state.led]
    is_ours = int(game.side[state.winner] == side)
    in_suit, by_trumps = _threats(game, state.table[state.winner], inputs.unseen)
    add_feature(inputs, _AT_STAKE, ((state.openly_at_stake + 2) // 4, is_ours, rivals, 0))
    add_feature(inputs, _BEST, (in_suit, by_trumps, is_ours, rivals))
    seat, voids_after, rivals_sum = state.leader, 0, 0
    for place in range(game.players):
        role, cards = role_of(game, state.turn, seat), state.table[seat] & state.face_up
        lacks = state.voids[seat] | inputs.partner_lacks * (role == PARTNER)
        if place > state.placed and not suit & ~lacks:
            voids_after |= 1 + int(role == PARTNER)
        if game.by_sums and role > PARTNER:
            rivals_sum = max(rivals_sum, sum_of(game, state, game.side[seat], 0))
        while cards:
            card, cards = first(cards), cards & cards - 1
            follows = 0 if suit >> card & 1 else 1 + int(game.suit[card] == 0)
            add_feature(
                inputs,
                _IN_TRICK,
                (role, follows, points_class(game, card), int(seat == state.winner)),
            )
        seat = left_of(game, seat)
    held, left = count(inputs.hand & suit), count(inputs.unseen & suit)
    add_feature(inputs, _LED, (int(state.led == 0), left, held, voids_after))
    if game.by_sums:
        lead = sum_of(game, state, side, 0) - rivals_sum
        add_feature(inputs, _SUMS, (max(lead // 3 + 7, 0), rivals, 0, 0))


@inner
def _describe_score(game: Game, state: State, inputs: Inputs) -> None:
    side, pot = game.side[state.turn], state.openly_at_stake
    inputs.ours = state.points[side] if game.taker_counts else state.open_points[side]
    inputs.theirs = 0
    for other in range(game.side_count):
        if other != side:
            inputs.theirs = max(inputs.theirs, state.open_points[other])
    for place, points in enumerate(
        (inputs.ours, inputs.theirs, inputs.ours + pot, inputs.theirs + pot)
    ):
        add_feature(inputs, _SCORE, (place, _score(game, points), 0, 0))
    tricks = state.tricks[side]
    add_feature(inputs, _NO_TRICKS, (tricks, state.taken - tricks, state.taken, 0))
