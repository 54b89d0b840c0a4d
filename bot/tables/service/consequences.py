"""What a change sets off, to be committed with it: a queue's next call, a cup's next round."""

from dataclasses import dataclass, replace
from functools import partial

from bot.cups import entry, progress
from bot.cups.cup import CupChange
from bot.tables import ending, sequels
from bot.tables.rights import CommandContext
from bot.tables.service.committer import Batch
from bot.tables.service.live_cups import LiveCups
from bot.tables.service.live_tables import LiveTables
from bot.tables.table import Change


@dataclass(frozen=True)
class Consequences:
    tables: LiveTables
    cups: LiveCups

    def of(self, batch: Batch, context: CommandContext) -> Batch:
        changes: list[Change] = []
        cups = {change.after.id: change for change in batch.cups}
        for change in batch.tables:
            if change.after.proposal:
                change = change._replace(after=ending.carried_if_unopposed(change.after))
            if change.after.fixture:
                changes.append(self._in_cup(change, cups, context))
            elif change.after.queue.waiting:
                is_busy = partial(self.tables.is_playing_beside, change.after)
                changes += sequels.with_queue_moved(change, context, is_busy)
            else:
                changes.append(change)
        for before, cup in list(cups.values()):
            advanced, opened = progress.advance(cup, context)
            cups[cup.id] = CupChange(before, advanced)
            changes += (Change(None, table) for table in opened)
            if advanced.closed:
                changed = {change.after.id for change in changes}
                in_chat = self.tables.in_chat(cup.place.chat_id)
                own = [t for t in in_chat if t.lock_id == cup.id and t.id not in changed]
                changes += progress.called_off(own)
        return replace(batch, tables=changes, cups=list(cups.values()))

    def _in_cup(
        self, change: Change, cups: dict[int, CupChange], context: CommandContext
    ) -> Change:
        """Puts the change that it makes to its cup, if any, among `cups`."""
        before, table = progress.judged(change, context)
        stored = self.cups.find(table.lock_id)
        cup = cups[table.lock_id].after if table.lock_id in cups else stored
        if not cup or cup.closed:
            return Change(before, table)
        if cup.withdrawn and (back := [person.id for person in change.newly_seated]):
            cup = entry.readmit(cup, back)
        if table.closed:
            cup, table = progress.decide(cup, table)
        if cup is not stored:
            cups[cup.id] = CupChange(stored, cup)
        return Change(before, table)
