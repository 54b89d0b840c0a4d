"""What a change to a table writes, and what a restart reads back."""

import asyncio
import json
import re

import pytest

from bot.platform.storage.database import Statement
from bot.tables.storage import persistence
from bot.tables.table import Closure, Pause
from tests.core.positions import blind
from tests.support.hall import hall_in
from tests.support.scenes import HANDS, QUICK_CATCH
from tests.support.tables import (
    ANYA,
    BORIS,
    COMPANY,
    DASHA,
    GENA,
    GROUP,
    NOW,
    VERA,
    between_deals,
    gathered,
    played_out,
    playing,
    sweep,
)

ENDING = "SELECT ended_at, end_reason, titles FROM matches"
OUTCOMES = "SELECT won, place, chips FROM match_players ORDER BY seat"
STAND_INS = "SELECT deal, seat, player_id FROM stand_ins ORDER BY deal, seat"


def written(before, after):
    """The tables of the database that this change touches."""
    statements = persistence.statements(before and before.table, after.table, NOW)
    return {re.search(r"(?:INTO|UPDATE) (\w+)", statement.sql)[1] for statement in statements}


def test_a_name_is_written_when_its_owner_sits_down_or_changes_it():
    table = gathered(1)
    for before, after in (None, table), (table, table.sit(BORIS)), (table, table.rename(ANYA, "А")):
        assert written(before, after) == {"players", "live_tables"}
    assert written(table, table.seat_computer(ANYA)) == {"live_tables"}


def test_a_move_writes_only_its_deal_and_a_pause_only_its_table():
    table = playing()
    assert written(table, table.act(ANYA, "0 play Ah")) == {"deals"}
    assert written(table, table.pause(Pause.QUIET)) == {"live_tables"}


def test_a_rematch_is_written_whole_though_it_had_no_lobby():
    everything = {"players", "live_tables", "chats", "matches", "match_players", "deals"}
    assert written(None, playing()) == everything


def test_a_match_ends_once_and_a_lobby_leaves_no_match():
    for table in (played_out(), gathered()):
        assert written(table, table.close(Closure.EXPIRED)) == {"live_tables"}


