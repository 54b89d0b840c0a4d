"""How long a table waits for each thing. `FairTime` says when such a wait runs out."""

from bot.tables.clock.night import Nights
from bot.tables.fair_time import Wait
from bot.tables.options import SECONDS_A_MOVE, SLOW_TEMPOS
from bot.tables.table import Pause, Table

NUDGE_SECONDS = 20
REMINDER_SHARE = 5 / 6  # of the time for a move, after which a slow table's player is reminded
LONGEST_TO_REMIND_AT_DAWN = 3600  # seconds a move
# The least that anyone gets after they are nudged or called, however late that reached them.
SECONDS_AFTER_NUDGE, SECONDS_AFTER_SLOW_NOTICE = 10, 600
SOLO_SECONDS = 600
CHEAT_CALL_SECONDS = 5
SECONDS_TO_SHOW_A_CHANCE = 30  # The time for a call begins this late if a hand still lags.
BREAK_SECONDS = 60

# At a slow tempo, each of these is the time for a move instead.
QUEUE_CALL_MINUTES, FIXTURE_CALL_MINUTES = 1, 3
FIXTURE_PAUSE_SECONDS = 600
ROUND_PAUSE_SECONDS = 60  # All the other tables of a round are waiting for this one.

# Each of these is the least. If a move may take longer, so may they.
REQUEST_SECONDS = 120
LOBBY_SECONDS = 24 * 3600
REMATCH_SECONDS = 3600  # It is the time for two moves if that is longer.

DESERTED_SECONDS = 600  # After so long without a tap, a table's players may all be gone.
PAUSED_SECONDS = 7 * 24 * 3600


def before_nudge(table: Table, since: float, nights: Nights) -> Wait:
    if not table.is_slow:
        return Wait(since, NUDGE_SECONDS + _time_held(table, since))
    came_silently = nights.include(since) and table.seconds_a_move <= LONGEST_TO_REMIND_AT_DAWN
    return by_day(table, since, 0 if came_silently else REMINDER_SHARE * table.seconds_a_move)


def for_move(table: Table, since: float) -> Wait:
    """Return the time for a move. Someone alone with computers delays nobody, and gets longer."""
    seconds = max(table.seconds_a_move, SOLO_SECONDS * table.is_solo)
    return by_day(table, since, seconds + _time_held(table, since))


def for_answer(table: Table, since: float) -> Wait:
    """Return the time to answer a call to a seat, in a fixture or from a queue."""
    seconds = table.seconds_a_move if table.is_slow else 60 * minutes_to_answer(table)
    return by_day(table, since, seconds)


def minutes_to_answer(table: Table) -> int:
    """Give longer for a call whose missing puts a side out."""
    is_knockout = table.fixture and table.fixture.is_knockout
    return FIXTURE_CALL_MINUTES if is_knockout else QUEUE_CALL_MINUTES


def after_notice(table: Table, told_at: float) -> Wait:
    return by_day(
        table, told_at, SECONDS_AFTER_SLOW_NOTICE if table.is_slow else SECONDS_AFTER_NUDGE
    )


def for_consent(table: Table, since: float) -> Wait:
    """Return the time to agree to stop the table or to resign."""
    return by_day(table, since, max(REQUEST_SECONDS, table.seconds_a_move))


def before_closing(table: Table) -> Wait:
    """Return how long a table that is not running stays open after its last change."""
    if not table.match:
        return for_gathering(table.timing.idle_since, table.options["tempo"], table.place.chat_id)
    if table.is_finished:
        seconds = max(REMATCH_SECONDS, 2 * table.seconds_a_move)
    elif table.fixture and table.paused is Pause.QUIET:  # the rest of the tournament is waiting
        brief = FIXTURE_PAUSE_SECONDS if table.fixture.is_knockout else ROUND_PAUSE_SECONDS
        seconds = table.seconds_a_move if table.is_slow else brief
    else:
        seconds = PAUSED_SECONDS
    return by_day(table, table.timing.idle_since, seconds)


def for_gathering(since: float, tempo: str, chat_id: int) -> Wait:
    """Return how long a lobby, an invitation or an entry list stays open after a change."""
    return Wait(since, max(LOBBY_SECONDS, SECONDS_A_MOVE[tempo]), tempo in SLOW_TEMPOS, chat_id)


def until_deserted(table: Table) -> Wait:
    """Return the wait after which the players of a table that is not running may all be gone."""
    return by_day(table, table.timing.idle_since, DESERTED_SECONDS)


def until_given_up(table: Table) -> Wait:
    """Return `until_deserted`, made long enough for a player at this tempo to answer."""
    return by_day(table, table.timing.idle_since, max(DESERTED_SECONDS, table.seconds_a_move))


def by_day(table: Table, since: float, seconds: float) -> Wait:
    """Return a wait that skips its chat's nights if the table is slow."""
    return Wait(since, seconds, table.is_slow, table.place.chat_id)


def _time_held(table: Table, since: float) -> float:
    """Return for how long, since that moment, the breaks of the player on turn hold their clock."""
    turn = table.match.turn if table.match else None
    breaks = () if turn is None else table.seats.at(turn).breaks
    return sum(max(began_at + BREAK_SECONDS - max(began_at, since), 0) for began_at in breaks)
