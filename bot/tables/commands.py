"""What people may ask of a table, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tables import ending, lobby, play, presence, rematch
from bot.tables.denials import Denial
from bot.tables.rights import Occasion, Role, Step
from bot.tables.table import Closure, Table
from kozel_core import Action

# In the lobby.


@dataclass(frozen=True)
class Sit(Step):
    roles = (Role.MEMBER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.sit(table, at.by.known)


@dataclass(frozen=True)
class JoinSide(Step):
    side: int
    roles = (Role.MEMBER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.join_side(table, at.by.known, self.side)


@dataclass(frozen=True)
class Stand(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.stand(table, at.by.id)


@dataclass(frozen=True)
class Shift(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.shift(table, at.by.id)


@dataclass(frozen=True)
class SeatComputer(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.seat_computer(table)


@dataclass(frozen=True)
class SetOption(Step):
    name: str
    value: str
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.set_option(table, self.name, self.value)


@dataclass(frozen=True)
class SetGame(Step):
    game: str
    last_options: Mapping[str, str]
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.set_game(table, self.game, self.last_options)


@dataclass(frozen=True)
class Start(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return lobby.start(table, at.random)


@dataclass(frozen=True)
class FreeSeat(Step):
    absent_id: int
    roles = (Role.PLAYER,)

    def roles_at(self, table: Table, now: float) -> tuple[Role, ...]:
        return (Role.MEMBER,) if not table.match and table.is_deserted(now) else self.roles

    def apply(self, table: Table, at: Occasion) -> Table:
        if not table.match:
            return lobby.free_seat(table, self.absent_id)
        return presence.free_seat(presence.come_back(table, at.by.id), self.absent_id)


# In a match.


@dataclass(frozen=True)
class Act(Step):
    deal_number: int
    action: Action
    offer: str = ""  # the question that it answers
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return play.act(table, at.by.id, self.deal_number, self.action, self.offer)


@dataclass(frozen=True)
class ComeBack(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.come_back(table, at.by.id)


@dataclass(frozen=True)
class Resume(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.resume(table, at.by.id)


@dataclass(frozen=True)
class MoveHand(Step):
    to_private: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        table = presence.come_back(table, at.by.id)
        return presence.move_hand(table, at.by.id, to_private=self.to_private)


@dataclass(frozen=True)
class TakeOver(Step):
    seat: int
    roles = (Role.MEMBER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.take_over(table, at.by.known, self.seat)


@dataclass(frozen=True)
class Leave(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.leave(table, at.by.id)


# Ending it.


@dataclass(frozen=True)
class AskToStop(Step):
    roles = (Role.PLAYER,)
    denial = Denial.STOP_NOT_YOURS

    def roles_at(self, table: Table, now: float) -> tuple[Role, ...]:
        return self.roles if any(table.players()) else (Role.MEMBER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return ending.ask_to_stop(table, at.by.id, at.now)


@dataclass(frozen=True)
class StopAsAdmin(Step):
    roles = (Role.ADMIN,)
    denial = Denial.NOT_YOUR_QUESTION

    def apply(self, table: Table, at: Occasion) -> Table:
        return ending.stop_as_admin(table, at.by.id, at.now)


@dataclass(frozen=True)
class Resign(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return ending.resign(table, at.by.id, at.now)


@dataclass(frozen=True)
class AgreeToResign(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return ending.agree_to_resign(table, at.by.id)


@dataclass(frozen=True)
class PlayOn(Step):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return ending.play_on(table, at.by.id)


@dataclass(frozen=True)
class WantRematch(Step):
    mix: bool = False
    roles = (Role.PLAYER,)

    def apply(self, table: Table, at: Occasion) -> Table:
        table = rematch.want_rematch(table, at.by.id, mix=self.mix)
        return ending.close(table, Closure.REPLACED) if rematch.is_agreed(table) else table

    def successor(self, table: Table, at: Occasion) -> Table | None:
        if not table.closed:
            return None
        new = lobby.empty(at.new_id(), table.venue, at.by.id, table.game, table.options, at.now)
        return rematch.rematch(table, new, at.by.id, at.random)


# About oneself.


@dataclass(frozen=True)
class Rename(Step):
    roles = (Role.NAMED,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.rename(table, at.by.known)


@dataclass(frozen=True)
class Forget(Step):
    roles = (Role.NAMED,)

    def apply(self, table: Table, at: Occasion) -> Table:
        return presence.forget(table, at.by.id)
