"""Turn an update into a request to a table. Thin, and never waiting for a send or an edit."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Dispatcher
from aiogram.types import TelegramObject

from bot.telegram.handlers import chats, commands, taps
from bot.telegram.handlers.desk import Desk, person_of


def dispatcher(desk: Desk) -> Dispatcher:
    # Filters here must be coroutines: aiogram runs plain ones, `F` included, in threads, and
    # updates would then reach a table's lock out of order.
    root = Dispatcher(disable_fsm=True, desk=desk)
    root.update.outer_middleware(_meet_sender)
    root.callback_query.register(taps.on_tap)
    root.message.register(commands.on_command, commands.FILTER)
    root.message.register(chats.on_other_message)
    root.my_chat_member.register(chats.on_own_status)
    return root


async def _meet_sender(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    update: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """Telegram tells of a new name or language in no other way."""
    desk: Desk = data["desk"]
    if user := data.get("event_from_user"):
        desk.languages.note_app(user.id, user.language_code)
        await desk.roster.meet(person_of(user))
    return await handler(update, data)
