"""No level lets a rule of thumb override a certain win, or lead it into a certain loss."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from kozel_core import Verb, parse_action, rules_for
from kozel_core.computer.blunders import blunder_in
from kozel_core.computer.novice import novice_move
from kozel_core.computer.usual import usual_move
from tests.core.kozel24_positions import QUEEN_IS_AWAITED, QUEEN_IS_FORCED
from tests.core.levels import choice, every_level
from tests.support.reviews import costliest
from tools.arena.duel import ordinary_deal

pytestmark = pytest.mark.xdist_group("compiled")


@every_level
@pytest.mark.parametrize("seed", range(3))
def test_the_six_is_kept_for_a_queen_that_must_fall_in_the_last_trick(choose, seed):
    assert QUEEN_IS_AWAITED.after("6c").after("Tc Qc 6s 6h").result.written == (0, 4)
    assert QUEEN_IS_AWAITED.after("Tc Qc 6s 6h 6c").result.written == (4, 0)
    assert choice(choose, QUEEN_IS_AWAITED, seed) == "play Tc"


def test_a_review_does_not_call_that_ten_a_blunder():
    view, ten = QUEEN_IS_AWAITED.view(3), parse_action("3 play Tc")
    assert blunder_in(view, ten) is None
    assert costliest([(view, ten)], Random(0)) == []


@every_level
def test_the_six_is_led_when_the_queen_is_a_rivals_only_trump(choose):
    assert choice(choose, QUEEN_IS_FORCED) == "play 6c"


def positions(rules, how_many):
    """Yield each position with a choice of cards, in deals that the rules of thumb play."""
    for seed in range(how_many):
        match = ordinary_deal(rules, rules.shuffled(Random(seed)), 0)
        while not match.result:
            view = match.view(match.turn)
            move = novice_move(view)
            if move.verb is Verb.PLAY and len(view.fair_moves) > 1:
                yield match, view
            match, _ = match.apply(move)


def worth(match, move, side):
    """Return what the deal is worth to a side after this move, with every card in sight."""
    match, _ = match.apply(move)
    if match.result:
        return match.rules.utility(match.result, side)
    best = max if match.rules.sides[match.turn] == side else min
    return best(worth(match, reply, side) for reply in match.view(match.turn).fair_moves)


def layouts(match):
    """List the ways to swap the others' cards that give nobody a suit that they have lacked."""
    deal, ranking = match.deal, match.deal.ranking
    lacks = {
        (play.seat, trick.suit)
        for trick in deal.all_tricks
        for play in trick.plays
        if ranking.suit_of(play.cards[0]) != trick.suit
    }
    held = [(seat, c) for seat, hand in enumerate(deal.hands) if seat != match.turn for c in hand]
    seats, cards = zip(*held, strict=True)
    found = set()
    for order in permutations(cards):
        given = list(zip(seats, order, strict=True))
        if lacks.isdisjoint((seat, ranking.suit_of(card)) for seat, card in given):
            hands = [[card for own, card in given if own == seat] for seat in range(4)]
            hands[match.turn] = deal.hands[match.turn]
            found.add(tuple(map(ranking.sort, hands)))
    return [replace(match, deal=deal.changed(hands=hands)) for hands in sorted(found)]


@pytest.mark.parametrize("game", ["kozel24", "kozel8", "turnup"])
def test_with_two_cards_left_the_novice_never_lets_a_certain_win_go(game):
    at_stake = 0
    for match, view in positions(rules_for(game), 120):
        if len(view.hand) == 2:
            side = match.rules.sides[view.seat]
            winning = [move for move in view.fair_moves if worth(match, move, side) > 0]
            if len(winning) == 1 and all(worth(own, *winning, side) > 0 for own in layouts(match)):
                at_stake += 1
                assert [usual_move(view)] == winning, match.deal
    assert at_stake >= 5


@pytest.mark.parametrize("game", ["bura", "bura31", "burkozel"])
def test_the_novice_takes_the_trick_that_wins_the_deal_and_gives_none_that_loses_it(game):
    rules, at_stake = rules_for(game, {"closed": "off"}, players=2), 0
    enough = 31 if game == "bura31" else 61
    for match, view in positions(rules, 150):
        if view.trick and view.pack.stock and max(rules.points(match.deal)) < enough:
            outcomes = {}
            for move in view.fair_moves:
                points = rules.points(rules.after(match.deal, move))
                outcomes[move] = (points[view.seat] >= enough) - (points[1 - view.seat] >= enough)
            at_stake += len(set(outcomes.values())) > 1
            assert outcomes[usual_move(view)] == max(outcomes.values()), match.deal
    assert at_stake >= 20
