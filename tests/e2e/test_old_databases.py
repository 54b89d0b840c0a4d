"""What any release stored must open, whole. Add a dump here with every migration."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.schema import MIGRATIONS
from tests.support.players import button

DUMPS = Path(__file__).parent / "databases"


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_of_each_format_opens_whole(club, version):
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((DUMPS / f"format-{version}.sql").read_text(encoding="utf-8"))
    await club.open(run_bot=False)
    # The sandbox numbers people and chats in order, so these are the ones in the dump.
    playing, lobby, paused = club.party(forum=True), club.party(), club.party()
    for party in (playing, lobby, paused):
        party.chat.last_message_id += 100
    club.telegram.updates.unconfirmed.clear()
    await club.start_bot()

    for party in (playing, lobby, paused):
        await party.admin.type("/table")
    for player in playing.players:
        await player.click("Мои карты")
    await playing.players[0].type("/score")

    assert "Аня, ваш счёт: 1 партия, 1 победа" in playing.messages[-1].text
    assert "🔵 Борис и Гена" in lobby.table.text
    assert "идёт вдвойне" in lobby.table.text
    assert "на паузе" in paused.table.text
    assert button(paused.table, "Сесть вместо: 🔵 Гена")
    assert "Борис и Гена 4\nПрошлая раздача. Шоха поймала" in playing.table.text
    assert playing.players[1].cards == ["As", "Ts", "Ks", "6s", "6d"]
    assert "прицеп, ещё есть ♥️" in playing.players[2].hand.text
    await playing.play_until(lambda: "раздача 3" in playing.table.text)
