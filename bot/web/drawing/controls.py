"""Places a table's choices on the page: at hand, or in its menus."""

from collections.abc import Iterable

from bot.ui.screens import Choice
from bot.ui.sections import Section, Viewer
from bot.ui.wording.markup import plain
from bot.web.wire import Control, Fold, Group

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
    Section.MATCH,
    Section.EXERCISE,
    Section.QUEUE,
)
# The score sheet has each deal's choices, and those for later are answered in the chat. The page
# is sent all the lessons that are due, and turns them over by itself.
_APART = (Section.SIGNALS, Section.REMARKS, Section.DEAL, Section.LATER, Section.NEXT_LESSON)
_FOLDED = (Section.GAMES, Section.OPTIONS, Section.HOUSE_RULES)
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
    if viewer.table.closed:
        return []
    texts = viewer.texts
    games, options = _groups(viewer, Section.GAMES), _groups(viewer, Section.OPTIONS)
    found = [
        Fold(label=texts("button-games"), groups=games, stays_open=False),
        Fold(label=texts("button-options"), groups=options, stays_open=True),
    ]
    if options:
        options.append(Group(label="", controls=controls(viewer, [Section.HOUSE_RULES])))
    return [own for own in found if own["groups"]]


def _groups(viewer: Viewer, section: Section) -> list[Group]:
    by_fold: dict[str, list[Control]] = {}
    for choice in viewer.choices(section):
        by_fold.setdefault(choice.fold, []).append(control(choice))
    return [
        Group(label=name and viewer.texts(f"fold-{name}"), controls=own)
        for name, own in sorted(by_fold.items(), key=lambda group: bool(group[0]))
    ]
