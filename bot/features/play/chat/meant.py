"""Finds the table that a command is about: the one named, else the sender's only one."""

from collections.abc import Sequence

from bot.features.play.chat.screens import which_table
from bot.tables.denials import Denial, Denied
from bot.tables.service.live_tables import LiveTables
from bot.tables.table import Table
from bot.tables.tournament import Tournament
from bot.tables.venue import Place, is_private
from bot.telegram.handlers.requests import Typed
from bot.ui.screens import Screen
from bot.ui.table_names import name_in


def tables_meant(typed: Typed) -> list[Table]:
    """Return every table that the command may be about. If there are several, its sender is asked.

    Raises `Denied` if there is none.
    """
    tables, place, user_id = typed.service.tables, typed.venue.place, typed.sender.id
    if name := name_in(typed.argument):
        near = _own(tables, user_id) if typed.in_private else tables.in_chat(place.chat_id)
        if found := [table for table in near if name.fits(table)]:
            return found
        raise Denied(Denial.NO_SUCH_NUMBER)
    if found := tables_near(tables, place, user_id):
        return found
    raise Denied(Denial.NO_TABLE_YOURS if typed.in_private else Denial.NO_TABLE_HERE)


def tables_near(tables: LiveTables, place: Place, user_id: int) -> list[Table]:
    """Return the sender's own tables in that place, or with none, all that stand there.

    In the private chat, a table anywhere is the sender's own. One that has finished counts only if
    they have no other.
    """
    own = _own(tables, user_id)
    active = [table for table in own if not table.is_finished or table.queue.has(user_id)]
    if is_private(place.chat_id):
        return active or own
    return (
        [table for table in active if table.place == place]
        or [table for table in own if table.place == place]
        or tables.all_at(place)
        # A discussion group shows all comments in one stream, so people answer from anywhere.
        or [table for table in active if table.place[:2] == place[:2]]
        or tables.all_at(place._replace(post_id=None))
    )


def tournaments_to_leave(typed: Typed) -> list[Tournament]:
    """Return the tournaments that the sender is still in, but for one whose match they are at."""
    service, user_id, place = typed.service, typed.sender.id, typed.venue.place
    if (name := name_in(typed.argument)) and not name.is_whole_tournament:
        return []
    at_hand = {table.lock_id for table in service.tables.of_player(user_id) if not table.is_over}
    near = (t for t in service.tournaments.knowing(user_id) if typed.in_private or t.place == place)
    return [own for own in near if own.is_still_in(user_id) and own.id not in at_hand]


def question(
    typed: Typed, command: str, tables: Sequence[Table], tournaments: Sequence[Tournament] = ()
) -> Screen:
    """Ask which table is meant. If the answer changes anything, only the sender may give it."""
    asked = typed.sender.id if typed.sender.person and command != "table" else 0
    narrators = [typed.narrator(table) for table in tables]
    return which_table.question(
        typed.texts, command, narrators, tournaments, asked=asked, with_chat=typed.in_private
    )


def _own(tables: LiveTables, user_id: int) -> list[Table]:
    return [t for t in tables.knowing(user_id) if t.has_player(user_id) or t.queue.has(user_id)]
