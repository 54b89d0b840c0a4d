"""What may be asked of a queue, and what its clock does."""

from dataclasses import replace
from functools import reduce

from bot.features.queue import calling
from bot.tables import queueing
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial
from bot.tables.table import Closure, Table


class PassOver(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Drop those who have not answered. If nobody else can be called, the rest sit down."""
        queue = tuple(waiting for waiting in table.queue.waiting if not waiting.is_awaited)
        table = queueing.having_answered(table, queueing.awaited_winners(table), stays=False)
        is_settled = bool(queue) and all(waiting.confirmed for waiting in queue)
        return replace(table.with_queue(queue), closed=Closure.REPLACED if is_settled else None)

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        return calling.successor_of(table, context) if table.closed else None


class DropFromQueue(Step):
    user_ids: tuple[int, ...]
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return reduce(queueing.without, self.user_ids, table)


class JoinQueue(Step, code="next"):
    """Joins the queue. From a winner, or from someone who has been called, it means "yes"."""

    is_answer: bool = False  # it only tells apart two buttons of one message
    table_number: str = ""  # by which the button finds the next match at that table
    roles = (Role.MEMBER,)

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        """Accept anyone in the queue, who may answer in private, where membership is unknown."""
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
