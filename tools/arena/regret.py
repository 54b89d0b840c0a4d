"""Shows what more effort could gain: `python -m tools.arena.regret master network`.

The first player takes every seat, and a search of thirty times the Master's effort judges what each
player would have chosen. That is far more precise than a duel of the same cost. But the judge
shares the Master's model of how people play, so it cannot see what that model loses.
"""

import argparse
from collections.abc import Sequence
from random import Random

from kozel_core import rules_for
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.search import Search
from kozel_core.games import GAMES
from kozel_core.rules import Rules
from tools.arena.duel import Player, Tally, after_signals, ordinary_deal
from tools.arena.players import EFFORTS, player_named


def regrets(
    rules: Rules, players: Sequence[Player], seed: int, judge: Effort, *, disputed: bool = False
) -> list[float]:
    """Return what each player's choices in one deal lose for a side, in points of the record.

    With `disputed`, only the choices on which the players differ are judged.
    """
    random, lost = Random(seed), [0.0] * len(players)
    match = ordinary_deal(rules, rules.shuffled(random), rules.players - 1)
    while (match := after_signals(match, [players[0]] * rules.players)).turn is not None:
        view = match.view(match.turn)
        if len(view.fair_moves) == 1 or sure_call(view):
            match, _ = match.apply(sure_call(view) or view.fair_moves[0])
            continue
        choice_seed = random.random()
        chosen = [player.move(match, Random(choice_seed)) for player in players]
        if not disputed or len(set(chosen)) > 1:
            judged = Search(view, random, judge).judge(view.fair_moves)
            for number, move in enumerate(chosen):
                lost[number] -= judged[move].worth / rules.side_count
        match, _ = match.apply(chosen[0])
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(prog="regret", description=__doc__)
    parser.add_argument("players", nargs="+", metavar="PLAYER")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--game", choices=GAMES, default="kozel24")
    parser.add_argument("--disputed", action="store_true", help="only compare, which is quicker")
    parser.add_argument(
        "--moves", type=int, default=EFFORTS["tireless"].moves, help="the judge's effort"
    )
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("a standard error needs at least 2 deals")
    rules, players = rules_for(arguments.game), [*map(player_named, arguments.players)]
    seeds = range(arguments.seed, arguments.seed + arguments.deals)
    judge, disputed = EFFORTS["tireless"]._replace(moves=arguments.moves), arguments.disputed
    by_deal = [regrets(rules, players, seed, judge, disputed=disputed) for seed in seeds]
    for number, name in enumerate(arguments.players):
        if not disputed:
            tally = Tally([lost[number] for lost in by_deal])
            print(f"{rules.id}: {name} loses {tally.mean:.3f} ± {tally.error:.3f} a deal")
        if number:
            tally = Tally([lost[number] - lost[0] for lost in by_deal])
            gain = f"{tally.mean:+.3f} ± {tally.error:.3f}"
            print(f"{rules.id}: {arguments.players[0]} gains {gain} a deal on {name}")


if __name__ == "__main__":
    main()
