"""What is said at the table: the prompt, the notes under it, and what people say."""

from bot.ui.narration import lesson, meanwhile, pack, talk, trick
from bot.ui.narration.halts import forfeit_line, paused_line, stop_line
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import queue_is_up_line, rematch_line
from bot.ui.narration.prompt import prompt
from bot.ui.narration.stand_in import stand_in_line
from bot.ui.wording.markup import plain, plain_lines
from bot.web.wire import Speech, Turn

SIGNALS_SHOWN = 4


def turn(narrator: Narrator, summons: int, *, nudged: bool) -> Turn:
    table, view = narrator.table, narrator.table.view
    is_running = not (table.is_finished or table.closed or table.paused)
    return Turn(
        seat=view.turn if view and is_running else None,
        prompt=plain(_prompt(narrator)),
        summons=summons,
        nudged=nudged and bool(summons),
    )


def _prompt(narrator: Narrator) -> str:
    texts, table, view = narrator.texts, narrator.table, narrator.table.view
    if table.closed:
        return texts("page-closed")
    if not view:
        is_called = narrator.own_seat is not None and narrator.seat(narrator.own_seat).awaited
        return texts("page-called" if is_called else "page-gathering")
    if table.is_finished:
        return queue_is_up_line(narrator) if table.vacancies else rematch_line(narrator)
    if table.paused:
        return paused_line(narrator)
    if table.own_misses and view.turn == view.seat:
        return texts("page-missed-turn", misses=table.own_misses)
    if view.result:
        return texts("shuffling")
    if view.turn is None:
        return trick.lull_line(narrator)
    if view.turn != view.seat:
        return texts("page-turn", name=narrator.name(view.turn), leads=int(not view.trick))
    return prompt(narrator, cards_in_sight=True)


def lessons(narrator: Narrator) -> list[str]:
    return plain_lines(lesson.in_play(narrator, is_drawn=True))


def notes(narrator: Narrator) -> list[str]:
    table, view = narrator.table, narrator.table.view
    if not view or table.closed:
        return []
    queue = ", ".join(narrator.name_of(waiting.person.id) for waiting in table.queue)
    waiting = narrator.texts("queue-line", names=queue) if queue else ""
    if table.is_finished:
        return plain_lines([waiting, stand_in_line(narrator, view.number)])
    fresh = [seen for seen in view.signals if talk.is_fresh(narrator, seen)]
    own = []
    if view.seat is not None:
        own = [talk.swap_line(narrator), talk.cut_line(narrator)]
    if table.own_misses and view.turn != view.seat:
        own.append(narrator.texts("page-missed", misses=table.own_misses))
    if view.seat in narrator.rules.open_seats and not view.tricks:
        head_start = narrator.rules.head_start[narrator.sides[0]]
        own.append(narrator.texts("own-open-hand", points=head_start))
    return plain_lines(
        [
            stop_line(narrator),
            forfeit_line(narrator, "page-forfeited"),
            *(talk.signal_line(narrator, seen) for seen in fresh[-SIGNALS_SHOWN:]),
            *own,
            *([] if view.all_tricks else pack.lines(narrator)[1:]),
            *(
                narrator.texts("side-swapped", side=s)
                for s in view.swapping.sides
                if not view.tricks
            ),
            stand_in_line(narrator, view.number),
            *meanwhile.lines(narrator),
            waiting if view.seat is None else "",
        ]
    )


def speech(narrator: Narrator) -> list[Speech]:
    """Each is shown for a moment, when its key is first seen."""
    texts, view = narrator.texts, narrator.table.view
    if not view:
        return []
    signals = [
        Speech(
            key=f"{view.number}/{number}",
            seat=seen.seat,
            text=plain(texts(f"signal-{seen.signal}", suit=str(seen.suit or "unknown"))),
        )
        for number, seen in enumerate(view.signals)
        if talk.is_fresh(narrator, seen)
    ]
    said = [
        Speech(key=f"{r.seat}@{r.said_at}", seat=r.seat, text=plain(texts(f"phrase-{r.phrase}")))
        for r in (*talk.fresh_remarks(narrator), *talk.remarks_after(narrator, view.number))
    ]
    return [*signals[-SIGNALS_SHOWN:], *said]
