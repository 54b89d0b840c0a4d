import argparse
from pathlib import Path
from random import Random
from typing import BinaryIO

import numpy as np

from kozel_core.computer.fast.compiling import seed
from kozel_core.computer.fast.habits import Weights, new_rater, read_weights
from kozel_core.games import GAMES
from tools.training.examples import new_examples, some_deal, some_rules
from tools.training.imitation import imitation
from tools.training.learning import Trace, adam, add_gradients, numbers_of
from tools.training.self_play import self_play

EXAMPLES_A_ROUND = 20_000
EXAMPLES_A_SETUP = 1000  # taken in a row from the same game and options
# Self-play is noisy, so its examples are repeated less often.
BATCHES_A_ROUND = {self_play: 70, imitation: 250}
ROUNDS_KEPT = 40
FIRST_SPREAD = 0.05


def train(
    out: Path, games: list[str], rounds: int, start: BinaryIO | None, rate: float, usual: bool
) -> None:
    teacher = imitation if usual else self_play
    random, examples = Random(1), new_examples(EXAMPLES_A_ROUND * ROUNDS_KEPT)
    seed(1)
    weights, gradients = read_weights(start) if start else Weights.new(), Weights.new()
    numbers = numbers_of(weights)
    if not start:
        numbers[:] = np.random.default_rng(1).normal(0, FIRST_SPREAD, len(numbers))
    means, squares = np.zeros_like(numbers), np.zeros_like(numbers)
    rater, trace, stored, batches = new_rater(weights), Trace.new(), 0, BATCHES_A_ROUND[teacher]
    for number in range(1, rounds + 1):
        while stored < number * EXAMPLES_A_ROUND:
            rules, enough = some_rules(random.choice(games), random), stored + EXAMPLES_A_SETUP
            while stored < enough:
                stored = teacher(some_deal(rules, random), random, rater, examples, stored)
        pace, loss = rate * min(number / 10, 1 - (number - 1) / rounds), 0.0
        for _ in range(batches):
            loss += add_gradients(rater, trace, gradients, examples, stored) / batches
            adam(numbers, numbers_of(gradients), means, squares, pace)
        if number % 10 == 0 or number == rounds:
            print(f"round {number}: loss {loss:.3f}", flush=True)
            names = Weights.dtype.names or ()
            halved = {name: getattr(weights, name).astype(np.float16) for name in names}
            np.savez_compressed(out, allow_pickle=False, **halved)


def main() -> None:
    parser = argparse.ArgumentParser(prog="training", description="Teach habits by self-play.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--start", type=argparse.FileType("rb"), help="weights to go on from")
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--usual", action="store_true", help="learn the rules of thumb instead")
    train(**vars(parser.parse_args()))


main()
