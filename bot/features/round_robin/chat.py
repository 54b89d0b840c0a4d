"""A round robin in the chat."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.features.lobby.commands import Sit
from bot.features.parts import Parts
from bot.features.round_robin import views
from bot.features.round_robin.commands import Join
from bot.features.round_robin.round_robin import RoundRobin
from bot.platform.ids import FORGOTTEN
from bot.tables.storage.tournaments import TournamentStore
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.handlers.requests import Tap
from bot.telegram.layout import Placed
from bot.telegram.tournament_presenter import TournamentPresenter
from bot.ui.requests import handles
from bot.ui.screens import Toast
from bot.ui.shared import Shared

STANDINGS, RESULT, REST = "standings", "result", "rest"  # These kinds of screen are stored.


def install(parts: Parts, store: TournamentStore) -> None:
    shared, board = parts.shared, parts.chat.board
    presenter = TournamentPresenter(
        shared, board, RoundRobin, partial(_screens, shared), store.drop
    )
    parts.running["the redraw of round robins"] = presenter.redraw_all
    parts.chat.routes.add(Joining())


def _screens(shared: Shared, own: RoundRobin) -> Iterator[Placed]:
    """Yield its one message, for the group or for each of a company. Each round brings it down."""
    places = {0: own.place}
    if not own.venue.group_id:
        people = (
            p for p in own.roster if p.id > FORGOTTEN and p.id not in shared.service.access.banned
        )
        places = {person.id: Place(person.id) for person in people}
    for user_id, place in places.items():
        texts = shared.languages.of(place.chat_id, own.place.chat_id)
        if own.closed:
            yield Placed(
                ScreenKey(own.id, RESULT, 0, user_id),
                place,
                views.result(texts, own),
                Priority.NEWS,
            )
            continue
        screen = views.standings(texts, own, user_id or None)
        occasion = len(own.rounds) if not user_id or own.has_player(user_id) else 0
        key = ScreenKey(own.id, STANDINGS, 0, user_id)
        yield Placed(key, place, replace(screen, occasion=occasion), Priority.SOON)
    # A group's player looks for their cards in private, and is told there why none come.
    is_group_playing = own.venue.group_id and not (own.closed or own.is_between_rounds)
    for player in own.rounds[-1].resting if is_group_playing else ():
        if player in own.playing:
            user_id = own.roster[player].id
            note = views.resting(shared.languages.of(user_id, own.place.chat_id), own)
            yield Placed(
                ScreenKey(own.id, REST, len(own.rounds), user_id),
                Place(user_id),
                note,
                Priority.SOON,
            )


class Joining:
    @handles(Join)
    async def join(self, tap: Tap, command: Join) -> Toast:
        """Take the tap of someone who has a seat in this round for an answer to its call."""
        for table in tap.service.tables.knowing(tap.sender.id):
            if table.lock_id == tap.subject_id:
                return await replace(tap, subject_id=table.id).give(Sit())
        return await tap.give(command)
