"""A deal as numbers, and how it is played from the first lead. A move is a bit mask of cards."""

from typing import Annotated

from kozel_core.computer.fast.compiling import (
    Bytes,
    Ints,
    Record,
    compiled,
    count,
    first,
    inner,
    last,
)
from kozel_core.computer.fast.game import (
    DRAW,
    LEADING,
    MOST_CARDS,
    MOST_DUTIES,
    MOST_SEATS,
    MOST_SETS,
    SUITS,
    Game,
    Tables,
)
from kozel_core.model.deal import Deal

MOST_MOVES = 32
PASS = 0  # the move that declines to lay a combination
GOES_ON, PLAYED_OUT, SWEEP, CATCH, CLAIM, WINNING_HAND = range(6)
# What a card did in its trick. A manner is one of these, plus either or both of the two flags.
LED, TOOK, OVERTOOK_PARTNER, LEFT_TO_PARTNER, LEFT_TO_RIVAL = range(5)
OFF_SUIT, AS_LAST, MANNERS = 5, 10, 20
_NOBODY = 1 << 30


class State(Record):
    hands: Annotated[Ints, MOST_SEATS]
    stock: Annotated[Ints, MOST_CARDS]  # cards are drawn from its end
    in_stock: int
    turn: int
    asked: int  # if `turn` is asked to lay a combination, their place in the order of asking
    ending: int
    ended_by: int  # the side that swept, caught, claimed or held the hand

    # The open trick.
    leader: int
    placed: int
    width: int  # cards in each play
    led: int
    winner: int
    table: Annotated[Ints, MOST_SEATS]
    at_stake: int
    openly_at_stake: int  # without what lies face down

    # The tricks taken, by side.
    taken: int
    tricks: Annotated[Ints, MOST_SEATS]
    points: Annotated[Ints, MOST_SEATS]
    open_points: Annotated[Ints, MOST_SEATS]
    piles: Annotated[Ints, MOST_SEATS]

    # What a player remembers, by seat.
    face_up: int
    played: Annotated[Ints, MOST_SEATS]
    voids: Annotated[Ints, MOST_SEATS]  # the cards that a seat has shown it does not hold
    led_suits: Annotated[Ints, MOST_SEATS]

    # How the play has gone, in a one-card game.
    swapped: int  # a bit for each side in which a lone trump was given to the partner
    signallers: int  # a bit for each seat that sends its partner the computer's signals
    manner: Annotated[Bytes, MOST_CARDS]  # of each card that has been played
    latest: Annotated[Bytes, MOST_SEATS, SUITS]  # a seat's latest card of a suit, counted from 1
    passed: Annotated[Ints, MOST_SEATS]  # the cards with which a seat could have beaten a rival


class Moves(Record):
    cards: Annotated[Ints, MOST_MOVES]
    number: int


def before_first_lead(tables: Tables, deal: Deal) -> State:
    """Convert a deal that is at its first lead, with any redeal and swaps already settled."""
    state, stock = State.new(), deal.pack.stock
    state.hands[: len(deal.hands)] = [tables.mask(hand) for hand in deal.hands]
    state.stock[: len(stock)] = [tables.number[card] for card in reversed(stock)]
    state.in_stock = len(stock)
    begin(tables.game, state)
    before_lead(tables.game, state)
    return state


@compiled
def begin(game: Game, state: State) -> None:
    state.leader = state.turn = game.opener
    state.led = LEADING
    for side in range(game.side_count):
        state.points[side] = state.open_points[side] = game.head_start[side]


@inner
def swap(game: Game, state: State, seat: int, cards: int) -> None:
    """Have these cards change hands between a seat and its partner, before the first lead."""
    partner = (seat + game.side_count) % game.players
    state.hands[seat] ^= cards
    state.hands[partner] ^= cards
    state.swapped |= int(cards != 0) << game.side[seat]
    begin(game, state)
    if cards & game.opening_card:
        state.leader = state.turn = seat + partner - game.opener


@inner
def likely_swap(game: Game, state: State, seat: int) -> int:
    """Return a seat's lone trump, and the weakest card of its partner's shortest plain suit."""
    shortest = hand = state.hands[(seat + game.side_count) % game.players]
    for suit in range(1, SUITS):
        cards = hand & game.suit_cards[suit]
        shortest = cards if 0 < count(cards) <= count(shortest) else shortest
    return int(state.hands[seat] & game.suit_cards[0] | 1 << last(shortest))


@inner
def left_of(game: Game, seat: int) -> int:
    return seat + 1 if seat + 1 < game.players else 0


