"""Tables at an ordinary pace, beside one person who plays at as many as the bot allows."""

import asyncio
from itertools import cycle
from typing import NamedTuple

from bot.tables.denials import TABLES_PER_USER
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.live_tables import store_live_tables
from tests.support.players import button
from tests.support.virtual_time import until

TAP_SECONDS = 0.55  # just within one user's limit


class Pace(NamedTuple):
    decisions: float  # a second, by everyone else
    sent: float  # a second, in all
    for_the_greedy: float


async def _seated_everywhere(club):
    """With computers, each table in a group of its own and its hand there, so no chat is full."""
    user, parties = club.telegram.add_user("Жора"), []
    for _ in range(TABLES_PER_USER):
        party = club.party(users=[user, user])
        (player,) = party.players
        await player.type("/kozel")
        for label in ("Компьютер", "Компьютер", "Компьютер", "Начать", "Мои карты"):
            await asyncio.sleep(2)
            await player.click(label)
        parties.append(party)
    return parties


async def _tap_everywhere(parties):
    for party in cycle(parties):
        (player,), table = party.players, party.table
        if player.choices:
            player.tap(player.hand, party.random.choice(player.choices)["callback_data"])
        elif found := button(table, "Реванш") or (not player.hand and button(table, "Мои карты")):
            player.tap(table, found["callback_data"])
        else:
            await asyncio.sleep(0.01)
            continue
        await asyncio.sleep(TAP_SECONDS)


async def pace_of_others(club, tables, think_seconds, seconds, *, greedy):
    await club.open(real_limits=True, round_trip=0.2, run_bot=False, watch=False)
    await store_live_tables(club, tables, nudged=False, games=["kozel24"], tempo="day")
    others = [*club.telegram.chats.values()]
    await club.start_bot()
    await until(lambda: all(chat.messages for chat in others), 3600, step=1)
    parties = await _seated_everywhere(club) if greedy else []
    tapping = asyncio.create_task(_tap_everywhere(parties))
    crowd = Crowd(club)
    crowd.think_seconds = think_seconds
    for hand in (message for chat in others for message in chat.messages):
        crowd.see(hand)
    await asyncio.sleep(30)
    crowd.start_counting()
    calls = []
    club.telegram.watchers.append(lambda call: call.message and calls.append(call.message.chat))
    await asyncio.sleep(seconds)
    tapping.cancel()
    own = sum(map(calls.count, (party.chat for party in parties)))
    return Pace(crowd.moves / seconds, len(calls) / seconds, own / seconds)
