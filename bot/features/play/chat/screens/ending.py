"""Ending a match before its time: the proposal, and what is left on screen."""

from bot.features.play.chat.screens import summary
from bot.features.play.chat.screens.parts import remark_rows, remarks_key
from bot.features.play.stopping import StopAsAdmin
from bot.tables.table import Closure
from bot.ui.narration.halts import stop_line
from bot.ui.narration.narrator import Narrator
from bot.ui.narration.outcome import closed_line, resigned_line, standing_at_close, verdict_lines
from bot.ui.narration.talk import remark_lines, remarks_after
from bot.ui.screens import Choice, Screen, keyboard, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import fitting


def stop_request(viewer: Viewer) -> Screen:
    text = viewer.signed(stop_line(viewer, mention=True))
    return Screen(text, keyboard(viewer.choices(Section.REQUEST)))


def which_admin(narrator: Narrator) -> Screen:
    """Ask an anonymous admin to tap, which reveals whether they are one of the players."""
    label, table_id = narrator.texts("button-admin-stop"), narrator.table.table_id
    stop = Choice(label, StopAsAdmin(), "danger", subject_id=table_id)
    return Screen(narrator.signed(narrator.texts("which-admin")), keyboard([stop]))


def resigned(viewer: Viewer, *, remarks_open: bool = False) -> Screen:
    texts, table, side = viewer.texts, viewer.table, viewer.table.resigned
    assert side is not None
    assert table.ruling
    text = fitting(
        [viewer.heading(texts("resigned-title", game=texts(f"game-{viewer.rules.id}")))],
        [resigned_line(viewer, side), *_score_lines(viewer)],
        verdict_lines(viewer, table.ruling),
        remark_lines(viewer, remarks_after(viewer, viewer.view.number)),
        summary.what_next_lines(viewer),
        viewer.lines(Section.SHUFFLE),
        spare=_score_lines(viewer),
    )
    talk = remark_rows(viewer) if remarks_open else []
    key = remarks_key(viewer, is_open=remarks_open)
    rows = keyboard(*summary.what_next_rows(viewer), *talk, [key], viewer.choices(Section.MATCH))
    return Screen(text, rows, viewer.audience)


def closed(viewer: Viewer) -> Screen:
    """Draw the last screen of a table that did not play its match out."""
    texts, table, view = viewer.texts, viewer.table, viewer.table.view
    if table.exercise:
        text = viewer.signed(texts("exercise-closed", daily=int(table.exercise.is_daily)))
        return Screen(text, one_a_row(viewer.choices(Section.EXERCISE)), viewer.audience)
    earlier = [*_score_lines(viewer), *viewer.lines(Section.SHUFFLE)] if view else []
    if view and view.result:
        earlier = [summary.summary(viewer, view.number).html]
    result, why = standing_at_close(viewer), closed_line(viewer)
    notice = [f"<i>{viewer.table_name()}</i>", why] if table.fixture else [viewer.signed(why)]
    what_next = viewer.lines(Section.NEXT)
    if not table.fixture and table.closed is not Closure.REPLACED:
        again = "closed-play-again" if table.is_public else "closed-new-table"
        what_next.append(texts("closed-invite-again" if table.company_id else again))
    text = fitting(earlier, [*notice, *result], what_next, spare=earlier)
    return Screen(text, one_a_row(viewer.choices(Section.NEXT)), viewer.audience)


def _score_lines(viewer: Viewer) -> list[str]:
    taken = viewer.table.points_at_ruling
    points = viewer.texts("points", sides=viewer.by_side(taken)) if any(taken) else ""
    return [viewer.record_line(viewer.view.record), viewer.sets_line(viewer.view.sets), points]
