"""Times every command, button and screen in a small world and in a large one, by turns."""

import asyncio
import sys
from statistics import median

from bot.tables.command import BY_CODE
from tests.benchmarks.everything.scenes import SCENES
from tests.benchmarks.everything.stopwatch import CARD, Stopwatch, Visitor
from tests.benchmarks.everything.world import PRESENT, World
from tests.support.buttons import SLASHES
from tests.support.pages import page_settings
from tests.support.virtual_time import now, until


async def open_world(club, size, visited, settings, kept_in=None):
    """Start the bot in a world, and wait until it has posted the messages of every stored table."""
    switches = {"watch": False, "ephemeral_commands_after": 0}
    await club.open(run_bot=False, settings=page_settings(**settings), **switches)
    world, began = World(club, size, visited, club.seed), now()
    club.wall_clock = lambda: PRESENT + now() - began
    await world.store(kept_in)
    await club.start_bot()
    sql = "SELECT count(DISTINCT table_id) FROM screens"
    await until(lambda: club.ledger.rows(sql) == [(size.live_tables,)], 3600, step=5)
    await asyncio.sleep(5)
    return world


async def go_round(worlds, rounds):
    """Return each world's times, by the name of what was timed."""
    stopwatches = [Stopwatch(world.club) for world in worlds]
    for number, play in enumerate(SCENES * rounds):
        for world, stopwatch in zip(worlds, stopwatches, strict=True):
            people = [Visitor(stopwatch, person) for person in world.visited[number]]
            _deal_by_seed(world.club, number)
            try:
                await play(people, Visitor(stopwatch, world.operator))
            except (LookupError, AssertionError) as missing:  # Chance may end a match early.
                print(f"The scene {play.__name__} is cut short: {missing}", file=sys.stderr)
    return [stopwatch.times for stopwatch in stopwatches]


def _deal_by_seed(club, number):
    """Give a scene the same cards in each world, since a review's time depends on the cards."""
    seed = f"{club.seed} {number}"
    club.random.seed(seed)
    club.shuffler.seed(seed)
    club.shuffler.second = PRESENT


def left_out(times):
    """Return the commands and the kinds of button that have not been timed."""
    timed = {name.removeprefix("page: ").removesuffix(" in private") for name in times}
    return sorted({*BY_CODE, *(f"/{name}" for name in SLASHES)} - timed)


def report(small, large):
    """Print a line for each thing that was timed in both worlds, the widest gap first."""
    few, many = ({name: median(own) for name, own in times.items()} for times in (small, large))
    print("| what | times | small, ms | in cards | large, ms | in cards | large against small |")
    for name in sorted(few.keys() & many, key=lambda name: few[name] / many[name]):
        cells = (f"{own[name] * 1000:.1f} | {own[name] / own[CARD]:.1f}×" for own in (few, many))
        ratio = many[name] / few[name]
        print(f"| {name} | {len(large[name])} | {' | '.join(cells)} | {ratio:.2f}× |")
    print("Not timed:", ", ".join(left_out(few.keys() & many)) or "nothing", flush=True)
