"""Which table it is, and who sits where."""

from typing import Literal

from bot.ui.narration import trick
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.markup import plain
from bot.web.wire import Heading, SeatShown


def heading(narrator: Narrator) -> Heading:
    table, texts = narrator.table, narrator.texts
    title = texts(f"game-{table.game}")
    if view := table.view:
        is_blind = int(view.blind and bool(view.opening_card))
        title = texts("page-deal", game=title, deal=trick.deal_number(narrator), blind=is_blind)
    return Heading(
        table=f"{table.table_id:x}",
        viewer=table.own_seat,
        title=plain(title),
        name=full_name(narrator),
        solo=table.is_solo,
    )


def full_name(narrator: Narrator) -> str:
    """Name the table by where it stands and what is played at it."""
    table, texts = narrator.table, narrator.texts
    where = narrator.table_name(with_chat=True)
    if not table.has_onlookers:
        where = narrator.table_label(with_chat=True)
    # One person may be in several companies, which need not have names.
    is_unnamed = table.company_id and not table.title and not table.fixture
    host = narrator.name_of(table.host) if is_unnamed else ""
    return plain(" · ".join(filter(None, [where, texts(f"game-{table.game}"), host])))


def bare_name(narrator: Narrator, seat: int) -> str:
    """Return a player's name. A computer's has no sign, since its portrait stands for that."""
    name = plain(narrator.name(seat))
    return name.split()[-1] if narrator.seat(seat).person.is_computer else name


def seats(narrator: Narrator) -> list[SeatShown]:
    """Return the seats to show, without any that a lobby has beyond what its game will use."""
    table, sides = narrator.table, narrator.rules.sides
    taken = [number for number, seat in enumerate(table.seats) if seat]
    shown = []
    for number, seat in enumerate(table.seats[: max(len(sides), max(taken, default=0) + 1)]):
        side = sides[number] if number < len(sides) else number
        if not seat:
            name = narrator.texts("page-empty-seat")
            shown.append(SeatShown(name=name, side=side, kind="empty", away=False))
            continue
        kind: Literal["computer", "person"] = "computer" if seat.person.is_computer else "person"
        name, away = bare_name(narrator, number), seat.looks_absent or seat.awaited
        shown.append(SeatShown(name=name, side=side, kind=kind, away=away))
    return shown
