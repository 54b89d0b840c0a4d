"""Turn an update into a request to a table. Thin, and never waiting for a send or an edit."""

from aiogram import Dispatcher

from bot.handlers import chats, commands, taps
from bot.handlers.desk import Desk


def dispatcher(desk: Desk) -> Dispatcher:
    # Filters here must be coroutines: aiogram runs plain ones, `F` included, in threads, and
    # updates would then reach a table's lock out of order.
    root = Dispatcher(disable_fsm=True, desk=desk)
    root.callback_query.register(taps.on_tap)
    root.message.register(commands.on_command, commands.FILTER)
    root.message.register(chats.on_other_message)
    root.my_chat_member.register(chats.on_own_status)
    return root
