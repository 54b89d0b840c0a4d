"""The score sheet: a whole match, deal by deal."""

from bot.features.play.rematch import WantRematch
from bot.ui.narration import outcome
from bot.ui.narration.fit import NO_BREAK
from bot.ui.pictures.subjects import Column, Row, ScoreSheet
from bot.ui.screens import Screen, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import fitting
from kozel_core import DealResult, Verdict
from kozel_core.model.results import RecordKind


def score_sheet(viewer: Viewer, ended_at: float, verdict: Verdict | None) -> Screen:
    """Draw the deals that were finished. With no verdict, nobody is marked as having won."""
    texts, rules, results = viewer.texts, viewer.rules, viewer.view.results
    game = texts(f"game-{rules.id}")
    columns = tuple(
        Column(
            tuple(plain(viewer.name(seat)) for seat in viewer.rules.seats_of(side)),
            str(outcome.figures_after(viewer, results[-1])[side]),
            "neither" if not verdict else "lost" if side in verdict.losers else "won",
            outcome.signed(verdict.chips[side]) if verdict and verdict.chips else "",
        )
        for side in viewer.sides
    )
    rows = tuple(_row(viewer, result, is_last=result is results[-1]) for result in results)
    date = texts(
        "sheet-date",
        date=texts.date(ended_at),
        deals=len(results),
        kind=rules.record_kind.value,
        target=rules.target,
        sets=rules.sets_to_win,
    )
    titles = outcome.losers_titles(viewer, verdict) if verdict else ""
    sheet = ScoreSheet(game, date, columns, rows, texts("nameless"), titles)
    is_running_total = rules.record_kind is not RecordKind.NONE or results[-1].sets
    between = " → " if is_running_total else " · "
    in_words = [
        f"{viewer.team(side)}:{NO_BREAK}"
        + (between.join(r.cells[side] for r in rows if r.cells[side]) or "0")
        for side in viewer.sides
    ]
    heading = [viewer.heading(texts("sheet-title", game=game), "📝")]
    ending = outcome.verdict_lines(viewer, verdict) if verdict else []
    caption = fitting(heading, ending, in_words, spare=in_words)
    # The picture pushes the summary's own «Реванш» off the screen.
    again = [choice for choice in viewer.choices(Section.NEXT) if choice.command == WantRematch()]
    choices = one_a_row(
        [*again, *viewer.choices(Section.MATCH), *reversed(viewer.choices(Section.LATER))]
    )
    return Screen(caption, choices, picture=sheet)


def _row(viewer: Viewer, result: DealResult, *, is_last: bool) -> Row:
    cells, note = outcome.sheet_cells(viewer, result), outcome.note_on(viewer.texts, result)
    wiped = tuple(side for side, amount in enumerate(result.wiped) if amount)
    return Row(cells, wiped, note, result.set_won_by is not None and not is_last)
