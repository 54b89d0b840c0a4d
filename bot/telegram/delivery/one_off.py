"""Makes the calls for a message that is said once and not kept up to date."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from aiogram.methods import TelegramMethod

from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.allowance import Claim
from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.inquiries import probe
from bot.telegram.delivery.lost_sends import LostSends
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.persist import persist
from bot.telegram.delivery.priority import Priority
from bot.telegram.session import SentMessage
from bot.ui.screens import Screen

MOST_COPIES = 3


class Sent(NamedTuple):
    message: SentMessage | None  # None unless Telegram has confirmed the send
    may_have_arrived: bool


async def send_one_off(
    gate: RateGate,
    place: Place,
    screen: Screen,
    priority: Priority,
    seconds: float,
    *,
    people: Sequence[int] = (),
    window: Window | None = None,
) -> Sent:
    """Try for so many seconds to send the screen. With a window, it is sent as ephemeral."""
    lost, claim = LostSends(gate.wall_clock), Claim(priority)

    async def try_once() -> object:
        if lost.count >= MOST_COPIES:
            return None
        if lost.is_pausing:
            await gate.pause_after(lost)
        if lost.count or gate.is_in_doubt:
            await probe(gate, place.chat_id)
        shown = lost.without_second_ring(screen)
        method = (
            methods.send_ephemeral(place, shown, window) if window else methods.send(place, shown)
        )
        try:
            return await gate.call_in_turn(place.chat_id, claim, lambda: method, people=people)
        except Fault as fault:
            if fault.may_have_arrived:
                lost.add(screen, fault.seconds_taken)
            raise

    message: SentMessage | None = await persist(try_once, seconds)
    if lost.count:
        lost.kept_id = (message.ephemeral_message_id or message.message_id) if message else None
        gate.copies.add(place.chat_id, window.user_id if window else None, lost)
    return Sent(message, message is not None or lost.count > 0)


async def change_one_off(
    gate: RateGate,
    chat_id: int,
    method: TelegramMethod[Any],
    priority: Priority,
    seconds: float,
    people: Sequence[int] = (),
) -> bool:
    """Try for so many seconds to make an edit or a deletion, which is harmless to repeat."""
    call = partial(gate.call_in_turn, chat_id, Claim(priority), lambda: method, people=people)
    return bool(await persist(call, seconds))
