"""What people may ask of a table, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.tables import (
    ending,
    lessons,
    moves,
    presence,
    queueing,
    remarks,
    rematch,
    roll_call,
    seating,
    waits,
)
from bot.tables.denials import Denial, Denied
from bot.tables.phrases import Phrase
from bot.tables.rights import CommandContext, Role, Step
from bot.tables.table import Table
from bot.tables.values import Closure
from bot.tables.venue import new_key
from kozel_core import Action

# In the lobby.


@dataclass(frozen=True)
class Sit(Step):
    roles = (Role.MEMBER,)

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return (*self.roles, Role.NAMED) if table.fixture else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.fixture:
            return presence.sit_in_cup(table, context.by.known, context.random)
        if roll_call.is_awaited(table, context.by.known.id):
            return roll_call.answer(table, context.by.id, context.random)
        return seating.sit(table, context.by.known)


@dataclass(frozen=True)
class JoinSide(Step):
    side: int
    roles = (Role.MEMBER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.join_side(table, context.by.known, self.side)


@dataclass(frozen=True)
class Stand(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        seating.check_open(table)
        return presence.unseat(table, context.by.id)


@dataclass(frozen=True)
class Shift(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.shift(table, context.by.id)


@dataclass(frozen=True)
class SeatComputer(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.seat_computer(table)


@dataclass(frozen=True)
class SetOption(Step):
    name: str
    value: str
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.set_option(table, self.name, self.value)


@dataclass(frozen=True)
class SetGame(Step):
    game: str
    last_options: Mapping[str, str]
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.set_game(table, self.game, self.last_options)


@dataclass(frozen=True)
class Start(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return seating.start(table, context.random)


@dataclass(frozen=True)
class FreeSeat(Step):
    absent_id: int
    roles = (Role.PLAYER,)

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        if table.venue.is_company:
            return self.roles if table.match and self.absent_id == table.host else (Role.HOST,)
        is_deserted = not table.match and context.has_passed(waits.until_deserted(table))
        return (Role.MEMBER,) if is_deserted else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.match:
            return presence.free_seat(presence.come_back(table, context.by.id), self.absent_id)
        seating.check_open(table)
        if not table.has_player(self.absent_id):
            raise Denied(Denial.ALREADY_SO)
        return presence.unseat(table, self.absent_id)


@dataclass(frozen=True)
class ReplaceLink(Step):
    roles = (Role.HOST,)
    denial = Denial.HOST_ONLY

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not table.venue.is_company:
            raise Denied(Denial.STALE_BUTTON)
        return replace(table, venue=replace(table.venue, key=new_key(context.random)))


# In a match.


@dataclass(frozen=True)
class Act(Step):
    deal_number: int
    action: Action
    offer: str = ""  # the question that it answers
    lessons_read: int | None = None  # how many of those due have been in sight, unless all have
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.act(
            table, context.by.id, self.deal_number, self.action, self.offer, self.lessons_read
        )


@dataclass(frozen=True)
class ComeBack(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.come_back(table, context.by.id)


@dataclass(frozen=True)
class Resume(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.resume(table, context.by.id)


@dataclass(frozen=True)
class MoveHand(Step):
    to_private: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = presence.come_back(table, context.by.id)
        return presence.move_hand(table, context.by.id, to_private=self.to_private)


@dataclass(frozen=True)
class TakeOver(Step):
    seat: int
    roles = (Role.MEMBER,)

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return (Role.NAMED,) if table.keeps_its_seats else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.take_over(table, context.by.known, self.seat)


@dataclass(frozen=True)
class Leave(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.leave(queueing.without(table, context.by.id), context.by.id)


@dataclass(frozen=True)
class SayRemark(Step):
    phrase: Phrase
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return remarks.say(table, context.by.id, self.phrase, context.now)


@dataclass(frozen=True)
class MuteRemarks(Step):
    muted: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return remarks.mute(table, context.by.id, muted=self.muted)


@dataclass(frozen=True)
class SwitchLessons(Step):
    on: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return lessons.switch(table, on=self.on)


@dataclass(frozen=True)
class JoinQueue(Step):
    roles = (Role.MEMBER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.join(table, context.by.known)


@dataclass(frozen=True)
class AnswerCall(Step):
    """It may come from the private chat, which proves no membership."""

    roles = (Role.NAMED,)
    denial = Denial.NOT_QUEUING

    def apply(self, table: Table, context: CommandContext) -> Table:
        if not table.queue.has(context.by.id):
            raise Denied(Denial.NOT_QUEUING)
        return queueing.confirm(table, context.by.id)


@dataclass(frozen=True)
class LeaveQueue(Step):
    roles = (Role.NAMED,)
    denial = Denial.NOT_QUEUING

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.leave(table, context.by.id)


# Ending it.


@dataclass(frozen=True)
class AskToStop(Step):
    roles = (Role.PLAYER,)
    denial = Denial.STOP_NOT_YOURS

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return self.roles if any(table.seats.players()) else (Role.MEMBER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.ask_to_stop(table, context.by.id, context.now)


@dataclass(frozen=True)
class StopAsAdmin(Step):
    roles = (Role.ADMIN,)
    denial = Denial.NOT_YOUR_QUESTION

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.stop_as_admin(table, context.by.id, context.now)


@dataclass(frozen=True)
class Resign(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.resign(table, context.by.id, context.now)


@dataclass(frozen=True)
class AgreeToResign(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.agree_to_resign(table, context.by.id)


@dataclass(frozen=True)
class PlayOn(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.play_on(table, context.by.id)


@dataclass(frozen=True)
class WantRematch(Step):
    mix: bool = False
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if queueing.is_changing_over(table):  # a winner stays, and a loser joins the queue
            return queueing.join(table, context.by.known)
        table = rematch.want_rematch(table, context.by.id, mix=self.mix)
        return ending.close(table, Closure.REPLACED) if rematch.is_agreed(table) else table

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        if not table.closed:
            return None
        new = seating.following(table, context.new_id(), context.now)
        return rematch.rematch(table, new, context.by.id, context.random)


# About oneself.


@dataclass(frozen=True)
class Rename(Step):
    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.rename(table, context.by.known)


@dataclass(frozen=True)
class Forget(Step):
    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.forget(table, context.by.id)


# An operator's.


@dataclass(frozen=True)
class Ban(Step):
    """A chat's match is void. A person's seat plays itself, and their side forfeits nothing."""

    banned_id: int
    roles = (Role.OPERATOR,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if table.place.chat_id == self.banned_id:
            return ending.close(table, Closure.STOPPED)
        table = queueing.without(table, self.banned_id)
        return presence.unseat(table, self.banned_id) if table.has_player(self.banned_id) else table
