"""Times every command, button and screen in a small world and in a large one, by turns."""

import asyncio
from itertools import product
from statistics import median
from unittest.mock import patch

from bot import app
from tests.benchmarks.everything.coverage import CARD, left_out
from tests.benchmarks.everything.page_scenes import PAGE_SCENES
from tests.benchmarks.everything.scenes import SCENES
from tests.benchmarks.everything.stopwatch import Stopwatch, Visitor
from tests.benchmarks.everything.world import MONTH_ENDS_AT, PRESENT, World
from tests.support.pages import page_settings
from tests.support.virtual_time import now, until

ROUND = (*([play] for play in SCENES), PAGE_SCENES)  # Each list is played by a group of its own.


async def open_world(club, size, visited, settings, kept_in=None):
    """Start the bot in a world, and return its stopwatch once it has posted every stored table."""
    switches = {"watch": False, "ephemeral_commands_after": 0}
    await club.open(run_bot=False, settings=page_settings(**settings), **switches)
    world, began = World(club, size, visited, club.seed), now()
    club.wall_clock = lambda: PRESENT + now() - began
    await world.store(kept_in)
    sql = "SELECT count(DISTINCT table_id) FROM screens"
    with patch.object(app, "Parts", wraps=app.Parts) as making:
        await club.start_bot()
        await until(lambda: club.ledger.rows(sql) == [(size.live_tables,)], 3600, step=5)
    await asyncio.sleep(5)
    return Stopwatch(world, app.Parts(*making.call_args.args))


async def go_round(stopwatches, rounds):
    """Play each scene in each world. Return the mishaps: chance may cut a scene short."""
    mishaps = []
    for number, scenes in enumerate(ROUND * rounds):
        for play, stopwatch in product(scenes, stopwatches):
            world = stopwatch.world
            people = [Visitor(stopwatch, person) for person in world.visited[number]]
            _deal_by_seed(world.club, number)
            try:
                await play(people, Visitor(stopwatch, world.operator))
            except (LookupError, AssertionError) as missing:
                mishaps.append(f"{play.__module__}.{play.__name__} is cut short: {missing}")
    if stopwatches[0].club.wall_clock() >= MONTH_ENDS_AT:
        mishaps.append("The tour has outlasted the month, whose end may be among the times.")
    return mishaps


def _deal_by_seed(club, number):
    """Give a scene the same cards in each world, since a review's time depends on the cards."""
    seed = f"{club.seed} {number}"
    club.random.seed(seed)
    club.shuffler.seed(seed)
    club.shuffler.second = PRESENT


def report(small, large):
    """Print a line for each thing that was timed in both worlds, the widest gap first.

    Return the names of all that was not.
    """
    few, many = ({name: median(own) for name, own in s.times.items()} for s in (small, large))
    print("| what | times | small, ms | in cards | large, ms | in cards | large against small |")
    for name in sorted(few.keys() & many, key=lambda name: few[name] / many[name]):
        cells = (f"{own[name] * 1000:.1f} | {own[name] / own[CARD]:.1f}×" for own in (few, many))
        ratio = many[name] / few[name]
        print(f"| {name} | {len(large.times[name])} | {' | '.join(cells)} | {ratio:.2f}× |")
    missing = left_out(few.keys() & many, large.parts)
    print("Not timed:", "; ".join(missing) or "nothing", flush=True)
    return missing
