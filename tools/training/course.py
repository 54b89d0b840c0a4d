"""A course of training: round after round, it makes new examples and learns from the latest."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from kozel_core.computer.fast.compiling import seed
from kozel_core.computer.fast.features import PLAIN_FEATURES
from kozel_core.computer.fast.game import MOST_SEATS
from kozel_core.computer.fast.habits import USUAL, Rater, Raters, Weights, new_rater, weights_for
from kozel_core.computer.fast.inputs import MOST_FEATURES
from kozel_core.rules import Rules
from tools.training.dealing import Table, some_table
from tools.training.examples import Examples, new_examples, some_deal, some_rules
from tools.training.imitation import imitation
from tools.training.learning import BATCH, Learner, random_weights
from tools.training.outcomes import outcomes
from tools.training.self_play import self_play

EXAMPLES_A_ROUND = 20_000
EXAMPLES_A_SETUP = 1000  # taken in a row from the same game and options
# Self-play is noisy, so its examples are repeated less often.
BATCHES_OF_SELF_PLAY, BATCHES_OF_IMITATION = 8, 120
ROUNDS_KEPT = 20
SIGNALLING_SHARE = 0.45  # of the sides in self-play, where the game has signals
ROUNDS_TO_WARM_UP = 20
AVERAGED_SHARE = 0.04  # the result is a running mean of the weights over this share of the rounds

OUTCOMES_KEPT, LONGEST_OUTCOME = 60_000, MOST_SEATS * MOST_FEATURES
# The forecaster learns alone at first, and then more slowly beside the network that it teaches.
FORECASTERS_FIRST_RATE, FORECASTERS_LATER_RATE = 0.004, 0.0005
FORECASTERS_FIRST_BATCHES, FORECASTERS_LATER_BATCHES = 10, 4
FORECASTERS_FIRST_AVERAGED, FORECASTERS_LATER_AVERAGED = 2, 8  # rounds


class Course(NamedTuple):
    games: Sequence[str]
    rounds: int
    rate: float
    usual: bool = False  # whether to learn the Novice's move instead of good play
    novices: float = 0  # the share of seats in self-play that are taken by the Novice
    seed: int = 1
    forecasters_rounds: int = 80  # before the first round of self-play


def train(weights: Weights, course: Course) -> Iterator[float]:
    """Improve the weights in place, and yield the loss after each round."""
    seed(course.seed)
    if course.usual:  # the rules of thumb need no story, and untaught rows would only add noise
        weights.first[PLAIN_FEATURES:] = 0
    random, learner = (
        Random(course.seed),
        Learner(weights, new_examples(EXAMPLES_A_ROUND * ROUNDS_KEPT)),
    )
    teacher = (_Imitation if course.usual else _SelfPlay)(weights, course, random)
    for number in range(1, course.rounds + 1):
        batches = teacher.prepare_round(learner)
        pace = course.rate * min(number / ROUNDS_TO_WARM_UP, 1 - (number - 1) / course.rounds)
        yield learner.learn(batches, pace, AVERAGED_SHARE * course.rounds)


class _Imitation:
    def __init__(self, weights: Weights, course: Course, random: Random) -> None:
        self._rater, self._games, self._random = new_rater(weights), course.games, random

    def prepare_round(self, learner: Learner) -> int:
        """Give the learner a round's examples, and return how many batches it is to learn."""
        for rules, enough in _setups(self._games, self._random, learner.stored, EXAMPLES_A_ROUND):
            while learner.stored < enough:
                match = some_deal(rules, self._random)
                learner.stored = imitation(
                    match, self._random, self._rater, learner.examples, learner.stored
                )
        return BATCHES_OF_IMITATION


class _SelfPlay:
    def __init__(self, weights: Weights, course: Course, random: Random) -> None:
        self._course, self._random = course, random
        self._raters = new_rater(weights), new_rater(weights_for(USUAL))
        self._raters[0][2].with_story = True
        self._forecaster = new_rater(random_weights(course.seed))
        self._forecasting = Learner(
            self._forecaster[0], new_examples(OUTCOMES_KEPT, LONGEST_OUTCOME)
        )
        for number in range(course.forecasters_rounds):
            rate = FORECASTERS_FIRST_RATE * (1 - number / course.forecasters_rounds)
            self._add(outcomes, self._forecasting, FORECASTERS_FIRST_BATCHES * BATCH)
            self._forecasting.learn(FORECASTERS_FIRST_BATCHES, rate, FORECASTERS_FIRST_AVERAGED)

    def prepare_round(self, learner: Learner) -> int:
        """Give the learner a round's examples, and return how many batches it is to learn."""
        self._add(outcomes, self._forecasting, FORECASTERS_LATER_BATCHES * BATCH)
        self._forecasting.learn(
            FORECASTERS_LATER_BATCHES, FORECASTERS_LATER_RATE, FORECASTERS_LATER_AVERAGED
        )
        self._add(self_play, learner, EXAMPLES_A_ROUND)
        return BATCHES_OF_SELF_PLAY

    def _add(
        self,
        source: Callable[[Table, Raters, Rater, Examples, int, int], int],
        learner: Learner,
        how_many: int,
    ) -> None:
        for rules, enough in _setups(self._course.games, self._random, learner.stored, how_many):
            table = some_table(rules, self._random, SIGNALLING_SHARE, self._course.novices)
            learner.stored = source(
                table, self._raters, self._forecaster, learner.examples, learner.stored, enough
            )


def _setups(
    games: Sequence[str], random: Random, stored: int, how_many: int
) -> Iterator[tuple[Rules, int]]:
    """Yield random set-ups, each with the number of stored examples at which its turn ends."""
    for start in range(stored, stored + how_many, EXAMPLES_A_SETUP):
        yield some_rules(random.choice(games), random), start + EXAMPLES_A_SETUP
