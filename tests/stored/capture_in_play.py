"""Run by a release's own tests: leaves tables in play, and saves the database and the chats."""

import asyncio
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.club import EPOCH
from tests.support.virtual_time import now

FAST, AN_HOUR = ("На ход",), ("На ход", "На ход")


async def every_releases_scenes(club):
    paused = await club.party().start(options=FAST)
    await asyncio.sleep(1000)
    assert "на паузе" in paused.table.text
    lobby = club.party()
    await lobby.gather()
    await lobby.players[-1].click("Встать")
    running = await club.party().start()
    for _ in range(6):
        await running.move()
    parties = {"paused": paused, "lobby": lobby, "running": running}
    return {name: (party.chat, party.players) for name, party in parties.items()}


async def company_after_a_match(club):
    from tests.support.regulars import Friends

    company = await Friends(club, 2, group=False).greet_the_bot()
    await company[1].follow(await company.invite("/invite bura"))
    await company[0].click("Начать")
    await company.play_until(lambda: company[0].newest("Реванш"))
    return company


async def scenes_since_format_7(club, rematch):
    from tests.support.regulars import Friends

    slow = await club.party().start(options=AN_HOUR)
    await slow.play_until(lambda: len(club.ledger.records(slow.table_id)) > 1)
    await slow.move()
    await slow.players[0].type("/stop")

    for person in rematch:
        await person.click("Реванш")
    ((match_id,),) = club.ledger.rows("SELECT max(id) FROM matches")
    await rematch.play_until(lambda: len(club.ledger.match(match_id).deal.tricks) == 2)

    cup = await Friends(club, 4).greet_the_bot()
    await cup[0].type("/cup bura31")
    for person in cup:
        await person.click("Участвую")
    await cup[0].click("Начать")
    for person in cup[:3]:  # so one match begins, and the other is still being called
        await person.click("Сесть")

    company = await Friends(club, 3, group=False).greet_the_bot()
    await company[1].follow(await company.invite())

    queue = await Friends(club, 6).greet_the_bot()
    await queue.fill_a_table(queue[:4], 1)
    for person in queue[4:]:
        await person.click("Я следующий")
    for person in (queue[1], queue[3]):
        await person.type("/resign")
    assert queue.said("ваша очередь")

    friends = {"cup": cup, "company": company, "rematch": rematch, "queue": queue}
    return {"slow": (slow.chat, slow.players)} | {
        name: (own.chat, own.people) for name, own in friends.items()
    }


def chat_as_json(chat, bot):
    own = [m for m in chat.messages if m.sender is bot and not m.only_for and m.buttons]
    return {
        "id": chat.id,
        "type": chat.type,
        "title": chat.title,
        "members": sorted(chat.members),
        "admins": sorted(chat.admins),
        "bot_status": chat.bot_status,
        "last_message_id": chat.last_message_id,
        "messages": [[m.id, m.text, m.content.keyboard] for m in own],
    }


async def test_capture(club):
    await club.open()
    ((version,),) = club.ledger.rows("PRAGMA user_version")
    # It plays first, since a whole match would outlast the other tables' time for a move.
    company = await company_after_a_match(club) if version >= 7 else None
    scenes = await every_releases_scenes(club)
    if company:
        scenes |= await scenes_since_format_7(club, company)
    await asyncio.sleep(1)
    await club.stop_bot()

    telegram, stem = club.telegram, Path(os.environ["INTO"])
    heading = {
        "stopped_at": EPOCH + now(),
        "next_update_id": telegram.updates.next_id,
        "next_id": telegram.new_id(),
        "scenes": {
            name: [chat and chat.id, [person.user.id for person in people]]
            for name, (chat, people) in scenes.items()
        },
    }
    lines = [heading, *(chat_as_json(chat, telegram.bot) for chat in telegram.chats.values())]
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    stem.with_suffix(".jsonl").write_text(text, encoding="utf-8")
    with closing(sqlite3.connect(club.path)) as connection:
        dump = [*connection.iterdump(), f"PRAGMA user_version = {version};", ""]
    stem.with_suffix(".sql").write_text("\n".join(dump), encoding="utf-8")
