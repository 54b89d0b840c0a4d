"""The coach's part in a table's screens: lessons, the hint, and the way to a review."""

from collections.abc import Iterator

from bot.features.coach import lessons
from bot.features.coach.commands import AskHint, ReadLesson, Review, SwitchLessons
from bot.features.coach.lesson_words import worded
from bot.tables.course import Topic
from bot.ui.screens import Choice
from bot.ui.sections import Section, Viewer, Views

VIEWS = Views()


@VIEWS.lines(Section.LESSONS)
def lessons_due(viewer: Viewer) -> list[str]:
    if not viewer.table.teaches or not viewer.table.is_awaited:
        return []
    return worded(viewer, lessons.due(viewer.table.course, viewer.view), is_drawn=viewer.is_on_page)


@VIEWS.choices(Section.NEXT_LESSON)
def next_lesson(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer the lesson that is waiting. A warning stays until the move is made."""
    table = viewer.table
    due = lessons.due(table.course, viewer.view) if table.teaches and table.is_awaited else ()
    if due[1:] and due[0] is not Topic.QUEEN_AT_RISK:
        yield viewer.choice(viewer.texts("button-next"), ReadLesson(due[0]), "primary")


@VIEWS.lines(Section.DEAL)
def lessons_after_deal(viewer: Viewer) -> list[str]:
    topics = (topic for deal, topic in viewer.table.course.after_deals if deal == viewer.deal)
    return worded(viewer, topics, is_drawn=False)


@VIEWS.choices(Section.LESSONS)
def switch(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    if table.is_practice and not table.is_finished and (table.view or not table.teaches):
        label = "lessons-off" if table.teaches else "lessons-on"
        yield viewer.key(label, SwitchLessons(not table.teaches))


@VIEWS.choices(Section.HINT)
def hint(viewer: Viewer) -> Iterator[Choice | None]:
    table, seat = viewer.table, viewer.own_seat
    is_on_turn = seat is not None and table.view and table.view.turn == seat
    if table.is_solo and is_on_turn and not table.is_finished:
        yield viewer.key("hint", AskHint())


@VIEWS.choices(Section.DEAL)
def review(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer those who have played a review of a deal in which a trick was taken."""
    view, seats = viewer.table.view, filter(None, viewer.table.seats)
    has_played = viewer.reader is None or any(seat.person.id == viewer.reader for seat in seats)
    results = view.results if view else ()
    if has_played and 1 <= viewer.deal <= len(results) and results[viewer.deal - 1].last_trick:
        yield viewer.key("review", Review(viewer.deal))
