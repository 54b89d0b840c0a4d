"""A player's hand, with enough of the table to play a whole match from it alone."""

from collections.abc import Iterator, Sequence

from bot.features.play.chat.commands import GoPrivate, OpenHand
from bot.features.play.chat.drafts import Draft
from bot.features.play.chat.screens import hand_keys, parts
from bot.features.play.commands import TakeOver
from bot.features.play.views import who_sees_signals
from bot.ui.narration import meanwhile, options, pack, talk, trick
from bot.ui.narration.fit import in_one_line, is_in_sight, unbroken
from bot.ui.narration.halts import forfeit_line, stand_in_line, stop_line
from bot.ui.narration.prompt import prompt
from bot.ui.screens import Choice, Keyboard, Screen, in_pairs, keyboard, one_a_row
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import capitalised
from bot.ui.wording.texts import fitting
from kozel_core.model.results import RecordKind
from kozel_core.rules import Showing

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
    rows = _rows(viewer, draft, group_is_slow=group_is_slow)
    versions = _texts(viewer, draft, in_group=in_group, group_is_slow=group_is_slow, due_at=due_at)
    tried = []
    for text in versions:
        if is_in_sight(text, len(rows)):
            return Screen(text, rows, viewer.audience)
        tried.append(text)
    # If it must be scrolled anyway, it may as well be whole, unless it is long only for a moment.
    is_passing = draft.palette_open or bool(viewer.lines(Section.LESSONS))
    return Screen(tried[-1 if is_passing else 0], rows, viewer.audience)


def _texts(
    viewer: Viewer, draft: Draft, *, in_group: bool, group_is_slow: bool, due_at: float | None
) -> Iterator[str]:
    """Yield the hand's whole text, and then shorter and shorter ones, for a small screen."""
    texts, view = viewer.texts, viewer.view
    opening, last_trick = trick.opening_lines(viewer), trick.last_trick_line(viewer)
    fresh = [talk.signal_line(viewer, seen) for seen in view.signals if talk.is_fresh(viewer, seen)]
    said, missed = talk.remark_lines(viewer, talk.fresh_remarks(viewer)), meanwhile.lines(viewer)
    slow = texts("group-is-slow") if group_is_slow else ""
    forfeit, stand_in = forfeit_line(viewer), stand_in_line(viewer, view.number)
    is_awaited = view.turn == view.seat and not viewer.table.paused
    due = parts.due_line(viewer, due_at) if is_awaited else ""
    starting = viewer.is_first_played(view.number) and not view.tricks
    in_force = options.in_force_line(texts, viewer.rules) if starting else ""
    is_signalling = draft.palette_open and viewer.has_choices(Section.SIGNALS)
    swap = talk.swap_line(viewer)
    facts, standing, where = pack.lines(viewer), _standing_lines(viewer), _where(viewer, in_group)
    plays, lessons = trick.trick_lines(viewer), viewer.lines(Section.LESSONS)[:1]

    def text(plays: list[str], without: Sequence[str] = ()) -> str:
        blocks = [
            [
                stop_line(viewer),
                prompt(viewer, draft.confirming),
                due,
                forfeit,
                *viewer.lines(Section.BREAK),
                *plays,
                *trick.open_hand_lines(viewer),
            ],
            [*fresh[-SIGNALS_SHOWN:], *said, swap, talk.cut_line(viewer)],
            lessons,
            missed,
            [
                *([] if missed else [*opening, last_trick]),
                *facts,
                *standing,
                in_force,
                stand_in,
                slow,
                where,
                who_sees_signals(viewer) if is_signalling else "",
            ],
        ]
        # If the message is too long for Telegram, these lines are dropped, in this order.
        spare = [in_force, *opening, slow, *said, *fresh[:-2], *missed[1:], *missed[:1], last_trick]
        kept = ([line for line in block if line not in without] for block in blocks)
        return fitting(*kept, spare=[*spare, forfeit])

    yield text(plays)
    dropped: list[str] = []
    is_fixed = viewer.rules.dealing.show is Showing.NONE  # then the trumps are no news
    for lines in ([in_force, stand_in], opening[:1] * bool(view.results), facts[:1] * is_fixed):
        yield text(plays, dropped := [*dropped, *lines])
    short = [trick.short_trick_line(viewer)]
    for lines in ([], [last_trick], said, fresh[:-2], standing, [where]):
        yield text(short, dropped := [*dropped, *lines])
    if is_signalling:  # All of this is back as soon as the signals are folded.
        yield text(short, [*dropped, *opening, *fresh, *lessons, *facts, swap])


def _where(viewer: Viewer, in_group: bool) -> str:
    """Say in one line which table and deal this is. All hands may come to one private chat."""
    game, deal = viewer.texts(f"game-{viewer.rules.id}"), trick.deal_name(viewer)
    name = viewer.table_name(with_chat=not in_group)
    return f"<i>{in_one_line(name, game, deal, spare=[game, deal] if name else [deal])}</i>"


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
