"""Keeps messages up to date with their screens, sending only the newest version of each."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from bot.platform.events import Event
from bot.platform.storage.database import Database
from bot.platform.storage.memos import Memos
from bot.platform.tasks import Tasks, now
from bot.tables.venue import Place, is_private
from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.lost_sends import Address, TappedMessage
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.sender import MessageSender
from bot.telegram.delivery.slot import Intent, Invitation, Slot
from bot.telegram.delivery.slot_cache import SlotCache
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.session import UNKNOWN_ID
from bot.ui.screens import Screen

LITTER = "litter"  # the kind of key under which a message waits to be deleted
# A tap may come 150 s late, and then shows its message as it was before it became a summary.
LEFT_REMEMBERED_SECONDS = 600
DELETED_REMEMBERED = 5000  # more messages than can be deleted in those 150 s


class MessageBoard:
    def __init__(
        self,
        gate: RateGate,
        database: Database,
        memos: Memos,
        tasks: Tasks,
        people_at: Callable[[int], Sequence[int]],
    ) -> None:
        self._memos = memos
        self._gate = gate
        self._database = database
        self._tasks = tasks
        self._slots = SlotCache(database, tasks)
        self._sender = MessageSender(gate, self._slots, self._posted, self._delete, people_at)
        self._deleted: deque[Address] = deque(maxlen=DELETED_REMEMBERED)
        # Told when a screen has been delivered, or has left the board.
        self.settled = Event[ScreenKey]()
        # Told when a screen has become a new message.
        self.posted = Event[ScreenKey, Place]()
        # Told when a screen cannot be delivered. It is tried again only if it is shown again.
        self.failed = Event[ScreenKey, Place, Fault]()

    async def load(self) -> None:
        await asyncio.gather(self._slots.load(), self._gate.load())

    def keys(self, table_id: int) -> list[ScreenKey]:
        return list(self._slots.of(table_id))

    def __contains__(self, key: ScreenKey) -> bool:
        return self._slots.get(key) is not None

    def message_id(self, key: ScreenKey) -> int | None:
        slot = self._slots.get(key)
        return slot.message_id if slot else None

    def is_posted(self, key: ScreenKey) -> bool:
        return self.message_id(key) is not None

    def knows(self, table_id: int, address: Address) -> bool:
        """Tell whether that message is on the board, or was until lately."""
        ids = address.message_id, UNKNOWN_ID
        return (
            any(slot.message_id in ids for slot in self._slots_seen_by(table_id, address))
            or self._memos.was_kept(_left_memo(table_id, address.receiver_id, address.message_id))
            or address in self._deleted
        )

    def is_posting(self, table_id: int, address: Address) -> bool:
        """Tell whether that message may come from a send that is yet to be confirmed."""
        return any(slot.is_being_posted for slot in self._slots_seen_by(table_id, address))

    def has_another(self, table_id: int, address: Address) -> bool:
        """Tell whether the table keeps another message up to date for the same readers."""
        slots = self._slots_seen_by(table_id, address)
        return any(slot.intent is Intent.KEEP and slot.message_id is not None for slot in slots)

    def adopt(self, table_id: int, tapped: TappedMessage) -> bool:
        """Keep the tapped message up to date, if it comes from a send whose reply was lost."""
        for slot in self._slots_seen_by(table_id, tapped.address):
            if slot.lost and slot.busy and (screen := slot.lost.screen_of(tapped)):
                self._sender.adopt(slot, screen, tapped.address.message_id)
                return True
        return False

    def discard(self, table_id: int, address: Address) -> None:
        """Delete a stray copy of a message. `table_id` is 0 if it belongs to no table."""
        for slot in self._slots_seen_by(table_id, address):
            if slot.lost:  # its readers must not be left with no copy at all
                slot.lost.try_at_once()
        self._delete(table_id, Place(address.chat_id), address.message_id, address.receiver_id)

    def is_current(self, key: ScreenKey) -> bool:
        slot = self._slots.get(key)
        return slot is None or slot.is_current

    def is_busy(self, table_id: int) -> bool:
        return self._slots.is_busy(table_id)

    def show(self, key: ScreenKey, place: Place, screen: Screen, priority: Priority) -> None:
        """Post the screen, or edit its message to show it."""
        self._want(self._slot_at(key, place), screen, Intent.KEEP, priority)

    def update(self, key: ScreenKey, screen: Screen, priority: Priority) -> None:
        """Show the screen only if its key is on the board, as `invite` puts an ephemeral one."""
        if slot := self._slots.get(key):
            self._want(slot, screen, Intent.KEEP, priority)

    def finish(self, key: ScreenKey, screen: Screen, priority: Priority) -> None:
        """Show a last screen, and leave the message in its chat."""
        if slot := self._slots.get(key):
            self._want(slot, screen, Intent.LEAVE, priority)

    def let_go(self, key: ScreenKey) -> None:
        """Stop updating the message, and leave it in its chat as it is."""
        if slot := self._slots.get(key):
            self._drop(slot)

    def remove(self, key: ScreenKey) -> None:
        if slot := self._slots.get(key):
            if slot.message_id is not None and slot.intent is not Intent.DELETE:
                self._deleted.append(Address(slot.place.chat_id, slot.receiver_id, slot.message_id))
            priority = Priority.SOON if slot.receiver_id is None else Priority.SPARE
            self._want(slot, None, Intent.DELETE, priority)

    def invite(self, key: ScreenKey, place: Place, invitation: Invitation) -> None:
        """Have the next `update` sent as a new ephemeral message to the key's user."""
        if self._gate.server_has_ephemeral is False:
            invitation.settle(sent=False)
            return
        slot = self._slot_at(key, place, receiver_id=key.user_id)
        if slot.invitation:
            slot.invitation.settle(sent=True)  # a double tap: one message will serve both
        slot.invitation = invitation
        if slot.lost:
            slot.lost.try_at_once()
        # Only the first of a burst of taps may jump the queue: one in 10 s under the real limits.
        if now() >= slot.next_repost_at:
            slot.next_repost_at = now() + self._gate.repeat_seconds / 3
            slot.claim.hurry(Priority.NOW)
        slot.claim.hurry(Priority.SOON)

    def doubt(self, key: ScreenKey) -> None:
        """Have the next version sent even if it is the same, since the last may have been lost."""
        if (slot := self._slots.get(key)) and not slot.busy:
            slot.digest = None

    def bring_down(self, key: ScreenKey, *, at_once: bool = False) -> float:
        """Have the next version posted at the end of the chat, or return the seconds to wait."""
        slot = self._slots.get(key)
        if slot and slot.lost:
            slot.lost.try_at_once()
        if not slot or slot.message_id is None:
            return 0
        if not is_private(slot.place.chat_id) and not at_once:
            if now() < slot.next_repost_at:
                return slot.next_repost_at - now()
            slot.next_repost_at = now() + self._gate.repeat_seconds
        slot.post_anew = True
        return 0

    def bury(self, key: ScreenKey) -> None:
        """Note that another message has been posted below this one."""
        if (slot := self._slots.get(key)) and slot.message_id is not None and not slot.buried:
            slot.buried = True
            self._slots.save(slot)

    def hand_over(self, old: ScreenKey, new: ScreenKey) -> None:
        """Give one screen's message to another screen, which will edit it instead of posting."""
        if (slot := self._slots.get(old)) and slot.intent is Intent.KEEP and new not in self:
            self._slots.remove(old)
            slot.key = new
            self._slots.add(slot)
            self._slots.save(slot)

    def doubt_server(self) -> None:
        """Forget what is known of the Bot API server, which may come back in another version."""
        self._gate.is_in_doubt = True
        self._gate.server_has_ephemeral = None

    def drop_chat(self, table_id: int, chat_id: int) -> None:
        """Forget a table's messages in a chat whose message ids have become void."""
        for slot in list(self._slots.of(table_id).values()):
            if slot.place.chat_id == chat_id:
                self._drop(slot)

    def _slots_seen_by(self, table_id: int, address: Address) -> list[Slot]:
        """Return the table's slots that are in the same chat, and for the same readers."""
        slots = self._slots.of(table_id).values()
        return [slot for slot in slots if (slot.place.chat_id, slot.receiver_id) == address[:2]]

    def _slot_at(self, key: ScreenKey, place: Place, receiver_id: int | None = None) -> Slot:
        slot = self._slots.get(key)
        return slot if slot and slot.place == place else self._add(Slot(key, place, receiver_id))

    def _add(self, slot: Slot) -> Slot:
        if replaced := self._slots.get(slot.key):
            self._drop(replaced)
        self._slots.add(slot)
        return slot

    def _drop(self, slot: Slot) -> None:
        if slot.invitation:
            slot.invitation.settle(sent=False)
        slot.wanted, slot.intent = None, Intent.LEAVE
        if slot.lost:
            slot.lost.wake()
        if self._slots.get(slot.key) is slot:
            if slot.message_id is not None and slot.key.kind != LITTER:
                memo = _left_memo(slot.key.table_id, slot.receiver_id, slot.message_id)
                self._memos.keep(memo, LEFT_REMEMBERED_SECONDS)
            self._slots.remove(slot.key)
            asyncio.get_running_loop().call_soon(self.settled.emit, slot.key)

    def _want(self, slot: Slot, screen: Screen | None, intent: Intent, priority: Priority) -> None:
        slot.wanted, slot.intent = screen, intent
        if slot.has_work or slot.busy:
            slot.claim.hurry(priority)
        if slot.busy:
            if slot.lost:
                slot.lost.wake()
            return
        if slot.has_work:
            slot.busy = True
            self._tasks.spawn(self._work(slot), f"table {slot.key.table_id}: {slot.key.kind}")
        else:
            self._rest(slot)

    async def _work(self, slot: Slot) -> None:
        try:
            fault = await self._sender.deliver(slot)
        finally:
            slot.busy = False
        on_board = self._slots.get(slot.key) is slot
        if fault and slot.receiver_id is not None:
            self._drop(slot)
        self._rest(slot)
        if fault and on_board:
            self.failed.emit(slot.key, slot.place, fault)
        elif on_board:
            self.settled.emit(slot.key)

    def _rest(self, slot: Slot) -> None:
        slot.wanted, slot.post_anew, slot.claim.priority = None, False, Priority.IDLE
        if slot.intent is not Intent.KEEP:
            self._drop(slot)

    def _posted(self, slot: Slot) -> None:
        if slot.receiver_id is not None:
            # Telegram has reused the id, so the message that had it is gone: do not delete this.
            reused = ScreenKey(slot.key.table_id, LITTER, slot.message_id or 0, slot.receiver_id)
            if litter := self._slots.get(reused):
                self._drop(litter)
        self._slots.save(slot)
        self._database.flush()  # a restart that did not know the message would post it again
        self.posted.emit(slot.key, slot.place)

    def _delete(
        self, table_id: int, place: Place, message_id: int, receiver_id: int | None
    ) -> None:
        owner = receiver_id or (place.chat_id if is_private(place.chat_id) else 0)
        key = ScreenKey(table_id, LITTER, message_id, owner)
        self._slots.save(self._add(Slot(key, place, receiver_id, message_id)))
        self.remove(key)


def _left_memo(table_id: int, receiver_id: int | None, message_id: int) -> str:
    """Name the memo of a message that has left the board and stays in its chat."""
    return f"table {table_id} has left {'ephemeral ' if receiver_id else ''}message {message_id}"
