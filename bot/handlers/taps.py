"""Button taps. Each is answered: with what was done, or with why it was not."""

import asyncio
from contextlib import suppress

from aiogram.types import CallbackQuery, Message

from bot.handlers.desk import Desk, person_of
from bot.screens import toasts
from bot.screens.buttons import Op, Panel, Press, hand_link
from bot.screens.scene import Scene
from bot.storage.database import StorageError
from bot.storage.receipts import Receipt
from bot.tables import ending, lobby, play, presence
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.tables import Change, Opening, Step
from bot.values import Toast
from kozel_core import Illegal, Malformed, Wink, parse_action

WHISPER_PATIENCE_SECONDS = 2

# Only a tap made in the table's own chat shows that the person is a member of it.
_MEMBERS_ONLY = {Op.SIT, Op.SIDE, Op.FREE, Op.PANEL, Op.TAKE, Op.STOP, Op.REPLACE}


async def on_tap(query: CallbackQuery, desk: Desk, receipt: Receipt) -> None:
    subject = "a tap"
    try:
        desk.admit(query.from_user.id)
        press = Press.unpack(query.data or "")
        subject = f"table {press.table_id}"
        toast = await _Tap(query, press, desk, receipt).handle()
    except Exception as error:
        toast = toasts.toast(desk.excuse(error, subject))
    if toast:
        desk.replies.answer(query.id, toast)


