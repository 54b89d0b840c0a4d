"""Taps about the table: seats, options, starting, stopping."""

from collections.abc import Callable

from bot.services.door import Opening, Step
from bot.tables import ending, lobby, presence
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.telegram.handlers.tap import Tap
from bot.telegram.messages import Toast
from bot.telegram.screens import ending as ending_screens
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, Panel


class TableTap(Tap):
    async def handle(self) -> Toast:
        number, user_id, tables = self.press.number, self.user_id, self.desk.tables
        match self.press.op:
            case Op.SIT:
                return await self._do(lambda t: lobby.sit(t, self.person), "seated")
            case Op.COMPUTER:
                return await self._do(lambda t: lobby.seat_computer(t, user_id), "computer-seated")
            case Op.SIDE:
                return await self._do(lambda t: lobby.join_side(t, self.person, number), "side")
            case Op.SHIFT:
                return await self._do(lambda t: lobby.shift(t, user_id), "shifted")
            case Op.GAME:
                await self.desk.choose_game(self.table, user_id, self.press.text, self.receipt)
                return self.say("saved")
            case Op.OPTION:
                name, _, value = self.press.text.partition("=")
                return await self._do(lambda t: lobby.set_option(t, user_id, name, value), "saved")
            case Op.START:
                return await self._do(lambda t: lobby.start(t, user_id, tables.random), "started")
            case Op.STAND:
                return await self._do(lambda t: lobby.stand(t, user_id), "stood")
            case Op.LEAVE:
                _, table = await self.change(lambda t: presence.leave(t, user_id))
                return toasts.toast(
                    ending_screens.farewell(
                        self.texts, table.outlook(None), table.side_begun_on(user_id)
                    )
                )
            case Op.TAKE:
                return await self._do(
                    lambda t: presence.take_over(t, self.person, number), "took-over"
                )
            case Op.RESUME:
                return await self._do(lambda t: presence.resume(t, user_id), "resumed")
            case Op.PLAY_ON:
                return await self._do(lambda t: ending.play_on(t, user_id), "resumed")
            case Op.STOP:
                return await self._stop(ending.ask_to_stop)
            case Op.ADMIN_STOP:
                is_admin = await self.desk.inquiries.is_admin(self.table.place.chat_id, user_id)
                if not is_admin:
                    raise Denied(
                        Denial.ADMIN_UNKNOWN if is_admin is None else Denial.NOT_YOUR_QUESTION
                    )
                return await self._stop(ending.stop_as_admin)
            case Op.RESIGN:
                _, table = await self.change(lambda t: ending.agree_to_resign(t, user_id))
                return self.say("resigned" if table.is_finished else "stop-asked")
            case Op.REMATCH:
                before, _ = await tables.agree_to_rematch(
                    self.table.id, user_id, self.receipt, mix=bool(number)
                )
                return self.say("rematch") if before else Toast()
            case Op.FREE:
                return await self._free_seat()
            case Op.REPLACE:
                return await self._replace()
            case Op.PANEL:
                return self._panel()
            case Op.TRUMPS:
                self.table.match_in_play()
                return toasts.trumps(self.scene())
        raise Denied(Denial.STALE_BUTTON)

    async def _do(self, step: Step, said: str) -> Toast:
        await self.change(step)
        return self.say(said)

    async def _stop(self, step: Callable[[Table, int, float], Table]) -> Toast:
        _, table = await self.change(lambda t: step(t, self.user_id, self.desk.tables.wall_clock()))
        return self.say("stopped" if table.closed else "stop-asked")

    async def _free_seat(self) -> Toast:
        def step(table: Table) -> Table:
            if table.match:
                return presence.free_seat(table, self.user_id, self.press.number)
            return lobby.free_seat(
                table, self.user_id, self.press.number, self.desk.tables.wall_clock()
            )

        _, table = await self.change(step)
        self.desk.presenter.set_panel(table, Panel.NONE)
        return self.say("freed")

    async def _replace(self) -> Toast:
        old = self.table
        opening = Opening(old.place, old.title, self.user_id, self.person)
        if not old.paused or (await self.desk.tables.open(opening, self.receipt, old.id)).before:
            raise Denied(Denial.NOT_PAUSED)
        return self.say("seated")

    def _panel(self) -> Toast:
        table = self.table
        known = (Panel.MORE,) if table.match else (Panel.OPTIONS, Panel.GAMES, Panel.FREE)
        if self.press.text not in (Panel.NONE, *known):
            raise Denied(Denial.STALE_BUTTON)
        if table.match and not any(table.computers()):  # anyone may ask for a computer's seat
            table.own_seat(self.user_id)
        elif not table.match:
            lobby.check_may_free(table, self.user_id, self.desk.tables.wall_clock())
        self.desk.presenter.set_panel(table, Panel(self.press.text))
        return Toast()
