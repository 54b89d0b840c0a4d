"""The score, the score sheet, and how the last deal or the match came out."""

from bot.ui.narration import lesson
from bot.ui.narration import outcome as told
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain, plain_lines
from bot.web.wire import Outcome, Score, SheetRow, Standing
from kozel_core.model.results import RecordKind


def score(narrator: Narrator) -> Score | None:
    texts, rules, view = narrator.texts, narrator.rules, narrator.table.view
    if not view:
        return None
    has_record, has_sets = rules.record_kind is not RecordKind.NONE, rules.sets_to_win > 1
    if has_record:
        title, figures = narrator.record_title(), view.record
    elif has_sets:
        title, figures = texts("page-wins", wanted=rules.sets_to_win), view.sets
    else:
        title, figures = texts("page-to-target", target=rules.target), view.points

    def standing(side: int) -> Standing:
        seats = sorted(rules.seats_of(side), key=lambda seat: seat != narrator.own_seat)
        details = [
            texts("points-count", points=view.points[side])
            if view.points and (has_record or has_sets)
            else "",
            texts("page-sets", count=view.sets[side]) if has_record and has_sets else "",
        ]
        return Standing(
            side=side,
            name=plain(narrator.listed([narrator.name(seat) for seat in seats])),
            figure=str(figures[side]) if figures else "?",
            detail=" · ".join(filter(None, details)),
        )

    return Score(title=plain(title), sides=[standing(side) for side in narrator.sides])


def sheet(narrator: Narrator) -> list[SheetRow]:
    view, rows = narrator.table.view, []
    for result in view.results if view else ():
        cells = told.sheet_cells(narrator, result)
        note = plain(told.note_on(narrator.texts, result))
        rows.append(SheetRow(cells=[cells[side] or "–" for side in narrator.sides], note=note))
    return rows


def outcome(narrator: Narrator) -> Outcome | None:
    texts, table, view = narrator.texts, narrator.table, narrator.table.view
    key = f"{table.table_id:x}"
    if table.is_finished:
        verdict = table.ruling or narrator.view.verdict
        assert verdict
        if table.resigned is None:
            how = [*_of_last_deal(narrator), told.ruling_line(narrator)]
        else:
            how = [told.resigned_line(narrator, table.resigned)]
        lines = plain_lines([*told.verdict_lines(narrator, verdict), *how])
        return Outcome(
            key=key, title=texts("page-match-over"), lines=lines, teaches=False, final=True
        )
    if table.closed:
        lines = plain_lines([told.closed_line(narrator), *told.standing_at_close(narrator)])
        return Outcome(
            key=key, title=texts(f"game-{table.game}"), lines=lines, teaches=False, final=True
        )
    if not view or not view.results:
        return None
    number = len(view.results)
    lines = plain_lines([*_of_last_deal(narrator), told.doubled_line(narrator, number)])
    title = plain(texts("summary-title", deal=number))
    teaches = bool(lesson.after_deal(narrator, view.results[-1]))
    return Outcome(key=f"{key}/{number}", title=title, lines=lines, teaches=teaches, final=False)


def _of_last_deal(narrator: Narrator) -> list[str]:
    result = narrator.view.results[-1]
    return [
        told.outcome(narrator, result),
        *told.takings_lines(narrator, result),
        told.discards_line(narrator, result),
        *lesson.after_deal(narrator, result),
    ]
