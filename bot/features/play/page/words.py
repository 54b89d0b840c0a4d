"""What is said at the table: the prompt, the notes under it, and what people say."""

from bot.ui.narration import halts, meanwhile, pack, talk, trick
from bot.ui.narration.prompt import prompt
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain, plain_lines
from bot.web.drawing.differ import Awaited
from bot.web.wire import Speech, Turn

SIGNALS_SHOWN = 4


def turn(viewer: Viewer, awaited: Awaited) -> Turn:
    table, view = viewer.table, viewer.table.view
    is_running = not (table.is_finished or table.closed or table.paused)
    return Turn(
        seat=view.turn if view and is_running else None,
        prompt=plain(_prompt(viewer)),
        summons=awaited.summons,
        nudged=awaited.nudged,
    )


def _prompt(viewer: Viewer) -> str:
    texts, table, view = viewer.texts, viewer.table, viewer.table.view
    if table.closed:
        what_follows = viewer.lines(Section.NEXT) if table.is_finished else ()
        return "\n".join(what_follows) or texts("page-closed")
    if not view:
        is_called = viewer.own_seat is not None and viewer.seat(viewer.own_seat).awaited
        return texts("page-called") if is_called else texts("page-awaiting") * bool(table.fixture)
    if table.is_finished:
        return "\n".join(viewer.lines(Section.NEXT))
    if table.paused:
        return halts.paused_line(viewer)
    if table.own_misses and view.turn == view.seat:
        return texts("page-missed-turn", misses=table.own_misses)
    if view.result:
        return texts("shuffling")
    if view.turn is None:
        return trick.lull_line(viewer)
    if table.is_move_forced:
        return texts("last-trick-plays-itself")
    if view.turn != view.seat:
        return texts("page-turn", name=viewer.name(view.turn), leads=int(not view.trick))
    return prompt(viewer, cards_in_sight=True)


def notes(viewer: Viewer) -> list[str]:
    table, view = viewer.table, viewer.table.view
    if not view or table.closed:
        return []
    waiting = "".join(viewer.lines(Section.QUEUE))
    if table.is_finished:
        return plain_lines([waiting, halts.stand_in_line(viewer, view.number)])
    fresh = [seen for seen in view.signals if talk.is_fresh(viewer, seen)]
    own = [] if view.seat is None else [talk.swap_line(viewer), talk.cut_line(viewer)]
    own += viewer.lines(Section.EXERCISE)
    if table.own_misses and view.turn != view.seat:
        own.append(viewer.texts("page-missed", misses=table.own_misses))
    if view.seat in viewer.rules.open_seats and not view.tricks:
        head_start = viewer.rules.head_start[viewer.sides[0]]
        own.append(viewer.texts("own-open-hand", points=head_start))
    lines = [
        halts.stop_line(viewer),
        *viewer.lines(Section.BREAK),
        halts.forfeit_line(viewer, "page-forfeited"),
        *(talk.signal_line(viewer, seen) for seen in fresh[-SIGNALS_SHOWN:]),
        *own,
        *([] if view.all_tricks else pack.lines(viewer)[1:]),
        *(viewer.texts("side-swapped", side=s) for s in view.swapping.sides if not view.tricks),
        halts.stand_in_line(viewer, view.number),
        *meanwhile.lines(viewer),
        waiting if view.seat is None else "",
    ]
    return plain_lines(lines)


def speech(viewer: Viewer) -> list[Speech]:
    """Return the recent signals and remarks. The page shows each briefly when its key is new."""
    texts, view = viewer.texts, viewer.table.view
    if not view:
        return []
    signals = []
    for number, seen in enumerate(view.signals):
        if talk.is_fresh(viewer, seen):
            text = plain(texts(f"signal-{seen.signal}", suit=str(seen.suit or "unknown")))
            signals.append(
                Speech(key=f"{view.number}/{number}", seat=seen.seat, text=text, is_signal=True)
            )
    said = [
        Speech(
            key=f"{r.seat}@{r.said_at}",
            seat=r.seat,
            text=plain(texts(f"phrase-{r.phrase}")),
            is_signal=False,
        )
        for r in (*talk.fresh_remarks(viewer), *talk.remarks_after(viewer, view.number))
    ]
    return [*signals[-SIGNALS_SHOWN:], *said]


def wanted(viewer: Viewer, turn: Turn) -> str:
    """Say what the table is waiting for the viewer to do, or nothing if it is not."""
    table, own_seat = viewer.table, viewer.own_seat
    if table.closed:
        return ""
    if turn["summons"] or own_seat in table.awaited_winners:
        return turn["prompt"]
    if any(own.is_awaited for own in table.queue if own.person.id == viewer.reader):
        return plain(viewer.texts("page-called"))
    if own_seat is None or table.is_finished:
        return ""
    if viewer.seat(own_seat).awaited or table.paused:
        return turn["prompt"]
    if table.own_misses:
        return plain(viewer.texts("page-missed", misses=table.own_misses))
    proposal = table.proposal
    if proposal and viewer.reader not in proposal.agreed and halts.concerns_viewer(viewer):
        asker = viewer.name_of(proposal.agreed[0])
        return plain(viewer.texts("page-asked", name=asker, resign=int(proposal.to_resign)))
    return ""
