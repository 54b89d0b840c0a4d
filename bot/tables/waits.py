"""How long a table waits for each thing. `FairTime` says when such a wait runs out."""

from bot.tables.fair_time import Wait
from bot.tables.night import Nights
from bot.tables.options import SECONDS_A_MOVE, SLOW_TEMPOS
from bot.tables.table import Pause, Table

NUDGE_SECONDS = 20
REMINDER_SHARE = 5 / 6  # of the time for a move, after which a slow table's player is reminded
LONGEST_TO_REMIND_AT_DAWN = 3600  # seconds a move
# The least that anyone gets after they are nudged or called, however late that reached them.
SECONDS_AFTER_NUDGE, SECONDS_AFTER_SLOW_NOTICE = 10, 600
SOLO_SECONDS = 600
CHEAT_CALL_SECONDS = 5

# At a slow tempo, each of these is the time for a move instead.
QUEUE_CALL_MINUTES, FIXTURE_CALL_MINUTES = 1, 3
FIXTURE_PAUSE_SECONDS = 600

# Each of these is the least. If a move may take longer, so may they.
REQUEST_SECONDS = 120
LOBBY_SECONDS = 24 * 3600
REMATCH_SECONDS = 3600  # It is the time for two moves if that is longer.

DESERTED_SECONDS = 600  # After so long without a tap, a table's players may all be gone.
PAUSED_SECONDS = 7 * 24 * 3600


def before_nudge(table: Table, since: float, nights: Nights) -> Wait:
    if not table.is_slow:
        return Wait(since, NUDGE_SECONDS)
    came_silently = nights.include(since) and table.seconds_a_move <= LONGEST_TO_REMIND_AT_DAWN
    return _at(table, since, 0 if came_silently else REMINDER_SHARE * table.seconds_a_move)


def for_move(table: Table, since: float) -> Wait:
    """Return the time for a move. Someone alone with computers delays nobody, and gets longer."""
    return _at(table, since, max(table.seconds_a_move, SOLO_SECONDS * table.is_solo))


def for_answer(table: Table, since: float) -> Wait:
    """Return the time to answer a call to a seat, in a fixture or from a queue."""
    minutes = FIXTURE_CALL_MINUTES if table.fixture else QUEUE_CALL_MINUTES
    return _at(table, since, table.seconds_a_move if table.is_slow else 60 * minutes)


def after_notice(table: Table, told_at: float) -> Wait:
    return _at(table, told_at, SECONDS_AFTER_SLOW_NOTICE if table.is_slow else SECONDS_AFTER_NUDGE)


def for_consent(table: Table, since: float) -> Wait:
    """Return the time to agree to stop the table or to resign."""
    return _at(table, since, max(REQUEST_SECONDS, table.seconds_a_move))


def before_closing(table: Table) -> Wait:
    """Return how long a table that is not running stays open after its last change."""
    if not table.match:
        return for_gathering(table.timing.idle_since, table.options["tempo"])
    if table.is_finished:
        seconds = max(REMATCH_SECONDS, 2 * table.seconds_a_move)
    elif table.fixture and table.paused is Pause.QUIET:  # the rest of the tournament is waiting
        seconds = table.seconds_a_move if table.is_slow else FIXTURE_PAUSE_SECONDS
    else:
        seconds = PAUSED_SECONDS
    return _at(table, table.timing.idle_since, seconds)


def for_gathering(since: float, tempo: str) -> Wait:
    """Return how long a lobby, an invitation or an entry list stays open after a change."""
    return Wait(since, max(LOBBY_SECONDS, SECONDS_A_MOVE[tempo]), tempo in SLOW_TEMPOS)


def until_deserted(table: Table) -> Wait:
    """Return the wait after which the players of a table that is not running may all be gone."""
    return _at(table, table.timing.idle_since, DESERTED_SECONDS)


def until_given_up(table: Table) -> Wait:
    """Return `until_deserted`, made long enough for a player at this tempo to answer."""
    return _at(table, table.timing.idle_since, max(DESERTED_SECONDS, table.seconds_a_move))


def _at(table: Table, since: float, seconds: float) -> Wait:
    return Wait(since, seconds, skips_nights=table.is_slow)
