"""Which table a command is about: one that is named, else the sender's only one, else it asks."""

from collections.abc import Sequence

from bot.cups.bracket import is_entered
from bot.cups.cup import Cup
from bot.tables.denials import Denial, Denied
from bot.tables.projection import view_of
from bot.tables.service.live_tables import LiveTables
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram.handlers.requests import Typed
from bot.telegram.handlers.table_names import name_in
from bot.telegram.messages import Screen, is_private
from bot.telegram.screens import which_table
from bot.telegram.screens.scene import Scene


def tables_meant(tables: LiveTables, typed: Typed) -> list[Table]:
    """Return every table that the command may be about. If there are several, its sender is asked.

    Raises `Denied` if there is none.
    """
    place, user_id = typed.venue.place, typed.sender.id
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


def cups_to_leave(service: TableService, typed: Typed) -> list[Cup]:
    """Return the cups that the sender is still in, but for one whose match they are at."""
    user_id, place = typed.sender.id, typed.venue.place
    if (name := name_in(typed.argument)) and not name.is_whole_cup:
        return []
    at_hand = {table.lock_id for table in service.tables.of_player(user_id) if not table.is_over}
    near = (cup for cup in service.cups.knowing(user_id) if typed.in_private or cup.place == place)
    return [cup for cup in near if is_entered(cup, user_id) and cup.id not in at_hand]


def question(
    typed: Typed, command: str, tables: Sequence[Table], cups: Sequence[Cup] = ()
) -> Screen:
    """Only the one who is asked may answer, where the answer changes anything."""
    asked = typed.sender.id if typed.sender.person and command != "table" else 0
    scenes = [Scene(typed.texts, view_of(table, None)) for table in tables]
    return which_table.question(
        typed.texts, command, scenes, cups, asked=asked, with_chat=typed.in_private
    )


def _own(tables: LiveTables, user_id: int) -> list[Table]:
    return [t for t in tables.knowing(user_id) if t.has_player(user_id) or t.queue.has(user_id)]