async def test_the_start_records_the_match_its_starters_and_the_chats_choice(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(gathered(3, computers=1, spas="31"))
        await asyncio.sleep(5)
        await hall.do(table, lambda t: t.start(ANYA))
        chosen = json.dumps(table.options)
        assert await hall.rows("SELECT * FROM chats") == [(-100, "kozel24", chosen, "Дача")]
        assert await hall.rows("SELECT id, chat_id, game, options, started_at FROM matches") == [
            (table.id, GROUP.chat_id, "kozel24", chosen, NOW + 5)
        ]
        starters = await hall.rows("SELECT seat, side, player_id FROM match_players ORDER BY seat")
        assert starters == [(0, 0, ANYA), (1, 1, BORIS), (2, 0, VERA), (3, 1, -1)]
        assert await hall.rows(ENDING) == [(None, None, None)]


async def test_a_match_that_is_played_out_is_recorded_with_its_titles(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.do(await hall.put(playing(sweep(23))), lambda t: t.move_automatically())
        assert await hall.rows(ENDING) == [(NOW, "finished", '["goats", "blind"]')]
        assert await hall.rows(OUTCOMES) == [(1, 1, 0), (0, 2, 0)] * 2


async def test_a_resigned_match_is_recorded_with_its_places_and_chips(tmp_path):
    async with hall_in(tmp_path) as hall:
        await hall.do(await hall.put(gathered(3, "burkozel").start(ANYA)), lambda t: t.resign(VERA))
        assert await hall.rows(ENDING) == [(NOW, "resigned", '["goats"]')]
        assert await hall.rows(OUTCOMES) == [(1, 1, 50), (1, 1, 50), (0, 3, -100)]


@pytest.mark.parametrize(
    ("reason", "titles", "outcomes"),
    [
        (Closure.STOPPED, None, [(None, None)] * 4),
        (Closure.EXPIRED, '["goats"]', [(1, 1), (0, 2)] * 2),
    ],
)
async def test_a_closed_match_has_a_result_unless_it_was_voided(tmp_path, reason, titles, outcomes):
    async with hall_in(tmp_path) as hall:
        await hall.do(await hall.put(between_deals()), lambda t: t.close(reason))
        assert await hall.rows(ENDING) == [(NOW, reason.value, titles)]
        assert [row[:2] for row in await hall.rows(OUTCOMES)] == outcomes


async def test_a_stand_in_is_noted_for_each_deal_that_ends_with_them_in_the_seat(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(playing(blind(*QUICK_CATCH).after("Ad")))
        await hall.do(table, lambda t: t.leave(GENA).take_over(DASHA, 3).act(ANYA, "0 play 6c"))
        assert await hall.rows(STAND_INS) == []
        await hall.do(table, lambda t: t.act(BORIS, "1 play Qc"))
        assert await hall.rows(STAND_INS) == [(1, 3, DASHA)]
        await hall.do(table, lambda t: t.next_deal())
        await hall.do(table, lambda t: t.close(Closure.EXPIRED))
        assert await hall.rows(STAND_INS) == [(1, 3, DASHA), (2, 3, DASHA)]


async def test_one_who_sits_down_after_the_last_deal_has_stood_in_for_nobody(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(between_deals())
        await hall.do(table, lambda t: t.leave(GENA).take_over(DASHA, 3).close(Closure.EXPIRED))
        assert await hall.rows(STAND_INS) == []


async def test_a_restart_brings_back_every_table_as_it_was(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(between_deals(computers=(3,)))
        await hall.do(table, lambda t: t.next_deal().leave(ANYA).take_over(DASHA, 0))
        await hall.do(table, lambda t: t.move_automatically().stop(BORIS))
        others = (gathered(2).rename(ANYA, "Аня"), gathered(5, "bura").set_game(ANYA, "kozel24"))
        for topic, other in enumerate((*others, played_out(), gathered(3, "jacks").start(ANYA))):
            await hall.put(other.but(place=GROUP._replace(thread_id=topic)))
        before = hall.tables.all()
        await hall.restart()
        assert (hall.tables.all(), len(before)) == (before, 5)


async def test_an_old_request_to_stop_runs_from_the_restart(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = await hall.put(gathered())
        damage = "UPDATE live_tables SET state = json_set(state, '$.stop_asked_by', 1)"
        await hall.database.write([Statement(damage)])
        await asyncio.sleep(30)
        await hall.restart()
        assert hall.now(table).proposal.asked_at == NOW + 30


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("table", "state", "error"),
    [
        (gathered(2), "'{}'", "KeyError"),
        (gathered(2), "json_remove(state, '$.seats[3]')", "ValueError"),
        (playing(blind(*HANDS)), "json_set(state, '$.seats[3]', NULL)", "ValueError"),
        (playing(blind(*HANDS)), "json_set(state, '$.seats[4]', NULL)", "ValueError"),
    ],
    ids=["no state", "too few seats", "an empty seat in a match", "too many seats"],
)
async def test_a_damaged_table_is_skipped_and_left_as_it_is(tmp_path, caplog, table, state, error):
    async with hall_in(tmp_path) as hall:
        damaged = await hall.put(table)
        await hall.database.write([Statement(f"UPDATE live_tables SET state = {state}")])
        sound = await hall.open(place=GROUP._replace(thread_id=1))
        await hall.restart()
        assert hall.tables.all() == [sound.table]
        assert len(await hall.rows("SELECT id FROM live_tables")) == 2
    assert caplog.messages[-1] == f"table {damaged.id} cannot be read and is skipped: {error}"


async def test_after_a_start_a_table_is_found_in_every_way_before_the_rest_are_read(tmp_path):
    async with hall_in(tmp_path) as hall:
        table = (await hall.put(gathered(2).but(venue=COMPANY, opened_by=GENA))).table
        other = (await hall.open(VERA, GROUP._replace(chat_id=-777))).table
        ways = [
            lambda tables: [tables.get(table.id)],
            lambda tables: tables.in_chat(table.place.chat_id),
            lambda tables: tables.of_player(BORIS),
            lambda tables: tables.knowing(GENA),
            lambda tables: [tables.invited_by(COMPANY.key)],
        ]
        for way in ways:
            await hall.restart()
            assert (hall.tables.ids(), hall.tables.already_read()) == ([table.id, other.id], [])
            assert way(hall.tables) == hall.tables.already_read() == [table]
        await asyncio.sleep(0.01)
        assert hall.tables.already_read() == [table, other]
