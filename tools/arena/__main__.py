import argparse
from pathlib import Path
from statistics import fmean, quantiles

from kozel_core import Malformed, rules_for
from kozel_core.computer.fast.machine_code import fingerprint
from tools.arena.duel import Tally, play_matches, play_pair
from tools.arena.players import NAMES, player_named
from tools.arena.runs import Pair, logged, played, write_down

FIRST_PACE = 0.05  # seconds


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if arguments.pairs < 2:
        parser.error("a standard error needs at least 2 pairs")
    if arguments.processes < 1:
        parser.error("it takes at least 1 process")
    try:
        pair = _pair(arguments)
    except (Malformed, TypeError, ValueError) as error:
        parser.error(str(error))

    table = arguments.game, arguments.seats, arguments.option, arguments.matches
    duel = repr((*arguments.players, arguments.partner, *table, fingerprint()))
    known, tally = logged(arguments.log, duel) if arguments.log else {}, Tally()
    seeds = range(arguments.seed, arguments.seed + arguments.pairs)
    fresh = played(pair, [seed for seed in seeds if seed not in known], arguments.processes)
    for done, seed in enumerate(seeds, 1):
        if seed not in known:
            known[seed] = next(fresh)[1]
            if arguments.log:
                write_down(arguments.log, duel, seed, known[seed])
        tally.add(known[seed])
        if done % 100 == 0 or done == arguments.pairs:
            print(_result_line(arguments, tally), flush=True)
    for name, seconds in zip(arguments.players, tally.seconds, strict=True):
        p99 = quantiles(seconds, n=100, method="inclusive")[-1]
        print(f"  {name}: {fmean(seconds):.3f} s a choice, p99 {p99:.3f} s")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="arena",
        description="Net points of the record a deal that the first player gains on the second.",
        epilog=f"Players: {', '.join(NAMES)}. Add +signals, or :setting=value,… to tune one. "
        "Add @FOLDER last for the Master of another checkout.",
    )
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--pairs", type=int, default=200, help="deals, each played twice")
    parser.add_argument("--seed", type=int, default=0, help="of the first pair")
    parser.add_argument("--game", default="kozel24")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--matches", action="store_true", help="play whole matches, not deals")
    parser.add_argument("--partner", metavar="PLAYER", help="the partner of both players")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--log", type=Path, help="keep each pair here, and skip those it holds")
    return parser


def _pair(arguments: argparse.Namespace) -> Pair:
    """Return the function that plays one pair of the duel, with the engine already compiled."""
    timed = Tally()  # the pairs of this process

    def pace() -> float:
        """Return the mean seconds that the opponent of ISMCTS has taken for a choice so far."""
        return fmean(timed.seconds[arguments.players[0].startswith("ismcts")] or [FIRST_PACE])

    options = dict(option.split("=") for option in arguments.option)
    rules = rules_for(arguments.game, options, players=arguments.seats)
    players = [player_named(name, pace) for name in arguments.players]
    partner = player_named(arguments.partner, pace) if arguments.partner else None
    if partner and rules.side_count == rules.players:
        raise ValueError("nobody has a partner at this table")
    play_pair(rules, players, 0, Tally(), partner)  # a warm-up, so that compiling is not timed

    def pair(seed: int) -> Tally:
        tally = Tally()
        (play_matches if arguments.matches else play_pair)(rules, players, seed, tally, partner)
        timed.add(tally)
        return tally

    return pair


def _result_line(arguments: argparse.Namespace, tally: Tally) -> str:
    first, second = arguments.players
    result = f"{tally.mean:+.3f} ± {tally.error:.3f}"
    if arguments.matches:
        result = f"{tally.mean:.1%} ± {tally.error:.1%} of matches won"
    return f"{arguments.game}: {first} over {second}: {result} in {len(tally.margins)} pairs"


main()
