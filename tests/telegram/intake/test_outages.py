import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.platform.storage.database import Database, Outage
from bot.sandbox.telegram import Glitch
from bot.sandbox.updates import Queued
from tests.support.disk import full_disk
from tests.support.players import button
from tests.support.scenes import blind_deal, second_deal
from tests.support.virtual_time import now, until


def in_chat(chat, glitch):
    return lambda call: glitch if call.params.get("chat_id") == str(chat.id) else None


@pytest.mark.parametrize("glitch", Glitch)
async def test_trouble_in_one_chat_holds_up_no_other_and_its_screen_ends_up_current(club, glitch):
    await club.open()
    party, others = await blind_deal(club), await blind_deal(club)
    club.telegram.glitch = in_chat(party.chat, glitch)
    started = now()

    for table in (party, others):
        await table.play("Ad Kd Kc")

    assert now() - started < 1
    assert "Аня — К♣️" in others.table.text
    await asyncio.sleep(30)
    club.telegram.glitch = lambda call: None
    await until(lambda: "Аня — К♣️" in party.table.text, 60)


async def test_a_slow_edit_cannot_overwrite_a_newer_one(club):
    await club.open()
    party = await blind_deal(club)
    club.telegram.glitch = in_chat(party.chat, Glitch.HANG)
    await party.play("Ad")
    club.telegram.glitch = lambda call: None
    await party.play("Kd")
    await asyncio.sleep(15)
    assert "Гена — К♦️" in party.table.text


async def test_while_the_network_is_down_no_clock_runs_out(club):
    await club.open()
    party = await blind_deal(club, options=["На ход"])
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await asyncio.sleep(600)
    club.telegram.glitch = lambda call: None
    await asyncio.sleep(10)
    assert club.ledger.actions() == []
    await party.play("Ad")
    await until(lambda: "Т♦️" in party.table.text)


async def test_the_bot_starts_while_the_network_is_down(club):
    await club.open(run_bot=False)
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await club.start_bot()
    await asyncio.sleep(120)
    club.telegram.glitch = lambda call: None
    party = club.party()
    await until(lambda: party.messages)


async def test_a_move_is_committed_before_its_tap_is_answered_or_its_update_confirmed(club):
    await club.open()
    party = await blind_deal(club)
    tap_id, seen = club.telegram.updates.next_id, []

    def note(call):
        if call.method == "answerCallbackQuery" or int(call.params.get("offset", 0)) > tap_id:
            seen.append((call.method, club.ledger.actions()))

    async def slow_commit(database, statements, commit=Database._commit):
        await asyncio.sleep(3)
        await commit(database, statements)

    club.telegram.glitch = note
    with patch.object(Database, "_commit", slow_commit):
        await party.players[2].click("Ad")
        await club.confirmed()

    assert sorted(seen) == [("answerCallbackQuery", ["2 play Ad"]), ("getUpdates", ["2 play Ad"])]


async def test_redelivered_updates_are_not_applied_again(club):
    await club.open()
    party = await second_deal(club)
    anya, boris, *_ = party.players
    updates = club.telegram.updates
    boris.tap(boris.hand, button(boris.hand, "Th")["callback_data"])  # too early, and refused
    anya.tap(anya.hand, button(anya.hand, "Ah")["callback_data"])
    anya.say(party.chat, "/table")
    batch = list(updates.unconfirmed)
    await club.confirmed()
    state, table = club.ledger.game_state(), party.table

    await club.stop_bot()
    updates.unconfirmed.extend(Queued(queued.update, now() + 150) for queued in batch)
    await club.start_bot()
    await club.confirmed()

    assert (club.ledger.game_state(), party.table) == (state, table)
    assert club.ledger.actions()[-1] == "0 play Ah"


async def test_update_ids_may_start_lower_after_a_quiet_week(club):
    await club.open()
    party = await blind_deal(club, options=["На ход"] * 2)
    await asyncio.sleep(60)
    club.telegram.updates.next_id = 7
    await party.play("Ad")
    assert club.ledger.actions() == ["2 play Ad"]