@inner
def points_of(game: Game, cards: int) -> int:
    points = 0
    while cards:
        points += game.points[first(cards)]
        cards &= cards - 1
    return points


@inner
def playable(game: Game, hand: int, taken: int, seat: int, led: int) -> int:
    """Return the cards of a hand that may be played, in a one-card game."""
    for place in range(MOST_DUTIES):
        bound = hand & int(game.duties[taken, seat, led, place])
        if bound:
            return bound
    return hand


@compiled
def list_moves(game: Game, state: State, hand: int, moves: Moves) -> None:
    """Fill `moves` with the legal moves that the seat on turn would have with this hand."""
    listed = 0
    if not game.several:
        cards = playable(game, hand, state.taken, state.turn, state.led)
        while cards:
            moves.cards[listed] = cards & -cards
            cards, listed = cards & cards - 1, listed + 1
    else:
        cards = hand
        while cards:
            if state.placed:
                is_legal = count(cards) == state.width
            elif state.asked or cards & ~game.suit_cards[game.suit[first(cards)]]:
                is_legal = _is_combination(game, cards)
            else:
                is_legal = True
            moves.cards[listed] = cards
            cards, listed = cards - 1 & hand, listed + is_legal
        moves.cards[listed] = PASS
        listed += state.asked > 0
    moves.number = listed


@inner
def beats_all(game: Game, cards: int, best: int) -> bool:
    while best:
        beaters = cards & game.beaters[first(best)]
        if not beaters:
            return False
        cards, best = cards ^ 1 << last(beaters), best & best - 1
    return True


@inner
def winner_after(game: Game, state: State, cards: int) -> int:
    """Return the seat that is winning the trick once the seat on turn has played these cards."""
    if not state.placed:
        return state.turn
    best = int(state.table[state.winner])
    if game.several:
        takes = beats_all(game, cards, best)
    elif game.by_sums:
        return _winner_by_sums(game, state, cards)
    else:
        takes = game.power[state.led, first(cards)] > game.power[state.led, first(best)]
    return state.turn if takes else state.winner


@compiled
def play(game: Game, state: State, cards: int) -> None:
    """Make a legal move, and all that follows without a decision. A seat that can claim does."""
    if cards == PASS:
        _ask_next(game, state)
    else:
        put_down(game, state, cards)
        if (cards & (game.catcher | game.queen)) and _catches(game, state):
            return
        if state.placed == game.players:
            take_trick(game, state)
            _between_tricks(game, state)
    side = game.side[state.turn]
    if 0 < game.claim_at <= state.points[side] and not state.asked and not state.ending:
        state.ending, state.ended_by = CLAIM, side


@inner
def put_down(game: Game, state: State, cards: int) -> None:
    """Add the cards of the seat on turn to the trick. An empty mask is an unseen discard."""
    seat, points = state.turn, points_of(game, cards)
    winner = winner_after(game, state, cards)
    if not game.several:
        _note_manner(game, state, first(cards), winner)
        for place in range(MOST_DUTIES):
            duty = game.duties[state.taken, seat, state.led, place]
            if duty & cards:
                break
            state.voids[seat] |= duty
    state.winner = winner
    if not state.placed:
        card = first(cards)
        state.led = game.suit[card] if state.taken or game.several else game.first_suit[card]
        state.leader, state.width, state.asked = seat, count(cards), 0
        state.led_suits[seat] |= 1 << state.led
    if not game.face_down or state.winner == seat:
        state.face_up |= cards
        state.openly_at_stake += points
    state.hands[seat] &= ~cards
    state.table[seat] = cards
    state.played[seat] |= cards
    state.at_stake += points
    state.placed += 1
    state.turn = left_of(game, seat)


@inner
def _note_manner(game: Game, state: State, card: int, winner: int) -> None:
    """Remember how a card is being played. `winner` holds the trick once it lies there."""
    seat, suit, manner = state.turn, game.suit[card], LED
    if state.placed:
        was_ours = game.side[state.winner] == game.side[seat]
        if winner == seat:
            manner = OVERTOOK_PARTNER if was_ours else TOOK
        else:
            manner = LEFT_TO_PARTNER if was_ours else LEFT_TO_RIVAL
        if manner == LEFT_TO_RIVAL:
            allowed = game.suit_cards[suit] if suit == state.led else game.deck
            state.passed[seat] |= game.beaters[first(state.table[state.winner])] & allowed
        manner += OFF_SUIT * (suit != state.led) + AS_LAST * (state.placed == game.players - 1)
    state.manner[card], state.latest[seat, suit] = manner, card + 1


