"""Brings a chat's tables and tournaments up to date with its house rules."""

from dataclasses import replace

from bot.tables import seating
from bot.tables.command import CommandContext, Role
from bot.tables.house_rules import HouseRules, Playing, usual_rules
from bot.tables.table import Table
from bot.tables.tournament import StepForAll, Tournament


class FollowHouseRules(StepForAll):
    """What has not begun takes the new rules if they are locked, or if it had the old ones."""

    before: HouseRules  # or what stood for them
    after: HouseRules | None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = replace(table, house_rules=self.after, set_aside={})
        if table.match or table.fixture or not (new := self._rules_for(table)):
            return table
        has_own_tempo = table.options != self.before.options
        options = new.put_on(table.options) if has_own_tempo else new.options
        return seating.switched_to(table, new.game, options)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        new = self._rules_for(tournament)
        return (
            tournament.switched_to(new.game, new.put_on(tournament.options)) if new else tournament
        )

    def _rules_for(self, own: Playing) -> HouseRules | None:
        new = self.after or usual_rules(self.before.game)
        is_plain = self.before.game != new.game and usual_rules(new.game).are_followed_at(own)
        return new if new.is_locked or is_plain or self.before.are_followed_at(own) else None
