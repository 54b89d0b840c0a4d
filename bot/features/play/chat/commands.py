"""The buttons that only the chat needs: those that fetch a hand, or lead up to a move on it."""

from bot.features.play.commands import stamped, unstamped
from bot.features.play.talking import MuteRemarks
from bot.tables.command import Command, Role
from bot.tables.denials import Denial, Denied
from bot.ui.requests import Operation, Press


class OpenHand(Operation, code="hand"):
    roles = (Role.PLAYER,)
    is_on_live_screens = True


class GoPrivate(Operation, code="private"):
    roles = (Role.PLAYER,)


class ShowTrumps(Operation, code="trumps"):
    roles = (Role.ANYONE,)


class ShowCommands(Operation, code="commands"):
    roles = (Role.ANYONE,)


class ShowHelp(Operation, code="help"):
    roles = (Role.ANYONE,)


class OnHand(Operation):
    """A tap on a hand that is not yet a move."""

    deal_number: int
    seat: int
    detail: str = ""
    moves_missed: int = 0  # as in `Act`
    roles = (Role.PLAYER,)

    def arguments(self) -> tuple[int, str]:
        return self.deal_number, stamped(f"{self.seat} {self.detail}".rstrip(), self.moves_missed)

    @classmethod
    def from_arguments(cls, number: int, text: str) -> "OnHand":
        text, moves_missed = unstamped(text)
        seat, _, detail = text.partition(" ")
        return cls(number, int(seat), detail, moves_missed)


class SelectCard(OnHand, code="select"):
    """Selects the card that `detail` names."""

    is_card = True


class UnselectCard(SelectCard, code="unselect"):
    pass


class PlaySelected(OnHand, code="confirm"):
    pass


class BeginCall(OnHand, code="ask"):
    """Asks to confirm the call that `detail` names. An empty `detail` cancels it."""


class ShowSignals(OnHand, code="palette"):
    """Unfolds or folds the signals, as `detail` is "open" or "close"."""


class ShowRemarks(Operation, code="remarks"):
    state: str  # "open" or "close"
    roles = (Role.PLAYER,)

    @classmethod
    def from_arguments(cls, number: int, text: str) -> Command:
        if text in ("mute", "unmute"):  # as buttons that were sent in format 7 say it
            return MuteRemarks(text == "mute")
        if text not in ("open", "close"):
            raise ValueError(text)
        return cls(text)


class PickTable(Operation, code="which"):
    """The answer to the question of which table or tournament a typed command was for."""

    asked_id: int  # or 0 if anyone may answer
    typed_name: str
    roles = (Role.ANYONE,)

    async def authorize(self, press: Press) -> None:
        if self.asked_id not in (0, press.sender.id):
            raise Denied(Denial.NOT_YOUR_QUESTION)
        if self.typed_name == "table":  # The others give a step, which checks its own roles.
            press.sender.must_have([Role.MEMBER], press.table)
