"""The coach's part in a table's screens: lessons, the hint, and the ways to and from a review."""

from collections.abc import Iterator

from bot.features.coach import lessons
from bot.features.coach.commands import (
    AskAnswer,
    AskHint,
    PlayAgain,
    ReadLesson,
    Review,
    ReviewMatch,
    SwitchLessons,
)
from bot.features.coach.lesson_words import worded
from bot.tables.course import Topic
from bot.tables.table import Table
from bot.ui.narration.outcome import exercise_score
from bot.ui.screens import Choice
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.texts import Texts
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Mistake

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
    has_lessons = table.is_practice and not table.exercise
    if has_lessons and not table.is_finished and (table.view or not table.teaches):
        label = "lessons-off" if table.teaches else "lessons-on"
        yield viewer.key(label, SwitchLessons(not table.teaches))


@VIEWS.choices(Section.HINT)
def hint(viewer: Viewer) -> Iterator[Choice | None]:
    table, seat = viewer.table, viewer.own_seat
    is_on_turn = seat is not None and table.view and table.view.turn == seat
    exercise = table.exercise  # A search has its own answer, which a hint could contradict.
    is_unaided = exercise and (
        exercise.is_daily or (exercise.mistake and exercise.has_found is None)
    )
    if table.is_solo and is_on_turn and not table.is_finished and not is_unaided:
        yield viewer.key("hint", AskHint())


@VIEWS.choices(Section.DEAL)
def review(viewer: Viewer) -> Iterator[Choice | None]:
    """Offer those who have played a review of a deal in which a trick was taken."""
    results = viewer.table.view.results if viewer.table.view else ()
    is_played = 1 <= viewer.deal <= len(results) and results[viewer.deal - 1].last_trick
    if is_played and _has_played(viewer):
        yield viewer.key("review", Review(viewer.deal))


@VIEWS.choices(Section.MATCH)
def review_match(viewer: Viewer) -> Iterator[Choice | None]:
    table = viewer.table
    is_played = table.is_finished and not table.exercise and viewer.view.results
    if is_played and has_master(table.rules) and _has_played(viewer):
        yield viewer.key("review-match", ReviewMatch())


def _has_played(viewer: Viewer) -> bool:
    seats = filter(None, viewer.table.seats)
    return viewer.reader is None or any(seat.person.id == viewer.reader for seat in seats)


@VIEWS.lines(Section.EXERCISE)
def second_try_lines(viewer: Viewer) -> Iterator[str]:
    texts, exercise = viewer.texts, viewer.table.exercise
    if exercise and exercise.mistake:
        state = {None: "asked", True: "found", False: "missed"}[exercise.has_found]
        yield texts("again-search", state=state, played=viewer.cards(exercise.mistake.cards))
    if exercise and exercise.score and exercise.par and not exercise.is_daily:
        own, par = exercise_score(texts, exercise.score), exercise_score(texts, exercise.par)
        yield texts("again-compared", own=own, par=par)


@VIEWS.choices(Section.EXERCISE)
def once_more(viewer: Viewer) -> Iterator[Choice | None]:
    if (exercise := viewer.table.exercise) and not exercise.is_daily:
        command = PlayAgain(viewer.view.number, exercise.begins_at + 1 if exercise.mistake else 0)
        yield Choice(viewer.texts("button-once-more"), command, subject_id=exercise.match_id)
        if exercise.mistake and not viewer.table.closed:
            yield viewer.key("answer", AskAnswer())


def find_better(texts: Texts, table: Table, mistake: Mistake, *, with_deal: bool = False) -> Choice:
    """Return the way to take one's seat at a mistake in the table's last deal."""
    assert table.match
    deal = table.match.deal
    label = texts("button-find-better", trick=mistake.trick, deal=deal.number * with_deal)
    command = PlayAgain(deal.number, deal.actions.index(mistake.played) + 1)
    return Choice(label, command, "primary", subject_id=table.id)


def whole_deal_again(texts: Texts, table: Table, reader_id: int) -> Choice | None:
    if not table.has_player(reader_id) or not table.decision[1]:
        return None
    return Choice(texts("button-play-again"), PlayAgain(table.decision[0]), subject_id=table.id)
