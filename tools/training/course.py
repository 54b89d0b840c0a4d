"""A course of training: round after round, it makes new examples and learns from the latest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from kozel_core.computer.fast.compiling import seed
from kozel_core.computer.fast.habits import USUAL, Raters, Weights, new_rater, weights_for
from tools.training.dealing import some_table
from tools.training.examples import Examples, new_examples, some_deal, some_rules
from tools.training.imitation import imitation
from tools.training.learning import Trace, adam, add_gradients, numbers_of
from tools.training.self_play import self_play

EXAMPLES_A_ROUND = 20_000
EXAMPLES_A_SETUP = 1000  # taken in a row from the same game and options
# Self-play is noisy, so its examples are repeated less often.
BATCHES_OF_SELF_PLAY, BATCHES_OF_IMITATION = 10, 120
ROUNDS_KEPT = 20
SIGNALLING_SHARE = 0.45  # of the sides in self-play, where the game has signals
ROUNDS_TO_WARM_UP = 20
AVERAGED_SHARE = 0.04  # the result is a running mean of the weights over this share of the rounds


class Course(NamedTuple):
    games: Sequence[str]
    rounds: int
    rate: float
    usual: bool = False  # whether to learn the Novice's move instead of good play
    novices: float = 0  # the share of seats in self-play that are taken by the Novice
    seed: int = 1


def train(weights: Weights, course: Course) -> Iterator[float]:
    """Improve the weights in place, and yield the loss after each round."""
    random, examples = Random(course.seed), new_examples(EXAMPLES_A_ROUND * ROUNDS_KEPT)
    seed(course.seed)
    learner, gradients, trace, stored = new_rater(Weights.new()), Weights.new(), Trace.new(), 0
    average, numbers = numbers_of(weights), numbers_of(learner[0])
    numbers[:], means, squares = average, 0 * average, 0 * average
    raters = new_rater(weights), new_rater(weights_for(USUAL))
    raters[0][2].with_story = not course.usual
    batches = BATCHES_OF_IMITATION if course.usual else BATCHES_OF_SELF_PLAY
    for number in range(1, course.rounds + 1):
        while stored < number * EXAMPLES_A_ROUND:
            stored = _add_examples(course, random, raters, examples, stored)
        pace = course.rate * min(number / ROUNDS_TO_WARM_UP, 1 - (number - 1) / course.rounds)
        loss = 0.0
        for _ in range(batches):
            loss += add_gradients(learner, trace, gradients, examples, stored) / batches
            adam(numbers, numbers_of(gradients), means, squares, pace)
        average += (numbers - average) / max(AVERAGED_SHARE * course.rounds, 1)
        yield loss


def _add_examples(
    course: Course, random: Random, raters: Raters, examples: Examples, stored: int
) -> int:
    """Store the examples of one random set-up, and return the total stored so far."""
    rules, enough = some_rules(random.choice(course.games), random), stored + EXAMPLES_A_SETUP
    if not course.usual:
        table = some_table(rules, random, SIGNALLING_SHARE)
        return self_play(table, raters, course.novices, examples, stored, enough)
    while stored < enough:
        stored = imitation(some_deal(rules, random), random, raters[0], examples, stored)
    return stored
