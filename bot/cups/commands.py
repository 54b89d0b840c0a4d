"""What may be asked of a cup, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.cups import entry
from bot.cups.cup import LENGTHS, Cup, CupClosure
from bot.tables.denials import Denial, Denied
from bot.tables.options import TEMPO
from bot.tables.rights import Command, CommandContext, Role
from bot.tables.venue import Venue


@dataclass(frozen=True)
class OpenCup(Command[Cup]):
    venue: Venue
    game: str | None = None  # or the one last played there
    roles = (Role.MEMBER,)

    def new(self, game: str, last_options: Mapping[str, str], context: CommandContext) -> Cup:
        if not self.venue.group_id:
            raise Denied(Denial.GROUPS_ONLY)
        options = entry.options_for(game, last_options)
        if not options or not (size := entry.side_size(game, options)):
            raise Denied(Denial.NO_CUP_OF_THAT)
        return Cup(context.new_id(), self.venue, context.by.id, game, options, size, context.now)


class CupStep(Command[Cup]):
    """A command to one cup."""

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        """Raises `Denied`."""
        raise NotImplementedError


class HostsStep(CupStep):
    roles = (Role.HOST, Role.ADMIN)
    denial = Denial.CUP_NOT_YOURS

    def roles_at(self, cup: Cup, context: CommandContext) -> tuple[Role, ...]:
        return (*self.roles, Role.MEMBER) if cup.is_anyones else self.roles


@dataclass(frozen=True)
class Enter(CupStep):
    roles = (Role.MEMBER,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.enter(cup, context.by.known)


@dataclass(frozen=True)
class ChoosePartner(CupStep):
    partner_id: int | None
    roles = (Role.MEMBER,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.choose_partner(cup, context.by.known, self.partner_id)


@dataclass(frozen=True)
class Withdraw(CupStep):
    roles = (Role.PLAYER,)
    denial = Denial.NOT_ENTERED

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.withdraw(cup, context.by.id)


@dataclass(frozen=True)
class SetLength(HostsStep):
    deals: int

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        if self.deals not in LENGTHS:
            raise Denied(Denial.STALE_BUTTON)
        return replace(cup, deals=self.deals)


@dataclass(frozen=True)
class SetTempo(HostsStep):
    tempo: str

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        if self.tempo not in TEMPO.values:
            raise Denied(Denial.STALE_BUTTON)
        return replace(cup, options={**cup.options, TEMPO.name: self.tempo})


@dataclass(frozen=True)
class Begin(HostsStep):
    ratings: Mapping[int, int]
    unrated: int  # the rating of anyone else

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.drawn(cup, self.ratings, self.unrated, context.random)


@dataclass(frozen=True)
class Cancel(CupStep):
    roles = (Role.HOST, Role.ADMIN, Role.FRONT_END)
    denial = Denial.CUP_ADMINS_ONLY

    def roles_at(self, cup: Cup, context: CommandContext) -> tuple[Role, ...]:
        if cup.has_begun:  # its opener may be losing
            return Role.ADMIN, Role.FRONT_END
        return (*self.roles, Role.MEMBER) if cup.is_anyones else self.roles

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return replace(cup, closed=CupClosure.CANCELLED)


@dataclass(frozen=True)
class ExpireCup(CupStep):
    roles = (Role.CLOCK,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        entry.check_open(cup)
        return replace(cup, closed=CupClosure.EXPIRED)


@dataclass(frozen=True)
class EntrantGone(CupStep):
    user_id: int
    roles = (Role.FRONT_END,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.without(cup, self.user_id)


@dataclass(frozen=True)
class RenameEntrant(CupStep):
    roles = (Role.NAMED,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.renamed(cup, context.by.id, context.by.known)


@dataclass(frozen=True)
class ForgetEntrant(CupStep):
    roles = (Role.NAMED,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        return entry.forget(cup, context.by.id)


@dataclass(frozen=True)
class BanFromCup(CupStep):
    banned_id: int
    roles = (Role.OPERATOR,)

    def apply(self, cup: Cup, context: CommandContext) -> Cup:
        if cup.place.chat_id == self.banned_id:
            return replace(cup, closed=CupClosure.CANCELLED)
        return entry.without(cup, self.banned_id)
