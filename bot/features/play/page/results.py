"""The score, the score sheet, and how the last deal or the match came out."""

from bot.ui.narration import outcome as told
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain, plain_lines
from bot.web.drawing.controls import control
from bot.web.drawing.seating import bare_name
from bot.web.wire import Outcome, Score, SheetRow, Standing
from kozel_core.model.results import RecordKind


def score(viewer: Viewer) -> Score | None:
    texts, rules, view = viewer.texts, viewer.rules, viewer.table.view
    if not view:
        return None
    has_record, has_sets = rules.record_kind is not RecordKind.NONE, rules.sets_to_win > 1
    if has_record:
        title, figures = viewer.record_title(), view.record
    elif has_sets:
        title, figures = texts("page-wins", wanted=rules.sets_to_win), view.sets
    else:
        title, figures = texts("page-to-target", target=rules.target), view.points

    def standing(side: int) -> Standing:
        seats = sorted(rules.seats_of(side), key=lambda seat: seat != viewer.own_seat)
        has_points = view.points and (has_record or has_sets)
        points = texts("points-count", points=view.points[side]) if has_points else ""
        sets = texts("page-sets", count=view.sets[side]) if has_record and has_sets else ""
        name = plain(viewer.listed([viewer.name(seat) for seat in seats]))
        if len(seats) == 1:
            short = bare_name(viewer, seats[0])
        elif viewer.own_seat in seats:
            short = texts("page-us")
        elif viewer.own_seat is None or len(viewer.sides) > 2:
            short = texts("page-side", side=side)
        else:
            short = texts("page-them")
        return Standing(
            side=side,
            name=name,
            short=short,
            figure=str(figures[side]) if figures else "?",
            detail=" · ".join(filter(None, [points, sets])),
            points=str(view.points[side]) if has_points else "",
        )

    return Score(title=plain(title), sides=[standing(side) for side in viewer.sides])


def sheet(viewer: Viewer) -> list[SheetRow]:
    view, rows = viewer.table.view, []
    for result in view.results if view else ():
        cells = told.sheet_cells(viewer, result)
        note = plain(told.note_on(viewer.texts, result))
        review = next(map(control, viewer.reading_of(result.number).choices(Section.DEAL)), None)
        figures = [cells[side] or "–" for side in viewer.sides]
        rows.append(SheetRow(cells=figures, note=note, review=review))
    return rows


def outcome(viewer: Viewer) -> Outcome | None:
    texts, table, view = viewer.texts, viewer.table, viewer.table.view
    key = f"{table.table_id:x}"
    if table.exercise and (table.is_finished or table.closed):
        closed = texts("exercise-closed", daily=int(table.exercise.is_daily))
        said = (
            [*viewer.lines(Section.EXERCISE), *_of_last_deal(viewer)]
            if table.is_finished
            else [closed]
        )
        return Outcome(
            key=key, title=viewer.table_name(), lines=plain_lines(said), lessons=[], final=True
        )
    if table.is_finished:
        verdict = table.ruling or viewer.view.verdict
        assert verdict
        if table.resigned is None:
            lessons = viewer.reading_of(len(viewer.view.results)).lines(Section.DEAL)
            how = [*_of_last_deal(viewer), *lessons, told.ruling_line(viewer)]
        else:
            how = [told.resigned_line(viewer, table.resigned)]
        lines = plain_lines([*told.verdict_lines(viewer, verdict), *how])
        title = texts("page-match-over")
        return Outcome(key=key, title=title, lines=lines, lessons=[], final=True)
    if table.closed:
        lines = plain_lines([told.closed_line(viewer), *told.standing_at_close(viewer)])
        title = texts(f"game-{table.game}")
        return Outcome(key=key, title=title, lines=lines, lessons=[], final=True)
    if not view or not view.results:
        return None
    number = len(view.results)
    lines = plain_lines([*_of_last_deal(viewer), told.doubled_line(viewer, number)])
    title = plain(texts("summary-title", deal=number))
    lessons = plain_lines(viewer.reading_of(number).lines(Section.DEAL))
    return Outcome(key=f"{key}/{number}", title=title, lines=lines, lessons=lessons, final=False)


def _of_last_deal(viewer: Viewer) -> list[str]:
    result = viewer.view.results[-1]
    return [
        told.outcome(viewer, result),
        *told.takings_lines(viewer, result),
        told.discards_line(viewer, result),
    ]
