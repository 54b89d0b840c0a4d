"""Lessons and hints in practice, reviews of a deal and of a match, and playing a deal again."""

from functools import partial

from bot.features.coach import chat, page, views
from bot.features.coach.hints import Hints
from bot.features.coach.judge import Judge
from bot.features.coach.lessons import keep_course
from bot.features.coach.progress import progress_lines
from bot.features.coach.storage import save_courses, with_course
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, extensions = parts.shared, parts.shared.service.extensions
    extensions.openings.append(partial(with_course, shared.database))
    extensions.consequences.append(keep_course)
    extensions.writes.append(save_courses)
    shared.views.include(views.VIEWS)
    shared.routes.add(Hints(shared.computers))
    judge = Judge(shared)
    extensions.writes.append(judge.note_ended)
    shared.service.table_changed.subscribe(judge.on_change)
    parts.running["the reviews"] = judge.work_through
    parts.stack.callback(judge.stop)
    shared.views.about_a_person.append(partial(progress_lines, shared.database))
    chat.install(parts, judge)
    page.install(parts, judge)
