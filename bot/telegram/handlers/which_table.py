"""Which table a command is about. If that is unclear, its sender is asked."""

from bot.cups.bracket import is_entered
from bot.cups.cup import Cup
from bot.services.door import Door
from bot.services.live_tables import LiveTables
from bot.tables.denials import Denial, Denied
from bot.tables.projection import outlook_of
from bot.tables.table import Table
from bot.telegram.handlers.requests import Typed
from bot.telegram.messages import Screen
from bot.telegram.screens import info
from bot.telegram.screens.scene import Scene


def tables_meant(tables: LiveTables, typed: Typed) -> list[Table]:
    """The one whose number is given; else the sender's own; else all that stand here."""
    place, own = typed.venue.place, tables.of_player(typed.sender.id)
    playing = [table for table in own if not table.is_finished]
    if typed.in_private:
        here = [table for table in playing if not table.venue.group_id]
        if found := here or playing or [table for table in own if table.venue.is_company]:
            return found
        raise Denied(Denial.NO_TABLE_YOURS)
    if number := _number_in(typed.argument):
        if found := [t for t in tables.in_chat(place.chat_id) if t.number == number]:
            return found
        raise Denied(Denial.NO_SUCH_NUMBER)
    here = tables.all_at(place)
    found = (
        [table for table in playing if table.place == place]
        or [table for table in own if table.place == place]
        or [table for table in here if table.is_queuing(typed.sender.id)]
        or here
        # A discussion group shows all comments in one stream, so people answer from anywhere.
        or [table for table in playing if table.place[:2] == place[:2]]
        or tables.all_at(place._replace(post_id=None))
    )
    if not found:
        raise Denied(Denial.NO_TABLE_HERE)
    return found


def cup_meant(door: Door, typed: Typed) -> Cup | None:
    """The one that the sender is still in, if they have no table or queue to leave instead."""
    user_id, place = typed.sender.id, typed.venue.place
    tables = door.tables.of_player(user_id) if typed.in_private else door.tables.all_at(place)
    if any(t.is_queuing(user_id) or (t.has_player(user_id) and not t.is_finished) for t in tables):
        return None
    near = (cup for cup in door.cups.knowing(user_id) if typed.in_private or cup.place == place)
    cups = [cup for cup in near if is_entered(cup, user_id)]
    if len(cups) > 1:
        raise Denied(Denial.SEVERAL_CUPS)
    return cups[0] if cups else None


def question(typed: Typed, command: str, tables: list[Table]) -> Screen:
    """Only the one who is asked may answer, where the answer changes anything."""
    asked = typed.sender.id if typed.sender.person and command != "table" else 0
    scenes = [Scene(typed.texts, outlook_of(table, None)) for table in tables]
    return info.which_table(scenes, command, asked, with_chat=typed.in_private)


def _number_in(argument: str) -> int | None:
    """As in "/stop 2" or "/table стол №2"."""
    *words, last = argument.replace("№", " ").replace("#", " ").split() or [""]
    is_named = not words or (len(words) == 1 and words[0].casefold() in ("стол", "table"))
    return int(last) if is_named and last.isascii() and last.isdigit() and len(last) < 4 else None
