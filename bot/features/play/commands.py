"""What may be asked in a match and after it, and who may ask each thing."""

from bot.features.play import acting, rematch, stopping, talking
from bot.tables import ending, presence, queueing, seating, waits
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.phrases import Phrase
from bot.tables.table import Closure, Table
from bot.ui.requests import AboutAGame
from kozel_core import Action, Illegal, Move, Verb, parse_action


class Act(Step, code="act"):
    deal_number: int
    action: Action
    offer: str = ""  # the question that it answers
    moves_missed: int = 0  # how many had been made for the player when it was offered
    lessons_read: int | None = None  # how many of those due have been in sight, unless all have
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
        return acting.act(table, context.by.id, self.deal_number, self.action, self.offer)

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
        if table.fixture:
            return (Role.RETURNING,)
        return (Role.NAMED,) if table.venue.is_company else self.roles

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


class SayRemark(Step, code="remark"):
    phrase: Phrase
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return talking.say(table, context.by.id, self.phrase, context.now)

    def try_out(self, table: Table, context: CommandContext) -> None:
        talking.check_may_say(table, context.by.id, context.now)


class MuteRemarks(Step, code="mute"):
    muted: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return talking.mute(table, context.by.id, muted=self.muted)

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "remarks-muted" if self.muted else "remarks-unmuted"


class EndingStep(Step):
    """A step that ends a match early, once all who must agree have."""

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        if after.stakes.resigned is not None and after.closed is not Closure.STOPPED:
            return "resigned"
        return "stopped" if after.closed else "stop-asked"


class AskToStop(EndingStep, code="stop"):
    roles = (Role.PLAYER,)
    denial = Denial.STOP_NOT_YOURS

    def roles_at(self, table: Table, context: CommandContext) -> tuple[Role, ...]:
        return self.roles if any(table.seats.players()) else (Role.MEMBER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return stopping.ask_to_stop(table, context.by.id, context.now)


class StopAsAdmin(EndingStep, code="adminstop"):
    roles = (Role.ADMIN,)
    denial = Denial.NOT_YOUR_QUESTION

    def apply(self, table: Table, context: CommandContext) -> Table:
        return stopping.stop_as_admin(table, context.by.id, context.now)


class Resign(EndingStep, code="giveup"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return stopping.resign(table, context.by.id, context.now)


class AgreeToResign(EndingStep, code="resign"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return stopping.agree_to_resign(table, context.by.id)


class PlayOn(Step, code="on"):
    roles = (Role.PLAYER,)
    toast = "resumed"
    is_on_live_screens = True

    def apply(self, table: Table, context: CommandContext) -> Table:
        return stopping.play_on(table, context.by.id)


class WantRematch(Step, code="rematch"):
    mix: bool = False
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if queueing.is_changing_over(table):  # a winner stays, and a loser joins the queue
            return queueing.join(table, context)
        table = rematch.want_rematch(table, context.by.id, mix=self.mix)
        return ending.close(table, Closure.REPLACED) if rematch.is_agreed(table) else table

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        if not table.closed:
            return None
        new = seating.following(table, context.new_id(), context.now)
        return rematch.rematch(table, new, context.by.id, context.random)

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "" if not before else "called" if after.queue.waiting else "rematch"


class StepOutOfQueue(Step):
    """/leave from someone who only waits for a seat."""

    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.leave(table, context.by.id)


class ShowRules(AboutAGame, code="rules"):
    game: str = ""  # or none for the one on the table
