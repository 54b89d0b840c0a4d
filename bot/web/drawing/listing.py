"""A table as one line in a list of tables."""

from collections.abc import Sequence

from bot.tables import queueing
from bot.tables.ending import consent_awaited
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import Texts
from bot.web.drawing.seating import full_name
from bot.web.wire import OtherTable


def awaited_at(table: Table) -> set[int]:
    """Return the people who must move or answer there. Each may be told only of themselves."""
    seats = {number for number, seat in table.seats.players() if seat.awaited}
    seats |= {*queueing.awaited_winners(table), *(n for own in consent_awaited(table) for n in own)}
    if table.is_finished and any(seat.wants_rematch for _, seat in table.seats.players()):
        seats |= {number for number, seat in table.seats.players() if not seat.wants_rematch}
    people = {table.seats.at(number).person.id for number in seats}
    return (
        people | {own.person.id for own in table.queue.waiting if own.is_awaited} | _on_turn(table)
    )


def listed_tables(texts: Texts, tables: Sequence[Table], user_id: int) -> list[OtherTable]:
    """List first those that wait for the reader, with a person's clock before a computer's."""

    listed = [(table, listed_table(texts, table, user_id)) for table in tables]

    def urgency(table: Table, line: OtherTable) -> tuple[bool, bool, bool, bool, int]:
        return not line["awaits"], table.is_finished, table.is_solo, table.is_slow, -table.id

    return [line for _, line in sorted(listed, key=lambda own: urgency(*own))]


def listed_table(texts: Texts, table: Table, user_id: int) -> OtherTable:
    awaits = user_id in awaited_at(table)
    if awaits:
        stage = "turn" if user_id in _on_turn(table) else "called"
    elif table.is_in_play:
        stage = "paused" if table.paused else "playing"
    else:
        stage = "finished" if table.match else "lobby"
    name, state = full_name(Narrator(texts, view_of(table, None))), texts(f"page-state-{stage}")
    return OtherTable(
        table=f"{table.id:x}",
        name=name,
        state=state,
        awaits=awaits,
        is_urgent=awaits and not table.is_solo,
    )


def _on_turn(table: Table) -> set[int]:
    turn = table.match_in_play().turn if table.is_running and not table.moves_by_itself else None
    return set() if turn is None else {table.seats.at(turn).person.id}
