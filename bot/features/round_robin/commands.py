"""Beginning a round robin, what may be asked of one, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.features.round_robin import rotation
from bot.features.round_robin.round_robin import (
    BREAK_MINUTES,
    LONGEST_ROSTER,
    MOST_PLAYERS,
    Ending,
    RoundRobin,
    RoundRobinDenial,
)
from bot.tables.command import CommandContext, Role, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.fair_time import Wait
from bot.tables.formats import Gathering, table_size
from bot.tables.options import has_several_deals, rules_of
from bot.tables.tournament import Tournament
from bot.tables.venue import Venue


class Join(StepOf[RoundRobin], code="join"):
    """Seats a latecomer, or someone who had left: in a computer's seat, or in the next round."""

    roles = (Role.MEMBER, Role.RETURNING)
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
        if joined.rounds_in_all <= len(own.rounds) and not own.is_seated(-1):
            raise Denied(RoundRobinDenial.ROUNDS_ENDING)
        return joined

    def toast_for(self, before: RoundRobin | None, after: RoundRobin, user_id: int) -> str:
        is_seated = not after.is_between_rounds and after.is_seated(after.number_of(user_id))
        return "seated" if is_seated else "joined-the-rounds"


class GiveUpRounds(StepOf[RoundRobin]):
    roles = (Role.CLOCK,)

    def apply(self, own: RoundRobin, context: CommandContext) -> RoundRobin:
        return replace(own, closed=Ending.FINISHED)


def wait_for_players(own: Tournament) -> Wait | None:
    """Return how long a round robin waits for people to come back, once too few are left."""
    is_waiting = isinstance(own, RoundRobin) and own.is_deserted
    return Wait(own.idle_since, 60 * BREAK_MINUTES) if is_waiting else None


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
