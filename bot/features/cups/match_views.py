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
        f"{viewer.mark(side)} {viewer.listed([*map(called, viewer.rules.seats_of(side))])}"
        for side in viewer.sides
    ]
    cup_name = texts("cup-of", game=texts(f"game-{viewer.rules.id}"))
    title = f"🔔 {viewer.table_name(with_chat=own_seat is not None)} · {cup_name}"
    said = texts("roll-call-answered")
    if own_seat is None or viewer.seat(own_seat).awaited:
        said = texts("roll-call", time=time, pairs=int(viewer.rules.players > len(viewer.sides)))
    text = paragraphs([title], sides, [said])
    return Screen(text, keyboard(viewer.choices(Section.SEATING)), viewer.audience)


@VIEWS.lines(Section.NEXT)
def who_goes_on(viewer: Viewer) -> list[str]:
    fixture = viewer.table.fixture
    if not fixture or fixture.winner is None or fixture.going_on is None:
        return []
    winners = sorted(viewer.rules.seats_of(fixture.winner), key=lambda n: n != viewer.own_seat)
    names = [viewer.name(n) for n in winners if viewer.seat(n).person.id in fixture.going_on]
    if not names:
        return [viewer.texts("goes-on-nobody", node=fixture.node)]
    team = f"{viewer.mark(fixture.winner)} {viewer.listed(names)}"
    return [viewer.texts("goes-on", team=team, node=fixture.node)]
