"""Table talk."""

from dataclasses import dataclass

from bot.tables import commands
from bot.tables.denials import Denial, Denied
from bot.tables.phrases import Phrase
from bot.tables.remarks import heard
from bot.telegram.handlers.requests import Tap
from bot.telegram.handlers.routing import on_tap
from bot.telegram.messages import Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens.buttons import Op


@dataclass(frozen=True)
class Remarks:
    presenter: Presenter

    @on_tap(Op.REMARKS)
    async def arrange(self, tap: Tap) -> Toast:
        wish = tap.press.text
        if wish not in ("open", "close", "mute", "unmute"):
            raise Denied(Denial.STALE_BUTTON)
        if wish in ("open", "close"):
            await tap.submit(commands.ComeBack())
            self._unfold(tap, is_open=wish == "open")
            return Toast()
        await tap.submit(commands.MuteRemarks(muted=wish == "mute"))
        self._unfold(tap, is_open=False)
        return tap.say("remarks-muted" if wish == "mute" else "remarks-unmuted")

    @on_tap(Op.REMARK)
    async def say(self, tap: Tap) -> Toast:
        if tap.press.text not in list(Phrase):
            raise Denied(Denial.STALE_BUTTON)
        _, table = await tap.submit(commands.SayRemark(Phrase(tap.press.text)))
        self._unfold(tap, is_open=False)
        return tap.say("remarked" if table.history.remarks[-1] in heard(table) else "remark-waits")

    def _unfold(self, tap: Tap, *, is_open: bool) -> None:
        draft = self.presenter.draft(tap.table, tap.sender.id)
        opened = draft._replace(remarks_open=is_open, palette_open=False)
        self.presenter.set_draft(tap.table, tap.sender.id, opened)
