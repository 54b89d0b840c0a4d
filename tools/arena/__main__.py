import argparse
from statistics import fmean, quantiles

from kozel_core import Malformed, rules_for
from tools.arena.duel import Tally, play_pair
from tools.arena.players import NAMES, player_named

FIRST_PACE = 0.05  # seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="arena",
        description="Net points of the record a deal that the first player gains on the second.",
        epilog=f"Players: {', '.join(NAMES)}. Add +signals, or :setting=value,… to tune one.",
    )
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played twice")
    parser.add_argument("--seed", type=int, default=0, help="of the first pair")
    parser.add_argument("--game", default="kozel24")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    arguments = parser.parse_args()
    tally, (first, second) = Tally(), arguments.players

    def pace() -> float:
        """Return the mean seconds that the opponent of ISMCTS has taken for a choice so far."""
        return fmean(tally.seconds[first.startswith("ismcts")] or [FIRST_PACE])

    try:
        options = dict(option.split("=") for option in arguments.option)
        rules = rules_for(arguments.game, options, players=arguments.seats)
        players = [player_named(name, pace) for name in arguments.players]
        play_pair(rules, players, 0, Tally())  # a warm-up, so that compiling is not timed
    except (Malformed, TypeError, ValueError) as error:
        parser.error(str(error))
    if arguments.pairs < 2:
        parser.error("a standard error needs at least 2 pairs")

    for done in range(1, arguments.pairs + 1):
        play_pair(rules, players, arguments.seed + done - 1, tally)
        if done % 100 == 0 or done == arguments.pairs:
            margin = f"{tally.mean:+.3f} ± {tally.error:.3f}"
            print(f"{rules.id}: {first} over {second}: {margin} in {done} pairs", flush=True)
    for name, seconds in zip(arguments.players, tally.seconds, strict=True):
        p99 = quantiles(seconds, n=100, method="inclusive")[-1]
        print(f"  {name}: {fmean(seconds):.3f} s a choice, p99 {p99:.3f} s")


main()
