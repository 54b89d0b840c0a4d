"""/stats and alerts."""

import asyncio
import logging
import re
from concurrent.futures import BrokenExecutor, Executor, Future

import pytest

from bot.computers import pool
from bot.sandbox.telegram import Glitch
from tests.support.disk import full_disk
from tests.support.operators import asked, heard, with_operator
from tests.support.virtual_time import skip, until


def alerts(operator):
    return [said for said in heard(operator) if said.startswith("⚠️")]


async def test_stats_count_tables_people_days_and_name_who_plays_most(club):
    operator = await with_operator(club)
    yesterdays = await club.party(title="<i>Дача</i>").start()
    await yesterdays.admin.type("/stop")
    await skip(24 * 3600)
    await yesterdays.start()
    anya = yesterdays.players[0].user
    await club.alone(anya).start_alone()
    await club.party(users=[anya, anya]).players[0].type("/kozel")
    await operator.type_privately("/ban 77")

    stats = await asked(operator, "/stats")

    assert "Столов сейчас: 3\nиграют: 2 · собираются: 1" in stats
    assert "Людей за столами: 4" in stats
    assert f"За несколькими столами сразу\nАня ({anya.id}) — 3" in stats
    assert "16.01.2027 — 2 партии, 4 игрока\n15.01.2027 — 1 партия, 4 игрока\n\n" in stats
    assert f"Группы: партий за неделю\n<i>Дача</i> ({yesterdays.chat.id}) — 2" in stats
    assert f"Игроки: партий за неделю\nАня ({anya.id}) — 3" in stats
    assert "Резервная копия: 16.01 в" in stats
    assert "Закрыт доступ: 1" in stats
    assert "⚠️" not in stats
    newest = re.search(r"с новыми столами\nДача \((-\d+)\) — 1", stats)[1]
    assert (await asked(operator, f"/stats {newest}")).endswith(f": 1\nАня ({anya.id})")


async def test_stats_time_the_answers_and_count_the_429s_of_the_last_hour(club):
    operator = await with_operator(club)
    assert re.search("Нажатий за час не было(?s:.*)пока нет", await asked(operator, "/stats"))
    club.switches.round_trip, floods = 0.4, [Glitch.FLOOD] * 2
    club.telegram.glitch = lambda c: floods.pop() if floods and c.method == "sendMessage" else None
    await club.party().gather()
    await operator.type_privately("/stats")
    await asyncio.sleep(2)
    club.switches.round_trip = 0

    stats = heard(operator)[-1]
    assert "обычно за 400 мс" in stats
    assert "(429) за час: 2" in stats
    await skip(3600)
    await operator.type_privately("/stats")
    await until(lambda: "(429) за час: 0" in heard(operator)[-1])


@pytest.mark.logs_errors
async def test_failing_writes_are_told_once_and_again_only_after_a_quiet_while(club):
    operator = await with_operator(club)
    party = club.party()

    async def disk_fills():
        with full_disk():
            for _ in range(3):
                await party.players[0].type("/kozel")
                await asyncio.sleep(5)
            told = len(alerts(operator))
        await asyncio.sleep(5)
        return told

    assert await disk_fills() == 1
    assert "Не могу записать в базу" in alerts(operator)[0]
    assert not operator.in_private()[-1].silent
    await club.restart()
    assert await disk_fills() == 1
    await skip(6 * 3600)
    await asyncio.sleep(5)
    assert await disk_fills() == 2


@pytest.mark.logs_errors
async def test_a_failing_backup_is_told_once_with_its_reason_and_tried_again(club):
    in_the_way = club.folder / "copies"
    in_the_way.write_text("a file")
    operator = await with_operator(club, settings={"backup_dir": in_the_way})
    for _ in range(40):
        await skip(901)
    (alert,) = alerts(operator)
    assert re.search("резервная копия(?s:.*)BACKUP_DIR", alert)
    assert "⚠️ За последний час не получалась" in await asked(operator, "/stats")

    in_the_way.unlink()
    await skip(901)
    assert len([*in_the_way.iterdir()]) == 1


class Dying(Executor):
    def submit(self, *job):
        dead = Future()
        dead.set_exception(BrokenExecutor())
        return dead


async def test_a_worker_that_keeps_dying_is_told_once_and_shows_in_stats(club, monkeypatch, caplog):
    monkeypatch.setattr(pool, "start_processes", lambda workers: Dying())
    monkeypatch.setattr(pool, "now", lambda: next(clock))
    clock = iter(range(0, 10**6, pool.REST_SECONDS))  # so that every job meets a new worker
    operator = await with_operator(club, settings={"computer_workers": 1})
    practice = club.alone()
    await practice.players[0].type("/kozel")
    assert (caplog.text.count("is gone"), alerts(operator)) == (1, [])

    await practice.players[0].click("Начать")
    await practice.play_until(lambda: caplog.text.count("is gone") > 6)

    (alert,) = alerts(operator)
    assert "падает раз за разом" in alert
    assert re.search(r"задач (\d+), не успели \1\b", await asked(operator, "/stats"))


@pytest.mark.logs_errors
async def test_errors_that_recur_are_told_once_without_their_text_even_after_an_outage(club):
    operator = await with_operator(club)

    async def errors(how_many):
        for _ in range(how_many):
            logging.getLogger("aiohttp").error("a secret")
        await club.settle()

    await errors(4)
    await skip(3601)
    await errors(4)
    assert alerts(operator) == []
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await errors(50)
    await asyncio.sleep(300)
    club.telegram.glitch = lambda call: None
    await until(lambda: alerts(operator))
    await errors(50)

    (alert,) = alerts(operator)
    assert "Ошибки повторяются" in alert
    assert "secret" not in alert
