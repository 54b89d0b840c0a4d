"""Brings one message up to date, whatever Telegram answers."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from aiogram.methods import EditMessageText, SendMessage, SendPhoto, TelegramMethod

from bot.telegram.delivery import methods
from bot.telegram.delivery.faults import Fault, Trouble, backoff
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.inquiries import probe
from bot.telegram.delivery.lost_sends import LostSends
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.slot import Fate, Invitation, Slot
from bot.telegram.messages import Screen
from bot.telegram.session import SentMessage

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Errand:
    method: TelegramMethod[Any]
    screen: Screen | None  # None for a deletion
    invitation: Invitation | None = None

    @property
    def is_send(self) -> bool:
        return isinstance(self.method, SendMessage | SendPhoto)


@dataclass(frozen=True)
class Reports:
    """What a courier tells the board."""

    changed: Callable[[Slot], None]
    posted: Callable[[Slot], None]
    litter: Callable[[Slot, int, int | None], None]  # a message, and its receiver, to delete


class Courier:
    def __init__(
        self, gate: RateGate, reports: Reports, people_at: Callable[[int], Sequence[int]]
    ) -> None:
        self._people_at = people_at
        self._gate = gate
        self._reports = reports

    async def deliver(self, slot: Slot) -> Fault | None:
        """Work until the slot has nothing left to do, or return the fault that stops it."""
        pauses = backoff()
        while slot.has_work:
            try:
                if not await self._is_ready(slot):
                    continue
                await self._one_call(slot)
                pauses = backoff()
            except Fault as fault:
                if fault.trouble is Trouble.FLAKY:
                    log.warning("table %d: %s: %s", slot.key.table_id, slot.key.kind, fault)
                    await asyncio.sleep(next(pauses))
                elif fault.trouble is not Trouble.FLOOD:  # the gate waits that one out
                    return fault
        return None

    def adopt(self, slot: Slot, screen: Screen, message_id: int) -> None:
        """Keep up a message that a tap has revealed, as if its send had been confirmed."""
        self._take_message(slot, screen, message_id, slot.invitation)
        if not screen.picture:
            slot.digest = None  # versions that differ only in their text cannot be told apart
            self._reports.changed(slot)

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

    async def _one_call(self, slot: Slot) -> None:
        errand: _Errand | None = None
        priority = slot.claim.priority

        def newest() -> TelegramMethod[Any] | None:
            nonlocal errand, priority
            # A version that comes while this call is in flight brings its own priority.
            priority, slot.claim.priority = slot.claim.priority, Priority.IDLE
            errand = self._errand(slot)
            slot.is_being_posted = errand is not None and errand.is_send
            return errand.method if errand else None

        chat_id, table_id, reader = slot.place.chat_id, slot.key.table_id, slot.key.user_id
        people = [reader] if reader else self._people_at(table_id)
        try:
            reply = await self._gate.call_in_turn(
                chat_id, slot.claim, newest, ephemeral=slot.receiver_id is not None, people=people
            )
        except Fault as fault:
            assert errand
            if slot.receiver_id and fault.trouble is Trouble.FLOOD and priority is Priority.ROUTINE:
                priority = Priority.IDLE  # it was routine while ephemeral calls seemed free
            slot.claim.hurry(priority)
            self._recover(slot, errand, fault)
            return
        finally:
            slot.is_being_posted = False
        if errand and errand.is_send:
            self._sent(slot, errand, reply)
            if errand.invitation and not slot.is_current:  # the cards follow the placeholder
                slot.claim.hurry(priority)
        elif errand:
            self._done(slot, errand)

    def _errand(self, slot: Slot) -> _Errand | None:
        place, receiver_id, screen = slot.place, slot.receiver_id, slot.wanted
        if not slot.has_work:
            return None
        if slot.fate is Fate.DELETE and slot.message_id is not None:
            return _Errand(methods.delete(place, receiver_id, slot.message_id), None)
        assert screen
        if not slot.may_be_posted:
            if slot.message_id is None or slot.is_current:
                return None
            return _Errand(methods.edit(place, receiver_id, slot.message_id, screen), screen)
        if slot.lost:
            screen = slot.lost.without_second_ring(screen)
        if receiver_id is not None and (invitation := slot.invitation):
            screen = screen if self._gate.server_whispers else invitation.placeholder
            whisper = methods.whisper(place, screen, Window(receiver_id, invitation.query_id))
            return _Errand(whisper, screen, invitation)
        if slot.message_id is not None and not slot.must_move:
            return _Errand(methods.edit(place, receiver_id, slot.message_id, screen), screen)
        if receiver_id is not None:  # only a tap can bring an ephemeral message back
            slot.wanted = None
            return None
        posted = replace(screen, picture=None) if slot.words_only else screen
        return _Errand(methods.send(place, posted), screen)

    def _done(self, slot: Slot, errand: _Errand) -> None:
        if errand.screen:
            slot.digest = errand.screen.digest
        else:
            slot.message_id = slot.digest = None
        self._reports.changed(slot)

    def _sent(self, slot: Slot, errand: _Errand, message: SentMessage) -> None:
        assert errand.screen
        message_id = message.message_id
        if errand.invitation:
            self._gate.server_whispers = message.ephemeral_message_id is not None
            if message.ephemeral_message_id is None:
                log.warning("this Bot API server has no ephemeral messages: hands go in private")
                self._reports.litter(slot, message_id, None)
                raise Fault(NotImplementedError("ephemeral messages"), Trouble.REFUSED)
            message_id = message.ephemeral_message_id
        self._take_message(slot, errand.screen, message_id, errand.invitation)

    def _take_message(
        self, slot: Slot, screen: Screen, message_id: int, invitation: Invitation | None
    ) -> None:
        if invitation:
            invitation.settle(sent=True)
            if slot.invitation is invitation:
                slot.invitation = None
        if lost := slot.lost:
            self._gate.copies.add(slot.place.chat_id, slot.receiver_id, lost, message_id)
            slot.lost = None
            lost.wake()
        replaced, slot.message_id = slot.message_id, message_id
        slot.digest, slot.post_anew, slot.buried = screen.digest, False, False
        slot.occasion = max(slot.occasion, screen.occasion)
        self._reports.posted(slot)
        if replaced is not None and replaced != message_id:  # an ephemeral id may be used again
            self._reports.litter(slot, replaced, slot.receiver_id)

    def _recover(self, slot: Slot, errand: _Errand, fault: Fault) -> None:
        """Take in what a fault says about the message. Raises it unless that settles the matter."""
        trouble = fault.trouble
        if trouble is Trouble.FLAKY and not errand.is_send:
            slot.digest = None
            self._reports.changed(slot)
        elif fault.may_have_arrived and errand.screen and slot.needs_posting:
            slot.lost = slot.lost or LostSends(self._gate.wall_clock)
            slot.lost.add(errand.screen, fault.seconds_taken)
        if trouble in (Trouble.FLAKY, Trouble.FLOOD):
            raise fault
        if slot.lost and trouble is not Trouble.UNCHANGED:  # the earlier message is of no more use
            slot.lost.try_at_once()
        if trouble is Trouble.UNCHANGED or not errand.screen:  # what cannot be deleted stays
            self._done(slot, errand)
        elif isinstance(errand.method, SendPhoto) and trouble in (Trouble.MUTED, Trouble.REFUSED):
            slot.words_only = True
        elif trouble is Trouble.MESSAGE_GONE and slot.receiver_id is None:
            slot.message_id = slot.digest = None
            if slot.fate is Fate.LEAVE:
                slot.wanted = None
            self._reports.changed(slot)
        elif trouble is Trouble.REFUSED and isinstance(errand.method, EditMessageText):
            slot.post_anew = True  # the refusal may concern that message rather than the chat
        elif slot.invitation not in (None, errand.invitation):
            return  # a newer tap gives a new chance
        elif errand.invitation and slot.message_id is not None:
            errand.invitation.settle(sent=False)
            slot.invitation = None  # the earlier copy goes on being kept up
        else:
            raise fault
