"""The compiled solver against brute force that knows nothing but the core's rules."""

from random import Random

import numpy as np
import pytest

from kozel_core import Ending, Match, rules_for
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.search import Search, solve_each
from kozel_core.computer.fast.stakes import gain
from tests.core.seeded_matches import played_to

pytestmark = pytest.mark.xdist_group("compiled")


def value_for(side, match):
    earlier, result = match.results[:-1], match.result
    return gain(match.rules, earlier, result, side) - gain(match.rules, earlier, result, 1 - side)


def brute_force(match: Match, side):
    if match.result:
        return value_for(side, match)
    pick = max if match.turn % 2 == side else min
    return pick(brute_force(match.apply(m)[0], side) for m in match.view(match.turn).moves)


def solved(match):
    view = match.view(match.turn)
    search = Search(view, Random(0), Effort(reads_plays=False))
    layouts, mask = search.layouts(1), search.tables.mask
    layouts["hands"][0, :4] = [*map(mask, match.deal.hands)]
    worths, moves = np.zeros((1, len(view.moves))), np.array([mask(m.cards) for m in view.moves])
    solve_each(search.tables.game, search.solver, layouts, moves, worths)
    return dict(zip(view.moves, worths[0], strict=True))


@pytest.mark.parametrize(("game", "deals"), [("kozel24", 400), ("kozel8", 100), ("turnup", 100)])
def test_agrees_with_brute_force_on_short_endings(game, deals):
    seen = set()
    for seed in range(deals):
        if match := played_to(seed, len(rules_for(game).deck) - 12 + seed % 7, game):
            answers = solved(match)
            assert answers == {m: brute_force(match.apply(m)[0], match.turn % 2) for m in answers}
            seen |= set(answers.values())
    assert seen >= {-4, -2, 2, 4}


def test_perfect_play_by_the_cores_rules_ends_as_foretold_at_the_first_lead():
    endings = set()
    for seed in range(150):
        match = played_to(seed, 0)
        side, foretold = match.turn % 2, max(solved(match).values())
        while not match.result:
            answers = solved(match)
            best = max(answers.values())
            assert best == (foretold if match.turn % 2 == side else -foretold)
            match, _ = match.apply(Random(seed).choice([m for m in answers if answers[m] == best]))
        assert value_for(side, match) == foretold
        endings.add(match.result.ending)
    assert endings >= {Ending.POINTS, Ending.NO_SPAS, Ending.CATCH, Ending.SWEEP}
