"""Plays many pairs: shared out among processes, and logged so that a run can be taken up again."""

import json
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tools.arena.duel import Tally

Pair = Callable[[int], Tally]
"""Plays the pair that has this seed."""

_inherited: list[Pair] = []  # a forked process finds its job here, since players cannot be pickled


def played(pair: Pair, seeds: Sequence[int], processes: int) -> Iterator[tuple[int, Tally]]:
    """Yield each seed with its pair's tally, in the order of the seeds."""
    if processes == 1:
        yield from zip(seeds, map(pair, seeds), strict=True)
        return
    _inherited[:] = [pair]
    with multiprocessing.get_context("fork").Pool(processes) as pool:
        yield from zip(seeds, pool.imap(_play_inherited, seeds), strict=True)


def logged(log: Path, duel: str) -> dict[int, Tally]:
    """Return the pairs of this duel that a log already holds, by their seeds."""
    lines = log.read_text("utf-8").splitlines() if log.exists() else []
    return {
        row["seed"]: Tally(row["margins"], tuple(row["seconds"]))
        for row in map(json.loads, lines)
        if row["duel"] == duel
    }


def write_down(log: Path, duel: str, seed: int, tally: Tally) -> None:
    seconds = [[round(taken, 4) for taken in own] for own in tally.seconds]
    row = {"duel": duel, "seed": seed, "margins": tally.margins, "seconds": seconds}
    with log.open("a", encoding="utf-8") as file:
        print(json.dumps(row), file=file)


def _play_inherited(seed: int) -> Tally:
    return _inherited[0](seed)
