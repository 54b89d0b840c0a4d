"""A cup's part in the screens of its matches: the call to one, and who goes on from it."""

from bot.ui.screens import Screen, keyboard
from bot.ui.sections import Section, Viewer, Views
from bot.ui.wording.texts import paragraphs

VIEWS = Views()


def call_to_match(viewer: Viewer, time: str) -> Screen:
    texts, own_seat = viewer.texts, viewer.own_seat

    def called(seat: int) -> str:
        if viewer.seat(seat).left:
            return f"{viewer.name(seat)} 🚪"
        if not viewer.seat(seat).awaited:
            return viewer.name(seat) + (" ✅" if viewer.seat(seat).person.id > 0 else "")
        return viewer.mention(seat) if own_seat is None else viewer.name(seat)

    sides = [
        f"{viewer.mark(side)} "
        + viewer.listed([called(seat) for seat in viewer.rules.seats_of(side)])
        for side in viewer.sides
    ]
    is_asked = own_seat is None or viewer.seat(own_seat).awaited
    title = [
        viewer.table_name(with_chat=own_seat is not None),
        texts("cup-of", game=texts(f"game-{viewer.rules.id}")),
    ]
    text = paragraphs(
        ["🔔 " + " · ".join(title)],
        sides,
        [
            texts("roll-call", time=time, pairs=int(viewer.rules.players > len(viewer.sides)))
            if is_asked
            else texts("roll-call-answered")
        ],
    )
    return Screen(text, keyboard(viewer.choices(Section.SEATING)), viewer.audience)


@VIEWS.lines(Section.NEXT)
def what_next(viewer: Viewer) -> list[str]:
    return [goes_on_line(viewer)]


def goes_on_line(viewer: Viewer) -> str:
    fixture = viewer.table.fixture
    if not fixture or fixture.winner is None or fixture.going_on is None:
        return ""
    seats = [
        n
        for n in viewer.rules.seats_of(fixture.winner)
        if viewer.seat(n).person.id in fixture.going_on
    ]
    if not seats:
        return viewer.texts("goes-on-nobody", node=fixture.node)
    names = viewer.listed(
        [viewer.name(n) for n in sorted(seats, key=lambda n: n != viewer.own_seat)]
    )
    return viewer.texts("goes-on", team=f"{viewer.mark(fixture.winner)} {names}", node=fixture.node)
