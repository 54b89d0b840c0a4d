"""The messages that ask someone to act: nudges, and requests to stop."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.play.chat.screens import ending, hand
from bot.features.play.chat.screens import table as group
from bot.tables.ending import consent_awaited
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience, Placed


def notices(audience: Audience) -> Iterator[Placed]:
    table = audience.table
    if table.is_running and (table.nudged or (table.is_slow and not table.moves_by_itself)):
        yield from _nudges(audience)
    if table.proposal:
        yield from _stop_requests(audience)


def _nudges(audience: Audience) -> Iterator[Placed]:
    """Yield the reminders of a turn. At a slow tempo the group is told of its turns at once."""
    table = audience.table
    if (turn := table.match_in_play().turn) is None:
        return
    seat, private_key = table.seats.at(turn), keys.nudge_key(table, table.seats.at(turn).person.id)
    group_key = keys.nudge_key(table) if table.nudged else keys.announcement_key(table)
    secret = audience.public.view.questions.is_open
    # There is one nudge a turn. It stays where it was sent, even if the hand has moved since.
    in_private = audience.board.is_posted(private_key) or (
        seat.hand_in_private and (secret or not audience.board.is_posted(group_key))
    )
    is_on_page = seat.person.id in audience.on_page
    if in_private and table.nudged and not is_on_page:
        screen = audience.ringing(hand.private_nudge(audience.at(turn), audience.due_at))
        yield Placed(private_key, Place(seat.person.id), screen, Priority.NOW)
    # Whether the group hears of an offer must not depend on who is asked.
    anyone_in_group = not all(player.hand_in_private for _, player in table.seats.players())
    tells_group = anyone_in_group if secret else not (in_private or is_on_page)
    if table.venue.has_onlookers and tells_group:
        screen = group.nudge(audience.public, audience.due_at)
        # A turn that is announced at night does not ring later, since its reminder will.
        rings = audience.may_ring
        screen = audience.ringing(screen) if table.nudged else replace(screen, rings=rings)
        yield Placed(group_key, table.place, screen, Priority.SOON)


def _stop_requests(audience: Audience) -> Iterator[Placed]:
    table = audience.table
    if not table.venue.has_no_chat:
        request = audience.ringing(ending.stop_request(audience.public))
        yield Placed(ScreenKey(table.id, Kind.STOP), table.place, request, Priority.SOON)
        return
    asked = {number for seats in consent_awaited(table) for number in seats}
    for number, user_id in audience.in_private():
        if number in asked:
            request = audience.ringing(ending.stop_request(audience.at(number)))
            key = ScreenKey(table.id, Kind.STOP, 0, user_id)
            yield Placed(key, Place(user_id), request, Priority.NOW)
