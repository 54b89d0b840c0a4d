"""A player's hand, with enough of the table to play a whole match from it alone."""

from collections.abc import Sequence

from bot.features.play.chat.commands import GoPrivate, OpenHand
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import hand_keys, parts
from bot.features.play.commands import TakeOver
from bot.ui.narration import meanwhile, options, pack, talk, trick
from bot.ui.narration.fit import unbroken
from bot.ui.narration.halts import forfeit_line, stand_in_line, stop_line
from bot.ui.narration.prompt import prompt
from bot.ui.screens import Screen, in_pairs, keyboard, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import fitting
from kozel_core.model.results import RecordKind

SIGNALS_SHOWN = 8


def hand(
    viewer: Viewer,
    draft: Draft,
    *,
    in_group: bool,
    group_is_slow: bool,
    due_at: float | None = None,
) -> Screen:
    """Draw a hand. What the player must do comes first, so that a notification shows it."""
    texts, view = viewer.texts, viewer.view
    opening, last_trick = trick.opening_lines(viewer), trick.last_trick_line(viewer)
    fresh = [talk.signal_line(viewer, seen) for seen in view.signals if talk.is_fresh(viewer, seen)]
    said, missed = talk.remark_lines(viewer, talk.fresh_remarks(viewer)), meanwhile.lines(viewer)
    slow = texts("group-is-slow") if group_is_slow else ""
    forfeit = forfeit_line(viewer)
    is_awaited = view.turn == view.seat and not viewer.table.paused
    due = parts.due_line(viewer, due_at) if is_awaited else ""
    starting = viewer.is_first_played(view.number) and not view.tricks
    in_force = options.in_force_line(texts, viewer.rules) if starting else ""
    where = [viewer.table_name(with_chat=not in_group), trick.title(viewer)]
    # If the message is too long, these lines are dropped, in this order.
    spare = [in_force, *opening, slow, *said, *fresh[:-2], *missed[1:], *missed[:1], last_trick]
    text = fitting(
        [stop_line(viewer), prompt(viewer, draft.confirming), due, forfeit],
        viewer.lines(Section.BREAK),
        [*trick.trick_lines(viewer), *trick.open_hand_lines(viewer)],
        [*fresh[-SIGNALS_SHOWN:], *said, talk.swap_line(viewer), talk.cut_line(viewer)],
        viewer.lines(Section.LESSONS),
        missed,
        [
            *([] if missed else [*opening, last_trick]),
            *pack.lines(viewer),
            *_standing_lines(viewer),
            in_force,
            stand_in_line(viewer, view.number),
            slow,
            f"<i>{' · '.join(filter(None, where))}</i>",
        ],
        spare=[*spare, forfeit],
    )
    rows = keyboard(
        # These are on top, so that they move no card and come under no thumb.
        *one_a_row(parts.for_all(viewer, Section.FREEING)),
        viewer.choices(Section.REQUEST),
        *hand_keys.card_rows(viewer, draft),
        *in_pairs(viewer.choices(Section.ANSWERS)),
        *(hand_keys.palette_rows(viewer) if draft.palette_open else []),
        *(parts.remark_rows(viewer) if draft.remarks_open else []),
        hand_keys.tool_row(viewer, draft),
        [viewer.key("private", GoPrivate()) if group_is_slow else None],
        hand_keys.practice_row(viewer),
        hand_keys.break_row(viewer),
        *hand_keys.call_rows(viewer, draft),
        parts.paused_row(viewer),
        viewer.choices(Section.LESSONS) if viewer.table.teaches else [],
    )
    return Screen(text, rows, viewer.audience)


def moved(viewer: Viewer, *, to_private: bool) -> Screen:
    """Draw what a hand's old copy says once the hand has moved to another chat."""
    if to_private:
        text, row = viewer.texts("hand-went-private"), parts.hand_row(viewer)
    else:
        text, row = viewer.texts("hand-went-to-group"), [viewer.key("back", OpenHand())]
    return Screen(viewer.signed(text, with_chat=not to_private), keyboard(row))


def left(viewer: Viewer, kept_seat: int | None) -> Screen:
    back = None if kept_seat is None else viewer.key("rejoin", TakeOver(kept_seat))
    return Screen(viewer.signed(viewer.texts("hand-left")), keyboard([back]))


def private_nudge(viewer: Viewer, due_at: float | None = None) -> Screen:
    said = viewer.texts("nudge-private")
    if due_at:
        said = f"{viewer.texts('reminder-private')} {parts.due_line(viewer, due_at)}"
    rows = keyboard([viewer.key("hand", OpenHand())])
    return Screen(viewer.signed(said, with_chat=True), rows, viewer.audience)


def _standing_lines(viewer: Viewer) -> list[str]:
    """Word the score. Two sides fit on one line, ours first; more sides need their marks."""
    texts, view, kind = viewer.texts, viewer.view, viewer.rules.record_kind
    if len(viewer.sides) > 2:
        return trick.standing_lines(viewer)
    record = () if kind is RecordKind.NONE else view.record
    goal = {"target": viewer.rules.target, "bank": viewer.rules.stake * viewer.rules.players}
    line = " · ".join(
        texts(f"hand-{name}", kind=kind.value, score=_ours_first(viewer, own), **goal)
        for name, own in (("record", record), ("points", view.points))
        if own
    )
    return [capitalised(line), viewer.sets_line(view.sets)]


def _ours_first(viewer: Viewer, numbers: Sequence[int]) -> str:
    return unbroken(" : ".join(str(numbers[side]) for side in viewer.sides))
