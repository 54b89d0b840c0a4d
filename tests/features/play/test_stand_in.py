"""When the table's level cannot think, the Novice moves and hints, and everyone is told so."""

import asyncio
import os
from concurrent.futures import BrokenExecutor

import pytest

from bot.platform.computers import players, pool
from bot.platform.computers.pool import Pool
from kozel_core.computer.usual import usual_move
from tests.support.pages import Page, dealt_party, page_settings
from tests.support.scenes import HANDS, QUICK_CATCH
from tests.support.virtual_time import now, until

NOTE = "Мастер был недоступен: в этой раздаче за него ходил Новичок."
NOVICES_HINT = "💡 Мастер недоступен, подсказывает Новичок."


def answer_after(seconds, monkeypatch):
    """Replace the workers by one that takes this long over a job, and picks a legal move."""

    async def hand_over(self, job):
        try:
            if job.args[-1] is os.getpid:  # the job that only starts a worker
                return True
            await asyncio.sleep(seconds)
            return usual_move(job.args[-1].args[0])
        finally:
            self._free.release()

    monkeypatch.setattr(Pool, "_hand_over", hand_over)


def fail_to_start(workers):
    raise BrokenExecutor


TROUBLES = {
    "compiling or late": lambda patch: answer_after(60, patch),
    "dead": lambda patch: patch.setattr(pool, "start_processes", fail_to_start),
    "overloaded": lambda patch: patch.setattr(pool, "JOBS_A_WORKER", 0),
    "no workers": lambda patch: None,
}


async def with_three_computers(club, workers=1, **options):
    """The computer in seat 2 opens with the ace, which is forced. Seat 3 and Аня follow."""
    await club.open(run_bot=False, settings=page_settings(computer_workers=workers))
    club.stack(*HANDS)
    party = await dealt_party(club, people=1, computers=3, **options)
    await club.start_bot()
    (anya,) = party.players
    await until(lambda: party.table and anya.hand)
    return party, anya


def screens(party, anya, page):
    return party.table.text, anya.hand.text, " ".join(page.state["notes"])


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_the_novices_moves_and_hints_are_named_in_the_chat_and_on_the_page(
    club, monkeypatch, trouble
):
    TROUBLES[trouble](monkeypatch)
    party, anya = await with_three_computers(club, workers=int(trouble != "no workers"))
    began = now()

    await until(lambda: len(club.ledger.actions()) == 2)
    assert now() - began < 2 * players.MOVE_SECONDS + 1
    await asyncio.sleep(5)

    page = await Page(club, anya.user).open()
    assert [text for text in screens(party, anya, page) if NOTE not in text] == []
    assert (await anya.click("Подсказка")).text.startswith(NOVICES_HINT)
    assert (await page.press("💡"))["text"].startswith(NOVICES_HINT)


async def test_a_master_that_is_a_little_late_is_waited_for(club, monkeypatch):
    answer_after(players.MOVE_SECONDS - 1, monkeypatch)
    party, anya = await with_three_computers(club)
    await until(lambda: len(club.ledger.actions()) == 2)
    await asyncio.sleep(5)

    page = await Page(club, anya.user).open()
    hint = (await anya.click("Подсказка")).text
    assert not any("Новичок" in text for text in (*screens(party, anya, page), hint))


@pytest.mark.parametrize(("level", "note"), [("amateur", "🤖 Любитель был"), ("novice", None)])
async def test_the_note_names_the_level_that_was_chosen(club, level, note):
    party, _ = await with_three_computers(club, workers=0, level=level)
    await until(lambda: len(club.ledger.actions()) == 2)
    await asyncio.sleep(5)
    assert note in party.table.text if note else "недоступен" not in party.table.text


async def test_the_note_outlasts_a_restart_and_stays_with_its_own_deal(club, monkeypatch):
    party, anya = await with_three_computers(club, workers=0)
    await until(lambda: len(club.ledger.actions()) == 2)
    answer_after(0, monkeypatch)
    club.settings["computer_workers"] = 1
    await club.restart()

    await party.play_until(lambda: "раздача 2" in party.table.text, [anya])
    await party.move(among=[anya])

    assert [NOTE in message.text for message in party.messages if "итог" in message.text] == [True]
    assert NOTE not in party.table.text + anya.hand.text


async def test_the_note_does_not_show_that_a_computer_has_had_a_private_offer(club):
    await club.open(run_bot=False)
    club.stack(*QUICK_CATCH)
    party = await dealt_party(club, people=3, computers=1)
    club.stack("Ad Qd Qh Td Kd 6d", "Qs Jd Jh", "Qc Jc Js", "Kc As Ts Ks 6s Ah")
    await club.start_bot()
    anya = party.players[0]
    await party.play("6c Qc")  # the computer has opened; next it has a lone trump, and an offer

    await until(lambda: "3 give" in club.ledger.actions())
    await asyncio.sleep(10)
    assert NOTE not in party.table.text + anya.hand.text

    await party.play_until(lambda: "\n3 play" in club.ledger.records()[-1])
    await until(lambda: NOTE in party.table.text)


async def test_after_a_start_the_master_moves_without_the_usual_pause(club, monkeypatch):
    answer_after(0.2, monkeypatch)
    await with_three_computers(club)
    await until(club.ledger.actions, 0.3)
