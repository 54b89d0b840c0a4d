"""Shows what more effort could gain: `python -m tools.arena.regret master network`.

Masters play, and a search of thirty times their effort judges what each named player would have
chosen. That is far more precise than a duel of the same cost. But the judge shares the Master's
model of how people play, so it cannot see what that model loses.
"""

import argparse
from collections.abc import Sequence
from random import Random

from kozel_core import rules_for
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.search import Search
from kozel_core.computer.master import Master
from kozel_core.games import GAMES
from kozel_core.rules import Rules
from tools.arena.duel import Player, Tally, ordinary_deal
from tools.arena.players import EFFORTS, player_named


def regrets(rules: Rules, players: Sequence[Player], seed: int, judge: Effort) -> list[float]:
    """Return what each player's choices in one deal lose for a side, in points of the record."""
    random, lost = Random(seed), [0.0] * len(players)
    match = ordinary_deal(rules, rules.shuffled(random), rules.players - 1)
    while match.turn is not None:
        view = match.view(match.turn)
        if len(view.fair_moves) > 1 and not sure_call(view):
            choice_seed = random.random()
            chosen = [player.move(match, Random(choice_seed)) for player in players]
            judged = Search(view, random, judge).judge(view.fair_moves)
            for number, move in enumerate(chosen):
                lost[number] -= judged[move].worth / rules.side_count
        match, _ = match.apply(Master(random).choose(view))
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(prog="regret", description=__doc__)
    parser.add_argument("players", nargs="+", metavar="PLAYER")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--game", choices=GAMES, default="kozel24")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("a standard error needs at least 2 deals")
    rules, players = rules_for(arguments.game), [*map(player_named, arguments.players)]
    seeds = range(arguments.seed, arguments.seed + arguments.deals)
    by_deal = [regrets(rules, players, seed, EFFORTS["tireless"]) for seed in seeds]
    for name, lost in zip(arguments.players, zip(*by_deal, strict=True), strict=True):
        tally = Tally(list(lost))
        print(f"{rules.id}: {name} loses {tally.mean:.3f} ± {tally.error:.3f} a deal")


if __name__ == "__main__":
    main()
