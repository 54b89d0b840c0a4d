from random import Random

import numpy as np
import pytest

from kozel_core import rules_for
from kozel_core.computer.fast.compiling import seed
from kozel_core.computer.fast.habits import USUAL, Weights, new_rater, weights_for
from kozel_core.games import GAMES
from tools.training.course import Course, train
from tools.training.dealing import some_table
from tools.training.examples import new_examples
from tools.training.learning import numbers_of
from tools.training.self_play import self_play
from tools.training.sparring import spar

pytestmark = pytest.mark.xdist_group("compiled")


def untaught():
    weights = Weights.new()
    numbers = numbers_of(weights)
    numbers[:] = np.random.default_rng(0).normal(0, 0.05, len(numbers))
    return weights


def sparred(first, second, game="kozel24"):
    seed(0)
    raters = new_rater(first), new_rater(second)
    return spar(rules_for(game), raters, 2000, Random(0), signals=False)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_network_draws_with_itself_and_beats_the_rules_of_thumb(game):
    assert set(sparred(weights_for(game), weights_for(game), game).margins) == {0}
    tally = sparred(weights_for(game), weights_for(USUAL), game)
    assert tally.mean > 2 * tally.error


@pytest.mark.parametrize("game", ["kozel24", "burkozel"])
def test_in_self_play_the_best_rated_move_turns_out_better_than_the_next_one_tried(game):
    seed(0)
    raters, examples = (
        (new_rater(weights_for(game)), new_rater(weights_for(USUAL))),
        new_examples(6000),
    )
    table = some_table(rules_for(game), Random(0), 0.5)
    stored = self_play(table, raters, 0.2, examples, 0, 5000)
    assert examples.features[:stored, 0].min() >= 2
    gaps = examples.worths[:stored, 0] - examples.worths[:stored, 1]
    assert gaps.mean() > 3 * gaps.std() / stored**0.5


def test_a_few_rounds_teach_an_untaught_network_to_play_better():
    weights = untaught()
    losses = list(train(weights, Course(["kozel24"], rounds=3, rate=0.05)))
    tally = sparred(weights, untaught())
    assert len(losses) == 3
    assert tally.mean > 5 * tally.error
