"""Leaves a lobby and a match of each game standing, and saves them with the buttons on screen."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from kozel_core.games import GAMES

NAMES = ("Аня", "Борис", "Вера", "Гена", "Даша", "Егор")
MOVES = 7


def buttons(message):
    return {button["text"]: button["callback_data"] for button in message.buttons}


async def test_capture(club):
    await club.open()
    tables = []
    seated = [NAMES[: rules.player_counts[0]] for rules in GAMES.values()]
    parties = [(club.party(names), club.party(names)) for names in seated]
    for game, names, (lobby, match) in zip(GAMES, seated, parties, strict=True):
        await lobby.gather(game=game)
        await lobby.players[-1].click("Встать")
        sent = buttons(lobby.table)
        await lobby.players[0].click("Настройки")
        await match.start(game=game)
        for _ in range(MOVES):
            await match.move()
        player = await match.on_turn()
        tables.append(
            {
                "game": game,
                "names": names,
                "lobby": sent | buttons(lobby.table),
                "table": buttons(match.table),
                "on_turn": match.players.index(player),
                "hand": buttons(player.hand),
                "choices": [choice["text"] for choice in player.choices],
            }
        )
    await club.stop_bot()
    folder = Path(os.environ["INTO"])
    lines = (json.dumps(table, ensure_ascii=False) + "\n" for table in tables)
    (folder / "buttons.jsonl").write_text("".join(lines), encoding="utf-8")
    with closing(sqlite3.connect(club.path)) as connection:
        connection.execute("DELETE FROM receipts")
        dump = [*connection.iterdump(), "PRAGMA user_version = 2;", ""]
    (folder / "tables.sql").write_text("\n".join(dump), encoding="utf-8")
