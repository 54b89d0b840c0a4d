from random import Random

import numpy as np
import pytest

from kozel_core import rules_for
from kozel_core.computer.fast.compiling import seed
from kozel_core.computer.fast.features import PLAIN_FEATURES
from kozel_core.computer.fast.habits import USUAL, new_rater, weights_for
from kozel_core.computer.fast.inputs import MOST_FEATURES
from kozel_core.games import GAMES
from tools.training.course import LONGEST_OUTCOME, Course, train
from tools.training.dealing import some_table
from tools.training.examples import new_examples
from tools.training.learning import BATCH, Learner, random_weights
from tools.training.outcomes import outcomes
from tools.training.self_play import self_play
from tools.training.sparring import spar

pytestmark = pytest.mark.xdist_group("compiled")


def sparred(first, second, game="kozel24"):
    seed(0)
    raters = new_rater(first), new_rater(second)
    return spar(rules_for(game), raters, 2000, Random(0), signals=False)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_network_draws_with_itself_and_beats_the_rules_of_thumb(game):
    assert set(sparred(weights_for(game), weights_for(game), game).margins) == {0}
    tally = sparred(weights_for(game), weights_for(USUAL), game)
    assert tally.mean > 2 * tally.error


def shipped_raters(game):
    return new_rater(weights_for(game)), new_rater(weights_for(USUAL))


def taught_forecaster(game):
    """Returns a forecaster, with its losses on fresh examples from first to last."""
    seed(0)
    forecaster, table = (
        new_rater(random_weights(0)),
        some_table(rules_for(game), Random(0), 0.5, 0.2),
    )
    learner, losses = Learner(forecaster[0], new_examples(BATCH, LONGEST_OUTCOME)), []
    for _ in range(25):
        enough = learner.stored + BATCH
        learner.stored = outcomes(
            table, shipped_raters(game), forecaster, learner.examples, learner.stored, enough
        )
        losses.append(learner.learn(1, 0.002, 1))
    return forecaster, losses


@pytest.mark.parametrize("game", ["kozel24", "burkozel"])
def test_a_taught_forecaster_scores_the_best_rated_move_above_the_next_one_tried(game):
    forecaster, losses = taught_forecaster(game)
    assert losses[-1] < 0.85 * losses[0]
    table, examples = some_table(rules_for(game), Random(0), 0.5, 0.2), new_examples(6000)
    stored = self_play(table, shipped_raters(game), forecaster, examples, 0, 5000)
    assert examples.features[:stored, 0].min() >= 2
    gaps = examples.worths[:stored, 0] - examples.worths[:stored, 1]
    assert gaps.mean() > 3 * gaps.std() / stored**0.5


@pytest.mark.parametrize("game", GAMES)
def test_the_largest_table_of_each_game_fits_the_forecasters_examples(game):
    seed(0)
    rules, examples = (
        rules_for(game, players=max(GAMES[game].player_counts)),
        new_examples(300, LONGEST_OUTCOME),
    )
    table, forecaster = some_table(rules, Random(0), 0.5), new_rater(random_weights(0))
    stored = outcomes(table, shipped_raters(game), forecaster, examples, 0, 200)
    for features, worths in zip(examples.features[:stored], examples.worths, strict=False):
        assert (features[0], features[1]) == (rules.side_count, 0)
        assert worths.sum() == pytest.approx(0, abs=1e-4)
        end = 2
        for _ in range(rules.side_count):
            assert 0 < features[end] <= MOST_FEATURES
            end += 1 + features[end]
        assert end <= LONGEST_OUTCOME


def test_a_few_rounds_teach_an_untaught_network_to_play_better():
    weights = random_weights(0)
    losses = list(train(weights, Course(["kozel24"], rounds=3, rate=0.05, forecasters_rounds=3)))
    tally = sparred(weights, random_weights(0))
    assert len(losses) == 3
    assert tally.mean > 5 * tally.error


def test_the_rules_of_thumb_are_learnt_without_the_story(monkeypatch):
    monkeypatch.setattr("tools.training.course.EXAMPLES_A_ROUND", 1000)
    weights = random_weights(0)
    losses = list(train(weights, Course(["kozel24"], rounds=2, rate=0.05, usual=True)))
    assert losses[1] < losses[0]
    assert not weights.first[PLAIN_FEATURES:].astype(np.float16).any(), "as they are saved"
