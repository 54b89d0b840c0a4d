"""A cup in the chat."""

from collections.abc import Iterator

from bot.features.cups.chat.handlers import Cups
from bot.features.cups.chat.presenter import CupPresenter
from bot.features.cups.match_views import call_to_match
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.parts import Parts
from bot.tables import waits
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.ui.screens import Screen
from bot.ui.sections import Viewer


def install(parts: Parts) -> None:
    shared, chat = parts.shared, parts.chat
    presenter = CupPresenter(shared.service, chat.board, shared.languages)
    parts.running["the redraw of cups"] = presenter.redraw_all
    chat.presenter.layouts.append(CallLayout())
    chat.routes.add(Cups(Scorekeeper.of(shared), presenter, chat.places))


class CallLayout(Layout):
    """Calls a match's players, each in private and all in the group."""

    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if not table.fixture or table.match:
            return

        def call(viewer: Viewer, must_act: bool) -> Screen:
            time = audience.time_to_answer(viewer.texts, waits.FIXTURE_CALL_MINUTES)
            return audience.ringing_insistently(call_to_match(viewer, time), must_act)

        private = []
        for number, user_id in audience.in_private():
            screen = call(audience.at(number), table.seats.at(number).awaited)
            key = keys.lobby_key(table, user_id)
            private.append(Placed(key, Place(user_id), screen, Priority.NOW))
        is_missed = any(s.awaited and not s.hand_in_private for _, s in table.seats.players())
        # A cup has many calls at once, so their edits must not crowd out its tables.
        is_edit = audience.board.is_posted(keys.call_key(table))
        priority = Priority.ROUTINE if is_edit else Priority.NEWS
        yield from audience.privately_first(private, call(audience.public, is_missed), priority)
