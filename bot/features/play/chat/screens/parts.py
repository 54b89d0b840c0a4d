"""Lines and rows that more than one screen carries."""

from bot.features.play.chat.commands import GoPrivate, OpenHand, ShowRemarks
from bot.features.play.views import can_talk
from bot.ui.choices import Choice, packed
from bot.ui.sections import Section, Viewer


def due_line(viewer: Viewer, due_at: float | None) -> str:
    return viewer.texts("due", time=viewer.texts.time(due_at)) if due_at else ""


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
    return viewer.key(label, ShowRemarks(then)) if can_talk(viewer) else None


def remark_rows(viewer: Viewer) -> list[list[Choice]]:
    """They open above their button, so a double tap lands on «Свернуть»."""
    choices = viewer.choices(Section.REMARKS)
    return [*packed(choices[:-1]), choices[-1:]]
