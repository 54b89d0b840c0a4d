import argparse
from pathlib import Path
from random import Random

import numpy as np

from kozel_core import rules_for
from kozel_core.computer.fast.habits import Weights, new_rater, read_weights, weights_for
from kozel_core.games import GAMES
from tools.training.course import Course, train
from tools.training.learning import random_weights
from tools.training.sparring import spar

ROUNDS_A_REPORT, PAIRS_A_REPORT = 100, 20_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="training", description="Teach habits by self-play.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--start", type=argparse.FileType("rb"), help="weights to go on from")
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--usual", action="store_true", help="learn the rules of thumb instead")
    parser.add_argument("--novices", type=float, default=0.1, help="their share of the seats")
    parser.add_argument("--seed", type=int, default=1, help="change it to go on with new deals")
    settings = vars(parser.parse_args())
    out, start = settings.pop("out"), settings.pop("start")
    course = Course(**settings)
    weights = read_weights(start) if start else random_weights(course.seed)
    for number, loss in enumerate(train(weights, course), 1):
        if number % ROUNDS_A_REPORT == 0 or number == course.rounds:
            _save(weights, out)
            gain = "" if course.usual else _gain(weights, course.games[0])
            print(f"round {number}: loss {loss:.3f}{gain}", flush=True)


def _save(weights: Weights, out: Path) -> None:
    halved = {name: getattr(weights, name).astype(np.float16) for name in Weights.dtype.names or ()}
    np.savez_compressed(out, allow_pickle=False, **halved)


def _gain(weights: Weights, game: str) -> str:
    raters = new_rater(weights), new_rater(weights_for(game))
    silent, signalling = (
        f"{tally.mean:+.3f} ± {tally.error:.3f}"
        for signals in (False, True)
        for tally in [spar(rules_for(game), raters, PAIRS_A_REPORT, Random(0), signals=signals)]
    )
    return f"; over the shipped network in {game}: {silent}, and with signals {signalling}"


main()
