"""Tables that release 3e70c48 left standing, played on by the buttons that it had sent."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.virtual_time import until

HERE = Path(__file__).parent
SAVED = [json.loads(line) for line in (HERE / "buttons.jsonl").read_text("utf-8").splitlines()]
each_game = pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["game"])


async def upgraded(club, saved):
    """That game's lobby and match. The sandbox numbers people and chats in the order made."""
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((HERE / "tables.sql").read_text("utf-8"))
    await club.open(run_bot=False, settings={"pause_seconds": 0})
    parties = [(club.party(own["names"]), club.party(own["names"])) for own in SAVED]
    for chat in club.telegram.chats.values():
        chat.last_message_id += 500
        chat.bot_status = "member"
    club.telegram.updates.unconfirmed.clear()
    await club.start_bot()
    return parties[SAVED.index(saved)]


async def press(player, chat, sent, label):
    await asyncio.sleep(1)
    (data, *_) = (data for text, data in sent.items() if label in text)
    answer = await player.forge(data, player.say(chat, "stands for the old message"))
    await player.party.settle()
    return answer.text


@each_game
async def test_an_old_lobby_is_filled_arranged_and_started(club, saved):
    party, _ = await upgraded(club, saved)
    first, *_, last = party.players
    for player, label in ((last, "Сесть"), (first, "На ход"), (first, "Начать")):
        await press(player, party.chat, saved["lobby"], label)
    sql = "SELECT game, json_extract(options, '$.tempo') FROM matches WHERE chat_id = ?"
    assert club.ledger.rows(sql, party.chat.id) == [(saved["game"], "fast")]


@each_game
async def test_an_old_hand_makes_its_move_and_the_match_goes_on(club, saved):
    _, party = await upgraded(club, saved)
    player, hand = party.players[saved["on_turn"]], saved["hand"]
    match_id = int(hand["🔄"].partition(":")[0], 16)
    before = club.ledger.match(match_id).deal
    wanted = len(before.trick.plays[0].cards) if before.trick else 1

    for label in [*saved["choices"][:wanted], *(["Ходить"] if "Ходить" in hand else [])]:
        await press(player, player.private, hand, label)

    assert club.ledger.match(match_id, before.number).deal.moves_made == before.moves_made + 1
    await press(player, party.chat, saved["table"], "Мои карты")
    await party.admin.type("/table")
    await until(lambda: player.hand)
    for other in party.players:
        await other.type_privately("/table")
    await party.move()