@inner
def take_trick(game: Game, state: State) -> None:
    side = game.side[state.winner]
    state.points[side] += state.at_stake
    state.open_points[side] += state.openly_at_stake
    state.tricks[side] += 1
    for seat in range(game.players):
        state.piles[side] |= state.table[seat]
        state.table[seat] = 0
        if state.in_stock:  # the seat may draw the suit that it lacked
            state.voids[seat] = state.passed[seat] = 0
    state.taken += 1
    state.placed = state.at_stake = state.openly_at_stake = 0
    state.leader = state.turn = state.winner
    state.led = LEADING


@compiled
def before_lead(game: Game, state: State) -> None:
    leader = state.leader
    if game.several:
        for seat in range(game.players):
            if seat != leader and place_in_asking(game, state, seat):
                _ask_next(game, state)
                return
    elif game.swaps_last >> game.side[leader] & 1 and count(state.hands[leader]) == 1:
        partner, trumps = (leader + game.side_count) % game.players, game.suit_cards[0]
        own, theirs = state.hands[leader], state.hands[partner]
        if own & trumps and not theirs & trumps:
            state.hands[leader], state.hands[partner] = theirs, own


@inner
def place_in_asking(game: Game, state: State, seat: int) -> int:
    """Return a number that orders the seats when they are asked to lay a combination.

    The best combination is asked first, and equal ones clockwise. A hand with none gets 0.
    """
    rank = rank_among(game.combinations, state.hands[seat])
    return rank and rank * MOST_SEATS + (seat - state.leader) % game.players


@inner
def rank_among(sets: Ints, hand: int) -> int:
    """Return the rank of the first row of `sets` that the hand holds, or 0 if it holds none."""
    for row in range(MOST_SETS):
        if count(hand & sets[row, 0]) >= sets[row, 1]:  # an empty row matches any hand
            return int(sets[row, 2])
    return 0


@inner
def _is_combination(game: Game, cards: int) -> bool:
    for row in range(MOST_SETS):
        if not game.combinations[row, 0]:
            break
        if not cards & ~game.combinations[row, 0] and count(cards) == game.combinations[row, 1]:
            return True
    return False


@inner
def _ask_next(game: Game, state: State) -> None:
    soonest, state.turn = _NOBODY, state.leader
    for seat in range(game.players):
        place = place_in_asking(game, state, seat)
        if state.asked < place < soonest:
            soonest, state.turn = place, seat
    state.asked = soonest % _NOBODY


@inner
def _between_tricks(game: Game, state: State) -> None:
    held = count(state.hands[state.leader])
    if state.in_stock and (game.refill == DRAW or not held):
        seat = state.leader
        if game.refill != DRAW:
            seat, state.leader, state.turn = game.first_served, game.opener, game.opener
        for _ in range(min(state.in_stock, (game.hand_size - held) * game.players)):
            state.in_stock -= 1
            state.hands[seat] |= 1 << state.stock[state.in_stock]
            seat = left_of(game, seat)
        seat = state.leader
        for _ in range(game.players):
            if rank_among(game.winning_hands, state.hands[seat]):
                state.ending, state.ended_by = WINNING_HAND, game.side[seat]
                return
            seat = left_of(game, seat)
    elif not held:
        state.ended_by = game.side[state.leader]
        state.ending = SWEEP if state.tricks[state.ended_by] == state.taken else PLAYED_OUT
        return
    before_lead(game, state)


@inner
def _catches(game: Game, state: State) -> bool:
    catcher = queen = -1
    for seat in range(game.players):
        catcher = game.side[seat] if state.table[seat] & game.catcher else catcher
        queen = game.side[seat] if state.table[seat] & game.queen else queen
    if catcher < 0 or queen < 0 or catcher == queen:
        return False
    state.ending, state.ended_by = CATCH, catcher
    return True


@inner
def _winner_by_sums(game: Game, state: State, cards: int) -> int:
    winner, highest, seat = 0, -1, state.leader
    for _ in range(state.placed + 1):
        card = first(state.table[seat] or cards)
        merit = sum_of(game, state, game.side[seat], cards) * 64 + game.power[state.led, card]
        if merit > highest:
            winner, highest = seat, merit
        seat = left_of(game, seat)
    return winner


@inner
def sum_of(game: Game, state: State, side: int, cards: int) -> int:
    """Return a side's points in trumps and the led suit, if the seat on turn adds these cards."""
    own = cards if game.side[state.turn] == side else 0
    for seat in range(side, game.players, game.side_count):
        own |= state.table[seat]
    return points_of(game, own & (game.suit_cards[0] | game.suit_cards[state.led]))
