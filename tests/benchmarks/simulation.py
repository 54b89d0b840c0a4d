"""Chaos in simulation: about thirty matches for each seed, which replays them exactly."""

import argparse
import gc
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from tests.support.chaos.accounts import FAILURES
from tests.support.chaos.programme import ROUND
from tests.support.chaos.simulation import simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--seeds", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--novices", action="store_true", help="no computer searches: quicker")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.seeds)
    play = partial(simulate, kinds=ROUND, thinking=not arguments.novices)

    os.environ["PYTHONHASHSEED"] = "0"  # the order of sets is part of what a seed must fix
    audit, counts = Counter(), Counter()
    # A process for each seed, so that none inherits another's memory or caches.
    forks = get_context("forkserver")
    forks.set_forkserver_preload([] if arguments.novices else ["tests.benchmarks.warmed_up"])
    with ProcessPoolExecutor(
        arguments.jobs, forks, gc.set_threshold, (100_000,), max_tasks_per_child=1
    ) as processes:
        for seed, outcome in zip(seeds, processes.map(play, seeds), strict=True):
            audit.update(outcome.audit)
            counts.update(outcome.counts)
            so_far = ", ".join(f"{name} {figure}" for name, figure in audit.items())
            print(f"seed {seed}: {outcome.digest}; so far {so_far}", flush=True)
            for evidence in outcome.evidence:
                print(evidence, end="\n\n", flush=True)
    for name, figure in [*audit.items(), *sorted(counts.items())]:
        print(f"{name}: {figure}")
    sys.exit(any(audit[name] for name in FAILURES))


if __name__ == "__main__":
    main()
