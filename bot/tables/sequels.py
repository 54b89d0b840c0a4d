"""What follows from a change to a table, in the same commit, whichever command made it."""

from collections.abc import Callable

from bot.tables import lobby, queueing
from bot.tables.rights import Occasion
from bot.tables.table import Change


def with_queue_moved(
    change: Change, at: Occasion, is_playing_elsewhere: Callable[[int], bool]
) -> list[Change]:
    before, after = change
    table = queueing.call_next(after, is_playing_elsewhere)
    if after.closed or not table.closed:
        return [Change(before, table)]
    new = queueing.next_table(table, lobby.following(table, at.new_id(), at.now), at.random)
    return [Change(before, table), Change(None, new)]
