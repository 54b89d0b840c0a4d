"""What becomes of strangers who go quiet, walk out, or are not wanted."""

import math
from collections.abc import Iterator

from bot.features.strangers import storage
from bot.features.strangers.commands import Avoid, StrangersDenial
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database, Statement
from bot.tables import presence
from bot.tables.command import CommandContext
from bot.tables.denials import Denial, Denied
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Table
from bot.ui.requests import Press, handles
from bot.ui.screens import Toast

WALKOUTS_KEPT_SECONDS = 7 * 24 * 3600
MINUTES_AFTER_WALKOUTS = (0, 2, 5, 15, 60)  # The wait grows with each, and then stays at the last.
MOST_AVOIDED = 200


def attentive(table: Table) -> list[int]:
    """Return the people at a table who are making their own moves."""
    return [seat.person.id for _, seat in table.seats.players() if not seat.looks_absent]


def free_quiet_seats(batch: Batch, _: CommandContext) -> Batch:
    """At the end of a deal, open to others the seat of anyone who has stopped playing."""
    for place, (before, table) in enumerate(batch.tables):
        if not table.venue.is_public or not table.is_running or not attentive(table):
            continue
        if table.match_in_play().result and before and not before.match_in_play().result:
            for own in [s.person.id for _, s in table.seats.players() if s.looks_absent]:
                batch.tables[place] = Change(before, presence.leave(batch.tables[place].after, own))
    return batch


def note_walkouts(batch: Batch, now: float) -> Iterator[Statement]:
    """Record each person who has left others in the middle of a public match."""
    for before, table in batch.tables:
        if not table.venue.is_public or not before or not before.is_in_play:
            continue
        for _, seat in before.seats.players():
            if not table.has_player(seat.person.id) and attentive(table):
                old = seat.person.id, now - WALKOUTS_KEPT_SECONDS
                yield Statement("DELETE FROM walkouts WHERE player_id = ? AND left_at < ?", old)
                yield Statement(
                    "INSERT OR IGNORE INTO walkouts VALUES (?, ?)", (seat.person.id, now)
                )


def check_has_waited(database: Database, user_id: int, now: float) -> None:
    if times := storage.walkouts_since(database, user_id, now - WALKOUTS_KEPT_SECONDS):
        minutes = MINUTES_AFTER_WALKOUTS[: len(times)][-1]
        if (left := times[-1] + 60 * minutes - now) > 0:
            raise Denied(StrangersDenial.WALKED_OUT, math.ceil(left / 60))


class Avoiding:
    @handles(Avoid)
    async def avoid(self, press: Press, command: Avoid) -> Toast:
        table, user_id, database = press.table, press.sender.id, press.service.database
        seats = (seat for seat in table.seats if seat and seat.joined == command.joined)
        other_id = next((seat.person.id for seat in seats), FORGOTTEN)
        if not table.venue.is_public or other_id <= FORGOTTEN or other_id == user_id:
            raise Denied(Denial.STALE_BUTTON)
        if storage.choices_of(database, user_id).avoids >= MOST_AVOIDED:
            raise Denied(StrangersDenial.TOO_MANY_AVOIDED, MOST_AVOIDED)
        await database.write(
            [Statement("INSERT OR IGNORE INTO avoided VALUES (?, ?)", (user_id, other_id))]
        )
        return press.say("avoided")._replace(alert=True, is_news=True)
