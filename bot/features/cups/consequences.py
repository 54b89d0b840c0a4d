"""What a change to a cup or to one of its tables sets off, which is committed with it."""

from bot.features.cups import entry, progress
from bot.features.cups.cup import Cup
from bot.tables.command import CommandContext
from bot.tables.service.committer import Batch
from bot.tables.table import Change
from bot.tables.tournament import LiveTournaments, TournamentChange


def advance_cups(live: LiveTournaments, batch: Batch, context: CommandContext) -> Batch:
    changed = {change.after.id: change for change in batch.tournaments}
    batch.tables = [
        _in_cup(change, live, changed, context) if change.after.fixture else change
        for change in batch.tables
    ]
    for before, cup in list(changed.values()):
        if isinstance(cup, Cup):
            advanced, opened = progress.advance(cup, context)
            changed[cup.id] = TournamentChange(before, advanced)
            batch.tables += (Change(None, table) for table in opened)
            if advanced.closed:
                done = {change.after.id for change in batch.tables}
                in_chat = context.in_chat(cup.place.chat_id)
                batch.tables += progress.called_off(
                    [t for t in in_chat if t.lock_id == cup.id and t.id not in done]
                )
    batch.tournaments = list(changed.values())
    return batch


def _in_cup(
    change: Change,
    live: LiveTournaments,
    changed: dict[int, TournamentChange],
    context: CommandContext,
) -> Change:
    """Apply the cup's rules to a change. If that changes the cup too, put it among `changed`."""
    before, table = progress.judged(change, context)
    stored = live.get(table.lock_id)
    cup = changed[table.lock_id].after if table.lock_id in changed else stored
    if not isinstance(cup, Cup) or cup.closed:
        return Change(before, table)
    if cup.withdrawn and (back := [person.id for person in change.newly_seated]):
        cup = entry.readmit(cup, back)
    if table.closed:
        cup, table = progress.decide(cup, table)
    if cup is not stored:
        changed[cup.id] = TournamentChange(stored, cup)
    return Change(before, table)
