"""What a front end reports of a chat and its people."""

from bot.tables import ending, presence, queueing
from bot.tables.command import CommandContext, Role, Step
from bot.tables.table import Pause, Table
from bot.tables.tournament import StepForAll, Tournament


class Muted(Step):
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.pause(table, Pause.MUTED)


class PlaceGone(StepForAll):
    removed_by: int | None = None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.lose_chat(table, self.removed_by)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.cancel()


class MemberGone(StepForAll):
    user_id: int
    removed_by: int | None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = queueing.without(table, self.user_id)
        if not table.has_player(self.user_id):
            return table
        if self.removed_by == self.user_id or not table.match:
            return presence.leave(table, self.user_id)
        return presence.throw_out(table, self.user_id, self.removed_by)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.without(self.user_id)


class HandUndelivered(Step):
    user_id: int
    try_private: bool
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = queueing.updated(table, self.user_id, in_private=False)
        if not table.has_player(self.user_id):
            return table
        return presence.move_hand(table, self.user_id, to_private=self.try_private)
