"""Tables that each release left in play go on after an upgrade, by the buttons that it had sent."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.platform.storage import files
from bot.platform.storage.backups import DAY
from bot.sandbox.content import Content, Span
from bot.sandbox.world import Chat, Message, User
from tests.support.players import cards_in, words
from tests.support.regulars import LINK, Friends, Regular
from tests.support.virtual_time import now, until

SAVED = Path(__file__).parent / "in_play"
FORMAT_7 = "9ed9107"
each_release = pytest.mark.parametrize("release", ["603d1d9", "3e70c48", FORMAT_7])
pytestmark = pytest.mark.parametrize("downtime", [5, 8 * DAY], ids=["at once", "a week later"])


class Scene(Friends):
    """The people of one saved table, and the buttons that were on their screens."""

    def __init__(self, club, chat_id, user_ids):
        self.club, self.chat = club, club.telegram.chats.get(chat_id)
        self.people = [Regular(self, club.telegram.users[own]) for own in user_ids]
        self._sent = {
            person: [(m, m.buttons) for m in reversed(person.in_group() + person.in_private())]
            for person in self.people
        }

    def old_buttons(self, person, label=""):
        sent = self._sent[person]
        return [(message, b) for message, buttons in sent for b in buttons if label in b["text"]]

    async def press_old(self, person, label):
        await asyncio.sleep(1)
        await person.press(*self.old_buttons(person, label)[0])
        await self.club.settle()

    async def play_an_old_card(self):
        """By whoever the release had shown to be on turn. The card must reach the record."""
        person, label = next(
            (person, button["text"])
            for person in self.people
            for _, button in self.old_buttons(person)
            if button.get("style") == "success" and cards_in(button["text"])
        )
        before = self.moves()
        await self.press_old(person, label)
        if self.old_buttons(person, "Ходить"):
            await self.press_old(person, "Ходить")
        assert [move[2:] for move in self.moves()[len(before) :]] == [f"play {cards_in(label)[0]}"]

    def matches(self):
        """The id and the end of each match that the first of them has begun."""
        sql = """SELECT id, end_reason FROM matches JOIN match_players ON match_id = id
                 WHERE player_id = ? ORDER BY id"""
        return self.club.ledger.rows(sql, self[0].user.id)

    def endings(self):
        return [reason for _, reason in self.matches()]

    def moves(self):
        records = self.club.ledger.records(self.matches()[-1][0])
        return [line for record in records for line in record.splitlines()[3:]]

    async def play_on(self, moves=4):
        wanted = len(self.moves()) + moves
        await self.play_until(lambda: len(self.moves()) >= wanted, patience=25)


def put_in_the_sandbox(telegram, saved):
    messages = saved.pop("messages")
    sets = {"members": {*saved["members"]}, "admins": {*saved["admins"]}}
    chat = telegram.chats[saved["id"]] = Chat(**saved | sets, last_bot=telegram.bot)
    if chat.type == "private":
        telegram.users[chat.id] = User(chat.id, chat.title)
    for number, text, keyboard in messages:
        content = Content((Span(text),), tuple(map(tuple, keyboard)))
        chat.messages.append(Message(chat, telegram.bot, content, None, number))


async def upgraded(club, release, name, downtime):
    """Start today's bot on that release's database and chats. Gives the scene of that name."""
    lines = (SAVED / f"{release}.jsonl").read_text("utf-8").splitlines()
    heading, *chats = map(json.loads, lines)
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((SAVED / f"{release}.sql").read_text("utf-8"))
    offset = heading["stopped_at"] + downtime - now()
    club.wall_clock = lambda: offset + now()
    await club.open(run_bot=False)
    for chat in chats:
        put_in_the_sandbox(club.telegram, chat)
    club.telegram.updates.next_id = heading["next_update_id"]
    while club.telegram.new_id() < heading["next_id"]:
        pass
    scene = Scene(club, *heading["scenes"][name])
    records, endings = club.ledger.records(), club.ledger.end_reasons()
    await club.start_bot()
    await asyncio.sleep(5)
    assert (club.ledger.records(), club.ledger.end_reasons()) == (records, endings)
    return scene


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
