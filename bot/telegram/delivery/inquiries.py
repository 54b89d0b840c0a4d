"""Asks Telegram about a chat. A question that somebody is waiting for gets one short try."""

import asyncio
from typing import Any

from aiogram.methods import TelegramMethod

from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.persist import retry

PATIENCE_SECONDS = 2

Json = dict[str, Any]


# These replies stay unparsed, because an older server lacks fields that aiogram's types require.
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
        """Tell whether the user is an admin there. Return None if Telegram does not say in time."""
        member = await self._ask(GetRawChatMember(chat_id=chat_id, user_id=user_id))
        return None if member is None else member.get("status") in ("creator", "administrator")

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """Tell whether the user is in the chat. Telegram refuses to speak of one who never was."""
        member = await self._ask(GetRawChatMember(chat_id=chat_id, user_id=user_id), if_refused={})
        if member is None:
            return None
        if member.get("status") == "restricted":  # a person keeps this status after leaving
            return member.get("is_member") is True
        return member.get("status") in ("creator", "administrator", "member")

    async def may_post(self, chat_id: int, user_id: int) -> bool | None:
        """Tell whether the admins have left a member free to write in the chat."""
        member = await self._ask(GetRawChatMember(chat_id=chat_id, user_id=user_id))
        return None if member is None else member.get("can_send_messages") is not False

    async def discusses_a_channel(self, chat_id: int) -> bool:
        return "linked_chat_id" in (await self._ask(GetRawChat(chat_id=chat_id)) or {})

    async def upgraded_to(self, group_id: int) -> int | None:
        """Return the id of the supergroup that a group has become. This waits out an outage.

        `getChat` would not tell, because it goes on describing the old group.
        """
        method = GetRawChatMember(chat_id=group_id, user_id=self._gate.bot_id)
        try:
            await retry(lambda: self._gate.call(method))
        except Fault as fault:
            return fault.new_chat_id or None
        return None

    async def _ask(
        self, method: TelegramMethod[Json], if_refused: Json | None = None
    ) -> Json | None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer: Json = await self._gate.call(method)
                return answer
        except Fault as fault:
            return None if fault.is_temporary or fault.new_chat_id else if_refused
        except TimeoutError:
            return None
