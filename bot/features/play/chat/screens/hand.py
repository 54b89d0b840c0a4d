"""A player's hand, with enough of the table to play a whole match from it alone."""

from collections.abc import Sequence

from bot.features.play.chat.commands import GoPrivate, OpenHand
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import hand_keys, hand_text, parts
from bot.features.play.commands import TakeOver
from bot.ui.narration.fit import is_in_sight
from bot.ui.screens import Choice, Keyboard, Screen, in_pairs, keyboard, one_a_row
from bot.ui.sections import Section, Viewer


def hand(
    viewer: Viewer,
    draft: Draft,
    *,
    in_group: bool,
    group_is_slow: bool,
    lags: bool = False,
    due_at: float | None = None,
) -> Screen:
    """Draw a hand. What the player must do comes first, so that a notification shows it."""
    rows = _rows(viewer, draft, group_is_slow=group_is_slow)
    versions = hand_text.versions(
        viewer, draft, in_group=in_group, group_is_slow=group_is_slow, lags=lags, due_at=due_at
    )
    tried = []
    for text in versions:
        if is_in_sight(text, len(rows)):
            return Screen(text, rows, viewer.audience)
        tried.append(text)
    # If it must be scrolled anyway, it may as well be whole, unless it is long only for a moment.
    is_passing = draft.palette_open or bool(viewer.lines(Section.LESSONS))
    return Screen(tried[-1 if is_passing else 0], rows, viewer.audience)


def _rows(viewer: Viewer, draft: Draft, *, group_is_slow: bool) -> Keyboard:
    above = [
        # These are on top, so that they move no card and come under no thumb.
        *one_a_row(parts.for_all(viewer, Section.FREEING)),
        viewer.choices(Section.REQUEST),
        *hand_keys.card_rows(viewer, draft),
        *in_pairs(viewer.choices(Section.ANSWERS)),
    ]
    seldom: list[Sequence[Choice | None]] = [
        [viewer.key("private", GoPrivate()) if group_is_slow else None],
        hand_keys.lessons_row(viewer),
        viewer.choices(Section.EXERCISE),
        hand_keys.practice_row(viewer),
        hand_keys.break_row(viewer),
    ]
    unfolded = [
        *(hand_keys.palette_rows(viewer) if draft.palette_open else []),
        *(parts.remark_rows(viewer) if draft.remarks_open else []),
    ]
    return keyboard(
        *above,
        *(unfolded or seldom),
        hand_keys.tool_row(viewer, draft),
        *hand_keys.call_rows(viewer, draft),
        parts.paused_row(viewer),
    )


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
