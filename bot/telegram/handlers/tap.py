"""Who tapped what, and where."""

from aiogram.types import CallbackQuery

from bot.services.door import Change, Step
from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.telegram.handlers.desk import Desk, person_of
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, Press
from bot.telegram.screens.scene import Scene

# Only a tap made in the table's own chat shows that the person is a member of it.
_MEMBERS_ONLY = {Op.SIT, Op.SIDE, Op.SHIFT, Op.FREE, Op.PANEL, Op.TAKE, Op.STOP, Op.REPLACE}


class Tap:
    def __init__(self, query: CallbackQuery, press: Press, desk: Desk, receipt: Receipt) -> None:
        self.query = query
        self.press = press
        self.desk = desk
        self.receipt = receipt
        self.person = person_of(query.from_user)
        self.user_id = query.from_user.id
        self.texts = desk.languages.of(self.user_id, self.table.place.chat_id)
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

    async def change(self, step: Step) -> Change:
        return await self.desk.tables.change(self.press.table_id, step, self.receipt)

    def say(self, said: str) -> Toast:
        return toasts.toast(self.texts(f"toast-{said}", side=self.press.number))

    def scene(self) -> Scene:
        return Scene(self.texts, self.table.outlook(self.table.seat_of(self.user_id)))
