"""Ending a match before its time: the proposal, and what is left on screen."""

from bot.tables.values import Closure
from bot.telegram.messages import Button, Screen
from bot.telegram.screens import calls, company, remarks, summary
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration.halts import concerns_viewer, stop_line
from bot.ui.narration.outcome import closed_line, resigned_line, standing_at_close, verdict_lines
from bot.ui.wording.texts import fitting


def stop_row(scene: Scene) -> list[Button]:
    if not (proposal := scene.table.proposal) or not concerns_viewer(scene):
        return []
    if proposal.to_resign:
        agree = scene.key("resign-agree", Op.RESIGN, style="danger")
    else:
        agree = scene.key("stop-agree", Op.STOP, style="danger")
    play_on = scene.key("play-on", Op.PLAY_ON)
    return [play_on] if scene.audience in proposal.agreed else [agree, play_on]


def stop_request(scene: Scene) -> Screen:
    return Screen(scene.signed(stop_line(scene, mention=True)), keyboard(stop_row(scene)))


def which_admin(scene: Scene) -> Screen:
    """An anonymous admin may be one of the players. A tap tells who it is."""
    stop = scene.key("admin-stop", Op.ADMIN_STOP, style="danger")
    return Screen(scene.signed(scene.texts("which-admin")), keyboard([stop]))


def resigned(scene: Scene) -> Screen:
    texts, table, side = scene.texts, scene.table, scene.table.resigned
    assert side is not None
    assert table.ruling
    text = fitting(
        [scene.heading(texts("resigned-title", game=texts(f"game-{scene.rules.id}")))],
        [resigned_line(scene, side), *_score_lines(scene)],
        verdict_lines(scene, table.ruling),
        remarks.after_deal(scene, scene.view.number),
        summary.what_next_lines(scene),
        spare=_score_lines(scene),
    )
    return Screen(text, keyboard(*summary.what_next_rows(scene)), scene.audience)


def closed(scene: Scene) -> Screen:
    """The last screen of a table that did not play its match out."""
    texts, table, view = scene.texts, scene.table, scene.table.view
    earlier = []
    if view:
        earlier = [summary.summary(scene, view.number).html] if view.result else _score_lines(scene)
    result, why = standing_at_close(scene), closed_line(scene)
    notice = [f"<i>{scene.table_name()}</i>", why] if table.fixture else [scene.signed(why)]
    if table.fixture or table.closed is Closure.REPLACED:
        what_next = calls.goes_on_line(scene)
    else:
        what_next = texts("closed-invite-again" if table.company_id else "closed-new-table")
    text = fitting(
        earlier, [*notice, *result], [calls.stranded_line(scene), what_next], spare=earlier
    )
    return Screen(text, keyboard(*company.again_rows(scene)), scene.audience)


def _score_lines(scene: Scene) -> list[str]:
    taken = scene.table.points_at_ruling
    points = scene.texts("points", sides=scene.by_side(taken)) if any(taken) else ""
    return [scene.record_line(scene.view.record), scene.sets_line(scene.view.sets), points]
