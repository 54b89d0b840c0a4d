"""Commands that come twice or late, and the chat taking over from the page."""

import asyncio
import re

import pytest

from bot.platform.storage import receipts
from bot.platform.storage.database import Database, StorageError
from bot.web.connection import Connection
from tests.support.pages import Page, on_turn, open_table, page_settings, pages_of, play_until
from tests.support.players import button
from tests.support.virtual_time import now, skip, until

NUDGE = "ваш ход!"


async def seated(club, **how):
    party = await open_table(club, **how)
    return party, await pages_of(club, party.players)


async def second_to_move(club, **how):
    """Everyone is looking. Gives the first to move, and the page and the phone of the next."""
    party, pages = await seated(club, **how)
    seat = pages.index(await on_turn(pages))
    return pages[seat], pages[(seat + 1) % 4], party.players[(seat + 1) % 4]


def nudges(player):
    return [message for message in player.in_private() if NUDGE in message.text]


async def test_a_command_sent_again_is_applied_once_even_after_a_kill(club):
    _, pages = await seated(club, settings={"pause_seconds": 0})
    await play_until(lambda: pages[0].state["deal"] >= 2 and pages[0].state["last_trick"], pages)
    page = await on_turn(pages)
    twin = await Page(club, page.user).open()
    frames = [page.frame("act", "wink strong"), page.frame(*page.choices[0])]
    before = len(club.ledger.actions())
    for frame in frames:
        answers = await asyncio.gather(page.send(frame), twin.send(frame))
        assert [answer["done"] for answer in answers] == [True, True]
    await club.kill_and_restart()
    await page.open()
    assert [(await page.send(frame))["done"] for frame in frames] == [True, True]
    assert len(club.ledger.actions()) == before + 2


async def test_a_move_that_was_held_up_does_not_answer_a_later_trick(club):
    _, pages = await seated(club)
    page = await on_turn(pages)
    then = page.frame("play")
    await page.move()
    await play_until(lambda: page.choices, pages)
    late = await page.send(then | {"command": page.frame(*page.choices[0])["command"]})
    assert (late["done"], late["text"]) == (False, "Не успели: игра уже ушла вперёд.")


@pytest.mark.parametrize("name", ["giveup", "resign", "stop", "leave"])
async def test_a_way_out_that_was_held_up_does_not_give_up_a_later_deal(club, name):
    _, pages = await seated(club)
    then = pages[0].frame(name)
    await play_until(lambda: pages[0].state["deal"] == 2, pages)
    late = await pages[0].send(then)
    assert (late["done"], late["text"]) == (False, "Не успели: игра уже ушла вперёд.")


async def test_a_socket_that_fails_in_mid_commit_does_not_cut_the_commit_short(club, monkeypatch):
    first, second, _ = await second_to_move(club)
    write, send, is_written = Database.write, Connection._send, asyncio.Event()

    async def write_slowly(*arguments, **how):
        await write(*arguments, **how)
        is_written.set()
        await asyncio.sleep(1)

    async def send_or_fail(self, frame):
        if self._launch.person.id == first.user.id:
            await is_written.wait()
            raise ConnectionResetError
        await send(self, frame)

    monkeypatch.setattr(Connection, "_send", send_or_fail)
    await second.command("remark", "goat")
    await second.command("stop")  # news, for the first page to be stuck on
    monkeypatch.setattr(Database, "write", write_slowly)
    await first.say(type="command", **first.frame(*first.choices[0]))
    await until(lambda: first.is_closed, 5)
    await until(lambda: second.state["trick"], 5)


async def test_a_review_that_is_overtaken_by_another_is_answered_too(club):
    _, pages = await seated(club)
    await play_until(lambda: pages[0].state["deal"] == 2, pages)
    answers = await asyncio.gather(*(pages[0].command("review", "1") for _ in range(2)))
    assert answers[1]["done"]


async def test_a_move_that_cannot_be_stored_is_refused_and_may_be_sent_again(club, monkeypatch):
    _, pages = await seated(club)
    page = await on_turn(pages)
    frame = page.frame(*page.choices[0])

    async def fail(*_, **__):
        raise StorageError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", fail)
        assert "Не получилось сохранить" in (await page.send(frame))["text"]
    assert (page.state["trick"], club.ledger.actions()) == (None, [])
    assert (await page.send(frame))["done"]
    assert [frame["type"] for frame in page.frames[-2:]] == ["update", "answer"]
    assert len(club.ledger.actions()) == 1


async def test_the_pages_receipts_do_not_push_out_those_of_updates(tmp_path, monkeypatch):
    monkeypatch.setattr(receipts, "RECEIPTS_KEPT", 2)
    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        texts = ["a", "b", "c", "page:1", "page:2", "page:3"]
        await database.write([receipts.save_receipt(receipts.Receipt(text)) for text in texts])
        await database.write(
            [receipts.drop_old_receipts(), receipts.drop_old_receipts(of_page=True)]
        )
        assert len(await database.read("SELECT * FROM receipts")) == 4
        assert await receipts.latest_receipts(database) == ["b", "c"]
        assert await receipts.latest_receipts(database, of_page=True) == ["page:2", "page:3"]


