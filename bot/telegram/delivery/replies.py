"""Sends what is said once and not kept up to date: answers to taps, and replies to commands."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from aiogram.methods import AnswerCallbackQuery, TelegramMethod

from bot.platform.events import Event
from bot.platform.recent import Recent
from bot.platform.tasks import Tasks, now
from bot.tables.venue import Place, is_private
from bot.telegram.delivery import methods
from bot.telegram.delivery.ephemeral_replies import EphemeralReplies, MoreButton
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.lost_sends import Address
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.one_off import change_one_off, send_one_off
from bot.telegram.delivery.persist import ANSWER_SECONDS, persist
from bot.telegram.delivery.priority import Priority
from bot.ui.screens import Screen, Toast
from bot.ui.wording.markup import cut_to

TOAST_LENGTH = 200
REPLY_SECONDS = 90  # a later reply would only be noise
FADE_SECONDS = 120
EPHEMERAL_PATIENCE_SECONDS = 2  # how long a tap's answer waits for its ephemeral reply


class Replies:
    def __init__(self, gate: RateGate, tasks: Tasks) -> None:
        self._gate = gate
        self._tasks = tasks
        self.ephemeral = EphemeralReplies(gate)
        self._on_their_way: set[Hashable] = set()
        self._paid_up_at: dict[Hashable, float] = {}  # limits the repeats of each reply in a group
        self._revisions: dict[Address, Screen] = {}
        self._originals: dict[Address, int] = {}  # the id of the copy that stays, by stray copy
        self.replied = Event[Place]()
        self._heard_at: dict[str, float] = {}  # when each unanswered tap arrived
        self.answer_seconds = Recent()

    def heard(self, query_id: str) -> None:
        """Start timing the answer to a tap."""
        self._heard_at[query_id] = moment = now()
        while self._heard_at[oldest := next(iter(self._heard_at))] < moment - REPLY_SECONDS:
            del self._heard_at[oldest]

    def answer(self, query_id: str, toast: Toast) -> None:
        method = AnswerCallbackQuery(
            callback_query_id=query_id,
            text=cut_to(toast.text, TOAST_LENGTH) or None,
            show_alert=toast.alert or None,
            url=toast.url,
        )
        self._tasks.spawn(self._answer(method), "an answer")

    def reply(
        self, place: Place, *screens: Screen, fading: bool = False, askers: Sequence[int] = ()
    ) -> None:
        """Post a reply, using only the part of the chat's allowance that its tables leave.

        All who ask for the same thing while it is on its way share it. A fading reply is deleted
        from a group once it has had time to be read.
        """
        subject, fades = (place, screens[0].digest), fading and not is_private(place.chat_id)
        self._start_once(subject, lambda: self._reply(place, screens, askers, fades=fades))

    async def tell(self, place: Place, screen: Screen, priority: Priority, seconds: float) -> bool:
        """Send a message that nobody has asked for. Return False if it has surely not arrived."""
        sent = await send_one_off(self._gate, place, screen, priority, seconds)
        if sent.may_have_arrived:
            self.replied.emit(place)
        return sent.may_have_arrived

    def send_ephemeral(
        self,
        place: Place,
        screens: Sequence[Screen],
        window: Window,
        more: MoreButton,
        toast: Toast | None = None,
    ) -> None:
        """Reply in a group to the asker alone, or failing that in their private chat.

        If the window is a tap's, this answers the tap too.
        """
        subject, sending = (place, screens[0].digest, window.user_id), None
        if self._gate.server_has_ephemeral is False and window.query_id:
            self.reply(place, *screens)
        else:
            sending = self._start_once(
                subject, lambda: self._send_ephemeral(place, screens, window, more)
            )
        if window.query_id:
            self._tasks.spawn(
                self._answer_after(sending, window.query_id, toast or Toast()), "an answer"
            )

    def revise(
        self, place: Place, message_id: int, screen: Screen, receiver_id: int | None = None
    ) -> None:
        """Edit an earlier reply. Of a burst of taps on one message, the last one is shown."""
        tapped = Address(place.chat_id, receiver_id, message_id)
        address = tapped._replace(message_id=self._originals.get(tapped, message_id))
        if address not in self._revisions:
            self._tasks.spawn(self._revise(place, address), "a revised reply")
        self._revisions[address] = screen

    def redirect(self, stray: Address, original_id: int) -> None:
        """Have the tap that is clearing a stray copy away revise the copy that stays."""
        self._originals[stray] = original_id
        self._tasks.later(ANSWER_SECONDS, self._originals.pop, stray, 0)

    async def _answer(self, method: AnswerCallbackQuery) -> None:
        heard_at = self._heard_at.pop(method.callback_query_id, None)
        await persist(lambda: self._gate.call(method), ANSWER_SECONDS)
        if heard_at is not None:
            self.answer_seconds.add(now() - heard_at)

    def _start_once(
        self, subject: Hashable, work: Callable[[], Coroutine[object, object, None]]
    ) -> asyncio.Task[None] | None:
        """Start the work, unless a reply with the same subject is still on its way."""
        if subject in self._on_their_way:
            return None
        self._on_their_way.add(subject)
        task = self._tasks.spawn(work(), "a reply")
        task.add_done_callback(lambda _: self._on_their_way.discard(subject))
        return task

    async def _reply(
        self, place: Place, screens: Sequence[Screen], askers: Sequence[int], *, fades: bool
    ) -> None:
        subject = place, screens[0].digest
        if not is_private(place.chat_id) and (wait := self._wait_to_repeat(subject)):
            await asyncio.sleep(wait)
        send = partial(send_one_off, self._gate, place, seconds=REPLY_SECONDS, people=askers)
        for screen in screens:
            message, may_have_arrived = await send(screen, _priority_in(place))
            if not may_have_arrived and screen.picture:
                await send(replace(screen, picture=None), _priority_in(place))
            if message and fades:
                self._tasks.later(FADE_SECONDS, self._fade, place, message.message_id)
        self.replied.emit(place)

    def _wait_to_repeat(self, subject: Hashable) -> float:
        """Return how long to wait. Past the second copy, a group gets one in `repeat_seconds`."""
        moment, spacing = now(), self._gate.repeat_seconds
        self._paid_up_at = {said: at for said, at in self._paid_up_at.items() if at > moment}
        paid_up_at = self._paid_up_at.get(subject, moment)
        self._paid_up_at[subject] = paid_up_at + spacing
        return max(paid_up_at - spacing - moment, 0)

    async def _send_ephemeral(
        self, place: Place, screens: Sequence[Screen], window: Window, more: MoreButton
    ) -> None:
        unsent = await self.ephemeral.send(place, screens, window, more)
        if unsent and is_private(window.user_id):  # one who writes as a chat has no private one
            self.reply(Place(window.user_id), *unsent)

    async def _answer_after(
        self, sending: asyncio.Task[None] | None, query_id: str, toast: Toast
    ) -> None:
        if sending:  # the answer may close the window for an ephemeral message
            await asyncio.wait([sending], timeout=EPHEMERAL_PATIENCE_SECONDS)
        self.answer(query_id, toast)

    async def _revise(self, place: Place, address: Address) -> None:
        shown = None
        while (wanted := self._revisions[address]) is not shown:
            edit = methods.edit(place, address.receiver_id, address.message_id, wanted)
            await self._call(place, edit)
            shown = wanted
        del self._revisions[address]

    def _fade(self, place: Place, message_id: int) -> None:
        self._tasks.spawn(self._call(place, methods.delete(place, None, message_id)), "a deletion")

    async def _call(self, place: Place, method: TelegramMethod[Any]) -> None:
        await change_one_off(self._gate, place.chat_id, method, _priority_in(place), REPLY_SECONDS)


def _priority_in(place: Place) -> Priority:
    return Priority.SOON if is_private(place.chat_id) else Priority.REPLY
