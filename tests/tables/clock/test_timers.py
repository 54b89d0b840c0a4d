"""What happens at a table, and when, if nobody does anything."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest

from bot.platform.storage.database import StorageError
from bot.tables.table import Closure, Pause
from kozel_core import Ending
from kozel_core.computer.levels import Level
from kozel_core.computer.usual import usual_move
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.core.positions import blind
from tests.support.hall import PAUSE, hall_in
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
    GENA,
    GROUP,
    VERA,
    between_deals,
    gathered,
    played_out,
    playing,
    second_deal,
    sweep,
)

HOUR, DAY = 3600, 24 * 3600
NIGHT = 9 * HOUR
MARGIN = 0.1


class Watched:
    """One table under its clocks."""

    def __init__(self, hall, table):
        self.hall, self._table = hall, table

    @property
    def table(self):
        return self.hall.now(self._table)

    async def do(self, step):
        await self.hall.do(self._table, step)

    def show_turn(self):
        for seat in range(len(self.table.seats)):
            self.hall.timers.turn_seen(self._table.id, seat)

    async def stays_for(self, seconds):
        before = self.table
        await asyncio.sleep(seconds)
        assert self.table == before

    async def changes_in(self, seconds):
        """Neither sooner nor later. Returns the table as it then is."""
        before, changes = self.table, self.hall.changes
        await self.stays_for(seconds - MARGIN)
        told = len(changes)
        await asyncio.sleep(MARGIN + 0.001)
        assert (self.table != before, len(changes)) == (True, told + 1)
        return self.table


@asynccontextmanager
async def watching(folder, table):
    async with hall_in(folder, clocks=True) as hall:
        watched = Watched(hall, await hall.put(table))
        hall.timers.request_seen(watched.table.table)
        yield watched


def disk_is_full(watched):
    return patch.object(watched.hall.database, "write", side_effect=StorageError)


def disk_is_slow(watched, seconds):
    write = watched.hall.database.write

    async def slow_write(*statements, **how):
        await asyncio.sleep(seconds)
        await write(*statements, **how)

    return patch.object(watched.hall.database, "write", slow_write)


def quiet(**how):
    return playing(second_deal(signals="off"), **how)


async def test_no_clock_runs_until_the_turn_has_been_shown(tmp_path):
    async with watching(tmp_path, playing()) as watched:
        await watched.stays_for(DAY)
        watched.show_turn()
        assert (await watched.changes_in(20)).nudged


@pytest.mark.parametrize(("tempo", "nudge", "move"), [("fast", 20, 30), ("normal", 20, 120)])
async def test_a_player_is_nudged_once_and_then_moved_for(tmp_path, tempo, nudge, move):
    async with watching(tmp_path, playing(tempo=tempo)) as watched:
        watched.show_turn()
        assert (await watched.changes_in(nudge)).nudged
        watched.show_turn()
        assert (await watched.changes_in(move - nudge)).seat(0).misses == 1


async def test_a_nudge_that_comes_late_still_leaves_ten_seconds(tmp_path):
    async with watching(tmp_path, playing(tempo="fast")) as watched:
        watched.show_turn()
        await watched.changes_in(20)
        await watched.stays_for(60)
        watched.show_turn()
        assert (await watched.changes_in(10)).seat(0).misses == 1


async def test_neither_a_signal_nor_another_look_at_the_turn_gains_time(tmp_path):
    async with watching(tmp_path, playing()) as watched:
        watched.show_turn()
        await asyncio.sleep(15)
        await watched.do(lambda t: t.act(ANYA, "0 wink weak"))
        watched.show_turn()
        assert (await watched.changes_in(5)).nudged
        watched.show_turn()
        await asyncio.sleep(95)
        watched.show_turn()
        assert (await watched.changes_in(5)).seat(0).misses == 1


@pytest.mark.parametrize(
    "step",
    [lambda t: t.act(ANYA, "0 play Ah"), lambda t: t.leave(ANYA).take_over(DASHA, 0)],
    ids=["the next player", "a newcomer in the seat"],
)
async def test_each_player_has_their_own_time(tmp_path, step):
    async with watching(tmp_path, playing(tempo="fast")) as watched:
        watched.show_turn()
        await asyncio.sleep(15)
        await watched.do(step)
        watched.show_turn()
        assert (await watched.changes_in(20)).nudged


async def test_the_next_player_does_not_inherit_time_that_was_spent(tmp_path):
    async with watching(tmp_path, playing()) as watched:
        watched.show_turn()
        await asyncio.sleep(50)
        await watched.do(lambda t: t.act(ANYA, "0 play Ah"))
        watched.show_turn()
        await watched.changes_in(20)
        watched.show_turn()
        assert (await watched.changes_in(100)).seat(1).misses == 1


@pytest.mark.parametrize(("tempo", "seconds"), [("fast", 600), ("day", DAY)])
async def test_alone_with_computers_a_table_only_pauses(tmp_path, tempo, seconds):
    table = playing(computers=(1, 2, 3), tempo=tempo)
    async with watching(tmp_path, table) as watched:
        watched.show_turn()
        paused = await watched.changes_in(seconds)
        assert (paused.paused, paused.match) == (Pause.QUIET, table.match)


async def test_a_player_who_gets_company_is_no_longer_waited_for(tmp_path):
    async with watching(tmp_path, playing(computers=(1, 2, 3))) as watched:
        watched.show_turn()
        await watched.do(lambda t: t.take_over(DASHA, 1))
        watched.show_turn()
        assert (await watched.changes_in(20)).nudged


async def test_a_player_whose_taps_cannot_reach_the_bot_is_not_late(tmp_path):
    async with watching(tmp_path, playing(tempo="fast")) as watched:
        watched.show_turn()
        await watched.changes_in(20)
        watched.show_turn()
        with watched.hall.outage():
            await watched.stays_for(61)
        assert (await watched.changes_in(15)).seat(0).misses == 1


async def test_a_clock_that_cannot_write_tries_again_every_five_seconds(tmp_path):
    async with watching(tmp_path, between_deals()) as watched:
        with disk_is_full(watched):
            await watched.stays_for(PAUSE + 1)
        assert (await watched.changes_in(4)).decision == (2, 0)


@pytest.mark.parametrize("step", [lambda t: t.act(ANYA, "0 play Ah"), lambda t: t.lose_chat()])
async def test_a_change_that_gets_in_just_ahead_of_the_clock_disarms_it(tmp_path, step):
    async with watching(tmp_path, playing()) as watched:
        watched.show_turn()
        with disk_is_slow(watched, 25):
            await watched.do(step)
        await watched.stays_for(HOUR)


async def test_the_last_trick_plays_itself_after_a_pause_for_each_card(tmp_path):
    async with watching(tmp_path, playing(sweep(22))) as watched:
        await watched.changes_in(PAUSE)
        assert (await watched.changes_in(PAUSE)).is_finished
        assert watched.hall.computers.asked == []


async def test_the_table_waits_five_seconds_for_a_call(tmp_path):
    waiting = blind(*SWEEP, street="on").after(SWEEP_PLAYS)
    async with watching(tmp_path, playing(waiting)) as watched:
        assert (await watched.changes_in(5)).is_finished


async def test_a_computer_gives_people_five_seconds_to_call_the_cut(tmp_path):
    cut = second_deal(street="on").do("3 offer-cut")
    async with watching(tmp_path, playing(cut, computers=(0,))) as watched:
        assert (await watched.changes_in(5)).match.turn == 1


async def test_a_computer_makes_its_call_without_waiting_for_its_turn(tmp_path):
    uncut = second_deal(street="on").do("3 skip-cut")
    async with watching(tmp_path, playing(uncut, computers=(2,))) as watched:
        assert (await watched.changes_in(PAUSE)).match.result.ending is Ending.SKIPPED_CUT


@pytest.mark.parametrize(("thinks", "moves_in"), [(0, PAUSE), (1, PAUSE), (3, 3)])
async def test_a_computer_thinks_during_the_pause(tmp_path, thinks, moves_in):
    table = quiet(computers=(0,), level="amateur")
    async with hall_in(tmp_path, clocks=True) as hall:
        hall.computers.seconds = thinks
        watched = Watched(hall, await hall.put(table))
        watched.show_turn()
        (move,) = (await watched.changes_in(moves_in)).match.deal.actions
        assert move != usual_move(table.match.view(0))
        assert hall.computers.asked == [(0, Level.AMATEUR)]


async def test_a_computer_that_is_signalled_to_thinks_again(tmp_path):
    async with watching(tmp_path, playing(computers=(0,))) as watched:
        await asyncio.sleep(1)
        await watched.do(lambda t: t.act(VERA, "2 wink lead-spades"))
        await watched.changes_in(PAUSE)
        assert len(watched.hall.computers.asked) == 2


async def test_a_player_who_wakes_while_the_computer_thinks_keeps_their_move(tmp_path):
    async with hall_in(tmp_path, clocks=True) as hall:
        hall.computers.seconds = 3
        watched = Watched(hall, await hall.put(quiet().asleep(ANYA)))
        await asyncio.sleep(1)
        await watched.do(lambda t: t.come_back(ANYA))
        await watched.stays_for(HOUR)


@pytest.mark.parametrize(
    ("table", "warm_ups"),
    [
        (gathered(1, computers=1), 1),
        (gathered(2), 0),
        (gathered(1, computers=1, level="novice"), 0),
        (played_out(computers=(1,)), 0),
    ],
)
async def test_the_master_warms_up_in_a_lobby_where_it_will_play(tmp_path, table, warm_ups):
    async with hall_in(tmp_path, clocks=True) as hall:
        opened = await hall.open()
        await asyncio.sleep(1)
        await hall.do(opened, lambda _: table.but(id=opened.id))
        await asyncio.sleep(1)
        assert hall.computers.warm_ups == warm_ups


@pytest.mark.parametrize(
    ("table", "seconds"),
    [
        (gathered(2), DAY),
        (playing().pause(Pause.QUIET), 7 * DAY),
        (played_out(), HOUR),
        (played_out(tempo="day"), 2 * DAY + 3 * NIGHT),
    ],
    ids=["lobby", "paused", "finished", "finished at a day a move"],
)
async def test_an_idle_table_closes(tmp_path, table, seconds):
    async with watching(tmp_path, table) as watched:
        watched.show_turn()
        assert (await watched.changes_in(seconds)).closed is Closure.EXPIRED
        watched.show_turn()
        await watched.stays_for(DAY)


async def test_a_change_gives_a_lobby_another_day(tmp_path):
    async with watching(tmp_path, gathered(2)) as watched:
        await asyncio.sleep(HOUR)
        await watched.do(lambda t: t.sit(GENA))
        assert (await watched.changes_in(DAY)).closed


async def test_a_restart_does_not_prolong_a_lobby(tmp_path):
    async with hall_in(tmp_path) as hall:
        watched = Watched(hall, await hall.open())
        await asyncio.sleep(HOUR)
        await hall.restart(clocks=True)
        assert (await watched.changes_in(DAY - HOUR)).closed


async def test_a_request_lapses_on_time_whatever_else_happens(tmp_path):
    async with watching(tmp_path, playing().stop(BORIS)) as watched:
        await asyncio.sleep(119.5)
        await watched.do(lambda t: t.act(ANYA, "0 play Ah"))
        assert (await watched.changes_in(0.5)).proposal is None


async def test_a_request_that_cannot_be_dropped_is_tried_again(tmp_path):
    async with watching(tmp_path, playing().stop(BORIS)) as watched:
        with disk_is_full(watched):
            await watched.stays_for(121)
        assert (await watched.changes_in(4)).proposal is None


async def test_a_table_may_close_just_as_its_request_lapses(tmp_path):
    async with watching(tmp_path, playing().stop(BORIS)) as watched:
        await asyncio.sleep(119)
        with disk_is_slow(watched, 2):
            await watched.do(lambda t: t.stop(ANYA))
        await watched.stays_for(HOUR)
        assert watched.table.closed is Closure.STOPPED


async def test_a_table_that_is_found_closed_at_a_restart_gets_no_clock(tmp_path):
    async with hall_in(tmp_path) as hall:
        watched = Watched(hall, await hall.put(gathered().start(ANYA).lose_chat()))
        await hall.restart(clocks=True)
        watched.show_turn()
        await watched.stays_for(8 * DAY)


async def test_once_stopped_the_clocks_change_nothing(tmp_path):
    async with hall_in(tmp_path, clocks=True) as hall:
        await hall.do(await hall.put(between_deals().stop(BORIS)), lambda t: t.asleep(GENA))
        table = await hall.put(playing(place=GROUP._replace(thread_id=1), computers=(1,)))
        hall.stop()
        await hall.do(table, lambda t: t.act(ANYA, "0 play Ah").stop(ANYA))
        await hall.open(place=GROUP._replace(thread_id=2))
        told = len(hall.changes)
        await asyncio.sleep(2 * DAY)
        assert (len(hall.changes), hall.computers.asked) == (told, [])


async def test_a_clock_starts_only_when_the_seat_on_turn_has_seen_it(tmp_path):
    async with watching(tmp_path, playing()) as watched:
        watched.hall.timers.turn_seen(watched.table.id, 1)
        await watched.stays_for(HOUR)
        watched.hall.timers.turn_seen(watched.table.id, 0)
        assert (await watched.changes_in(20)).nudged
