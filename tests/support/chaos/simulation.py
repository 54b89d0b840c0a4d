"""Chaos in one thread, on the injected clock, where the seed fixes all that happens."""

import asyncio
import hashlib
import logging
from collections import Counter
from concurrent.futures import Executor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bot.platform.computers import pool, worker
from bot.platform.tasks import now
from bot.telegram.delivery import slot_cache
from kozel_core.computer import critic, master, players
from kozel_core.computer.effort import Effort
from tests.support.chaos import programme
from tests.support.chaos.faults import Chaos
from tests.support.club import LIFTED, Club
from tests.support.evenings import moment
from tests.support.one_thread import run_in_one_thread
from tests.support.pages import page_settings

AT_ONCE = 8
PATIENCE_SECONDS = 24 * 3600  # nobody hurries here, and eight can play several sets for hours
MESSAGES_A_SECOND = (30, 6)  # Only the lower limit is used up here, and then hands lag.
CALM_SECONDS = 400  # at most, between two blows
BLOWS = {"crash": 5, "down": 1, "restart": 1, "disk": 1, "lock": 1, "network": 2, "polls": 3}
UNKNOWNS = (
    "ephemeral_counts",
    "deletions_count",
    "answer_closes_window",
    "reuse_ephemeral_ids",
    "ephemeral_thread_ids",
    "stall_over_limit",
)
# Full searches would take most of a seed's time, and how well they choose decides nothing here.
GLANCE = Effort(moves=1, reads_plays=False, solved_share=0)
EXPECTED_ERRORS = ("cannot write to the database", "the daily backup has failed, and will be")


class Outcome(NamedTuple):
    audit: dict
    counts: Counter  # of faults, games and gatherings
    evidence: list
    digest: str  # of every call that the bot made, and its time


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.unexpected = []

    def emit(self, record):
        if not any(words in record.getMessage() for words in EXPECTED_ERRORS):
            self.unexpected.append(self.format(record))


def simulate(seed, kinds, *, thinking=True):
    """Without `thinking`, nothing is compiled, and the Novice makes every computer's move."""
    if thinking:
        worker.warming_up().result()
    errors = _Errors()
    with ExitStack() as stack:
        stack.enter_context(patch.object(pool, "start_processes", lambda _: Executor()))
        stack.enter_context(patch.object(players, "FULL", master.HURRIED))
        stack.enter_context(patch.multiple(critic, FULL=GLANCE, HURRIED=GLANCE))
        if seed % 2:  # as if there were many more tables
            stack.enter_context(patch.object(slot_cache, "TABLES_BETWEEN_SWEEPS", 1))
        logging.getLogger().addHandler(errors)
        stack.callback(logging.getLogger().removeHandler, errors)
        club = Club(Path(stack.enter_context(TemporaryDirectory())), seed)
        outcome = run_in_one_thread(_play(club, kinds, thinking), seed)
    outcome.audit["unexpected errors"] = len(errors.unexpected)
    outcome.evidence.extend(errors.unexpected)
    return outcome


async def _play(club, kinds, thinking):
    random, digest = club.random, hashlib.blake2b(digest_size=8)
    if club.seed % 3 == 0:  # A month then ends half an hour into it.
        club.wall_clock = lambda: moment(31, 23, 30) - 1000 + now()
    has_limits = random.random() < 0.5
    total = random.choice(MESSAGES_A_SECOND) if has_limits else LIFTED
    settings = page_settings(pause_seconds=0.5, computer_workers=int(thinking))
    await club.open(
        real_limits=has_limits,
        settings=settings | {"total_messages_per_second": total},
        total_per_second=total,
        **{name: random.random() < 0.3 for name in UNKNOWNS},
    )

    def note(call):
        said = f"{call.at} {call.method} {call.message and call.message.content}"
        digest.update(said.replace(club.settings["web_url"], "").encode())  # any free port

    club.telegram.watchers[club.telegram.watchers.index(club.calls.append)] = note
    chaos = Chaos(club, think_seconds=2)
    playing = asyncio.create_task(programme.play(chaos, kinds, AT_ONCE, PATIENCE_SECONDS))
    try:
        with chaos.fairness.watching():
            while not (await asyncio.wait([playing], timeout=random.uniform(0, CALM_SECONDS)))[0]:
                await _strike(chaos)
        await playing
        accounts = chaos.accounts
        counts = chaos.faults + accounts.completed + accounts.games()
        counts["cards checked in"] = club.secrecy.checked
        counts["months posted"] = len(club.ledger.rows("SELECT 1 FROM months WHERE is_posted"))
        counts += chaos.fairness.kinds_of_wait()
        audit, unfair = accounts.audit() | chaos.fairness.audit(), chaos.fairness.unfair
        return Outcome(audit, counts, [*accounts.evidence(), *unfair], digest.hexdigest())
    finally:
        await club.close()


async def _strike(chaos):
    random = chaos.random
    (blow,) = random.choices(list(BLOWS), list(BLOWS.values()))
    # Most are short. One in four outlasts a cup's call, and some its pause too.
    seconds = random.uniform(1, 120) if random.random() < 0.75 else random.uniform(150, 900)
    if blow == "crash":
        await chaos.crash()
    elif blow == "down":
        await chaos.crash(down_for=seconds)
    elif blow == "restart":
        chaos.faults["restart"] += 1
        await chaos.club.restart()
    elif blow == "disk":
        await chaos.fill_disk(seconds)
    elif blow == "lock":
        await chaos.lock_database(3)
    elif blow == "polls":
        chaos.hang_polls(random.randint(1, 3))
    else:
        await chaos.cut_network(seconds)
