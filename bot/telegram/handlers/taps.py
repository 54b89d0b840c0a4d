"""Button taps. Each is answered: with what was done, or with why it was not."""

from aiogram.types import CallbackQuery

from bot.storage.receipts import Receipt
from bot.telegram.handlers.club_taps import CLUB_OPS, ClubTap
from bot.telegram.handlers.desk import Desk
from bot.telegram.handlers.hand_taps import HAND_OPS, HandTap
from bot.telegram.handlers.table_taps import TableTap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Press


async def on_tap(query: CallbackQuery, desk: Desk, receipt: Receipt, sent_after: float) -> None:
    subject, user_id = "a tap", query.from_user.id
    chat_id = query.message.chat.id if query.message else user_id
    toast: Toast | None
    try:
        desk.admit(user_id)
        press = Press.unpack(query.data or "")
        subject = f"table {press.table_id}"
        if table := desk.tables.find(press.table_id):  # a hand speaks its group's language
            chat_id = table.place.chat_id
        desk.double_taps.check(query, press, sent_after)
        try:
            toast = await _kind(press)(query, press, desk, receipt).handle()
        finally:
            desk.double_taps.remember(query, press)
    except Exception as error:
        toast = toasts.toast(desk.excuse(desk.languages.of(user_id, chat_id), error, subject))
    if toast:
        desk.replies.answer(query.id, toast)


def answer_again(query: CallbackQuery, desk: Desk) -> None:
    """For a tap that the last run dealt with, but may not have answered."""
    texts = desk.languages.of(query.from_user.id, query.message.chat.id if query.message else None)
    desk.replies.answer(query.id, toasts.toast(texts("toast-restarted")))


def _kind(press: Press) -> type[ClubTap | HandTap | TableTap]:
    return ClubTap if press.op in CLUB_OPS else HandTap if press.op in HAND_OPS else TableTap
