"""Measures the accuracy that a review gives to each level: `python -m tools.arena.accuracy`."""

import argparse
from random import Random
from statistics import stdev

from kozel_core import rules_for
from kozel_core.computer.critic import assess, worth_judging
from kozel_core.games import GAMES
from kozel_core.review import choices_in
from kozel_core.rules import Rules
from tools.arena.duel import ordinary_deal
from tools.arena.players import player_named

LEVELS = ("random", "novice", "amateur", "master")


def accuracy_of(name: str, rules: Rules, seeds: range) -> tuple[float, float]:
    """Return a player's accuracy against itself in percent, and its standard error over deals."""
    player, deals = player_named(name), []
    for seed in seeds:
        match = ordinary_deal(rules, rules.shuffled(Random(seed)), seed % rules.players)
        playing, judging = Random(f"play {seed}"), Random(f"judge {seed}")
        while not match.result:
            match, _ = match.apply(match.forced_move or player.move(match, playing))
        judged = [assess(choice, judging) for choice in worth_judging(choices_in(match))]
        deals.append((sum(own.lost for own in judged), sum(own.at_stake for own in judged)))
    at_stake = sum(stake for _, stake in deals)
    share = sum(lost for lost, _ in deals) / at_stake
    error = stdev(lost - share * stake for lost, stake in deals) * len(deals) ** 0.5 / at_stake
    return 100 * (1 - share), 100 * error


def main() -> None:
    parser = argparse.ArgumentParser(prog="accuracy", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.deals)
    for game in arguments.games:
        figures = ((name, *accuracy_of(name, rules_for(game), seeds)) for name in LEVELS)
        print(
            f"{game}:", ", ".join("{} {:.1f} ± {:.1f}".format(*own) for own in figures), flush=True
        )


if __name__ == "__main__":
    main()
