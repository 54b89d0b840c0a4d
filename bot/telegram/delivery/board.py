"""Every message that is kept up to date. Only the newest version of each is ever sent."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from bot.runtime.tasks import Tasks, now
from bot.storage.database import Database
from bot.storage.memos import Memos
from bot.storage.screens import Posted, ScreenKey, delete_screen, save_screen
from bot.tables.venue import Place
from bot.telegram.delivery.courier import Courier, Reports
from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.lost_sends import Address, TappedMessage
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.shelf import Shelf
from bot.telegram.delivery.slot import Fate, Invitation, Slot
from bot.telegram.messages import Screen, is_private
from bot.telegram.session import UNKNOWN_ID

LITTER = "litter"
# A tap may come 150 s late, and then shows its message as it was before it became a summary.
LEFT_REMEMBERED_SECONDS = 600
DELETED_REMEMBERED = 5000  # messages: more than can be deleted in those 150 s


class MessageBoard:
    def __init__(self, gate: RateGate, database: Database, memos: Memos, tasks: Tasks) -> None:
        self._memos = memos
        self._gate = gate
        self._database = database
        self._tasks = tasks
        reports = Reports(self._changed, self._posted, self._litter)
        self._courier = Courier(gate, reports, lambda table_id: self.people_at(table_id))
        self.people_at: Callable[[int], Sequence[int]] = lambda table_id: ()
        self._shelf = Shelf(database, tasks)
        self._deleted: deque[Address] = deque(maxlen=DELETED_REMEMBERED)
        # Told when a screen has been delivered, or has left the board.
        self.on_settled: Callable[[ScreenKey], None] = lambda key: None
        # Told when a screen has become a new message.
        self.on_posted: Callable[[ScreenKey, Place], None] = lambda key, place: None
        # Told when a screen cannot be delivered. It is tried again only if it is shown again.
        self.on_fault: Callable[[ScreenKey, Place, Fault], None] = lambda key, place, fault: None

    async def load(self) -> None:
        await asyncio.gather(self._shelf.load(), self._gate.load())

    def keys(self, table_id: int) -> list[ScreenKey]:
        return list(self._shelf.of(table_id))

    def __contains__(self, key: ScreenKey) -> bool:
        return self._find(key) is not None

    def message_id(self, key: ScreenKey) -> int | None:
        slot = self._find(key)
        return slot.message_id if slot else None

    def is_posted(self, key: ScreenKey) -> bool:
        return self.message_id(key) is not None

    def knows(self, table_id: int, address: Address) -> bool:
        """Whether that message is on the board, or lately was."""
        ids = address.message_id, UNKNOWN_ID
        return (
            any(slot.message_id in ids for slot in self._slots_beside(table_id, address))
            or self._memos.was_kept(_left(table_id, address.receiver_id, address.message_id))
            or address in self._deleted
        )

    def is_posting(self, table_id: int, address: Address) -> bool:
        """Whether that message may be one whose send is yet to be confirmed."""
        return any(slot.is_being_posted for slot in self._slots_beside(table_id, address))

    def has_another(self, table_id: int, address: Address) -> bool:
        """Whether the table keeps up some other message for the same readers."""
        slots = self._slots_beside(table_id, address)
        return any(slot.fate is Fate.KEEP and slot.message_id is not None for slot in slots)

    def adopt(self, table_id: int, tapped: TappedMessage) -> bool:
        """Keep the message up, if it is the one that a screen is still trying to post."""
        for slot in self._slots_beside(table_id, tapped.address):
            if slot.lost and slot.busy and (screen := slot.lost.screen_of(tapped)):
                self._courier.adopt(slot, screen, tapped.address.message_id)
                return True
        return False

    def discard(self, table_id: int, address: Address) -> None:
        """Delete a stray copy of one of a table's messages. Table 0 stands for none."""
        for slot in self._slots_beside(table_id, address):
            if slot.lost:  # its readers must not be left with no copy at all
                slot.lost.try_at_once()
        self._delete(table_id, Place(address.chat_id), address.message_id, address.receiver_id)

    def is_current(self, key: ScreenKey) -> bool:
        slot = self._find(key)
        return slot is None or slot.is_current

    def is_busy(self, table_id: int) -> bool:
        return self._shelf.is_busy(table_id)

    def show(self, key: ScreenKey, place: Place, screen: Screen, priority: Priority) -> None:
        """Post the screen, or edit its message to show it."""
        slot = self._find(key)
        if not slot or slot.place != place:
            slot = self._add(Slot(key, place))
        self._want(slot, screen, Fate.KEEP, priority)

    def update(self, key: ScreenKey, screen: Screen, priority: Priority) -> None:
        """Like `show`, for an ephemeral message, which only `invite` can put on the board."""
        if slot := self._find(key):
            self._want(slot, screen, Fate.KEEP, priority)

    def finish(self, key: ScreenKey, screen: Screen, priority: Priority) -> None:
        """Show a last screen, and leave the message in its chat."""
        if slot := self._find(key):
            self._want(slot, screen, Fate.LEAVE, priority)

    def let_go(self, key: ScreenKey) -> None:
        """Leave the message as it is."""
        if slot := self._find(key):
            self._drop(slot)

    def remove(self, key: ScreenKey) -> None:
        if slot := self._find(key):
            if slot.message_id is not None and slot.fate is not Fate.DELETE:
                self._deleted.append(Address(slot.place.chat_id, slot.receiver_id, slot.message_id))
            priority = Priority.SOON if slot.receiver_id is None else Priority.SPARE
            self._want(slot, None, Fate.DELETE, priority)

    def invite(self, key: ScreenKey, place: Place, invitation: Invitation) -> None:
        """Have the next `update` sent as a new ephemeral message to the key's user."""
        if self._gate.server_whispers is False:
            invitation.settle(sent=False)
            return
        slot = self._find(key)
        if not slot or slot.place != place:
            slot = self._add(Slot(key, place, receiver_id=key.user_id))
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
        """Have the next version sent even if it is the same: the last may have been lost."""
        if (slot := self._find(key)) and not slot.busy:
            slot.digest = None

    def bring_down(self, key: ScreenKey, *, at_once: bool = False) -> float:
        """Have the next version posted at the end of the chat, or say how long that must wait."""
        slot = self._find(key)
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
        """Another message has come below this one."""
        if (slot := self._find(key)) and slot.message_id is not None and not slot.buried:
            slot.buried = True
            self._changed(slot)

    def hand_over(self, old: ScreenKey, new: ScreenKey) -> None:
        """Let a screen go on in the message of another."""
        if (slot := self._find(old)) and slot.fate is Fate.KEEP and new not in self:
            self._shelf.remove(old)
            slot.key = new
            self._shelf.add(slot)
            self._database.note(old, delete_screen(old))
            self._changed(slot)

    def doubt_server(self) -> None:
        """The Bot API server is out of reach, and may come back as one of another version."""
        self._gate.is_in_doubt = True
        self._gate.server_whispers = None

    def drop_chat(self, table_id: int, chat_id: int) -> None:
        """Forget a table's messages in a chat whose message ids have become void."""
        for slot in list(self._shelf.of(table_id).values()):
            if slot.place.chat_id == chat_id:
                self._drop(slot)

    def _find(self, key: ScreenKey) -> Slot | None:
        return self._shelf.of(key.table_id).get(key)

    def _slots_beside(self, table_id: int, address: Address) -> list[Slot]:
        """Return the table's slots that are in the same chat, and for the same readers."""
        slots = self._shelf.of(table_id).values()
        return [slot for slot in slots if (slot.place.chat_id, slot.receiver_id) == address[:2]]

    def _add(self, slot: Slot) -> Slot:
        if replaced := self._find(slot.key):
            self._drop(replaced)
        self._shelf.add(slot)
        return slot

    def _drop(self, slot: Slot) -> None:
        if slot.invitation:
            slot.invitation.settle(sent=False)
        slot.wanted, slot.fate = None, Fate.LEAVE
        if slot.lost:
            slot.lost.wake()
        if self._find(slot.key) is slot:
            if slot.message_id is not None and slot.key.kind != LITTER:
                memo = _left(slot.key.table_id, slot.receiver_id, slot.message_id)
                self._memos.keep(memo, LEFT_REMEMBERED_SECONDS)
            self._shelf.remove(slot.key)
            self._database.note(slot.key, delete_screen(slot.key))
            asyncio.get_running_loop().call_soon(self.on_settled, slot.key)

    def _want(self, slot: Slot, screen: Screen | None, fate: Fate, priority: Priority) -> None:
        slot.wanted, slot.fate = screen, fate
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
            fault = await self._courier.deliver(slot)
        finally:
            slot.busy = False
        on_board = self._find(slot.key) is slot
        if fault and slot.receiver_id is not None:
            self._drop(slot)
        self._rest(slot)
        if fault and on_board:
            self.on_fault(slot.key, slot.place, fault)
        elif on_board:
            self.on_settled(slot.key)

    def _rest(self, slot: Slot) -> None:
        slot.rest()
        if slot.fate is not Fate.KEEP:
            self._drop(slot)

    def _changed(self, slot: Slot) -> None:
        if self._find(slot.key) is not slot:
            return
        if slot.message_id is None:
            self._database.note(slot.key, delete_screen(slot.key))
        else:
            chat_id, thread_id, post_id = slot.place
            posted = Posted(
                chat_id,
                thread_id,
                slot.receiver_id,
                slot.message_id,
                slot.digest,
                post_id,
                slot.occasion,
                slot.buried,
            )
            self._database.note(slot.key, save_screen(slot.key, posted))

    def _posted(self, slot: Slot) -> None:
        if slot.receiver_id is not None:
            # Telegram has reused the id, so the message that had it is gone: do not delete this.
            reused = ScreenKey(slot.key.table_id, LITTER, slot.message_id or 0, slot.receiver_id)
            if litter := self._find(reused):
                self._drop(litter)
        self._changed(slot)
        self._database.flush()  # a restart that did not know the message would post it again
        self.on_posted(slot.key, slot.place)

    def _litter(self, slot: Slot, message_id: int, receiver_id: int | None) -> None:
        self._delete(slot.key.table_id, slot.place, message_id, receiver_id)

    def _delete(
        self, table_id: int, place: Place, message_id: int, receiver_id: int | None
    ) -> None:
        owner = receiver_id or (place.chat_id if is_private(place.chat_id) else 0)
        key = ScreenKey(table_id, LITTER, message_id, owner)
        self._changed(self._add(Slot(key, place, receiver_id, message_id)))
        self.remove(key)


def _left(table_id: int, receiver_id: int | None, message_id: int) -> str:
    """Name the memo of a message that has left the board and stays in its chat."""
    return f"table {table_id} has left {'ephemeral ' if receiver_id else ''}message {message_id}"
