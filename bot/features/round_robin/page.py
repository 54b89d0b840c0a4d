"""A round robin on the page."""

from bot.features.parts import Parts
from bot.features.round_robin import views
from bot.features.round_robin.round_robin import RoundRobin
from bot.ui.screens import Screen
from bot.ui.wording.texts import Texts
from bot.web.places import TournamentViews


def install(parts: Parts) -> None:
    parts.page.directory.tournaments[RoundRobin.kind] = TournamentViews(views.listing, _screen)


def _screen(texts: Texts, own: RoundRobin, reader_id: int) -> Screen:
    return views.result(texts, own) if own.closed else views.standings(texts, own, reader_id)
