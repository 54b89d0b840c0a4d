"""Beginning a round robin, what may be asked of one, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.features.round_robin import rotation
from bot.features.round_robin.round_robin import (
    LONGEST_ROSTER,
    MOST_PLAYERS,
    RoundRobin,
    RoundRobinDenial,
)
from bot.tables.command import CommandContext, Role, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.formats import Gathering, table_size
from bot.tables.options import has_several_deals, rules_of
from bot.tables.venue import Venue


class Join(StepOf[RoundRobin], code="join"):
    """Seats a latecomer, or someone who had left, from the next round on."""

    roles = (Role.MEMBER, Role.RETURNING)
    toast = "joined-the-rounds"
    is_on_live_screens = True

    def roles_at(self, own: RoundRobin, context: CommandContext) -> tuple[Role, ...]:
        return self.roles if own.venue.group_id else (Role.NAMED,)

    def apply(self, own: RoundRobin, context: CommandContext) -> RoundRobin:
        person, number = context.by.known, own.number_of(context.by.id)
        if own.has_player(person.id):
            raise Denied(RoundRobinDenial.ALREADY_IN_ROUNDS)
        if len(own.playing) >= MOST_PLAYERS or (
            number is None and len(own.roster) >= LONGEST_ROSTER
        ):
            raise Denied(RoundRobinDenial.ROUNDS_FULL, MOST_PLAYERS)
        roster = (*own.roster, person) if number is None else own.roster
        joined = replace(own, roster=roster, out=tuple(n for n in own.out if n != number))
        if joined.rounds_in_all <= len(own.rounds):
            raise Denied(RoundRobinDenial.ROUNDS_ENDING)
        return joined


class SetLastRound(StepOf[RoundRobin], code="last"):
    is_last: bool
    roles = (Role.HOST, Role.ADMIN)
    denial = RoundRobinDenial.ROUNDS_NOT_YOURS

    def roles_at(self, own: RoundRobin, context: CommandContext) -> tuple[Role, ...]:
        """Open it to every player once its organiser is not one of them."""
        return self.roles if own.has_player(own.host) else (*self.roles, Role.PLAYER)

    def apply(self, own: RoundRobin, context: CommandContext) -> RoundRobin:
        if own.is_in_last_round == self.is_last:
            raise Denied(Denial.ALREADY_SO)
        return replace(own, is_in_last_round=self.is_last)

    def toast_for(self, before: RoundRobin | None, after: RoundRobin, user_id: int) -> str:
        return "last-round" if self.is_last else "more-rounds"


class RoundRobinFormat:
    joining: StepOf[Any] | None = Join()

    def suits(self, venue: Venue, game: str, options: Mapping[str, str]) -> bool:
        """Accept a game that is played in pairs or alone."""
        rules = rules_of(game, options, table_size(game, options))
        return rules.players <= 2 * rules.side_count

    def begin(self, gathering: Gathering, context: CommandContext) -> RoundRobin | None:
        venue, host, game, options, people = gathering
        if len(people) > MOST_PLAYERS:
            return None
        rules, roster = rules_of(game, options, table_size(game, options)), list(people)
        context.random.shuffle(roster)
        rounds = rotation.rounds_for(len(roster), rules.sides)
        deals = (4 if rounds <= 3 else 3 if rounds <= 7 else 2) * has_several_deals(rules)
        return RoundRobin(
            context.new_id(), venue, host, game, options, context.now, tuple(roster), deals
        )
