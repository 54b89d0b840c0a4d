"""Updates that come in one batch, and writes that go wrong."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.features.admin.alerts import TIMES_AN_HOUR, Concern
from tests.support.players import button
from tests.support.scenes import blind_deal, quick_match, replies
from tests.support.virtual_time import until


@pytest.mark.parametrize("announced", [True, False])
async def test_a_lobby_opened_before_the_upgrade_is_known_stands_beside_the_match(club, announced):
    await club.open()
    party = await blind_deal(club, party=club.party(basic=True))
    vera = party.players[2]
    hand, old = vera.hand, party.chat
    party.chat = party.admin.upgrade(old, announced=False)
    await party.admin.type("/kozel")
    if announced:
        party.admin.announce_upgrade(old)

    await vera.click("Ad", hand)

    assert club.ledger.end_reasons() == [None]
    assert any(re.match("🐐 Стол 1 (.|\n)*Вера — Т♦️", m.text) for m in party.messages)
    assert [m.text[:8] for m in party.messages if button(m, "Места")] == ["🐐 Стол 2"]


async def test_a_match_begun_before_the_upgrade_is_known_ends_no_other(club):
    await club.open()
    party = await blind_deal(club, party=club.party(basic=True))
    old = party.chat
    party.chat = party.admin.upgrade(old, announced=False)
    await party.admin.type("/bura")
    await party.admin.click("Компьютер")
    await party.admin.click("Начать")
    party.admin.announce_upgrade(old)
    await club.settle()
    assert club.ledger.end_reasons() == [None, None]

    await party.players[0].type("/stop")
    await party.players[1].type("/stop")
    assert club.ledger.end_reasons() == ["stopped", None]


@pytest.mark.parametrize("order", [1, -1])
async def test_forgetting_and_practising_together_give_the_result_of_their_order(club, order):
    await club.open()
    first = club.party()
    anya = first.players[0]
    await anya.type_privately("/start")
    for party in (first, club.party(users=[first.admin.user, anya.user])):
        await party.players[0].type("/kozel")
    await anya.type_privately("/forget")
    welcome, question = replies(anya, anya.private)
    taps = [(question, "Да, забыть"), (welcome, "Сыграть с компьютером")][::order]

    await asyncio.gather(*(anya.press(m, button(m, label)) for m, label in taps))
    await asyncio.sleep(30)

    assert len(club.ledger.rows("SELECT * FROM matches")) == (order == 1)
    assert len(club.ledger.rows("SELECT * FROM players")) == (order == 1)
    assert len(club.ledger.rows("SELECT * FROM live_tables WHERE chat_id > 0")) == (order == 1)


@pytest.mark.parametrize("round_trip", [0, 0.2])  # the slower link has her hand still on its way
async def test_someone_forgotten_as_a_rematch_begins_is_not_named_in_it(club, round_trip):
    await club.open(round_trip=round_trip)
    party = await quick_match(club, club.party())
    anya, *others, gena = party.players
    for player in (anya, *others):
        await player.click("Реванш")
    await anya.type_privately("/forget")
    await asyncio.sleep(3)
    question, result = anya.in_private()[-1], party.table

    await asyncio.gather(
        gena.press(result, button(result, "Реванш")), anya.press(question, question.buttons[0])
    )
    await asyncio.sleep(2)

    assert "Игрок" in party.table.text
    assert club.ledger.rows("SELECT * FROM players WHERE id = ?", anya.user.id) == []
    assert club.ledger.rows("SELECT * FROM match_players WHERE player_id = ?", anya.user.id) == []


def is_in_the_files(club, name):
    stored = b"".join(path.read_bytes() for path in club.folder.glob("kozel.sqlite3*"))
    return name.encode() in stored or json.dumps(name)[1:-1].encode() in stored


@pytest.mark.parametrize("during_a_backup", [False, True])
async def test_a_forgotten_name_is_in_no_file_while_the_bot_runs_on(club, during_a_backup):
    await club.open()
    party = await quick_match(club, club.party())
    vera = party.players[2]
    await vera.type_privately("/forget")
    with closing(sqlite3.connect(club.path)) as backup:
        if during_a_backup:
            backup.execute("BEGIN").execute("SELECT * FROM players").fetchall()
        await vera.click("Да, забыть", vera.in_private()[-1])
    await asyncio.sleep(2 * during_a_backup)
    assert (is_in_the_files(club, "Аня"), is_in_the_files(club, "Вера")) == (True, False)


@pytest.mark.logs_errors
async def test_one_tables_bad_write_fails_no_other_and_stops_no_clock(club, caplog):
    await club.open()
    broken, sound = [await blind_deal(club, options=["На ход"]) for _ in range(2)]
    club.ledger.rows("DELETE FROM matches WHERE id = ?", int(broken.table_prefix[:-1], 16))
    club.ledger.rows("COMMIT")
    veras = [party.players[2] for party in (broken, sound)]

    answers = await asyncio.gather(*(v.press(v.hand, button(v.hand, "Ad")) for v in veras))

    assert ["Не получилось" in answer.text for answer in answers] == [True, False]
    await until(lambda: len(club.ledger.actions()) == 3, 65, 1)
    assert caplog.text.count("one write was refused") == 1
    await asyncio.sleep(1500)
    assert TIMES_AN_HOUR[Concern.ERRORS] <= caplog.text.count("one write was refused") < 10
    club.secrecy.leaks.clear()  # it cannot judge a table with no match
