"""A lobby has the seats that its options allow, and says so."""

import pytest

from bot.features.lobby.chat.screen import lobby as lobby_screen
from bot.features.lobby.commands import SetOption
from bot.tables import seating
from bot.tables.denials import Denial, Denied
from bot.tables.options import completed, what_forbids
from bot.tables.people import Person
from bot.tables.seats import Seats
from bot.tables.table import Table, Timing
from bot.tables.venue import Place, venue_at
from bot.telegram.panels import Panel
from kozel_core.games import GAMES
from tests.support.buttons import ButtonData, Code
from tests.support.screens import NAMES, TEXTS, viewer_at, words
from tests.support.tables import actor, context_of

GROUP = Place(-1)


def gathered(game, people, place=GROUP, **options):
    seats = (None,) * max(GAMES[game].player_counts)
    table = Table(
        1, venue_at(place, ""), 1, game, completed(game, options), Seats(seats), Timing(0)
    )
    for number in range(people):
        table = seating.sit(table, Person(number + 1, NAMES[number]))
    return table


def screen(table, language="ru", panel=Panel.NONE):
    return lobby_screen(viewer_at(TEXTS[language], table, None), panel)


def in_halves(table):
    return SetOption("dealing", "halves").apply(table, context_of(actor(1)))


@pytest.mark.parametrize(
    "table",
    [in_halves(gathered("jacks", 4)), gathered("jacks", 4, dealing="halves")],
    ids=["chosen", "remembered"],
)
def test_a_fifth_person_finds_a_table_in_halves_full(table):
    with pytest.raises(Denied) as denied:
        seating.sit(table, Person(5, "Даша"))
    assert denied.value.denial is Denial.TABLE_FULL
    assert "Все в сборе — жмите «Начать»." in words(screen(table).html)
    assert "до шести" not in screen(table).html
    assert "Everyone’s here. Tap “Start”." in screen(table, "en").html


def test_seats_go_and_come_back_with_the_option_and_computers_make_way():
    table = gathered("jacks", 3)
    for _ in range(3):
        table = seating.seat_computer(table)
    table = in_halves(table)
    assert [seat.person.id for seat in table.seats] == [1, 2, 3, -1]
    assert len(SetOption("dealing", "stock").apply(table, context_of(actor(1))).seats) == 6


def test_people_keep_their_seats_and_are_told_what_is_wrong():
    table = in_halves(gathered("jacks", 5))
    assert "играют только вчетвером" in screen(table).html
    assert len(seating.stand(table, 5).seats) == 4


@pytest.mark.parametrize(
    ("game", "options"), [("jacks", {"dealing": "halves"}), ("kozel36", {"teams": "on"})]
)
def test_a_lobby_that_is_still_filling_up_counts_who_is_missing(game, options):
    table = gathered(game, 2, **options)
    assert what_forbids(game, table.options, 2) is Denial.SEATS_EMPTY
    assert "Нужно ещё 2 игрока" in screen(table).html


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (gathered("kozel36", 4, teams="on"), "игроков должно быть 4 или 6."),
        (gathered("big", 6), "игроков должно быть 6 или 8."),
        (gathered("kozel36", 4), "садитесь ещё: играют до 6 человек."),
    ],
)
def test_one_more_is_invited_only_if_that_would_not_hold_the_table_up(table, said):
    assert screen(table).html.endswith(said)


def test_the_lobby_marks_who_will_play_in_the_open():
    assert "🔴 Аня 👁\n🔵 Борис\n" in screen(gathered("bura", 2, open_hands="first")).html


@pytest.mark.parametrize("place", [GROUP, Place(1)])
def test_the_lobby_has_a_way_to_the_rules(place):
    rows = screen(gathered("bura", 1, place), panel=Panel.SEATS).keyboard
    found = [ButtonData.unpack(b.data) for row in rows for b in row if b.label == "📖 Правила"]
    assert found == [ButtonData(1, Code.RULES)]
