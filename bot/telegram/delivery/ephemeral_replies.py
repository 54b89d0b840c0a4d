"""Sends replies in a group that only their asker sees.

Nobody knows whether Telegram takes a long one, or a second one to the same request. Both are
tried, and what it refuses waits behind a button, whose tap lets the bot send again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

from bot.platform.recent import Recent
from bot.platform.tasks import now
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.gate import RateGate
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.one_off import Sent, change_one_off, send_one_off
from bot.telegram.delivery.persist import ANSWER_SECONDS
from bot.telegram.delivery.priority import Priority
from bot.ui.screens import Choice, Screen
from bot.ui.wording.markup import pages

PROMPT_CALLS_A_MINUTE = 4  # in each group; the rest take what the table leaves of the allowance
CONTINUATIONS_KEPT = 1000

MoreButton = Callable[[int, Screen], Choice]
"""Makes the button for the continuation with this number, which begins with this screen."""


class EphemeralReplies:
    def __init__(self, gate: RateGate) -> None:
        self._gate = gate
        self._long_is_refused = False
        self._second_is_refused = {"after a tap": False, "after a command": False}
        self._continuations: dict[tuple[int, int], Sequence[Screen]] = {}  # by user and number
        self._numbers = count(1)
        self._prompt_calls = Recent(60)  # holds the chat's id for each

    def continuation(self, user_id: int, number: int) -> Sequence[Screen]:
        """Return the screens behind a "more" button, or none if they have been forgotten."""
        return self._continuations.get((user_id, number), ())

    async def send(
        self, place: Place, screens: Sequence[Screen], window: Window, more: MoreButton
    ) -> Sequence[Screen]:
        """Send the screens. Return those that the asker can neither see nor reach by a button."""
        deadline = now() + ANSWER_SECONDS
        occasion = "after a tap" if window.query_id else "after a command"
        in_pages, last = self._long_is_refused, None
        while screens:
            first, *rest = [*_paged(screens[0]), *screens[1:]] if in_pages else screens
            only_one = self._second_is_refused[occasion]
            shown = self._continued(first, rest, window, more) if rest and only_one else first
            message, may_have_arrived = await self._send(place, shown, window, deadline)
            if message:
                self._long_is_refused |= in_pages
                self._gate.server_has_ephemeral = message.ephemeral_message_id is not None
                screens, last = [] if only_one else rest, (shown, message.ephemeral_message_id)
            elif may_have_arrived:  # so a refusal of the repeat tells nothing about Telegram
                break
            elif not in_pages and len(_paged(first)) > 1:
                in_pages = True
            elif last and last[1]:
                self._second_is_refused[occasion] |= now() < deadline
                continued = self._continued(last[0], screens, window, more)
                edit = methods.edit_ephemeral_keyboard(place, window.user_id, last[1], continued)
                priority, people = self._priority(place.chat_id), [window.user_id]
                is_done = await change_one_off(
                    self._gate, place.chat_id, edit, priority, ANSWER_SECONDS, people
                )
                return [] if is_done else screens
            else:
                break
        return screens

    def _continued(
        self, screen: Screen, rest: Sequence[Screen], window: Window, more: MoreButton
    ) -> Screen:
        number = next(self._numbers)
        self._continuations[window.user_id, number] = rest
        if len(self._continuations) > CONTINUATIONS_KEPT:
            del self._continuations[next(iter(self._continuations))]
        return replace(screen, keyboard=(*screen.keyboard, (more(number, rest[0]),)))

    async def _send(self, place: Place, screen: Screen, window: Window, deadline: float) -> Sent:
        """Send one screen within the group's allowance, in case ephemeral messages count."""
        if (seconds := deadline - now()) <= 0:
            return Sent(None, may_have_arrived=False)
        priority, people = self._priority(place.chat_id), [window.user_id]
        sent = await send_one_off(
            self._gate, place, screen, priority, seconds, people=people, window=window
        )
        if not sent.may_have_arrived and screen.picture:
            return await self._send(place, replace(screen, picture=None), window, deadline)
        return sent

    def _priority(self, chat_id: int) -> Priority:
        if self._prompt_calls.values().count(chat_id) >= PROMPT_CALLS_A_MINUTE:
            return Priority.SPARE
        self._prompt_calls.add(chat_id)
        return Priority.SOON


def _paged(screen: Screen) -> list[Screen]:
    *earlier, last = pages(screen.html)
    return [
        *(Screen(html, only_for=screen.only_for) for html in earlier),
        replace(screen, html=last),
    ]
