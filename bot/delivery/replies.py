"""What is said once and not kept up: answers to taps, and replies to commands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from aiogram.methods import AnswerCallbackQuery, GetChatMember, TelegramMethod

from bot.delivery import methods
from bot.delivery.allowance import Claim
from bot.delivery.faults import Fault, Trouble, backoff
from bot.delivery.gate import Gate
from bot.delivery.priority import Priority
from bot.tasks import Tasks
from bot.values import Place, Screen, Toast

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15  # Telegram takes no answer to a tap, or to an ephemeral command, after that
REPLY_SECONDS = 90  # a later reply would only be noise
ADMIN_CHECK_SECONDS = 2  # its update stays unconfirmed, and only 99 can be fetched past that
FREE_REPLIES_A_MINUTE = 4
FADE_SECONDS = 120


class Whispered(NamedTuple):
    """A command that only its sender and the bot can see."""

    sender_id: int
    ephemeral_id: int


class Replies:
    def __init__(self, gate: Gate, tasks: Tasks) -> None:
        self._gate = gate
        self._tasks = tasks
        self._recent: set[Hashable] = set()
        self._revisions: dict[tuple[int, int], Screen] = {}  # by chat and message

    def answer(self, query_id: str, toast: Toast) -> None:
        method = AnswerCallbackQuery(
            callback_query_id=query_id,
            text=toast.text or None,
            show_alert=toast.alert or None,
            url=toast.url,
        )
        self._tasks.spawn(persist(lambda: self._gate.call(method), ANSWER_SECONDS), "an answer")

    def reply(
        self, place: Place, *screens: Screen, command: Whispered | None = None, fading: bool = False
    ) -> None:
        """Reply from what the table leaves of the allowance. A group is not told a thing twice.

        A fading reply is deleted from a group once it has had time to be read.
        """
        subject = (place, screens[0].digest, command and command.sender_id)
        if subject not in self._recent:
            self._recent.add(subject)
            fades = fading and not command and not place.is_private
            self._tasks.spawn(self._reply(place, screens, command, subject, fades=fades), "a reply")

    def revise(self, place: Place, message_id: int, screen: Screen) -> None:
        """Edit an earlier reply. Of a burst of taps on one message, the last one is shown."""
        key = place.chat_id, message_id
        if key not in self._revisions:
            self._tasks.spawn(self._revise(place, message_id), "a revised reply")
        self._revisions[key] = screen

    async def is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram does not say in time."""
        with suppress(Fault, TimeoutError):
            async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                member = await self._gate.call(GetChatMember(chat_id=chat_id, user_id=user_id))
                return member.status in ("creator", "administrator")
        return None

    async def _reply(
        self,
        place: Place,
        screens: Sequence[Screen],
        command: Whispered | None,
        subject: Hashable,
        *,
        fades: bool,
    ) -> None:
        for screen in screens:
            message = await self._send(place, screen, command)
            if not message and screen.picture:
                await self._send(place, replace(screen, picture=None), command)
            if message and fades:
                loop = asyncio.get_running_loop()
                loop.call_later(FADE_SECONDS, self._delete, place, message.message_id)
        self._forget_in(0 if place.is_private else self._gate.repeat_seconds, subject)

    async def _send(self, place: Place, screen: Screen, command: Whispered | None) -> Any:
        if not command:
            return await self._call(place, methods.send(place, screen))
        method = methods.send_in_reply(place, screen, command.ephemeral_id)
        return await self._call(
            place, method, ANSWER_SECONDS, free=self._may_be_free(place.chat_id)
        )

    async def _revise(self, place: Place, message_id: int) -> None:
        key, shown = (place.chat_id, message_id), None
        while (wanted := self._revisions[key]) is not shown:
            await self._call(place, methods.edit(place, None, message_id, wanted))
            shown = wanted
        del self._revisions[key]

    def _delete(self, place: Place, message_id: int) -> None:
        self._tasks.spawn(
            self._call(place, methods.delete(place, None, message_id)), "a fading reply"
        )

    async def _call(
        self,
        place: Place,
        method: TelegramMethod[Any],
        seconds: float = REPLY_SECONDS,
        *,
        free: bool = False,
    ) -> Any:
        claim = Claim(Priority.SOON if place.is_private else Priority.SPARE)
        return await persist(
            lambda: self._gate.call_in_turn(place.chat_id, claim, lambda: method, ephemeral=free),
            seconds,
        )

    def _may_be_free(self, chat_id: int) -> bool:
        """Ephemeral replies may turn out to count, so only a few a minute skip the allowance."""
        for number in range(FREE_REPLIES_A_MINUTE):
            if (chat_id, number) not in self._recent:
                self._recent.add((chat_id, number))
                self._forget_in(60, (chat_id, number))
                return True
        return False

    def _forget_in(self, seconds: float, subject: Hashable) -> None:
        asyncio.get_running_loop().call_later(seconds, self._recent.discard, subject)


async def persist(call: Callable[[], Awaitable[object]], seconds: float) -> Any:
    """Try a call until it goes through; None if it is refused for good or time runs out."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for pause in backoff():
                try:
                    return await call()
                except Fault as fault:
                    if fault.trouble in (Trouble.FLOOD, Trouble.FLAKY):
                        await asyncio.sleep(max(pause, fault.retry_after))
                        continue
                    log.info("a call was refused: %s", fault)
                    break
    return None
