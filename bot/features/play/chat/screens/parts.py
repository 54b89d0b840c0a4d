"""Lines and rows that more than one screen or toast carries."""

from collections.abc import Sequence

from bot.features.play.chat.commands import GoPrivate, OpenHand, ShowRemarks
from bot.features.play.views import can_talk
from bot.ui.narration.answers import refusal_text
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Choice, Toast, packed, toast
from bot.ui.sections import Section, Viewer
from bot.ui.wording import dates
from kozel_core import Card, Refusal


def due_line(viewer: Viewer, due_at: float | None) -> str:
    return viewer.texts("due", time=dates.deadline(viewer.texts, due_at)) if due_at else ""


def hand_row(viewer: Viewer) -> list[Choice | None]:
    return [viewer.key("hand", OpenHand(), "primary"), viewer.key("private", GoPrivate())]


def paused_row(viewer: Viewer) -> list[Choice]:
    if not viewer.table.paused:
        return []
    return [*viewer.choices(Section.RESUMING), *for_all(viewer, Section.REPLACING)]


def for_all(viewer: Viewer, section: Section) -> list[Choice]:
    """Return a section that stands on the group's message, or in each hand where there is none."""
    is_here = viewer.own_seat is None or not viewer.table.has_onlookers
    return viewer.choices(section) if is_here else []


def remarks_key(viewer: Viewer, *, is_open: bool) -> Choice | None:
    label, then = ("fold", "close") if is_open else ("remarks", "open")
    has_any = can_talk(viewer) or (viewer.table.is_public and viewer.has_choices(Section.AVOIDING))
    return viewer.key(label, ShowRemarks(then)) if has_any else None


def remark_rows(viewer: Viewer) -> list[list[Choice]]:
    """Return the remarks. They open above their button, so a double tap lands on «Свернуть»."""
    choices = viewer.choices(Section.REMARKS)
    avoiding = ([choice] for choice in viewer.choices(Section.AVOIDING))
    return [*packed(choices[:-1]), *avoiding, choices[-1:]]


def refused(narrator: Narrator, refusal: Refusal, tried: Sequence[Card] = ()) -> Toast:
    """Say why a move is refused, and show the trick, since the hand may be out of date."""
    return toast(refusal_text(narrator, refusal, tried), situation(narrator))


def situation(narrator: Narrator) -> str:
    """Say in one line whose turn it is and what the trick holds."""
    texts, view = narrator.texts, narrator.view
    if view.turn is None or view.questions.is_open:
        return ""
    if not view.trick and view.tricks and view.tricks[-1].winner == view.turn == view.seat:
        return texts("toast-your-trick", leads=int(not narrator.table.is_move_forced))
    on_table = texts("toast-trick", plays=narrator.plays(view.trick)) if view.trick else ""
    turn = texts("toast-turn", you=int(view.turn == view.seat), name=narrator.name(view.turn))
    return f"{turn} {on_table}".rstrip()
