"""How a deal, and after the last one the match, came out."""

from collections.abc import Sequence

from bot.features.play.chat.screens.parts import for_all, paused_row, remark_rows, remarks_key
from bot.features.play.views import streak_line
from bot.ui.narration import outcome
from bot.ui.narration.halts import paused_line, stand_in_line
from bot.ui.narration.talk import remark_lines, remarks_after
from bot.ui.screens import Choice, Screen, in_pairs, keyboard, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import fitting


def summary(viewer: Viewer, number: int, *, remarks_open: bool = False) -> Screen:
    texts, view, of_deal = viewer.texts, viewer.view, viewer.reading_of(number)
    result = view.results[number - 1]
    exercise = viewer.table.exercise
    is_the_last = number == view.number and viewer.table.is_finished and not exercise
    title = (
        texts("exercise-result")
        if exercise and exercise.is_daily
        else texts("summary-title", deal=number)
    )
    ruled = viewer.table.ruling if is_the_last else None
    verdict = (ruled or view.verdict) if is_the_last else None
    is_live = number == view.number and not viewer.table.closed
    said = remark_lines(viewer, remarks_after(viewer, number))
    last_trick = outcome.final_trick_line(viewer, result)
    discards = outcome.discards_line(viewer, result)
    takings, record = outcome.takings_lines(viewer, result), viewer.record_line(result.record)
    text = fitting(
        [viewer.heading(title)],
        viewer.lines(Section.EXERCISE),
        [*outcome.verdict_lines(viewer, verdict), outcome.ruling_line(viewer)] if verdict else [],
        [*takings, last_trick, discards],
        [
            outcome.outcome(viewer, result),
            outcome.doubled_line(viewer, number),
            "" if exercise else record,
            viewer.sets_line(result.sets),
            *of_deal.lines(Section.DEAL),
            stand_in_line(viewer, number),
        ],
        said,
        [*(what_next_lines(viewer) if verdict else []), paused_line(viewer) if is_live else ""],
        of_deal.lines(Section.SHUFFLE),
        spare=[last_trick, discards, *said, *takings],
    )
    talk = remarks_key(viewer, is_open=remarks_open) if is_live and verdict else None
    rows = keyboard(
        *(what_next_rows(viewer) if verdict else []),
        *(remark_rows(viewer) if is_live and verdict and remarks_open else []),
        viewer.choices(Section.EXERCISE),
        [*of_deal.choices(Section.DEAL), talk],
        viewer.choices(Section.MATCH) if verdict else [],
        paused_row(viewer) if is_live else [],
    )
    return Screen(text, rows, viewer.audience)


def what_next_lines(viewer: Viewer) -> list[str]:
    return [streak_line(viewer), *viewer.lines(Section.NEXT)]


def what_next_rows(viewer: Viewer) -> list[Sequence[Choice]]:
    return [
        *one_a_row(for_all(viewer, Section.FREEING)),
        *in_pairs(viewer.choices(Section.NEXT)),
        [] if viewer.own_seat is None else viewer.choices(Section.CALLED),
        viewer.choices(Section.QUEUE),
    ]
