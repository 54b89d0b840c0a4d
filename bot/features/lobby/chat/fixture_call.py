"""Calls the players of a match that a tournament has arranged."""

from collections.abc import Iterator

from bot.tables import waits
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.priority import Priority
from bot.telegram.layout import Audience, Layout, Placed
from bot.ui.screens import Screen, keyboard
from bot.ui.sections import Section, Viewer
from bot.ui.wording.texts import paragraphs


class CallLayout(Layout):
    """Calls a match's players, each in private and, if need be, all in the group."""

    def screens(self, audience: Audience) -> Iterator[Placed]:
        table = audience.table
        if not table.fixture or table.match:
            return

        def call(viewer: Viewer, must_act: bool) -> Screen:
            time = audience.time_to_answer(viewer.texts, waits.minutes_to_answer(table))
            return audience.ringing_insistently(call_to_match(viewer, time), must_act)

        private = []
        for number, user_id in audience.in_private():
            screen = call(audience.at(number), table.seats.at(number).awaited)
            key = keys.lobby_key(table, user_id)
            private.append(Placed(key, Place(user_id), screen, Priority.NOW))
        is_missed = any(s.awaited and not s.hand_in_private for _, s in table.seats.players())
        if not table.venue.has_onlookers or not (table.fixture.is_knockout or is_missed):
            yield from private  # A round's tables stand in its tournament's own message.
            return
        # A tournament has many calls at once, so their edits must not crowd out its tables.
        is_edit = audience.board.is_posted(keys.call_key(table))
        priority = Priority.ROUTINE if is_edit else Priority.NEWS
        yield from audience.privately_first(private, call(audience.public, is_missed), priority)


def call_to_match(viewer: Viewer, time: str) -> Screen:
    texts, own_seat = viewer.texts, viewer.own_seat

    def called(seat: int) -> str:
        if viewer.seat(seat).left:
            return f"{viewer.name(seat)} 🚪"
        if not viewer.seat(seat).awaited:
            return viewer.name(seat) + (" ✅" if viewer.seat(seat).person.id > 0 else "")
        return viewer.mention(seat) if own_seat is None else viewer.name(seat)

    sides = [
        f"{viewer.mark(side)} {viewer.listed([*map(called, viewer.rules.seats_of(side))])}"
        for side in viewer.sides
    ]
    is_knockout, game = viewer.is_knockout, texts(f"game-{viewer.rules.id}")
    name = texts("cup-of", game=game) if is_knockout else game
    title = f"🔔 {viewer.table_name(with_chat=own_seat is not None)} · {name}"
    said = texts("roll-call-answered")
    if own_seat is None or viewer.seat(own_seat).awaited:
        pairs = int(viewer.rules.players > len(viewer.sides))
        said = texts("roll-call" if is_knockout else "round-call", time=time, pairs=pairs)
    text = paragraphs([title], sides, [said])
    return Screen(text, keyboard(viewer.choices(Section.SEATING)), viewer.audience)
