"""Serves the Bot API methods that the sandbox knows, and answers "Not Found" to any other."""

from collections.abc import Awaitable, Callable

from bot.sandbox.account_methods import AccountMethods
from bot.sandbox.chat_methods import ChatMethods
from bot.sandbox.errors import ApiError
from bot.sandbox.telegram import Call, Telegram


class BotApi:
    """Serves each API method by its namesake: `on_get_me` serves `getMe`, in any case."""

    def __init__(self, telegram: Telegram) -> None:
        self._switches = telegram.switches
        self._methods: dict[str, Callable[[Call], Awaitable[object]]] = {
            name.removeprefix("on_").replace("_", ""): getattr(group, name)
            for group in (AccountMethods(telegram), ChatMethods(telegram))
            for name in dir(group)
            if name.startswith("on_")
        }

    async def serve(self, call: Call) -> object:
        name = call.method.lower()
        if name not in self._methods or (self._switches.old_server and "ephemeral" in name):
            raise ApiError(404, "Not Found")
        return await self._methods[name](call)
