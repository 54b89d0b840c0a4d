"""Lessons and hints in practice, and the review of a deal."""

from functools import partial

from bot.features.coach import chat, page, views
from bot.features.coach.hints import Hints
from bot.features.coach.lessons import keep_course
from bot.features.coach.storage import save_courses, with_course
from bot.features.parts import Parts


def install(parts: Parts) -> None:
    shared, extensions = parts.shared, parts.shared.service.extensions
    extensions.openings.append(partial(with_course, shared.database))
    extensions.consequences.append(keep_course)
    extensions.writes.append(save_courses)
    shared.views.include(views.VIEWS)
    shared.routes.add(Hints(shared.computers))
    chat.install(parts)
    page.install(parts)
