"""Button taps. Each is answered: with what was done, or with why it was not."""

from aiogram.types import CallbackQuery

from bot.handlers import reviews
from bot.handlers.desk import Desk, person_of
from bot.handlers.hand_taps import HAND_OPS, HandTap
from bot.handlers.table_taps import TableTap
from bot.screens import toasts
from bot.screens.buttons import Op, Press
from bot.storage.receipts import Receipt
from bot.tables.tables import Opening
from bot.values import Place, Toast


async def on_tap(query: CallbackQuery, desk: Desk, receipt: Receipt) -> None:
    subject = "a tap"
    try:
        desk.admit(query.from_user.id)
        press = Press.unpack(query.data or "")
        subject = f"table {press.table_id}"
        toast = await _handle(query, press, desk, receipt)
    except Exception as error:
        toast = toasts.toast(desk.excuse(error, subject))
    if toast:
        desk.replies.answer(query.id, toast)


async def _handle(query: CallbackQuery, press: Press, desk: Desk, receipt: Receipt) -> Toast | None:
    user_id = query.from_user.id
    in_private = query.message is not None and query.message.chat.id == user_id
    match press.op:
        case Op.REVIEW:
            return await reviews.on_tap(
                desk, user_id, press.table_id, press.number, in_private=in_private
            )
        case Op.PRACTICE if in_private:
            opening = Opening(Place(user_id), "", user_id, person_of(query.from_user))
            await desk.open_table(opening, receipt)
            return Toast()
    kind = HandTap if press.op in HAND_OPS else TableTap
    return await kind(query, press, desk, receipt).handle()
