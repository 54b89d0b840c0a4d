"""Deals in compiled code, because a deal by the core takes longer than learning from it."""

from random import Random
from typing import Annotated

import numpy as np

from kozel_core.computer.fast.clues import on_offer
from kozel_core.computer.fast.compiling import Ints, Record, count, inner
from kozel_core.computer.fast.game import MOST_CARDS, Game, tables_of
from kozel_core.computer.fast.stakes import Stakes, stakes_of
from kozel_core.computer.fast.state import State, before_lead, begin, likely_swap, rank_among, swap
from kozel_core.computer.signalling import tells_of_hands
from kozel_core.model.cards import Rank
from kozel_core.model.questions import OfferKind
from kozel_core.rules import Rules
from tools.training.examples import TAKEN_SHARE, some_deal


class Dealer(Record):
    """What dealing needs beyond the rules of play."""

    pack: Annotated[Ints, MOST_CARDS]
    kept: int  # 1 if the pack's first card lies under the stock for all to see
    offers_swap: int
    signalling_share: float  # of the sides
    novice_share: float  # of the seats
    queens: int  # the cards without which a side may throw the deal in, if there is such a rule


Table = tuple[Game, Stakes, Dealer]


def some_table(
    rules: Rules, random: Random, signalling_share: float, novice_share: float = 0
) -> Table:
    """Let the core pick the trumps and the leader, for many deals to come."""
    match = some_deal(rules, random)
    view, dealer = match.view(None), Dealer.new()
    tables = tables_of(view)
    under = [view.pack.shown] if rules.dealing.show == "under-stock" and view.pack.shown else []
    pack = [*under, *(card for card in tables.cards if card not in under)]
    dealer.pack[: len(pack)], dealer.kept = [tables.number[card] for card in pack], len(under)
    dealer.signalling_share = signalling_share * tells_of_hands(rules)
    dealer.novice_share = novice_share
    offered = {offer.kind for offer in on_offer(view, tables)}
    dealer.offers_swap = OfferKind.SWAP in offered
    if OfferKind.REDEAL in offered:
        dealer.queens = tables.mask(card for card in pack if card.rank is Rank.QUEEN)
    return tables.game, stakes_of(view), dealer


@inner
def deal(game: Game, dealer: Dealer, state: State) -> bool:
    """Deal into an empty state, and settle any swaps. Return whether the deal gets played."""
    size = count(game.deck)
    for place in range(dealer.kept, size):
        other = np.random.randint(dealer.kept, place + 1)
        dealer.pack[place], dealer.pack[other] = dealer.pack[other], dealer.pack[place]
    state.in_stock = size - game.hand_size * game.players
    for place in range(size):
        if place < state.in_stock:
            state.stock[place] = dealer.pack[place]
        else:
            state.hands[place % game.players] |= 1 << dealer.pack[place]
    begin(game, state)
    for seat in range(game.players):
        hand, partner = state.hands[seat], (seat + game.side_count) % game.players
        if rank_among(game.winning_hands, hand):
            return False
        if seat < partner and np.random.random() < dealer.signalling_share:
            state.signallers |= 1 << seat | 1 << partner
        is_queenless = dealer.queens and not (hand | state.hands[partner]) & dealer.queens
        if is_queenless and seat < partner and np.random.random() < TAKEN_SHARE:
            return False
        may_swap = dealer.offers_swap and not state.swapped >> game.side[seat] & 1
        if may_swap and count(hand & game.suit_cards[0]) == 1 and np.random.random() < TAKEN_SHARE:
            swap(game, state, seat, likely_swap(game, state, seat))
    before_lead(game, state)
    return True


@inner
def some_novices(game: Game, dealer: Dealer) -> int:
    """Return a bit for each seat that the Novice takes in this deal."""
    novices = 0
    for seat in range(game.players):
        novices |= int(np.random.random() < dealer.novice_share) << seat
    return novices
