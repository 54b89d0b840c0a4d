"""What any release stored must open, whole. Add a dump here with every migration."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.platform.storage import files
from bot.platform.storage.schema import MIGRATIONS
from bot.platform.tasks import now
from bot.sandbox.world import Chat
from bot.tables.options import completed, options_of
from kozel_core.games import GAMES
from tests.support.club import NAMES
from tests.support.databases import (
    ALONE,
    DUMPS_FOLDER,
    opened,
)
from tests.support.evenings import moment, skip_to
from tests.support.players import button, words
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until

INVITATION = "iPKrgF-yQPrjRNxDXsUwZZtO1"  # in format 5


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_of_each_format_opens_whole(club, version):
    playing, lobby, paused = await opened(club, f"format-{version}", {"forum": True}, {}, {})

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
    assert re.search(r"Шоха поймала(.*\n)+Запись .*🔴 0 · 🔵 4", words(playing.table))
    assert playing.players[1].cards == ["As", "Ts", "Ks", "6s", "6d"]
    assert "прицеп, ещё есть ♥️" in playing.players[2].hand.text
    await playing.play_until(lambda: "раздача 3" in playing.table.text)


async def test_what_format_2_added_opens_whole(club):
    *_, party = await opened(club, "format-2", {"forum": True}, {}, {}, {"names": NAMES[:2]})
    anya, boris = party.players

    await anya.type("/table")
    await anya.click("Мои карты")
    await anya.type("/score")
    await boris.type_privately("/history")

    assert "🤖\u00a0Бяша — 2 втёмную" in party.table.text
    assert anya.cards == ["7d", "Ts", "9h", "8s"]
    assert re.search(r"Борис — 1105\n.*фишки \+100", party.messages[-1].text)
    assert "Burkozel" in boris.in_private()[-1].text
    assert len(club.ledger.rows("SELECT * FROM summonses")) == 1
    await party.play_out([anya])


async def test_the_first_database_ever_written_opens_whole_and_joins_the_league(club):
    playing, lobby = await opened(club, "first-playable", {}, {})
    anya, *_, gena = playing.players

    for party in (playing, lobby):
        await party.admin.type("/table")
    for player in playing.players:
        await player.click("Мои карты")
    for command in ("/score", "/history"):
        await anya.type(command)

    score, history = playing.messages[-2:]
    assert "1. Борис — 1079" in score.text
    assert words(history).endswith("7. 🔴 12 · 🔵 4")
    assert "🔵 Борис и Гена" in lobby.table.text
    assert gena.cards == ["6c", "Jh", "Tc", "As", "Ts", "Ks"]
    await playing.play_out()


async def test_what_was_half_agreed_under_format_2_can_be_finished_with_its_old_buttons(club):
    stopping, rematch, english = await opened(
        club, "format-2-in-play", {}, {}, {"names": ("Ann", "Bob"), "title": "Club"}
    )
    first, second = (own for (own,) in club.ledger.rows("SELECT id FROM live_tables ORDER BY id"))
    anya, boris, _, gena = stopping.players
    old = anya.say(stopping.chat, "stands for the old message")

    await boris.forge(f"{first:x}:act:2:1 play Th", old)
    assert "Нужно согласие" in (await gena.forge(f"{first:x}:stop:0:", old)).text
    assert (await anya.forge(f"{first:x}:stop:0:", old)).text == "Игра остановлена."
    last = rematch.players[3]
    await last.forge(f"{second:x}:rematch:0:", last.say(rematch.chat, "so does this"))
    await english.players[0].type("/history")

    assert club.ledger.records(first)[-1].endswith("0 play Ah\n1 play Th")
    assert club.ledger.end_reasons() == ["stopped", "finished", "stopped", None]
    assert "Recent matches" in english.players[0].in_group()[-1].text


async def test_what_format_3_added_opens_whole(club):
    *_, resigning, lobby = await opened(
        club, "format-3", {"forum": True}, {}, {}, {"names": NAMES[:2]}, {}, {}, under_a_post=4
    )

    await resigning.players[2].type("/resign")
    await lobby.players[0].type("/kozel козёл")

    assert "Аня и Вера сдаются" in resigning.table.text
    assert "Спас 31" in lobby.table.text


@pytest.mark.parametrize("dump", ["format-2", "format-4"])
async def test_titles_are_counted_as_before_and_each_match_knows_its_venue(club, dump):
    await opened(club, dump, {"forum": True}, {}, {}, {"names": NAMES[:2]})
    losers = club.ledger.rows("SELECT titles FROM standings WHERE wins < matches AND period = ''")
    assert {"goats": 1} in [json.loads(titles) for (titles,) in losers]
    for table in ("matches", "live_tables"):
        wrong = f"SELECT id FROM {table} WHERE (venue = 'practice') != (chat_id > 0)"
        assert club.ledger.rows(wrong) == []


def test_the_migration_to_format_4_keeps_every_title_and_tells_practice_from_groups():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript((DUMPS_FOLDER / "format-3.sql").read_text(encoding="utf-8"))
        connection.executescript(
            """UPDATE standings SET goats = 5, tailed = 4, with_eggs = 3, dry = 2, blind = 1;
               INSERT INTO matches (id, chat_id, game, options, started_at)
               VALUES (1, 77, 'bura', '{}', 0)"""
        )
        connection.executescript(MIGRATIONS[3].read_text(encoding="utf-8"))
        ((titles,),) = connection.execute("SELECT DISTINCT titles FROM standings")
        practice = connection.execute("SELECT id FROM matches WHERE venue = 'practice'").fetchall()
    assert json.loads(titles) == {"goats": 5, "tailed": 4, "with-eggs": 3, "dry": 2, "blind": 1}
    assert practice == [(1,)]


async def test_what_format_4_added_opens_whole(club):
    *_, alone = await opened(
        club, "format-4", {"forum": True}, {}, {}, {"names": NAMES[:2]}, {}, {}, ALONE
    )
    (anya,) = alone.players

    await anya.type("/table")
    await anya.click("Выключить уроки")

    assert "Бура до 31 · раздача 2" in anya.in_private()[-1].text
    assert "Прошлая раздача. 🔴 Вы: «У меня 31!»" in words(anya.in_private()[-1])


async def test_what_format_5_added_opens_whole(club):
    earlier = {"forum": True}, {}, {}, {"names": NAMES[:2]}, {}, {}, ALONE
    await opened(club, "format-5", *earlier, run_bot=False)
    queue, cup, company = Friends(club, 3), Friends(club, 3), Friends(club, 2, group=False)
    for friends in (queue, cup, company):
        for chat in filter(None, [friends.chat, *(person.private for person in friends)]):
            chat.last_message_id += 500
            chat.bot_status = "member"
    club.telegram.updates.unconfirmed.clear()
    await club.start_bot()

    await queue[2].type("/table")
    assert queue.said("Стол 1 · ", "Аня: Красиво!", "Следующие: Вера")
    await cup[2].type("/table")
    assert cup.said("Полуфинал", "Аня ✅")
    await cup[2].click("Сесть")
    assert await cup.play_until(lambda: cup.said("🏆 победитель"))
    await company[1].follow(f"https://t.me/kozel_sandbox_bot?start={INVITATION}")
    assert "Вы сдаётесь" in company[1].last_heard
    for person in company:
        await person.type_privately("/table")
        await person.click("Реванш")
    assert all(person.hand for person in company)
    await company[0].type_privately("/resign")
    await skip(3600)
    assert await until(lambda: "Итоги вечера · 2 партии" in company[0].last_heard)


async def test_what_format_7_added_opens_whole(club):
    await opened(club, "format-7", {"forum": True}, {}, {}, run_bot=False)
    banned = replace(club.telegram.add_user("Егор"), id=77)
    club.telegram.chats[77] = Chat(77, "private", "Егор", {77})
    (player,) = club.alone(banned).players
    await club.start_bot()
    await player.type_privately("/kozel")
    assert "закрыл вам доступ" in player.in_private()[-1].text


@pytest.mark.parametrize("dump", ["format-2", "format-5", "format-7"])
async def test_years_and_pairs_are_filled_in_and_no_earlier_figure_changes(club, dump):
    await opened(club, dump, {"forum": True}, {}, {}, run_bot=False)
    with closing(sqlite3.connect(club.path)) as connection:  # Any other would be counted in full.
        connection.executescript(
            "UPDATE matches SET ended_at = NULL WHERE NOT counted; DELETE FROM live_tables"
        )
    sql = "SELECT chat_id, game, player_id, mu, sigma, matches, wins, unrated FROM standings WHERE "

    def figures(periods):
        return sorted(club.ledger.rows(f"{sql} length(period) IN ({periods})"))

    before = figures("0, 7"), club.ledger.rows("SELECT * FROM meetings")
    await club.start_bot()
    await asyncio.sleep(5)
    assert (figures("0, 7"), club.ledger.rows("SELECT * FROM meetings")) == before
    assert figures("4") == figures("0") != []
    together = "SELECT sum(together), sum(won_together) FROM meetings WHERE player_id < other_id"
    pairs = "SELECT sum(matches), sum(wins) FROM pairs WHERE period = ''"
    assert club.ledger.rows(pairs) == club.ledger.rows(together)


async def test_what_format_9_added_opens_whole(club):
    await opened(club, "format-9-in-play", run_bot=False)
    group, strangers = Friends(club, 5), Friends(club, 2, group=False)
    for chat in (group.chat, *(person.private for person in (*group, *strangers))):
        chat.last_message_id += 500
        chat.bot_status = "member"
    club.telegram.updates.unconfirmed.clear()
    club.wall_clock = lambda: moment(15, 17, 5) - 1000 + now()
    await club.start_bot()

    for person in (*group, *strangers):
        await person.type_privately("/table")
    assert "☕ Аня" in strangers[1].hand.text
    await group.play_until(lambda: group.said("🏆 Победител"))
    await skip_to(club, moment(15, 19))
    await skip_to(club, moment(21, 17))
    assert group.said("22 января, 20:00 (Омск)", "По пятницам")


async def test_a_groups_unusual_options_become_its_house_rules(club):
    await opened(club, "format-7")
    sql = "SELECT game, json_extract(options, '$.tempo', '$.spas', '$.limit') FROM house_rules"
    assert club.ledger.rows(sql) == [
        ("burkozel", '["normal",null,"2"]'),
        ("kozel24", '["fast","30",null]'),
        ("kozel24", '["normal","31",null]'),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_group_that_played_by_the_usual_rules_gets_no_house_rules(game):
    added = {
        "trumps",
        "catch",
        "blind",
        "swap",
        "queenless",
        "wipe",
        "trump_ban",
        "jack_order",
        "even",
    }
    usual = {name: value for name, value in completed(game, {}).items() if name not in added}
    others = [
        {**usual, o.name: v} for o in options_of(game) for v in o.values[1:] if o.name in usual
    ]
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(own.read_text() for own in MIGRATIONS[:9]))
        chats = [(-n, game, json.dumps(own)) for n, own in enumerate([usual, *others], 1)]
        connection.executemany("INSERT INTO chats VALUES (?, ?, ?, '')", chats)
        connection.executescript(MIGRATIONS[9].read_text())
        kept = connection.execute("SELECT id, game, options FROM house_rules ORDER BY -id")
        assert kept.fetchall() == chats[1:]


def test_an_upgrade_keeps_when_each_player_last_played_a_rated_match(tmp_path):
    path = tmp_path / "kozel.sqlite3"
    with closing(sqlite3.connect(path)) as old:
        old.executescript((Path(__file__).parent / "in_play" / "9ed9107.sql").read_text("utf-8"))
        sql = "SELECT player_id, chat_id, game, max(played_at) FROM ratings GROUP BY 1, 2, 3"
        latest = {*old.execute(sql)}

    files.prepare(path)

    with closing(sqlite3.connect(path)) as new:
        sql = "SELECT player_id, chat_id, game, rated_at FROM standings WHERE rated_at"
        assert {*new.execute(sql)} == latest != set()
