"""/stats and alerts."""

import asyncio
import logging
import re
from concurrent.futures import BrokenExecutor, Executor, Future

import pytest

from bot.platform.computers import pool
from bot.sandbox.telegram import Glitch
from tests.support.disk import full_disk
from tests.support.operators import asked, heard, with_operator
from tests.support.virtual_time import skip, until


def alerts(operator):
    return [said for said in heard(operator) if said.startswith("⚠️")]


def all_clears(operator):
    return [said for said in heard(operator) if said.startswith("✅")]


async def hours_pass(hours):
    for _ in range(hours * 2):
        await skip(1801)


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
    assert re.search("резервная копия(?s:.*)Сообщение системы.*:\n.*BACKUP_DIR", alert)
    assert "⚠️ За последний час не получалась" in await asked(operator, "/stats")

    in_the_way.unlink()
    await skip(901)
    assert len([*in_the_way.iterdir()]) == 1
    await club.restart()
    await hours_pass(5)
    assert all_clears(operator) == []
    for _ in range(2):
        await hours_pass(7)
        (said,) = all_clears(operator)
        assert "Резервные копии снова" in said
        await club.restart()


@pytest.mark.logs_errors
async def test_a_stop_does_not_pass_for_the_end_of_a_trouble(club):
    (club.folder / "backups").write_text("a file")
    operator = await with_operator(club)
    await hours_pass(1)
    await club.stop_bot()
    await skip(24 * 3600)
    await club.start_bot()
    await hours_pass(7)
    assert (len(alerts(operator)), all_clears(operator)) == (2, [])


@pytest.mark.logs_errors
async def test_a_trouble_that_nobody_was_told_of_is_told_to_the_first_operator(club):
    (club.folder / "backups").write_text("a file")
    operator = await with_operator(club, run_bot=False)
    ids = club.settings.pop("operator_ids")
    await club.start_bot()
    await hours_pass(1)
    club.settings["operator_ids"] = ids
    await club.restart()
    await hours_pass(1)
    assert len(alerts(operator)) == 1


@pytest.mark.logs_errors
async def test_writes_that_fail_for_long_or_on_and_off_get_one_alert_and_one_all_clear(club):
    operator = await with_operator(club)
    anya = club.party().players[0]

    def about_writes():  # a full disk fails the backup too
        return [said[0] for said in heard(operator) if "в базу" in said]

    for failing, working in ((8, 0), (1, 5), (1, 5), (1, 5)):
        with full_disk():
            await anya.type("/kozel")
            await hours_pass(failing)
        await hours_pass(working)
    assert about_writes() == ["⚠"]

    await hours_pass(2)
    assert about_writes() == ["⚠", "✅"]
    assert operator.in_private()[-1].silent


@pytest.mark.logs_errors
async def test_an_all_clear_that_is_overtaken_by_the_trouble_is_not_sent(club):
    operator = await with_operator(club)
    for _ in range(5):
        logging.error("a fault")
    await club.settle()
    club.telegram.glitch = lambda c: Glitch.SERVER_ERROR if c.method == "sendMessage" else None
    await hours_pass(7)
    logging.error("a fault")
    await club.settle()
    club.telegram.glitch = lambda call: None
    await hours_pass(5)
    assert all_clears(operator) == []
    await hours_pass(2)
    assert len(all_clears(operator)) == 1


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
    assert (caplog.text.count("is gone"), alerts(operator)) == (1, [])  # started with the bot

    practice = club.alone()
    await practice.players[0].type("/kozel")
    await practice.players[0].click("Начать")
    await practice.play_until(lambda: caplog.text.count("is gone") > 6)

    (alert,) = alerts(operator)
    assert "падает раз за разом" in alert
    assert re.search(r"задач (\d+), не успели \1\b", await asked(operator, "/stats"))


class Living(Executor):
    def submit(self, *job):
        done = Future()
        done.set_result((None, None))
        return done


async def test_a_worker_is_well_again_only_once_it_has_done_a_job(club, monkeypatch):
    monkeypatch.setattr(pool, "start_processes", lambda workers: Dying())
    monkeypatch.setattr(pool, "REST_SECONDS", 0)
    operator = await with_operator(club, settings={"computer_workers": 1})
    practice = club.alone()
    await practice.start_alone()
    await practice.play_until(lambda: alerts(operator))
    await hours_pass(14)
    assert all_clears(operator) == []

    monkeypatch.setattr(pool, "start_processes", lambda workers: Living())
    await club.alone().players[0].type("/kozel")
    await hours_pass(7)
    (said,) = all_clears(operator)
    assert "больше не падает" in said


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
