"""A card's tap at p99, while others have the bot do its heaviest work."""

import asyncio
import gc
import shutil
from collections import defaultdict
from functools import partial
from itertools import cycle
from statistics import median, quantiles

from tests.benchmarks import load
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.everything.real_bot import running
from tests.benchmarks.everything.world import MONTH_ENDS_AT
from tests.benchmarks.live_tables import store_live_tables
from tests.support.processes import KOZEL_BOT, finished
from tests.support.virtual_time import now, until

TABLES, THINK_SECONDS = 50, 1.2
# A start goes through all the tables, and the daily backup is put off until that is over.
BACKS_UP_AFTER, SETTLING_SECONDS = 150, 270
REST_SECONDS = 5
NOTHING = "nothing"


class Disturbances:
    """Each method does its thing once, and is called again as soon as that has been answered."""

    def __init__(self, world):
        self._world, self._club = world, world.club
        self._people = cycle([person for friends in world.visited for person in friends])
        self.by_name = {
            NOTHING: lambda: asyncio.sleep(0.5),
            "pictures": self.ask_for_a_chart,
            "a match's review": self.ask_for_a_review,
            "/stats": lambda: self._answered(world.operator, "/stats"),
        }

    async def ask_for_a_chart(self):
        person = next(self._people)
        await self._answered(person, "/me", lambda message: message.content.photo)

    async def ask_for_a_review(self):
        person = next(self._people)
        sql = "SELECT max(match_id) FROM match_players WHERE player_id = ?"
        ((match_id,),) = self._club.ledger.rows(sql, person.user.id)
        await self._answered(person, "/history")
        seen = len(person.in_private())
        person.tap(person.in_private()[-1], f"{match_id:x}:verdict:0:")
        await until(lambda: person.in_private()[seen:], 120)

    async def back_up(self):
        """It shares the bot's core, as it would on the smallest server."""
        command = "taskset", "-c", str(load.BOT_CORE), *KOZEL_BOT, "backup", "copy.sqlite3"
        code, output = await finished(command, self._club.settings, self._club.folder)
        assert code == 0, output

    async def _answered(self, person, command, is_last=bool):
        seen = len(person.in_private())
        person.say(person.private, command)
        await until(lambda: any(map(is_last, person.in_private()[seen:])), 60)
        await asyncio.sleep(0.3)  # to keep within the limit on commands


async def waits_during(crowd, seconds, disturb):
    await asyncio.sleep(REST_SECONDS)
    crowd.start_counting()
    ends_at = now() + seconds
    while now() < ends_at:
        await disturb()
    return crowd.waits[:]


async def compare(world, seconds, rounds):
    """The run is timed so that the month ends during it, in all the world's chats at once."""
    club, disturbances, waits = world.club, Disturbances(world), defaultdict(list)
    starts_at = MONTH_ENDS_AT - SETTLING_SECONDS - seconds - 2 * REST_SECONDS
    club.wall_clock = lambda: starts_at
    await store_live_tables(club, TABLES, nudged=False, first_id=world.next_id)
    crowd = Crowd(club, among={*club.telegram.users} - world.user_ids)
    crowd.think_seconds = THINK_SECONDS
    shutil.rmtree(club.folder / "backups")  # so that the daily one is due
    gc.freeze()
    gc.disable()  # A collection in the sandbox would count as the bot's delay.
    async with running(world, starts_at, backs_up_after=BACKS_UP_AFTER):
        rest = disturbances.by_name[NOTHING]
        backs_up_at = now() + BACKS_UP_AFTER
        waits["the check of all tables after a start"] += await waits_during(crowd, seconds, rest)
        await asyncio.sleep(backs_up_at - REST_SECONDS - now())
        backed_up = partial(until, lambda: [*club.folder.glob("backups/*.sqlite3")], 150, step=0.2)
        waits["the daily backup"] += await waits_during(crowd, 1, backed_up)
        await asyncio.sleep(starts_at + SETTLING_SECONDS - club.wall_clock())
        waits[NOTHING] += await waits_during(crowd, seconds, rest)
        await asyncio.sleep(MONTH_ENDS_AT - REST_SECONDS - club.wall_clock())
        waits["a month's end"] += await waits_during(crowd, seconds, rest)
        unposted = "SELECT 1 FROM months WHERE month = '2027-01' AND NOT is_posted"
        await until(lambda: not club.ledger.rows(unposted), 600, step=1)
        # Backups come last, since the disk is busy for a while after one.
        turns = [*disturbances.by_name.items()] * rounds + [
            ("the command `backup`", disturbances.back_up)
        ] * rounds
        for name, disturb in turns:
            waits[name] += await waits_during(crowd, seconds, disturb)
    gc.enable()
    print("\n| meanwhile | taps | p50, ms | p99, ms | against nothing |")
    p99 = {name: quantiles(own, n=100)[-1] for name, own in waits.items()}
    for name, own in waits.items():
        cells = f"{len(own)} | {median(own) * 1000:.1f} | {p99[name] * 1000:.1f}"
        print(f"| {name} | {cells} | {p99[name] / p99[NOTHING]:.2f}× |", flush=True)
