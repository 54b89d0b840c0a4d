"""Who plays what, and when."""

import asyncio
from itertools import cycle

from kozel_core.games import GAMES
from tests.support.chaos.evenings import Doomed, Evening, Practice, Yard
from tests.support.chaos.gatherings import Cup, Daily, Invited, Planned, Queue, Strangers
from tests.support.chaos.setups import drawn_setup
from tests.support.players import labels
from tests.support.virtual_time import now

# Together they make about thirty matches.
ROUND = (
    Cup,
    Queue,
    Invited,
    Planned,
    Strangers,
    Daily,
    Practice,
    Doomed,
    Yard,
    Yard,
    *[Evening] * 9,
)
PATIENCE_SECONDS = 3 * 3600
# It is longer than any wait that people cause here, and shorter than the bot waits for an evening.
STALL_SECONDS, LOOK_SECONDS = 25 * 60, 60
_PROGRESS = """WITH people AS (SELECT value FROM json_each(?))
    SELECT sum(length(record)), count(ended_at) FROM matches JOIN deals ON match_id = id
    WHERE id IN (SELECT match_id FROM match_players WHERE player_id IN people
                 UNION SELECT match_id FROM stand_ins WHERE player_id IN people)"""


async def play(chaos, kinds, at_once, patience=PATIENCE_SECONDS):
    """Each kind goes through the games in turn. One that stalls or outlasts `patience` is stuck."""
    games = {kind: cycle(chaos.random.sample(list(GAMES), len(GAMES))) for kind in ROUND}
    waiting = iter(kinds)

    async def one_after_another():
        for kind in waiting:
            await _see_through(chaos, kind, drawn_setup(next(games[kind]), chaos.random), patience)

    async with asyncio.TaskGroup() as tables:
        for _ in range(at_once):
            tables.create_task(one_after_another())


def rounds_until(chaos, is_enough):
    """Then nothing more is begun, and what is in play is played out in a hurry."""
    for kind in cycle(ROUND):
        if is_enough():
            chaos.wind_down()
            return
        yield kind


async def _see_through(chaos, kind, setup, patience):
    playing, accounts = kind(chaos, setup), chaos.accounts
    try:
        async with asyncio.timeout(patience) as limit, asyncio.TaskGroup() as tasks:
            watching = tasks.create_task(_end_if_stalled(chaos, playing, limit))
            await playing.play()
            watching.cancel()
        accounts.completed[kind.__name__] += 1
    except* TimeoutError:
        screens = (f"{message.text}\n{labels(message)}" for message in playing.screens())
        accounts.stuck.append("\n---\n".join([f"stuck: {kind.__name__}, {setup}", *screens]))
    accounts.check_receipts()


async def _end_if_stalled(chaos, playing, limit):
    """A stall is a long time, outside outages, in which these people's matches do not change."""
    progress, since = None, now()
    while now() - since - chaos.fairness.seconds_lost(since, now()) < STALL_SECONDS:
        await asyncio.sleep(LOOK_SECONDS)
        if (latest := _progress(chaos, playing)) != progress:
            progress, since = latest, now()
    limit.reschedule(now())


def _progress(chaos, playing):
    """A restart counts as a change in one case, where the bot rightly waits longer for it.

    Telegram says nothing of a deleted topic. With one person among computers, the bot may have
    nothing to write there until it has waited ten minutes for a move, and a restart renews that.
    """
    is_left_alone = isinstance(playing, Doomed) and len(playing.people) == 1
    matches = chaos.club.ledger.rows(_PROGRESS, str(playing.user_ids))
    return matches, chaos.restarts if is_left_alone else None
