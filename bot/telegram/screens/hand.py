"""A player's hand, with enough of the table to play a whole match from it alone."""

from collections.abc import Sequence

from bot.telegram.messages import Screen
from bot.telegram.screens import company, controls, ending, hand_keys, options, remarks
from bot.telegram.screens.buttons import Op
from bot.telegram.screens.hand_keys import Draft
from bot.telegram.screens.scene import Scene, keyboard
from bot.ui.narration import lesson, meanwhile, pack, trick
from bot.ui.narration.fit import unbroken
from bot.ui.narration.halts import forfeit_line, stop_line
from bot.ui.narration.prompt import prompt
from bot.ui.narration.stand_in import stand_in_line
from bot.ui.narration.talk import cut_line, is_fresh, signal_line, swap_line
from bot.ui.wording.texts import fitting
from kozel_core.model.results import RecordKind

SIGNALS_SHOWN = 8


def hand(
    scene: Scene, draft: Draft, *, in_group: bool, group_is_slow: bool, due_at: float | None = None
) -> Screen:
    """What is wanted comes first, so that it is also what a notification shows."""
    texts, view = scene.texts, scene.view
    opening, last_trick = trick.opening_lines(scene), trick.last_trick_line(scene)
    fresh = [signal_line(scene, seen) for seen in view.signals if is_fresh(scene, seen)]
    said, missed = remarks.in_play(scene), meanwhile.lines(scene)
    slow = texts("group-is-slow") if group_is_slow else ""
    forfeit = forfeit_line(scene)
    is_awaited = view.turn == view.seat and not scene.table.paused
    due = controls.due_line(scene, due_at) if is_awaited else ""
    starting = scene.is_first_played(view.number) and not view.tricks
    in_force = options.in_force_line(scene) if starting else ""
    where = " · ".join(filter(None, [scene.table_name(with_chat=not in_group), trick.title(scene)]))
    text = fitting(
        [stop_line(scene), prompt(scene, draft.confirming), due, forfeit],
        [*trick.trick_lines(scene), *trick.open_hand_lines(scene)],
        [
            *fresh[-SIGNALS_SHOWN:],
            *said,
            swap_line(scene),
            cut_line(scene),
        ],
        lesson.in_play(scene),
        missed,
        [
            *([] if missed else [*opening, last_trick]),
            *pack.lines(scene),
            *_standing_lines(scene),
            in_force,
            stand_in_line(scene, view.number),
            slow,
            f"<i>{where}</i>",
        ],
        spare=[
            in_force,
            *opening,
            slow,
            *said,
            *fresh[:-2],
            *missed[1:],
            *missed[:1],
            last_trick,
            forfeit,
        ],
    )
    rows = keyboard(
        # These are on top, so that they move no card and come under no thumb.
        *company.freeing_rows(scene),
        ending.stop_row(scene),
        *hand_keys.card_rows(scene, draft),
        *hand_keys.answer_rows(scene),
        *(hand_keys.palette_rows(scene) if draft.palette_open else []),
        *(remarks.rows(scene) if draft.remarks_open else []),
        [
            hand_keys.palette_button(scene, draft),
            remarks.button(scene, is_open=draft.remarks_open),
            scene.key("redraw", Op.REDRAW),
        ],
        [scene.key("private", Op.PRIVATE) if group_is_slow else None],
        hand_keys.practice_row(scene),
        *hand_keys.call_rows(scene, draft),
        controls.paused_row(scene),
        [scene.key("lessons-off", Op.LESSONS) if scene.table.teaches else None],
    )
    return Screen(text, rows, scene.audience)


def moved(scene: Scene, *, to_private: bool) -> Screen:
    """What the copy that is no longer kept up says."""
    if to_private:
        text, row = scene.texts("hand-went-private"), controls.hand_row(scene)
    else:
        text, row = scene.texts("hand-went-to-group"), [scene.key("back", Op.HAND)]
    return Screen(scene.signed(text, with_chat=not to_private), keyboard(row))


def left(scene: Scene, kept_seat: int | None) -> Screen:
    back = None if kept_seat is None else scene.key("rejoin", Op.TAKE, kept_seat)
    return Screen(scene.signed(scene.texts("hand-left")), keyboard([back]))


def private_nudge(scene: Scene, due_at: float | None = None) -> Screen:
    said = scene.texts("nudge-private")
    if due_at:
        said = f"{scene.texts('reminder-private')} {controls.due_line(scene, due_at)}"
    rows = keyboard([scene.key("hand", Op.HAND)])
    return Screen(scene.signed(said, with_chat=True), rows, scene.audience)


def _standing_lines(scene: Scene) -> list[str]:
    """Two sides fit in a line, ours first. More need their marks."""
    texts, view, kind = scene.texts, scene.view, scene.rules.record_kind
    if len(scene.sides) > 2:
        return trick.standing_lines(scene)
    record = () if kind is RecordKind.NONE else view.record
    goal = {"target": scene.rules.target, "bank": scene.rules.stake * scene.rules.players}
    line = " · ".join(
        texts(f"hand-{name}", kind=kind.value, score=_ours_first(scene, own), **goal)
        for name, own in (("record", record), ("points", view.points))
        if own
    )
    return [line[:1].upper() + line[1:], scene.sets_line(view.sets)]


def _ours_first(scene: Scene, numbers: Sequence[int]) -> str:
    return unbroken(" : ".join(str(numbers[side]) for side in scene.sides))
