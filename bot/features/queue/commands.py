"""What may be asked of a queue, and what its clock does."""

from functools import reduce

from bot.features.queue import calling
from bot.features.queue import calling as queue_calling
from bot.tables import queueing
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial
from bot.tables.table import Table


class PassOver(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queue_calling.pass_over(table)

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        return calling.successor_of(table, context) if table.closed else None


class DropFromQueue(Step):
    user_ids: tuple[int, ...]
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return reduce(queueing.without, self.user_ids, table)


class JoinQueue(Step, code="next"):
    """From someone who has been called, or from a winner, it is their answer."""

    is_answer: bool = False  # it only tells apart two buttons of one message
    table_number: str = ""  # by which the button finds the next match at that table
    roles = (Role.MEMBER,)

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        """An answer may come from the private chat, which proves no membership."""
        return (Role.NAMED,) if table.queue.has(context.by.id) else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.join(table, context)


class LeaveQueue(Step, code="unqueue"):
    roles = (Role.NAMED,)
    denial = Denial.NOT_QUEUING
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.leave(table, context.by.id)

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "unqueued" if before and before.queue.has(user_id) else "seat-given-up"
