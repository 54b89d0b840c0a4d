"""The compiled solver against brute force that knows nothing but the core's rules."""

from random import Random

import numpy as np
import pytest

from kozel_core import Ending, Match, Verb, rules_for
from kozel_core.computer.master import bits, habits
from kozel_core.computer.master.compiled_novice import usual_card
from kozel_core.computer.master.layouts import Knowledge
from kozel_core.computer.master.solver import solve
from kozel_core.computer.novice import novice_move
from kozel_core.match import dealt
from tests.core.positions import history

pytestmark = pytest.mark.xdist_group("compiled")


def outcome_for(side, result):
    size = {Ending.EGGS: 0, Ending.POINTS: 1, Ending.NO_SPAS: 2, Ending.CATCH: 2, Ending.SWEEP: 3}
    return bits.EGGS + size[result.ending] * (-1 if result.side == side else 1)


def brute_force(match: Match, side):
    if match.result:
        return outcome_for(side, match.result)
    pick = max if match.turn % 2 == side else min
    return pick(brute_force(match.apply(m)[0], side) for m in match.view(match.turn).moves)


def played_to(seed, plays, choose=Random.choice):
    """A position after so many plays, or None if the deal was over by then."""
    random = Random(seed)
    rules = rules_for("kozel24", {"spas": random.choice(["30", "31"])})
    match = dealt(rules, tuple(history()), seed % 4, rules.shuffled(random))
    while not match.result and (match.deal.questions.open or match.deal.plays_made < plays):
        moves = [m for m in match.view(match.turn).moves if m.verb is not Verb.REDEAL]
        match, _ = match.apply(choose(random, moves))
    return None if match.result else match


def layout_of(match):
    knowledge = Knowledge(match.view(match.turn))
    hands = [bits.mask_of(match.deal.hands[s]) for s in match.rules.clockwise_from(match.turn)]
    return knowledge, np.array([hands]) | knowledge.played


def solved(match):
    moves, (knowledge, layout) = match.view(match.turn).moves, layout_of(match)
    choices, spas = bits.mask_of(m.cards[0] for m in moves), int(match.rules.options["spas"])
    (outcomes,) = solve(
        layout, knowledge.plays, knowledge.made, choices, spas, bits.SWEPT, bits.SWEEP
    )
    return {move: outcomes[bits.NUMBER[move.cards[0]]] for move in moves}


def test_agrees_with_brute_force_on_short_endings():
    seen = set()
    for seed in range(400):
        if match := played_to(seed, 12 + seed % 7):
            answers = solved(match)
            assert answers == {m: brute_force(match.apply(m)[0], match.turn % 2) for m in answers}
            seen |= set(answers.values())
    assert seen == set(range(7))


def test_perfect_play_by_the_cores_rules_ends_as_foretold_at_the_first_lead():
    endings = set()
    for seed in range(300):
        match = played_to(seed, 0)
        side, foretold = match.turn % 2, max(solved(match).values())
        while not match.result:
            answers = solved(match)
            best = max(answers.values())
            assert best == (foretold if match.turn % 2 == side else bits.SWEEP - foretold)
            match, _ = match.apply(Random(seed).choice([m for m in answers if answers[m] == best]))
        assert outcome_for(side, match.result) == foretold
        endings.add(match.result.ending)
    assert endings >= {Ending.POINTS, Ending.NO_SPAS, Ending.CATCH, Ending.SWEEP}


def test_a_deal_played_out_by_habit_is_legal_and_scored_as_the_core_scores_it():
    for seed in range(200):
        match = played_to(seed, 0)
        side, (knowledge, layout) = match.turn % 2, layout_of(match)
        plays, spas = knowledge.plays, int(match.rules.options["spas"])
        plays[0] = 0, bits.NUMBER[match.deal.hands[match.turn][seed % 6]]
        outcome, _ = habits.play_out(
            habits.trained_weights(), habits.new_scratch(), layout[0], plays, 1, spas
        )
        for _, card in plays:
            if not match.result:
                (move,) = (
                    m for m in match.view(match.turn).moves if m.cards == (bits.CARDS[card],)
                )
                match, _ = match.apply(move)
        assert outcome_for(side, match.result) == outcome


def test_the_compiled_rules_of_thumb_are_the_novices():
    for seed in range(600):
        if match := played_to(seed, seed % 20):
            view = match.view(match.turn)
            knowledge, moves = Knowledge(view), bits.mask_of(m.cards[0] for m in view.moves)
            usual = usual_card(bits.mask_of(view.hand), 0, knowledge.plays, knowledge.made, moves)
            assert (bits.CARDS[usual],) == novice_move(view).cards
