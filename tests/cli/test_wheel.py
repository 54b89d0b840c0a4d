"""The bot installed from a wheel, outside the checkout, on the databases of releases."""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.support.databases import opened as opened_from_dump
from tests.support.ledger import Ledger
from tests.support.players import words
from tests.support.processes import ROOT, finished, process, started
from tests.support.regulars import LINK
from tests.support.releases import FORMAT_7, left_by
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, pytest.mark.xdist_group("wheel")]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source, site = folder / "source", folder / "site"
    unneeded = shutil.ignore_patterns(".*", "data", "tests", "__pycache__", "node_modules")
    shutil.copytree(ROOT, source, ignore=unneeded)
    offline = ("--no-deps", "--no-build-isolation", "--no-index")
    pip = (sys.executable, "-m", "pip")
    subprocess.run((*pip, "wheel", *offline, source), cwd=folder, check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run((*pip, "install", *offline, "--target", site, wheel), cwd=folder, check=True)
    shutil.rmtree(source)
    return site


async def test_the_wheel_holds_the_pages_and_the_wording_and_no_other_package(site, tmp_path):
    for page in ("bot/sandbox/page", "bot/web/page"):
        assert sorted(os.listdir(site / page)) == sorted(os.listdir(ROOT / page))  # noqa: PTH208
    where = (sys.executable, "-c", "from bot.ui.wording.texts import LOCALES; print(LOCALES)")
    assert await finished(where, {"pythonpath": site}, tmp_path) == (0, f"{site}/bot/locales\n")
    installed = {path.name for path in site.glob("[!.]*") if "-" not in path.name}
    assert installed == {"bin", "bot", "kozel_core"}


async def test_it_upgrades_format_2_passes_doctor_and_plays_on(club, site):
    party, *_ = await opened_from_dump(club, "format-2", {"forum": True}, {}, {}, run_bot=False)
    actions = club.ledger.actions()
    club.ledger.close()
    command, settings = site / "bin/kozel-bot", club.settings | {"pythonpath": site}
    async with process((command,), settings | {"pause_seconds": 0}, club.folder) as bot:
        await started(bot)
        code, output = await finished((command, "doctor"), settings, club.folder)
        assert (code, "ok    backups: 1 in" in output) == (0, True), output
        await party.admin.type("/table")
        for player in party.players:
            await player.click("Мои карты")
        await party.play_until(lambda: "раздача 3" in party.table.text or party.is_over)
    (copy,) = (club.folder / "backups").glob("kozel.format-2.*")
    with closing(Ledger(copy)) as kept:
        assert (kept.rows("PRAGMA user_version"), kept.actions()) == ([(2,)], actions)


async def test_it_upgrades_the_last_release_and_its_table_queue_cup_and_company_play_on(club, site):
    stopped_at, scenes = await left_by(club, FORMAT_7)
    shift = stopped_at + 5 - time.time()
    club.wall_clock = lambda: time.time() + shift
    (club.folder / "sitecustomize.py").write_text(
        f"import time; time.time = lambda real=time.time: real() + {shift}"
    )
    settings = club.settings | {"pythonpath": f"{site}:{club.folder}", "pause_seconds": 0}
    settings["computer_workers"] = 1
    running, queue, cup, company = map(scenes.get, ("running", "queue", "cup", "company"))
    rematch = scenes["rematch"]
    assert (rematch.endings(), bool(rematch.moves())) == (["finished", None], True)
    match_id, old_moves = rematch.matches()[-1][0], rematch.moves()

    async def play(scene, condition):
        await scene.play_until(condition, think=0.2, patience=240)

    def has_gone_on(scene):
        return lambda: len(club.ledger.records(scene.matches()[-1][0])) > 1 or scene.endings()[-1]

    async def at_a_table():
        await running.play_an_old_card()
        await play(running, has_gone_on(running))

    async def in_the_queue():
        for person in queue[4:]:
            await queue.press_old(person, "Сесть")
        await play(queue, lambda: queue.endings() == ["resigned", None] and queue.moves())

    async def in_the_cup():
        await cup.press_old(cup[3], "Сесть")
        await cup.play_an_old_card()
        await play(cup, has_gone_on(cup))

    async def in_a_companys_lobby():
        (message, _), *_ = company.old_buttons(company[0], "Начать")
        await company[2].follow(LINK.search(words(message))[0])
        await until(company[2].in_private)
        for label in ("Компьютер", "Начать"):
            await company.press_old(company[0], label)
        await play(company, has_gone_on(company))

    async def in_a_companys_second_match():
        await rematch.play_an_old_card()
        await play(rematch, lambda: rematch.endings() == ["finished", "finished"])
        # Only the thinking process can judge a match, and it has to compile the engine first.
        sql = "SELECT 1 FROM assessments WHERE match_id = ?"
        await until(lambda: club.ledger.rows(sql, match_id), 240, step=0.5)

    async with process((site / "bin/kozel-bot",), settings, club.folder) as bot:
        await started(bot)
        companies = in_a_companys_lobby(), in_a_companys_second_match()
        await asyncio.gather(at_a_table(), in_the_queue(), in_the_cup(), *companies)
        bot.terminate()
        log = (await bot.communicate())[0].decode()

    assert ("ERROR" in log, bot.returncode) == (False, 0), log
    assert len(club.ledger.rows("SELECT id FROM matches WHERE chat_id = ?", cup.chat.id)) >= 2
    starters = [*map(set, club.ledger.starters())]
    assert {queue[n].user.id for n in (0, 2, 4, 5)} in starters
    assert {-1, *(person.user.id for person in company)} in starters
    assert rematch.moves()[: len(old_moves)] == old_moves
    sql = """SELECT player_id, matches FROM standings
             WHERE period = '' AND chat_id = (SELECT chat_id FROM matches WHERE id = ?)"""
    assert dict(club.ledger.rows(sql, match_id)) == {person.user.id: 2 for person in rematch}
    assert len([*(club.folder / "backups").glob("kozel.format-7.*")]) == 1
