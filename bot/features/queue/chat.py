"""The queue in the chat: where its calls go, and the button that joins it."""

from collections.abc import Iterator

from bot.features.lobby.commands import Sit
from bot.features.parts import Parts
from bot.features.queue import views
from bot.features.queue.commands import JoinQueue
from bot.tables import queueing, waits
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.handlers.requests import Tap
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience, Layout, Leftover, Placed
from bot.ui.requests import handles
from bot.ui.screens import Screen, Toast
from bot.ui.sections import Viewer


def install(parts: Parts) -> None:
    parts.chat.presenter.layouts.append(QueueLayout())
    parts.chat.routes.add(Joining())


class QueueLayout(Layout):
    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if not queueing.is_changing_over(table):
            return

        def time(viewer: Viewer) -> str:
            return audience.time_to_answer(viewer.texts, waits.QUEUE_CALL_MINUTES)

        calls: dict[int, Screen] = {}  # by user
        for waiting in table.queue.waiting:
            key = keys.own_call_key(table, waiting.person.id)
            was_called = waiting.called and key in audience.board
            if waiting.in_private and (waiting.is_awaited or was_called):
                viewer = audience.onlooker(waiting.person.id)
                call = views.to_one_in_the_queue(viewer, waiting, time(viewer))
                calls[waiting.person.id] = audience.ringing_insistently(call, waiting.is_awaited)
        is_missed = any(w.is_awaited and not w.in_private for w in table.queue.waiting)
        for number in queueing.awaited_winners(table):
            seat, viewer = table.seats.at(number), audience.at(number)
            if seat.hand_in_private:
                calls[seat.person.id] = audience.ringing_insistently(
                    views.to_a_winner(viewer, time(viewer))
                )
            else:
                is_missed = True
        private = [
            Placed(keys.own_call_key(table, user_id), Place(user_id), call, Priority.NOW)
            for user_id, call in calls.items()
        ]
        public = views.to_the_queue(audience.public, time(audience.public))
        in_the_group = audience.ringing_insistently(public, is_missed)
        yield from audience.privately_first(private, in_the_group, Priority.NEWS)

    def leftover(self, audience: Audience, key: ScreenKey) -> Leftover | None:
        if key.kind != Kind.CALL or not key.user_id:
            return None
        last = views.after_the_call(audience.onlooker(key.user_id), key.user_id)
        return Leftover(last) if last else None


class Joining:
    @handles(JoinQueue)
    async def join(self, tap: Tap, command: JoinQueue) -> Toast:
        if tap.in_private and not tap.service.tables.find(tap.subject_id):
            raise Denied(Denial.CALL_PASSED)
        table, user_id = _table_or_its_successor(tap, command.table_number), tap.sender.id
        if not table.match:
            await tap.submit_to(table, Sit())
            return tap.say("seated")
        _, table = await tap.submit_to(table, command)
        for place, waiting in enumerate(table.queue.waiting, 1):
            if waiting.person.id == user_id:
                return tap.say("called" if waiting.confirmed else "queued", place=place)
        if any(seat.stays and seat.person.id == user_id for _, seat in table.seats.players()):
            return tap.say("called")
        raise Denied(Denial.PLAYING_ELSEWHERE)  # since they joined it


def _table_or_its_successor(tap: Tap, number: str) -> Table:
    """Return the tapped table or, since a score sheet outlives it, the next with its number."""
    here = tap.service.tables.in_chat(tap.chat_id)
    if all(table.id != tap.subject_id for table in here):
        for table in here:
            if table.number and str(table.number) == number:
                return table
    return tap.table
