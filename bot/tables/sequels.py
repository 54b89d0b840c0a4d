"""What follows from a change to a table, in the same commit, whichever command made it."""

from collections.abc import Callable

from bot.tables import queueing, seating
from bot.tables.rights import CommandContext
from bot.tables.table import Change


def with_queue_moved(
    change: Change, context: CommandContext, is_playing_elsewhere: Callable[[int], bool]
) -> list[Change]:
    before, after = change
    table = queueing.call_next(after, is_playing_elsewhere)
    if after.closed or not table.closed:
        return [Change(before, table)]
    new = queueing.next_table(
        table, seating.following(table, context.new_id(), context.now), context.random
    )
    return [Change(before, table), Change(None, new)]
