"""A cup's part in the screens of its matches: who goes on from each."""

from bot.ui.sections import Section, Viewer, Views

VIEWS = Views()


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
