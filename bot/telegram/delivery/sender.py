"""Makes the calls that bring one message up to date, and recovers from Telegram's errors."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from aiogram.methods import EditMessageText, SendPhoto, TelegramMethod

from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.faults import Fault, Trouble, backoff
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.inquiries import probe
from bot.telegram.delivery.lost_sends import LostSends
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.priority import AFTER_A_CARD, Priority
from bot.telegram.delivery.slot import Intent, Invitation, Slot
from bot.telegram.delivery.slot_cache import SlotCache
from bot.telegram.session import Send, SentMessage
from bot.ui.screens import Screen

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Call:
    method: TelegramMethod[Any]
    screen: Screen | None  # None for a deletion
    invitation: Invitation | None = None

    @property
    def is_send(self) -> bool:
        return isinstance(self.method, Send)


class MessageSender:
    def __init__(
        self,
        gate: RateGate,
        slots: SlotCache,
        posted: Callable[[Slot], None],
        delete: Callable[[int, Place, int, int | None], None],
        people_at: Callable[[int], Sequence[int]],
    ) -> None:
        self._gate = gate
        self._slots = slots
        self._posted = posted  # is told when a slot has a new message
        self._delete = delete  # takes the table, the place, the message and its receiver
        self._people_at = people_at

    async def deliver(self, slot: Slot) -> Fault | None:
        """Work until the slot has nothing left to do, or return the fault that stops it."""
        pauses = backoff()
        while slot.has_work:
            try:
                if await self._is_ready(slot):
                    await self._make_call(slot)
                    pauses = backoff()
            except Fault as fault:
                if fault.trouble is Trouble.FLAKY:
                    log.warning("table %d: %s: %s", slot.key.table_id, slot.key.kind, fault)
                    await asyncio.sleep(next(pauses))
                elif fault.trouble is not Trouble.FLOOD:  # the gate waits that one out
                    return fault
        return None

    def adopt(self, slot: Slot, screen: Screen, message_id: int) -> None:
        """Give the slot a message that a tap has revealed, as if its send had been confirmed."""
        self._take_message(slot, screen, message_id, slot.invitation)
        if not screen.picture:
            slot.digest = None  # versions that differ only in their text cannot be told apart
            self._slots.save(slot)

    async def _is_ready(self, slot: Slot) -> bool:
        """Hold a send back while it might only leave another copy. Raises `Fault`."""
        if not slot.needs_posting:
            return True
        if slot.lost and slot.lost.is_pausing:
            if slot.message_id is not None and not slot.is_current:
                return True  # meanwhile the earlier message is kept up
            await self._gate.pause_after(slot.lost)
            return False
        if slot.lost or self._gate.is_in_doubt:
            await probe(self._gate, slot.place.chat_id)
        return True

    async def _make_call(self, slot: Slot) -> None:
        call: _Call | None = None
        priority = slot.claim.priority

        def newest() -> TelegramMethod[Any] | None:
            nonlocal call, priority
            # A version that comes while this call is in flight brings its own priority.
            priority, slot.claim.priority = slot.claim.priority, Priority.IDLE
            call = self._next_call(slot)
            slot.is_being_posted = call is not None and call.is_send
            return call.method if call else None

        chat_id, table_id, reader = slot.place.chat_id, slot.key.table_id, slot.key.user_id
        people = [reader] if reader else self._people_at(table_id)
        try:
            reply = await self._gate.call_in_turn(
                chat_id, slot.claim, newest, ephemeral=slot.receiver_id is not None, people=people
            )
        except Fault as fault:
            assert call
            if slot.receiver_id and fault.trouble is Trouble.FLOOD and priority in AFTER_A_CARD:
                priority = Priority.IDLE  # it was routine while ephemeral calls seemed free
            slot.claim.hurry(priority)
            self._recover(slot, call, fault)
            return
        finally:
            slot.is_being_posted = False
        if call and call.is_send:
            self._sent(slot, call, reply)
            if call.invitation and not slot.is_current:  # the cards follow the placeholder
                slot.claim.hurry(priority)
        elif call:
            self._done(slot, call)

    def _next_call(self, slot: Slot) -> _Call | None:
        place, receiver_id, screen = slot.place, slot.receiver_id, slot.wanted
        if not slot.has_work:
            return None
        if slot.intent is Intent.DELETE and slot.message_id is not None:
            return _Call(methods.delete(place, receiver_id, slot.message_id), None)
        assert screen
        if slot.lost and slot.lost.is_pausing:
            if slot.message_id is None or slot.is_current:
                return None
            return _Call(methods.edit(place, receiver_id, slot.message_id, screen), screen)
        if slot.lost:
            screen = slot.lost.without_second_ring(screen)
        if receiver_id is not None and (invitation := slot.invitation):
            screen = screen if self._gate.server_has_ephemeral else invitation.placeholder
            method = methods.send_ephemeral(place, screen, Window(receiver_id, invitation.query_id))
            return _Call(method, screen, invitation)
        if slot.message_id is not None and not slot.must_move:
            return _Call(methods.edit(place, receiver_id, slot.message_id, screen), screen)
        if receiver_id is not None:  # only a tap can bring an ephemeral message back
            slot.wanted = None
            return None
        posted = replace(screen, picture=None) if slot.words_only else screen
        return _Call(methods.send(place, posted), screen)

    def _done(self, slot: Slot, call: _Call) -> None:
        if call.screen:
            slot.digest = call.screen.digest
        else:
            slot.message_id = slot.digest = None
        self._slots.save(slot)

    def _sent(self, slot: Slot, call: _Call, message: SentMessage) -> None:
        assert call.screen
        message_id = message.message_id
        if call.invitation:
            self._gate.server_has_ephemeral = message.ephemeral_message_id is not None
            if message.ephemeral_message_id is None:
                log.warning("this Bot API server has no ephemeral messages: hands go in private")
                self._delete(slot.key.table_id, slot.place, message_id, None)
                raise Fault(NotImplementedError("ephemeral messages"), Trouble.REFUSED)
            message_id = message.ephemeral_message_id
        self._take_message(slot, call.screen, message_id, call.invitation)

    def _take_message(
        self, slot: Slot, screen: Screen, message_id: int, invitation: Invitation | None
    ) -> None:
        if invitation:
            invitation.settle(sent=True)
            if slot.invitation is invitation:
                slot.invitation = None
        if lost := slot.lost:
            self._gate.copies.add(slot.place.chat_id, slot.receiver_id, lost)
            slot.lost, lost.kept_id = None, message_id
            lost.wake()
        replaced, slot.message_id = slot.message_id, message_id
        slot.digest, slot.post_anew, slot.buried = screen.digest, False, False
        slot.occasion = max(slot.occasion, screen.occasion)
        self._posted(slot)
        if replaced is not None and replaced != message_id:  # an ephemeral id may be used again
            self._delete(slot.key.table_id, slot.place, replaced, slot.receiver_id)

    def _recover(self, slot: Slot, call: _Call, fault: Fault) -> None:
        """Update the slot by what the fault says, and raise it unless that deals with it."""
        trouble = fault.trouble
        if trouble is Trouble.FLAKY and not call.is_send:
            slot.digest = None
            self._slots.save(slot)
        elif fault.may_have_arrived and call.screen and slot.needs_posting:
            slot.lost = slot.lost or LostSends(self._gate.wall_clock)
            slot.lost.add(call.screen, fault.seconds_taken)
        if fault.is_temporary:
            raise fault
        if slot.lost and trouble is not Trouble.UNCHANGED:  # the earlier message is of no more use
            slot.lost.try_at_once()
        if trouble is Trouble.UNCHANGED or not call.screen:  # what cannot be deleted stays
            self._done(slot, call)
        elif isinstance(call.method, SendPhoto) and trouble in (Trouble.MUTED, Trouble.REFUSED):
            slot.words_only = True
        elif trouble is Trouble.MESSAGE_GONE and slot.receiver_id is None:
            slot.message_id = slot.digest = None
            if slot.intent is Intent.LEAVE:
                slot.wanted = None
            self._slots.save(slot)
        elif trouble is Trouble.REFUSED and isinstance(call.method, EditMessageText):
            slot.post_anew = True  # the refusal may concern that message rather than the chat
        elif slot.invitation not in (None, call.invitation):
            return  # a newer tap gives a new chance
        elif call.invitation and slot.message_id is not None:
            call.invitation.settle(sent=False)
            slot.invitation = None  # the earlier copy goes on being kept up
        else:
            raise fault
