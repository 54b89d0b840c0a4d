"""Each person's attempt at a day's deal, and how it stands among the others'."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

from bot.features.daily.deals import SEAT
from bot.platform.storage.database import Database, Statement
from bot.tables.exercise import Score
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.storage import members

DAYS_UNHEEDED = 7  # After so many days without an attempt, reminders wait for the next one.

_NEXT_DUE = """
    SELECT player_id, (SELECT streak FROM daily_attempts AS own
                       WHERE own.player_id = asked.player_id AND day = ?1 - 1)
    FROM daily_reminders AS asked WHERE sent_on < ?1 AND player_id > ?3 AND max(asked_on, coalesce(
        (SELECT max(day) FROM daily_attempts AS own WHERE own.player_id = asked.player_id), 0)
    ) BETWEEN ?1 - ?2 AND ?1 - 1 ORDER BY player_id LIMIT 1"""
_BEGIN = """INSERT INTO daily_attempts (player_id, day, match_id) VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET match_id = ?3"""
_FINISH = """UPDATE daily_attempts SET gain = ?3, points = ?4, streak = 1 + coalesce(
                 (SELECT streak FROM daily_attempts WHERE player_id = ?1 AND day = ?2 - 1), 0)
             WHERE player_id = ?1 AND day = ?2 AND gain IS NULL"""
_IN_A_CHAT = """
    SELECT id, name, surname, gain, points FROM (
        SELECT player_id AS own FROM standings WHERE chat_id = ?2 AND period = ''
        UNION SELECT player_id FROM company_members WHERE company_id = ?2
        UNION SELECT player_id FROM daily_members WHERE chat_id = ?2 UNION SELECT ?3)
    CROSS JOIN daily_attempts ON player_id = own AND day = ?1 JOIN players ON id = own
    WHERE gain NOT NULL ORDER BY gain DESC, points DESC, id"""


class Attempt(NamedTuple):
    record: str  # It is the deal as far as it has been played.
    score: Score | None
    streak: int


class Result(NamedTuple):
    person: Person
    score: Score


def note_attempts(batch: Batch, _: float) -> Iterator[Statement]:
    for before, table in batch.tables:
        if not (table.exercise and table.exercise.is_daily and table.match):
            continue
        whose = table.seats.at(SEAT).person.id, table.exercise.day
        if not before:
            yield Statement(_BEGIN, (*whose, table.id))
            yield Statement("DELETE FROM daily_marks WHERE day < ?", (table.exercise.day,))
            yield Statement("INSERT OR IGNORE INTO daily_marks VALUES (?, ?)", _mark(*whose))
        elif table.is_finished and not before.is_finished:
            yield Statement(_FINISH, (*whose, *Score.of(table.match, SEAT)))


async def attempt_of(database: Database, user_id: int, day: int) -> Attempt | None:
    sql = """SELECT record, gain, points, streak FROM daily_attempts JOIN deals USING (match_id)
             WHERE player_id = ? AND day = ?"""
    for record, gain, points, streak in await database.read(sql, (user_id, day)):
        return Attempt(record, None if gain is None else Score(gain, points), streak or 0)
    return None


async def has_begun(database: Database, user_id: int, day: int) -> bool:
    """Say whether this person has seen that day's cards, even if they have used /forget since."""
    sql = "SELECT 1 FROM daily_marks WHERE day = ? AND mark = ?"
    return bool(await database.read(sql, _mark(user_id, day)))


def _mark(user_id: int, day: int) -> tuple[int, str]:
    return day, blake2b(f"{day} {user_id}".encode(), digest_size=5).hexdigest()


async def results_in(database: Database, day: int, chat_id: int, reader_id: int) -> list[Result]:
    """List the results of the reader and of those who have played in that chat, the best first."""
    rows = await database.read(_IN_A_CHAT, (day, chat_id, reader_id))
    return [Result(Person(*row[:3]), Score(*row[3:])) for row in rows]


async def join_group(database: Database, chat_id: int, person: Person) -> None:
    if chat_id not in await groups_joined(database, person.id):
        joining = Statement(
            "INSERT OR IGNORE INTO daily_members VALUES (?, ?)", (chat_id, person.id)
        )
        await database.write([members.save_player(*person), joining])


async def groups_joined(database: Database, user_id: int) -> list[int]:
    rows = await database.read("SELECT chat_id FROM daily_members WHERE player_id = ?", (user_id,))
    return [chat_id for (chat_id,) in rows]


async def days_played(database: Database, user_id: int, today: int) -> tuple[int, int]:
    """Return how many days' deals a person has played out, and the streak that is still alive."""
    sql = """SELECT count(gain), coalesce(max(iif(day >= ?2 - 1, streak, 0)), 0)
             FROM daily_attempts WHERE player_id = ?1"""
    ((days, streak),) = await database.read(sql, (user_id, today))
    return days, streak


async def place_among_all(database: Database, day: int, score: Score) -> tuple[int, int]:
    """Return the place of this score, and how many have played the deal out."""
    sql = """SELECT 1 + total((gain, points) > (?, ?)), count(*) FROM daily_attempts
             WHERE day = ? AND gain NOT NULL"""
    ((place, players),) = await database.read(sql, (*score, day))
    return int(place), players


async def wants_reminders(database: Database, user_id: int) -> bool:
    sql = "SELECT 1 FROM daily_reminders WHERE player_id = ?"
    return bool(await database.read(sql, (user_id,)))


def want_reminders(user_id: int, day: int, *, is_on: bool) -> Statement:
    """Note the wish. An old button does not put someone who has used /forget back on record."""
    if not is_on:
        return Statement("DELETE FROM daily_reminders WHERE player_id = ?", (user_id,))
    sql = "INSERT OR REPLACE INTO daily_reminders SELECT id, ?2, ?2 FROM players WHERE id = ?1"
    return Statement(sql, (user_id, day))


async def take_next_to_remind(
    database: Database, day: int, after_id: int
) -> tuple[int, int] | None:
    """Return a person and their streak. They are noted first, so no kill repeats a reminder."""
    for user_id, streak in await database.read(_NEXT_DUE, (day, DAYS_UNHEEDED, after_id)):
        sql = "UPDATE daily_reminders SET sent_on = ? WHERE player_id = ?"
        await database.write([Statement(sql, (day, user_id))])
        return user_id, streak or 0
    return None
