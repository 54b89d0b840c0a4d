"""Questions to Telegram about a chat. One that somebody waits for gets one short try."""

import asyncio
from typing import Any

from aiogram.methods import TelegramMethod

from bot.telegram.delivery.faults import Fault, Trouble, backoff
from bot.telegram.delivery.gate import RateGate

PATIENCE_SECONDS = 2

Json = dict[str, Any]

_PASSING = (Trouble.FLOOD, Trouble.FLAKY, Trouble.MIGRATED)


# Both are left unparsed: an older server lacks fields that aiogram's types require.
class GetRawChatMember(TelegramMethod[Json]):
    __returning__ = Json
    __api_method__ = "getChatMember"

    chat_id: int
    user_id: int


class GetRawChat(TelegramMethod[Json]):
    __returning__ = Json
    __api_method__ = "getChat"

    chat_id: int


async def probe(gate: RateGate, chat_id: int) -> None:
    """Raise `Fault` unless Telegram answers a harmless question about this chat.

    During an outage this fails in the place of a send, which might have left a copy.
    """
    try:
        await gate.call_out_of_turn(GetRawChat(chat_id=chat_id))
    except Fault as fault:
        if fault.trouble is Trouble.FLAKY:
            raise


class Inquiries:
    def __init__(self, gate: RateGate) -> None:
        self._gate = gate

    async def is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram does not say in time."""
        member = await self._ask(GetRawChatMember(chat_id=chat_id, user_id=user_id))
        return None if member is None else member.get("status") in ("creator", "administrator")

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """A refusal, as for someone whom the chat has never seen, is a no."""
        member = await self._ask(GetRawChatMember(chat_id=chat_id, user_id=user_id), if_refused={})
        if member is None:
            return None
        if member.get("status") == "restricted":  # which someone stays after leaving
            return member.get("is_member") is True
        return member.get("status") in ("creator", "administrator", "member")

    async def discusses_a_channel(self, chat_id: int) -> bool:
        return "linked_chat_id" in (await self._ask(GetRawChat(chat_id=chat_id)) or {})

    async def upgraded_to(self, group_id: int) -> int | None:
        """Return the id of the supergroup that a group has become. This waits out an outage.

        `getChat` would not tell, because it goes on describing the old group.
        """
        method, pauses = GetRawChatMember(chat_id=group_id, user_id=self._gate.bot_id), backoff()
        while True:
            try:
                await self._gate.call(method)
            except Fault as fault:
                if fault.trouble not in (Trouble.FLOOD, Trouble.FLAKY):
                    return fault.new_chat_id or None
                await asyncio.sleep(max(next(pauses), fault.retry_after))
            else:
                return None

    async def _ask(
        self, method: TelegramMethod[Json], if_refused: Json | None = None
    ) -> Json | None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer: Json = await self._gate.call(method)
                return answer
        except Fault as fault:
            return None if fault.trouble in _PASSING else if_refused
        except TimeoutError:
            return None
