"""What becomes of strangers who go quiet, walk out, or are not wanted."""

import math
from collections.abc import Iterator

from bot.features.strangers import storage
from bot.features.strangers.commands import THOSE_WHO_LEFT, Avoid, StrangersDenial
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
        gone = [s.person.id for _, s in before.seats.players() if not table.has_player(s.person.id)]
        # To resign with nobody to ask ends the others' match just as leaving would.
        resigned = () if table.stakes.resigned is None else table.team(table.stakes.resigned)
        gone += [table.seats.at(number).person.id for number in resigned if len(resigned) == 1]
        for own in gone:
            if {*attentive(table)} - {own}:
                old = own, now - WALKOUTS_KEPT_SECONDS
                yield Statement("DELETE FROM walkouts WHERE player_id = ? AND left_at < ?", old)
                yield Statement("INSERT OR IGNORE INTO walkouts VALUES (?, ?)", (own, now))


def check_has_waited(database: Database, user_id: int, now: float) -> None:
    if times := storage.walkouts_since(database, user_id, now - WALKOUTS_KEPT_SECONDS):
        minutes = MINUTES_AFTER_WALKOUTS[: len(times)][-1]
        if (left := times[-1] + 60 * minutes - now) > 0:
            raise Denied(StrangersDenial.WALKED_OUT, math.ceil(left / 60))


class Avoiding:
    @handles(Avoid)
    async def avoid(self, press: Press, command: Avoid) -> Toast:
        table, user_id, database = press.table, press.sender.id, press.service.database
        named = {seat.person.id for seat in table.seats if seat and seat.joined == command.joined}
        others = table.unnamed_leavers if command.joined == THOSE_WHO_LEFT else named
        others = {own for own in others if own > FORGOTTEN and own != user_id}
        if not table.venue.is_public or not others:
            raise Denied(Denial.STALE_BUTTON)
        if storage.choices_of(database, user_id).avoids >= MOST_AVOIDED:
            raise Denied(StrangersDenial.TOO_MANY_AVOIDED, MOST_AVOIDED)
        await database.write([storage.avoid(user_id, own) for own in sorted(others)])
        return press.say("avoided")._replace(alert=True, is_news=True)
