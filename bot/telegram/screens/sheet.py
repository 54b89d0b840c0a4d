"""The score sheet: a whole match, deal by deal."""

from bot.telegram.messages import Screen
from bot.telegram.screens import company
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.calls import next_up_button
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.fit import NO_BREAK
from bot.ui.narration.outcome import figures_after, note_on, sheet_cells, signed, verdict_lines
from bot.ui.pictures.subjects import Column, Row, ScoreSheet
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import fitting
from kozel_core import DealResult, Title, Verdict
from kozel_core.model.results import RecordKind


def score_sheet(scene: Scene, ended_at: float) -> Screen:
    texts, results, verdict = (
        scene.texts,
        scene.view.results,
        scene.table.ruling or scene.view.verdict,
    )
    assert verdict
    rules = scene.rules
    game = texts(f"game-{rules.id}")
    columns = tuple(
        Column(
            tuple(plain(scene.name(seat)) for seat in scene.rules.seats_of(side)),
            str(figures_after(scene, results[-1])[side]),
            "lost" if side in verdict.losers else "won",
            signed(verdict.chips[side]) if verdict.chips else "",
        )
        for side in scene.sides
    )
    rows = tuple(_row(scene, result, is_last=result is results[-1]) for result in results)
    date = texts(
        "sheet-date",
        date=texts.date(ended_at),
        deals=len(results),
        kind=rules.record_kind.value,
        target=rules.target,
        sets=rules.sets_to_win,
    )
    sheet = ScoreSheet(game, date, columns, rows, texts("nameless"), losers_titles(scene, verdict))
    is_running_total = scene.rules.record_kind is not RecordKind.NONE or results[-1].sets
    between = " → " if is_running_total else " · "
    in_words = [
        f"{scene.team(side)}:{NO_BREAK}"
        + (between.join(r.cells[side] for r in rows if r.cells[side]) or "0")
        for side in scene.sides
    ]
    caption = fitting(
        [scene.heading(texts("sheet-title", game=game), "📝")],
        in_words,
        verdict_lines(scene, verdict),
        spare=in_words,
    )
    call_me = scene.key("call-me", Op.CALL_ME) if scene.table.has_onlookers else None
    # The picture pushes the summary's own «Реванш» off the screen.
    rematch = scene.key("rematch", Op.REMATCH, style="success")
    again = None if scene.table.vacancies else rematch
    next_up = next_up_button(scene) if scene.table.has_queue else None
    company_id = scene.table.company_id
    theirs = company.rows(texts, company_id) if company_id else []
    return Screen(caption, keyboard([again], [next_up], [call_me], *theirs), picture=sheet)


def _row(scene: Scene, result: DealResult, *, is_last: bool) -> Row:
    cells = sheet_cells(scene, result)
    wiped = tuple(side for side, amount in enumerate(result.wiped) if amount)
    return Row(
        cells, wiped, note_on(scene.texts, result), result.set_won_by is not None and not is_last
    )


def losers_titles(scene: Scene, verdict: Verdict) -> str:
    count = sum(side in verdict.losers for side in scene.rules.sides)
    further = [
        scene.texts(f"title-{title}") for title in verdict.titles if title is not Title.GOATS
    ]
    goats = scene.texts("title-goats", count=count) if Title.GOATS in verdict.titles else ""
    return f"{goats} {scene.listed(further)}".strip()
