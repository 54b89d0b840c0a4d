"""Tables that each release left in play go on after an upgrade, by the buttons that it had sent."""

import asyncio

import pytest

from bot.platform.storage import files
from bot.platform.storage.backups import DAY
from tests.support.players import words
from tests.support.regulars import LINK
from tests.support.releases import FORMAT_7, left_by
from tests.support.virtual_time import now, until

each_release = pytest.mark.parametrize("release", ["603d1d9", "3e70c48", FORMAT_7])
pytestmark = pytest.mark.parametrize("downtime", [5, 8 * DAY], ids=["at once", "a week later"])


async def upgraded(club, release, name, downtime):
    """Start today's bot on that release's database and chats. Gives the scene of that name."""
    stopped_at, scenes = await left_by(club, release)
    offset = stopped_at + downtime - now()
    club.wall_clock = lambda: offset + now()
    records, endings = club.ledger.records(), club.ledger.end_reasons()
    await club.start_bot()
    await asyncio.sleep(5)
    assert (club.ledger.records(), club.ledger.end_reasons()) == (records, endings)
    return scenes[name]


@each_release
async def test_a_running_match_goes_on_and_its_database_succeeds_the_old(club, release, downtime):
    scene = await upgraded(club, release, "running", downtime)
    await scene.play_an_old_card()
    await scene.play_until(lambda: scene.said("раздача 2"), patience=100)
    (copy,) = (club.folder / "backups").glob("kozel.format-*")
    assert files.succeeds(club.path, copy)


@each_release
async def test_a_paused_match_is_resumed(club, release, downtime):
    scene = await upgraded(club, release, "paused", downtime)
    await scene.press_old(scene[0], "Продолжить")
    await until(lambda: not scene.said("на паузе"), 10)
    await scene.play_on()
    assert scene.endings() == [None]


@each_release
async def test_a_lobby_is_filled_and_started(club, release, downtime):
    scene = await upgraded(club, release, "lobby", downtime)
    await scene.press_old(scene[3], "Сесть")
    await scene.press_old(scene[0], "Начать")
    assert club.ledger.starters().count([person.user.id for person in scene]) == 1


async def test_a_request_to_stop_a_slow_match_is_agreed_to(club, downtime):
    scene = await upgraded(club, FORMAT_7, "slow", downtime)
    await asyncio.sleep(1800)
    await scene.press_old(scene[1], "Закончить игру")
    assert scene.endings() == ["stopped"]


async def test_a_request_to_stop_a_slow_match_is_declined_and_play_goes_on(club, downtime):
    scene = await upgraded(club, FORMAT_7, "slow", downtime)
    await scene.press_old(scene[1], "Играем дальше")
    await scene.press_old(scene[3], "Закончить игру")
    await scene.play_an_old_card()
    assert scene.endings() == [None]


async def test_a_queue_that_was_being_called_sits_down_against_the_winners(club, downtime):
    scene = await upgraded(club, FORMAT_7, "queue", downtime)
    for person in scene[4:]:
        await scene.press_old(person, "Сесть")
    await scene.play_until(lambda: scene.endings() == ["resigned", None], patience=30)
    assert {*club.ledger.starters()[-1]} == {scene[n].user.id for n in (0, 2, 4, 5)}
    await scene.play_on()


async def test_a_cup_with_a_match_in_play_and_one_being_called_is_played_out(club, downtime):
    scene = await upgraded(club, FORMAT_7, "cup", downtime)
    await scene.press_old(scene[3], "Сесть")
    await scene.play_an_old_card()
    await scene.play_until(lambda: scene.said("🏆 победитель"))
    played = (
        "SELECT count(*) FROM deals JOIN matches ON id = match_id WHERE chat_id = ? GROUP BY id"
    )
    assert len(club.ledger.rows(played, scene.chat.id)) == 3
    assert len(club.ledger.rows("SELECT * FROM cup_winners")) == 1


async def test_a_companys_lobby_is_joined_by_its_old_link_and_started(club, downtime):
    scene = await upgraded(club, FORMAT_7, "company", downtime)
    (message, _), *_ = scene.old_buttons(scene[0], "Начать")
    await scene[2].follow(LINK.search(words(message))[0])
    for label in ("Компьютер", "Начать"):
        await scene.press_old(scene[0], label)
    assert {-1, *(person.user.id for person in scene)} in map(set, club.ledger.starters())
    await scene.play_on()
