"""Places a table's choices on the page: at hand, or in its menus."""

from collections.abc import Iterable

from bot.ui.screens import Choice
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain
from bot.web.wire import Control, Fold

AT_HAND = (
    Section.SEATING,
    Section.OPEN_SEATS,
    Section.REQUEST,
    Section.RESUMING,
    Section.ANSWERS,
    Section.CALLS,
    Section.HINT,
    Section.CALLED,
    Section.NEXT,
    Section.QUEUE,
)
# The score sheet has each deal's choices, and those for later are answered in the chat.
_APART = (Section.SIGNALS, Section.REMARKS, Section.DEAL, Section.LATER)
_FOLDED = {Section.GAMES: "button-games", Section.OPTIONS: "button-options"}
IN_THE_MENU = tuple(own for own in Section if own not in (*AT_HAND, *_APART, *_FOLDED))


def control(choice: Choice) -> Control:
    confirm = choice.confirm
    drawn = Control(
        label=choice.label,
        command=choice.data or "",
        style="danger" if choice.style == "danger" else "main" if choice.style else "plain",
        warning=plain(confirm.question) if confirm else "",
        sure=plain(confirm.label) or choice.label if confirm else "",
    )
    if choice.note:
        drawn["note"] = choice.note
    if choice.url:
        drawn["link"] = choice.url
    if choice.copies:
        drawn["copies"] = choice.copies
    return drawn


def controls(viewer: Viewer, sections: Iterable[Section]) -> list[Control]:
    if viewer.table.closed:
        return []
    return [control(choice) for section in sections for choice in viewer.choices(section)]


def folds(viewer: Viewer) -> list[Fold]:
    return [
        Fold(label=viewer.texts(name), controls=own, stays_open=section is Section.OPTIONS)
        for section, name in _FOLDED.items()
        if (own := controls(viewer, [section]))
    ]
