"""The databases and chats that releases left with tables in play."""

import asyncio
import json
import sqlite3
from contextlib import closing

from bot.sandbox.content import Content, Span
from bot.sandbox.world import Chat, Message, User
from tests.support.players import cards_in
from tests.support.processes import ROOT
from tests.support.regulars import Friends, Regular

SAVED = ROOT / "tests" / "stored" / "in_play"
FORMAT_7 = "9ed9107"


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


async def left_by(club, release, **how):
    """Open the club on what a release left, with no bot. Return when it stopped, and the scenes."""
    lines = (SAVED / f"{release}.jsonl").read_text("utf-8").splitlines()
    heading, *chats = map(json.loads, lines)
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((SAVED / f"{release}.sql").read_text("utf-8"))
    await club.open(run_bot=False, **how)
    for chat in chats:
        put_in_the_sandbox(club.telegram, chat)
    club.telegram.updates.next_id = heading["next_update_id"]
    while club.telegram.new_id() < heading["next_id"]:
        pass
    scenes = {name: Scene(club, *people) for name, people in heading["scenes"].items()}
    return heading["stopped_at"], scenes
