"""Button taps. Each is answered: with what was done, or with why it was not."""

from aiogram.types import CallbackQuery

from bot.handlers.desk import Desk
from bot.handlers.hand_taps import HAND_OPS, HandTap
from bot.handlers.table_taps import TableTap
from bot.screens import toasts
from bot.screens.buttons import Press
from bot.storage.receipts import Receipt


async def on_tap(query: CallbackQuery, desk: Desk, receipt: Receipt) -> None:
    subject = "a tap"
    try:
        desk.admit(query.from_user.id)
        press = Press.unpack(query.data or "")
        subject = f"table {press.table_id}"
        kind = HandTap if press.op in HAND_OPS else TableTap
        toast = await kind(query, press, desk, receipt).handle()
    except Exception as error:
        toast = toasts.toast(desk.excuse(error, subject))
    if toast:
        desk.replies.answer(query.id, toast)
