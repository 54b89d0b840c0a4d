"""The queue as players see it: who is next, and the calls to a seat."""

from collections.abc import Iterator

from bot.features.queue.commands import JoinQueue, LeaveQueue
from bot.tables.people import Waiting
from bot.tables.table import Closure
from bot.ui.narration.narrator import Narrator, mention
from bot.ui.screens import Choice, Screen, keyboard
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.texts import paragraphs

VIEWS = Views()


@VIEWS.choices(Section.QUEUE)
def joining(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer to join the queue. Leaving is another button, so a double tap cannot undo itself."""
    table = viewer.table
    if not table.view or not table.has_queue or _is_called(viewer):
        return
    # Anyone new to a group could join an empty queue, so that needs no trying out.
    is_sure = viewer.reader is None and not table.queue and not table.closed
    offer = viewer.choice if is_sure else viewer.offer
    yield offer(viewer.texts("button-next-up"), JoinQueue(table_number=str(table.number)))
    if table.queue:
        is_winner = viewer.own_seat is not None and viewer.own_seat not in table.vacancies
        yield viewer.key("skip" if is_winner else "unqueue", LeaveQueue())


@VIEWS.choices(Section.CALLED)
def answers(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    is_anyone_called = table.awaited_winners or any(w.is_awaited for w in table.queue)
    if _is_called(viewer) or (viewer.reader is None and is_anyone_called):
        yield viewer.key("sit", JoinQueue(is_answer=True), "primary")
        yield viewer.key("skip", LeaveQueue())


@VIEWS.choices(Section.LATER)
def joining_later(viewer: Viewer) -> Iterator[Choice]:
    if viewer.table.has_queue:
        command = JoinQueue(table_number=str(viewer.table.number))
        yield viewer.choice(viewer.texts("button-next-up"), command)


@VIEWS.lines(Section.QUEUE)
def queue_lines(viewer: Viewer) -> list[str]:
    """Name those who are waiting. In the chat, those who are called have their own message."""
    waiting = [own for own in viewer.table.queue if viewer.is_on_page or not own.called]
    return [_listed(viewer, "queue-line", waiting)]


@VIEWS.lines(Section.NEXT)
def what_next(viewer: Viewer) -> list[str]:
    if viewer.table.closed:
        return [short_line(viewer) if viewer.table.is_finished else stranded_line(viewer)]
    return [queue_is_up_line(viewer)] if viewer.table.vacancies else []


def to_the_queue(viewer: Viewer, time: str) -> Screen:
    texts, queue, seats = viewer.texts, viewer.table.queue, viewer.table.vacancies
    winners = viewer.table.awaited_winners
    staying = [viewer.name(n) for n in range(viewer.rules.players) if n not in (*seats, *winners)]
    asked = viewer.listed([viewer.mention(seat) for seat in winners])
    awaited = [mention(w.person.id, viewer.name_of(w.person.id)) for w in queue if w.is_awaited]
    text = paragraphs(
        [viewer.heading(texts("queue-title"), "🔔")],
        [
            texts("queue-called", names=viewer.listed(awaited), time=time) if awaited else "",
            texts("queue-winners-called", names=asked, time=time) if winners else "",
            texts("queue-staying", names=viewer.listed(staying)) if staying else "",
            _listed(viewer, "queue-confirmed", [w for w in queue if w.confirmed]),
            texts("queue-has-room") if len(queue) < len(seats) else "".join(queue_lines(viewer)),
        ],
    )
    last_row = [next(iter(joining(viewer)), None), *viewer.choices(Section.LEAVING)]
    return Screen(text, keyboard(answers(viewer), last_row))


def to_one_in_the_queue(viewer: Viewer, waiting: Waiting, time: str) -> Screen:
    if not waiting.is_awaited:
        return _private_call(viewer, viewer.texts("toast-called"))
    return _private_call(viewer, viewer.texts("queue-called-you", time=time))


def to_a_winner(viewer: Viewer, time: str) -> Screen:
    return _private_call(viewer, viewer.texts("queue-called-winner", time=time))


def _private_call(viewer: Viewer, said: str) -> Screen:
    text = paragraphs([f"🔔 {viewer.table_name(with_chat=True)}"], [said])
    return Screen(text, keyboard(answers(viewer)))


def after_the_call(viewer: Viewer, user_id: int) -> Screen | None:
    """Return what a private call is left saying, or None for one whose hand is on its way."""
    table = viewer.table
    winner = next((s for s in table.seats if s and s.streak and s.person.id == user_id), None)
    if winner and not (winner.stays is False and (table.closed or table.vacancies)):
        return None
    if all(waiting.person.id != user_id for waiting in table.queue):
        said = viewer.texts("queue-winner-passed" if winner else "queue-passed")
        return Screen(viewer.signed(said, with_chat=True))
    return Screen(viewer.signed(short_line(viewer), with_chat=True)) if short_line(viewer) else None


def short_line(viewer: Viewer) -> str:
    """Say that the queue could not fill the table, if that is so."""
    is_short = viewer.table.closed is Closure.REPLACED and viewer.table.unclaimed
    return viewer.texts("queue-ran-out") if is_short else ""


def stranded_line(viewer: Viewer) -> str:
    """Tell the queue that its table has closed in mid-match."""
    names = ", ".join(mention(w.person.id, viewer.name_of(w.person.id)) for w in viewer.table.queue)
    return viewer.texts("queue-stranded", names=names) if names and viewer.own_seat is None else ""


def queue_is_up_line(narrator: Narrator) -> str:
    table, seat = narrator.table, narrator.own_seat
    if seat is None:
        who = "all"
    elif seat in table.vacancies:
        who = "invited" if table.unclaimed else "loser"
    else:
        who = "asked" if seat in table.awaited_winners else "winner"
    return narrator.texts("queue-is-up", who=who)


def _listed(viewer: Viewer, key: str, waiting: list[Waiting]) -> str:
    names = ", ".join(viewer.name_of(own.person.id) for own in waiting)
    return viewer.texts(key, names=names) if names else ""


def _is_called(viewer: Viewer) -> bool:
    table = viewer.table
    is_up = any(w.is_awaited and w.person.id == viewer.reader for w in table.queue)
    return is_up or viewer.own_seat in table.awaited_winners