class _Tap:
    def __init__(self, query: CallbackQuery, press: Press, desk: Desk, receipt: Receipt) -> None:
        self.query = query
        self.press = press
        self.desk = desk
        self.receipt = receipt
        self.person = person_of(query.from_user)
        self.user_id = query.from_user.id
        chat_id = query.message.chat.id if query.message else None
        self.in_private = chat_id == self.user_id
        if chat_id != self.table.place.chat_id:
            if not self.in_private:
                raise Denied(Denial.STALE_BUTTON)
            if press.op in _MEMBERS_ONLY:
                self.table.own_seat(self.user_id)

    @property
    def table(self) -> Table:
        return self.desk.tables.get(self.press.table_id)

    async def handle(self) -> Toast | None:  # None: it will be answered once the hand is sent
        number, user_id, tables = self.press.number, self.user_id, self.desk.tables
        match self.press.op:
            case Op.SIT:
                return await self._do(lambda t: lobby.sit(t, self.person), "seated")
            case Op.SIDE:
                return await self._do(lambda t: lobby.join_side(t, self.person, number), "side")
            case Op.OPTION:
                name, _, value = self.press.text.partition("=")
                return await self._do(lambda t: lobby.set_option(t, user_id, name, value), "saved")
            case Op.START:
                return await self._do(lambda t: lobby.start(t, user_id, tables.random), "started")
            case Op.LEAVE:
                said = "left" if self.table.match else "stood"
                return await self._do(lambda t: presence.leave(t, user_id), said)
            case Op.TAKE:
                return await self._do(
                    lambda t: presence.take_over(t, self.person, number), "took-over"
                )
            case Op.RESUME:
                return await self._do(lambda t: presence.resume(t, user_id), "resumed")
            case Op.PLAY_ON:
                return await self._do(lambda t: ending.play_on(t, user_id), "resumed")
            case Op.STOP:
                _, table = await self._change(lambda t: ending.ask_to_stop(t, user_id))
                return self._say("stopped" if table.closed else "stop-asked")
            case Op.REMATCH:
                before, _ = await tables.agree_to_rematch(self.table.id, user_id, self.receipt)
                return self._say("rematch") if before else Toast()
            case Op.FREE:
                return await self._free_seat()
            case Op.REPLACE:
                return await self._replace()
            case Op.PANEL:
                return self._panel()
            case Op.TRUMPS:
                self.table.match_in_play()
                return toasts.trumps(self._scene())
            case Op.PRIVATE:
                self.table.own_seat(user_id)
                return self._to_private_chat()
            case Op.HAND:
                return await self._open_hand()
            case Op.ACT:
                return self._from_hand(await self._act())
            case Op.PALETTE:
                return self._from_hand(await self._palette())
            case Op.REDRAW:
                return self._from_hand(await self._redraw())

    async def _change(self, step: Step) -> Change:
        return await self.desk.tables.change(self.press.table_id, step, self.receipt)

    async def _do(self, step: Step, said: str) -> Toast:
        await self._change(step)
        return self._say(said)

    def _say(self, said: str) -> Toast:
        return toasts.toast(self.desk.texts(f"toast-{said}", side=self.press.number))

    def _scene(self) -> Scene:
        return Scene(self.desk.texts, self.table.outlook(self.table.seat_of(self.user_id)))

    async def _free_seat(self) -> Toast:
        def step(table: Table) -> Table:
            if table.match:
                return presence.free_seat(table, self.user_id, self.press.number)
            return lobby.free_seat(
                table, self.user_id, self.press.number, self.desk.tables.wall_clock()
            )

        _, table = await self._change(step)
        self.desk.presenter.set_panel(table, Panel.NONE)
        return self._say("freed")

    async def _replace(self) -> Toast:
        old = self.table
        opening = Opening(old.place, old.title, self.user_id, self.person)
        if not old.paused or (await self.desk.tables.open(opening, self.receipt, old.id)).before:
            raise Denied(Denial.NOT_PAUSED)
        return self._say("seated")

    def _panel(self) -> Toast:
        table = self.table
        known = (Panel.MORE,) if table.match else (Panel.OPTIONS, Panel.FREE)
        if self.press.text not in (Panel.NONE, *known):
            raise Denied(Denial.STALE_BUTTON)
        if table.match:
            table.own_seat(self.user_id)
        else:
            lobby.check_may_free(table, self.user_id, self.desk.tables.wall_clock())
        self.desk.presenter.set_panel(table, Panel(self.press.text))
        return Toast()

    async def _act(self) -> Toast:
        try:
            written, _, offer = self.press.text.partition("/")
            action = parse_action(written)
            before, table = await self._change(
                lambda t: play.act(t, self.user_id, self.press.number, action, offer)
            )
        except Malformed:
            raise Denied(Denial.STALE_BUTTON) from None
        except Illegal as illegal:
            return toasts.refused(self._scene(), illegal.refusal)
        if before and before.match is table.match:
            return toasts.toast(self.desk.texts("toast-came-back"), toasts.situation(self._scene()))
        if isinstance(action, Wink):
            self.desk.presenter.set_palette(table, action.seat, is_open=False)
            return self._say("winked")
        # A hand in the group may be redrawn late or never, so there the toast shows the move.
        return Toast() if self.in_private else toasts.toast(toasts.situation(self._scene()))

    async def _palette(self) -> Toast:
        seat, _, state = self.press.text.partition(" ")
        if not seat.isdigit() or state not in ("open", "close"):
            raise Denied(Denial.STALE_BUTTON)
        play.check_own_hand(self.table, self.user_id, self.press.number, int(seat))
        _, table = await self._change(lambda t: presence.come_back(t, self.user_id))
        if state == "open" and (refusal := table.match_in_play().wink_refusal(int(seat))):
            return toasts.refused(self._scene(), refusal)
        self.desk.presenter.set_palette(table, int(seat), is_open=state == "open")
        return Toast()

    async def _redraw(self) -> Toast:
        self.table.match_in_play()
        _, table = await self._change(lambda t: presence.come_back(t, self.user_id))
        self.desk.presenter.redraw_hand(table, table.own_seat(self.user_id))
        return toasts.toast(toasts.situation(self._scene()) or self.desk.texts("toast-redrawn"))

    def _from_hand(self, toast: Toast) -> Toast | None:
        """A tap on an ephemeral hand that can no longer be edited is the chance to post another."""
        table, message = self.table, self.query.message
        seat = table.own_seat(self.user_id)
        on_whisper = isinstance(message, Message) and message.ephemeral_message_id is not None
        if (
            on_whisper
            and not table.seat(seat).hand_in_private
            and not self.desk.presenter.has_hand(table, seat)
        ):
            self._whisper(table, toast)
            return None
        return toast

    async def _open_hand(self) -> Toast | None:
        self.table.own_seat(self.user_id)
        if not self.table.match:
            raise Denied(Denial.NOT_STARTED)
        table = await self.desk.move_hand(
            self.table.id, self.user_id, self.receipt, to_private=self.in_private
        )
        if self.in_private:
            return Toast()
        self._whisper(table, self._say("hand-sent"))
        return None

    def _whisper(self, table: Table, toast: Toast) -> None:
        sent = self.desk.presenter.whisper_hand(table, self.user_id, self.query.id)
        self.desk.tasks.spawn(self._answer_once(sent, toast), f"table {table.id}: a hand")

    async def _answer_once(self, sent: asyncio.Future[bool], toast: Toast) -> None:
        # Send first, then answer: the answer may close the window for an ephemeral message.
        await asyncio.wait([sent], timeout=WHISPER_PATIENCE_SECONDS)
        failed = sent.done() and not sent.result()
        self.desk.replies.answer(self.query.id, self._to_private_chat() if failed else toast)
        if await sent:
            return
        with suppress(Denied, StorageError):
            if failed or not self.desk.presenter.has_hand(
                self.table, self.table.own_seat(self.user_id)
            ):
                await self._change(lambda t: presence.move_hand(t, self.user_id, to_private=True))

    def _to_private_chat(self) -> Toast:
        return Toast(url=hand_link(self.desk.username, self.press.table_id))
