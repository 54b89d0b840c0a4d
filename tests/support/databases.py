"""Databases that releases have written, and ways to read, change and damage one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.platform.storage import schema

DUMPS_FOLDER = Path(__file__).parents[1] / "stored" / "databases"
DUMPS = sorted(DUMPS_FOLDER.glob("*.sql"))
ALONE = object()


async def opened(club, dump, *parties, under_a_post=None, run_bot=True):
    """The sandbox numbers people and chats in order, so these parties are the dump's."""
    with closing(sqlite3.connect(club.path)) as connection:
        connection.executescript((DUMPS_FOLDER / f"{dump}.sql").read_text(encoding="utf-8"))
    await club.open(run_bot=False)
    made = [club.alone() if party is ALONE else club.party(**party) for party in parties]
    if under_a_post is not None:
        party = made[under_a_post]
        party.chat.last_message_id = 1  # so that the post is the one in the dump
        party.thread = club.telegram.add_post(party.chat)
    for party in made:
        party.chat.last_message_id += 500
        party.chat.bot_status = "member"
    club.telegram.updates.unconfirmed.clear()
    if run_bot:
        await club.start_bot()
    return made


def copies(club, kind="*"):
    return sorted((club.folder / "backups").glob(f"kozel.{kind}.*"))


def dump_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return schema.version_of(connection), [*connection.iterdump()]


async def format_2_in_play(club):
    english = {"names": ("Ann", "Bob"), "title": "Club"}
    await opened(club, "format-2-in-play", {}, {}, english, run_bot=False)
    return dump_of(club.path)


def damage(path, name):
    """Overwrite the first page of a table or an index."""
    [(page,)] = rows(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    [(size,)] = rows(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def written(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path
