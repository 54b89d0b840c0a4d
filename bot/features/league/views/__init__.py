"""The league's screens, and its part in a table's."""

from collections.abc import Iterator

from bot.features.league.views.standings import score_choice
from bot.ui.screens import Choice
from bot.ui.sections import Section, Viewer, Views

VIEWS = Views()


@VIEWS.choices(Section.LATER)
def company_score(viewer: Viewer) -> Iterator[Choice]:
    if viewer.table.company_id:
        yield score_choice(viewer.texts, viewer.table.company_id)
