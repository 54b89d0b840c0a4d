"""Button taps. Each is answered: with what was done, or with why it was not."""

from aiogram.types import CallbackQuery

from bot.handlers import club_taps
from bot.handlers.desk import Desk
from bot.handlers.hand_taps import HAND_OPS, HandTap
from bot.handlers.table_taps import TableTap
from bot.screens import toasts
from bot.screens.buttons import Press
from bot.storage.receipts import Receipt
from bot.values import Toast


async def on_tap(query: CallbackQuery, desk: Desk, receipt: Receipt) -> None:
    subject, user_id = "a tap", query.from_user.id
    chat_id = query.message.chat.id if query.message else user_id
    toast: Toast | None
    try:
        desk.admit(user_id)
        press = Press.unpack(query.data or "")
        subject = f"table {press.table_id}"
        if table := desk.tables.find(press.table_id):  # a hand speaks its group's language
            chat_id = table.place.chat_id
        if press.op in club_taps.CLUB_OPS:
            toast = await club_taps.handle(query, press, desk, receipt)
        else:
            kind = HandTap if press.op in HAND_OPS else TableTap
            toast = await kind(query, press, desk, receipt).handle()
    except Exception as error:
        toast = toasts.toast(desk.excuse(desk.languages.of(user_id, chat_id), error, subject))
    if toast:
        desk.replies.answer(query.id, toast)
