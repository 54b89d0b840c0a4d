"""How a deal, and after the last one the match, came out."""

from bot.telegram.messages import Button, Screen
from bot.telegram.screens import calls, company, remarks
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.controls import paused_row
from bot.telegram.screens.rows import in_pairs
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration import lesson
from bot.ui.narration.halts import paused_line
from bot.ui.narration.outcome import (
    discards_line,
    doubled_line,
    final_trick_line,
    outcome,
    queue_is_up_line,
    rematch_line,
    ruling_line,
    takings_lines,
    verdict_lines,
)
from bot.ui.narration.stand_in import stand_in_line
from bot.ui.wording.texts import fitting
from kozel_core.computer.levels import has_master


def summary(scene: Scene, number: int, *, remarks_open: bool = False) -> Screen:
    texts, view = scene.texts, scene.view
    result = view.results[number - 1]
    is_the_last = number == view.number and scene.table.is_finished
    ruled = scene.table.ruling if is_the_last else None
    verdict = (ruled or view.verdict) if is_the_last else None
    is_live = number == view.number and not scene.table.closed
    said = remarks.after_deal(scene, number)
    last_trick, discards = final_trick_line(scene, result), discards_line(scene, result)
    takings, record = takings_lines(scene, result), scene.record_line(result.record)
    text = fitting(
        [scene.heading(texts("summary-title", deal=number))],
        [*takings, last_trick, discards],
        [
            outcome(scene, result),
            doubled_line(scene, number),
            record,
            scene.sets_line(result.sets),
            *lesson.after_deal(scene, result),
            stand_in_line(scene, number),
        ],
        [ruling_line(scene), *verdict_lines(scene, verdict)] if verdict else [],
        said,
        [*(what_next_lines(scene) if verdict else []), paused_line(scene) if is_live else ""],
        spare=[last_trick, discards, *said, *takings],
    )
    rows = keyboard(
        *(what_next_rows(scene) if verdict else []),
        *(remarks.rows(scene) if is_live and verdict and remarks_open else []),
        [
            review_button(scene, number),
            remarks.button(scene, is_open=remarks_open) if is_live and verdict else None,
        ],
        paused_row(scene) if is_live else [],
    )
    return Screen(text, rows, scene.audience)


def review_button(scene: Scene, number: int) -> Button | None:
    is_reviewable = scene.view.results[number - 1].last_trick and has_master(scene.rules)
    return scene.key("review", Op.REVIEW, number) if is_reviewable else None


def what_next_lines(scene: Scene) -> list[str]:
    """After a match."""
    table = scene.table
    if table.closed:
        return [calls.streak_line(scene), calls.short_line(scene), calls.goes_on_line(scene)]
    if not table.vacancies:
        return [calls.streak_line(scene), rematch_line(scene)]
    return [calls.streak_line(scene), queue_is_up_line(scene)]


def what_next_rows(scene: Scene) -> list[list[Button]]:
    table = scene.table
    if table.closed:
        return company.again_rows(scene)
    if scene.own_seat in table.awaited_winners:
        return [calls.answers(scene)]
    if table.vacancies:
        stays = scene.own_seat is not None and scene.own_seat not in table.vacancies
        return [[scene.key("leave", Op.LEAVE) if stays else calls.next_up_button(scene)]]
    can_mix = scene.rules.palette and not table.is_solo
    mix = [scene.key("mix", Op.REMATCH, 1)] if can_mix else []
    rematch = in_pairs([scene.key("rematch", Op.REMATCH, style="success"), *mix])
    queue = [calls.queue_row(scene)] if scene.own_seat is None else []
    return [*company.freeing_rows(scene), *rematch, *queue]
