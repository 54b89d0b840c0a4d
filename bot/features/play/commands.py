"""What may be asked in a match and after it, and who may ask each thing."""

from dataclasses import replace

from bot.tables import presence, queueing, seating, waits
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.moves import applied
from bot.tables.table import Table
from bot.ui.requests import AboutAGame, Showing
from kozel_core import Action, Illegal, Move, Verb, parse_action


class Act(Step, code="act"):
    deal_number: int
    action: Action
    offer: str = ""  # the question that it answers
    moves_missed: int = 0  # how many had been made for the player when it was offered
    lessons_read: int = 1  # how many of those due have been in sight
    roles = (Role.PLAYER,)

    @property
    def is_card(self) -> bool:
        return isinstance(self.action, Move) and self.action.verb is Verb.PLAY

    def arguments(self) -> tuple[int, str]:
        text = f"{self.action}/{self.offer}" if self.offer else str(self.action)
        return self.deal_number, stamped(text, self.moves_missed)

    @classmethod
    def from_arguments(cls, number: int, text: str) -> "Act":
        text, moves_missed = unstamped(text)
        written, _, offer = text.partition("/")
        return cls(number, parse_action(written), offer, moves_missed)

    def apply(self, table: Table, context: CommandContext) -> Table:
        user_id, action = context.by.id, self.action
        if table.seats.at(table.seats.number_of(user_id)).misses:
            # The tap may have been meant for the turn that the clock took. It must not play again.
            table.match_in_play()
            return presence.come_back(table, user_id)
        check_own_hand(table, user_id, self.deal_number, action.seat)
        if isinstance(action, Move) and action.verb is Verb.SCORE:  # only the clock ends the wait
            raise Denied(Denial.STALE_BUTTON)
        asked = table.match_in_play().view(action.seat).questions.own if self.offer else None
        if asked not in (None, self.offer):
            raise Denied(Denial.ALREADY_SO)
        table = presence.come_back(table, user_id)
        if isinstance(action, Move) and (seat := table.seats.at(action.seat)).absent_since:
            table = table.with_seat(action.seat, replace(seat, absent_since=None))
        return applied(table, action)

    def try_out(self, table: Table, context: CommandContext) -> None:
        if refusal := table.match_in_play().refusal(self.action):
            raise Illegal(refusal)


def stamped(text: str, moves_missed: int) -> str:
    """Add to a move's text how many moves had been made for the player when it was offered."""
    return f"{text}~{moves_missed}" if moves_missed else text


def unstamped(text: str) -> tuple[str, int]:
    text, _, stamp = text.partition("~")
    return text, int(stamp or 0)


class ComeBack(Step, code="redraw"):
    roles = (Role.PLAYER,)
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.come_back(table, context.by.id)


class Resume(Step, code="resume"):
    roles = (Role.PLAYER,)
    toast = "resumed"

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.resume(table, context.by.id)


class MoveHand(Step):
    to_private: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = presence.come_back(table, context.by.id)
        return presence.move_hand(table, context.by.id, to_private=self.to_private)


class TakeOver(Step, code="take"):
    seat: int
    roles = (Role.MEMBER,)
    toast = "took-over"
    is_on_live_screens = True

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        if table.venue.is_company:
            return (Role.NAMED,)
        return (Role.RETURNING,) if table.fixture else self.roles

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.take_over(table, context.by.known, self.seat)


class FreeSeat(Step, code="free"):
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

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "freed-by-link" if after.venue.is_company and not after.is_in_play else "freed"


class Leave(Step, code="leave"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.leave(queueing.without(table, context.by.id), context.by.id)


class StepOutOfQueue(Step):
    """The step behind /leave for someone who is only waiting for a seat."""

    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.leave(table, context.by.id)


class ShowRules(AboutAGame, Showing, code="rules"):
    game: str = ""  # or none for the one on the table


def check_own_hand(table: Table, user_id: int, deal_number: int, seat: int) -> None:
    """Raise `Denied` unless the button is this player's own, and from the present deal."""
    own = table.seats.number_of(user_id)
    if table.match_in_play().deal.number != deal_number:
        raise Denied(Denial.OLD_DEAL)
    if own != seat:
        raise Denied(Denial.NOT_YOUR_HAND)
