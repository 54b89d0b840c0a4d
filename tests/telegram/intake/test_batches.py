"""Random batches of every kind of update, as after an outage, in every game."""

import asyncio
import json
from collections import Counter, deque

import pytest

from bot.sandbox.phone import Phone
from bot.sandbox.updates import Queued
from kozel_core.games import GAMES
from tests.support.buttons import MENU
from tests.support.players import choices
from tests.support.virtual_time import skip

BATCHES, LARGEST_BATCH = 40, 25
NAMES = ("Аня", "Борис", "Вера", "Гена", "Даша", "Егор")


class Town:
    """The same six people in three groups and in private, doing whatever they can."""

    def __init__(self, club, game):
        self.club, self.random, self.game = club, club.random, game
        users = [club.telegram.add_user(name) for name in ("Админ", *NAMES)]
        seated = users[: 1 + GAMES[game].player_counts[0]]
        self.parties = [
            club.party(users=seated, **kind) for kind in ({}, {"forum": True}, {"basic": True})
        ]
        for party in self.parties:
            party.chat.members |= {user.id for user in users}
        self.phones = [Phone(club.telegram, user) for user in users]
        self.done = Counter()

    def deliver_a_batch(self):
        deeds = {
            self.make_a_move: 30,
            self.tap_anything: 30,
            self.send_a_command: 12,
            self.be_forgotten: 2,
            self.change_name: 1,
            self.leave_or_join: 1,
            self.change_the_bots_status: 1,
            self.upgrade: 0.5,
            self.close_or_open_the_topic: 0.5,
        }
        updates = self.club.telegram.updates
        first_id = updates.next_id
        count = self.random.randint(2, LARGEST_BATCH)
        for deed in self.random.choices(list(deeds), list(deeds.values()), k=count):
            deed(self.random.choice(self.phones), self.random.choice(self.parties))
            self.done[deed.__name__] += 1
        earlier = [q for q in updates.unconfirmed if q.update["update_id"] < first_id]
        batch = list(updates.unconfirmed)[len(earlier) :]
        self.random.shuffle(batch)
        renumbered = (
            Queued(queued.update | {"update_id": first_id + n}, queued.expires)
            for n, queued in enumerate(batch)
        )
        updates.unconfirmed = deque([*earlier, *renumbered])

    def _seen(self, phone, party):
        return [m for chat in (party.chat, phone.private) for m in phone.sees(chat)[-6:]]

    def make_a_move(self, _, party):
        for phone in self.phones:
            for hand in self._seen(phone, party):
                if moves := choices(hand):
                    phone.tap(hand, self.random.choice(moves)["callback_data"])
                    self._tap(phone, hand, "Ходить")
                    return

    def tap_anything(self, phone, party):
        buttons = [
            (m, b) for m in self._seen(phone, party) for b in m.buttons if "callback_data" in b
        ]
        if buttons:
            message, button = self.random.choice(buttons)
            phone.tap(message, button["callback_data"])

    def send_a_command(self, phone, party):
        command = self.random.choice([*MENU, "start", *[f"kozel {self.game}"] * 3])
        if self.random.random() < 0.4:
            phone.say(phone.private, f"/{command}")
        else:
            phone.say(
                party.chat, f"/{command}", party.thread, anonymously=self.random.random() < 0.1
            )

    def be_forgotten(self, phone, party):
        for message in self._seen(phone, party):
            self._tap(phone, message, "Да, забыть")
            self._tap(phone, message, "Сыграть с компьютером")
        phone.say(phone.private, "/forget")

    def change_name(self, phone, _):
        phone.user.last_name = self.random.choice(NAMES)

    def leave_or_join(self, phone, party):
        if phone.user.id in party.chat.members:
            phone.leave(party.chat)
        else:
            party.chat.members.add(phone.user.id)

    def change_the_bots_status(self, phone, party):
        status = self.random.choice(["member", "member", "administrator", "restricted", "kicked"])
        phone.set_bot_status(party.chat, status)
        phone.set_bot_status(party.chat, "member")

    def upgrade(self, phone, _):
        party = self.parties[2]
        if party.chat.type == "group":
            party.chat = phone.upgrade(party.chat)
            phone.say(party.chat, "/kozel")

    def close_or_open_the_topic(self, phone, _):
        party = self.parties[1]
        for state in ("closed", "open"):
            phone.set_topic(party.chat, party.thread, state)

    def _tap(self, phone, message, label):
        for button in message.buttons:
            if label in button["text"]:
                phone.tap(message, button["callback_data"])


def open_tables(ledger):
    states = {
        own: json.loads(state) for own, state in ledger.rows("SELECT id, state FROM live_tables")
    }
    return {own: state for own, state in states.items() if not state["closed"]}


def unended(ledger):
    return {own for (own,) in ledger.rows("SELECT id FROM matches WHERE ended_at IS NULL")}


def check_the_database(ledger):
    tables = open_tables(ledger)
    assert ledger.rows("PRAGMA foreign_key_check") == []
    assert unended(ledger) <= tables.keys()
    seated = {seat["player"] for state in tables.values() for seat in state["seats"] if seat}
    on_record = ledger.rows(
        "SELECT player_id FROM match_players UNION SELECT player_id FROM standings"
    )
    named = {own for (own,) in ledger.rows("SELECT id FROM players")}
    assert {own for own in (*seated, *(own for (own,) in on_record)) if own > 0} <= named
    assert ledger.rows("SELECT id FROM matches WHERE id NOT IN (SELECT match_id FROM deals)") == []
    assert ledger.rows("SELECT receipt FROM receipts GROUP BY receipt HAVING count(*) > 1") == []


@pytest.mark.one_thread
@pytest.mark.parametrize(("club", "game"), list(enumerate(GAMES)), indirect=["club"])
async def test_any_batch_leaves_the_database_sound_and_every_clock_running(club, game):
    await club.open(settings={"pause_seconds": 0.2})
    town, ledger = Town(club, game), club.ledger
    for party in town.parties:
        await party.start(game=game)

    for _ in range(BATCHES):
        town.deliver_a_batch()
        await asyncio.sleep(club.random.choice([0.1, 1, 10]))
        check_the_database(ledger)

    assert (len(town.done) >= 7, len(ledger.actions()) > 3) == (True, True)
    # With nobody tapping, every match must end or pause, and then every table must close.
    for _ in range(400):
        if all(open_tables(ledger)[own]["paused"] for own in unended(ledger)):
            break
        await skip(24 * 3600)
    for _ in range(4):  # each call to a queue has its own time, and then the table has its
        await skip(7 * 24 * 3600)
        await asyncio.sleep(30)
    check_the_database(ledger)
    assert unended(ledger) == set()
    for leftovers in ("live_tables", "screens", "parked_updates", "matches WHERE NOT counted"):
        assert ledger.rows(f"SELECT * FROM {leftovers}") == []