async def test_after_a_restart_screens_are_redrawn_and_clocks_start_afresh(club):
    await club.open()
    party = await blind_deal(club, options=["На ход"])
    club.telegram.glitch = in_chat(party.chat, Glitch.SERVER_ERROR)
    await party.play("Ad")
    await asyncio.sleep(15)
    await club.stop_bot()
    club.telegram.glitch = lambda call: None
    await asyncio.sleep(1000)
    assert "Т♦️" not in party.table.text

    await club.start_bot()
    await asyncio.sleep(29)

    assert "Т♦️" in party.table.text
    assert club.ledger.actions() == ["2 play Ad"]
    await asyncio.sleep(2)
    assert len(club.ledger.actions()) == 2


async def test_a_stop_finishes_what_is_in_hand(club):
    await club.open(round_trip=1)
    party = await blind_deal(club)
    vera = party.players[2]
    await asyncio.sleep(5)
    tap = vera.tap(vera.hand, button(vera.hand, "Ad")["callback_data"])
    await until(club.ledger.actions)
    await club.stop_bot()
    assert tap.answer.done()
    assert "Т♦️" in party.table.text


async def assert_move_is_refused_and_then_works(club, party, mend):
    vera, state = party.players[2], club.ledger.game_state()
    assert "Не получилось сохранить" in (await vera.click("Ad")).text
    assert (club.ledger.game_state(), "Ad" in vera.cards) == (state, True)
    await mend()
    await party.play("Ad Kd")
    assert club.ledger.actions() == ["2 play Ad", "3 play Kd"]


@pytest.mark.logs_errors
async def test_a_locked_database_refuses_the_move(club):
    await club.open()
    party = await blind_deal(club)
    await asyncio.sleep(2)
    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN IMMEDIATE")

        async def unlock():
            other.rollback()

        await assert_move_is_refused_and_then_works(club, party, unlock)


@pytest.mark.logs_errors
async def test_a_full_disk_refuses_the_move(club):
    await club.open()
    party = await blind_deal(club)
    with full_disk() as free_space:

        async def mend():
            free_space()

        await assert_move_is_refused_and_then_works(club, party, mend)


@pytest.mark.logs_errors
async def test_a_clock_that_cannot_store_its_move_tries_again(club):
    await club.open()
    await blind_deal(club, options=["На ход"])
    with full_disk():
        await asyncio.sleep(100)
    assert club.ledger.actions() == []
    await until(club.ledger.actions, 60)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE live_tables SET state = '{oops' WHERE id = ?",
        "UPDATE live_tables SET game = 'chess' WHERE id = ?",
        "UPDATE live_tables SET title = CAST(x'ff' AS TEXT), state = x'ff' WHERE id = ?",
        "UPDATE deals SET record = record || char(10) || '0 play Ah' WHERE match_id = ?",
    ],
)
async def test_one_unreadable_table_does_not_stop_the_rest(club, damage, caplog):
    await club.open()
    broken, sound = await blind_deal(club), await blind_deal(club)
    await club.stop_bot()
    table_id = int(broken.table_prefix[:-1], 16)
    with closing(sqlite3.connect(club.path)) as connection, connection:
        connection.execute(damage, [table_id])

    await club.start_bot()

    await sound.play("Ad")
    await broken.admin.type("/kozel")
    assert "собираем стол" in broken.table.text
    assert f"table {table_id} cannot be read" in caplog.text
    assert "Ah" not in caplog.text


@pytest.mark.parametrize("rows", ["FROM live_tables WHERE id", "FROM screens WHERE"])
async def test_a_table_that_cannot_be_read_for_a_moment_plays_on(club, rows):
    await club.open()
    await blind_deal(club, options=["На ход"])
    await club.stop_bot()
    peek = Database.peek

    def failing_peek(database, sql, values=()):
        if rows in sql:
            raise Outage("disk I/O error")
        return peek(database, sql, values)

    with patch.object(Database, "peek", failing_peek):
        await club.start_bot()
        await asyncio.sleep(60)
        assert club.ledger.actions() == []

    await until(club.ledger.actions, 60)