async def test_while_all_look_no_hand_is_edited_and_the_group_is_at_most_20_s_behind(club):
    party, pages = await seated(club)
    since = now()
    await play_until(lambda: pages[0].state["deal"] == 3 and pages[0].state["last_trick"], pages)
    await asyncio.sleep(19)
    points = club.ledger.match().deal.tricks[-1].points
    assert re.search(f"раздача 3\\s+Прошлая взятка:(?s:.*)берёт {points}\n", party.table.text)
    assert [club.calls_in(player.private, since) for player in party.players] == [[]] * 4
    assert len(club.calls_in(party.chat, since)) < len(club.ledger.actions()) / 4


@pytest.mark.parametrize("how", ["hidden", "closed", "cut off"])
async def test_the_chat_takes_over_with_the_turn_and_the_nudge(club, how):
    first, page, player = await second_to_move(club)
    page.acknowledges = False
    if how == "hidden":
        await page.say(type="looking", looking=False)
    elif how == "closed":
        await page.close()
    await first.move()
    await until(lambda: player.choices, 5.5 if how == "cut off" else 0.5)
    shown_at = now()
    await until(lambda: nudges(player))
    assert now() - shown_at == pytest.approx(20, abs=0.5)
    assert first.state["clock"]["due_at"] - club.wall_clock() == pytest.approx(100, abs=0.5)
    await until(lambda: len(club.ledger.actions()) == 2, 200)
    assert now() - shown_at == pytest.approx(120, abs=0.5)


async def test_one_who_looks_is_nudged_on_the_page_and_has_the_same_time(club):
    first, page, player = await second_to_move(club)
    await first.move()
    shown_at = now()
    await until(lambda: page.state["turn"]["nudged"])
    await asyncio.sleep(10)
    assert nudges(player) == []
    await page.say(type="looking", looking=False)
    await until(lambda: nudges(player) and player.choices, 1)
    await page.say(type="looking", looking=True)
    await until(lambda: len(club.ledger.actions()) == 2, 200)
    assert now() - shown_at == pytest.approx(120, abs=0.5)

    await until(lambda: "Время вышло" in player.hand.text)
    await page.press("Вернуться в игру")
    assert not page.control("Вернуться в игру")


async def test_a_page_cannot_stall_a_table_by_looking_and_never_seeing(club):
    first, page, _ = await second_to_move(club)
    page.acknowledges = False
    await first.move()
    for _ in range(45):
        await page.say(type="looking", looking=False)
        await page.say(type="looking", looking=True)
        await asyncio.sleep(3)
    assert len(club.ledger.actions()) == 2


async def test_a_player_changes_over_in_mid_trick_and_back(club):
    party, pages = await seated(club)
    page, player = pages[0], party.players[0]
    await play_until(lambda: page.choices and page.state["trick"], pages)
    await player.click("🔄", player.hand)
    await party.move(among=[player])
    assert sorted(player.cards) == sorted(page.state["hand"]["cards"])
    await play_until(lambda: page.choices, pages)
    assert player.choices
    since = now()
    await page.move()
    await asyncio.sleep(5)
    assert club.calls_in(player.private, since) == []


async def test_asking_for_the_table_in_the_chat_brings_the_hand_whatever_the_page_says(club):
    await club.open(settings=page_settings())
    user = club.telegram.add_user("Аня")
    (player,) = club.alone(user).players
    await player.type("/kozel")
    await player.click("Начать")
    page = await Page(club, user, "").open()
    await play_until(lambda: page.choices and page.state["last_trick"], [page])
    await player.type("/kozel")
    await until(lambda: sorted(player.cards) == sorted(page.state["hand"]["cards"]), 2)


async def test_hands_left_in_the_chat_become_summaries_and_a_new_one_comes(club):
    party, pages = await seated(club)
    await play_until(lambda: pages[0].state["deal"] == 3, pages)
    await pages[0].close()
    old, new = party.players[0].in_private()
    assert ("Раздача 1 · итог" in old.text, bool(button(new, "Открыть стол"))) == (True, True)
    assert sorted(party.players[0].cards) == sorted(pages[0].state["hand"]["cards"])


async def test_at_a_slow_tempo_the_turn_comes_to_the_chat_whoever_is_looking(club):
    first, page, player = await second_to_move(club, tempo="day")
    await first.move()
    await until(lambda: player.choices, 1)
    await skip(1)
    assert page.state["clock"]["due_at"] - club.wall_clock() > 23 * 3600


async def test_a_stop_closes_pages_at_once_and_posts_no_hand(club):
    party, pages = await seated(club)
    await play_until(lambda: pages[0].state["deal"] == 2, pages)
    since = now()
    await club.stop_bot()
    assert now() - since < 6
    await until(lambda: all(page.is_closed for page in pages), 1)
    assert [club.calls_in(player.private, since) for player in party.players] == [[]] * 4


async def test_a_page_goes_on_when_its_group_becomes_a_supergroup(club):
    party, pages = await seated(club)
    party.admin.upgrade(party.chat)
    await asyncio.sleep(1)
    await play_until(lambda: pages[0].state["last_trick"], pages)
    assert len({page.state["trick"]["key"] for page in pages}) == 1
