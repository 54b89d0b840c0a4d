"""/history and the tables that reviews are made from, out of stored matches."""

import re
from random import Random

import pytest

from bot.features.coach import storage
from bot.features.coach.storage import CoachDenial
from bot.features.league import records
from bot.tables import moves, seating
from bot.tables.denials import Denied
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Closure, Table, Timing
from bot.tables.venue import Group, Place
from bot.ui.wording.texts import Texts
from kozel_core import write_record
from tests.core.positions import history
from tests.support.books import (
    ANYA,
    BORIS,
    CHAT,
    COMPUTER,
    DIMA,
    EVA,
    FOUR,
    GENA,
    OTHER_CHAT,
    VERA,
    Books,
    group_of,
)

WITH_A_COMPUTER = (ANYA, COMPUTER, VERA, GENA)


def lines(text):
    """Of the first match."""
    return text.replace("\u00a0", " ").split("\n\n")[1].splitlines()


def two_deals():
    seats = tuple(Seat(person, n) for n, person in enumerate(FOUR))
    table = Table(
        1, Group(Place(CHAT)), ANYA.id, "kozel24", completed("kozel24", {}), Seats(seats), Timing(0)
    )
    random = Random(1)
    table, ends = seating.start(table, random, 0), []
    while len(ends) < 2:
        ended = table.match.result
        table = moves.next_deal(table, random) if ended else moves.move_automatically(table)
        ends += [table.match] if table.match.result else []
    return ends


@pytest.mark.parametrize(
    ("reason", "russian", "english"),
    [
        ("finished", "", ""),
        ("resigned", " · окончена сдачей", " · resigned"),
        *(
            (reason, " · не доиграна, но засчитана", " · not played out, but counts")
            for reason in ("stopped", "expired", "abandoned", "replaced", "chat-gone")
        ),
    ],
)
async def test_winners_and_losers_are_as_stored_even_with_no_deal(
    tmp_path, reason, russian, english
):
    async with Books.open(tmp_path) as books:
        await books.store(places=(2, 1), reason=reason)
        assert lines(await books.history()) == [
            f"1) 15.01.2027 · Козёл{russian}",
            "🔴 Аня и Вера 0 — козлы",
            "🔵 Борис и Гена 0 🏆",
        ]
        assert lines(await books.history(texts=Texts("en")))[0].endswith(f"Kozel{english}")


async def test_a_side_that_resigns_while_ahead_has_lost(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(places=(2, 1), reason="resigned", deals=history(record=(0, 8)))
        assert lines(await books.history())[1:] == [
            "🔴 Аня и Вера 0 — козлы",
            "🔵 Борис и Гена 8 🏆",
            "1. 🔴 0 · 🔵 8",
        ]


async def test_a_game_with_no_titles_marks_only_its_winners(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(FOUR[:3], (1, 3, 1), game="bura", reason="resigned", titles=())
        assert lines(await books.history())[1:] == ["🔴 Аня 0 🏆", "🔵 Борис 0", "🟢 Вера 0 🏆"]


@pytest.mark.parametrize(
    ("match", "remarks"),
    [
        ({"places": None, "reason": Closure.STOPPED}, "не доиграна"),
        ({"people": WITH_A_COMPUTER}, "с компьютером"),
        ({"people": WITH_A_COMPUTER, "reason": "resigned"}, "окончена сдачей · с компьютером"),
        ({"people": WITH_A_COMPUTER, "reason": "expired"}, "не доиграна · с компьютером"),
    ],
)
async def test_a_match_that_is_not_rated_is_never_said_to_count(tmp_path, match, remarks):
    async with Books.open(tmp_path) as books:
        await books.store(**match)
        said = await books.history()
        assert lines(said)[0] == f"1) 15.01.2027 · Козёл · {remarks}"
        assert ("🏆" in said) == ("places" not in match)


async def test_a_match_keeps_its_options(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(game="kozel36", options={"teams": "on"})
        assert lines(await books.history())[1] == "🔴 Аня и Вера 0 🏆"


async def test_whoever_took_a_seat_is_named_and_has_the_match_in_their_own_history(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(WITH_A_COMPUTER, stand_ins=[(1, 1, EVA), (2, 1, DIMA), (3, 1, DIMA)])
        said = await books.history()
        assert lines(said)[3:] == ["Замена: 🔵 🤖 Бяша → Ева → Дима"]
        assert await books.history(DIMA.id) == await books.history(EVA.id) == said


async def test_a_history_is_read_as_the_last_five_ended_matches_and_one_more_each_once(tmp_path):
    async def ids(chat):
        return [
            match.table.id for match in await records.history(books.database, group_of(chat), chat)
        ]

    async with Books.open(tmp_path) as books:
        for _ in range(3):
            await books.store((DIMA, BORIS, VERA, GENA), stand_ins=[(2, 1, DIMA)], chat=OTHER_CHAT)
            await books.store(stand_ins=[(deal, 0, DIMA) for deal in range(1, 7)])
            await books.store()
        await books.store(stand_ins=[(1, 0, DIMA)], places=None, reason=None)
        assert await ids(DIMA.id) == [8, 7, 5, 4, 2, 1]
        assert await ids(CHAT) == [9, 8, 6, 5, 3, 2]


async def test_namesakes_are_told_apart_across_matches_and_each_keeps_one_name(tmp_path):
    first, second, third = Person(1, "Саша", "Ким"), Person(2, "Саша"), Person(3, "Саша")
    async with Books.open(tmp_path) as books:
        await books.store((first, BORIS), game="bura", stand_ins=[(1, 1, third)])
        await books.store((second, BORIS), game="bura")
        await books.store((first, BORIS), game="bura")
        said = re.findall(r"Саша(?: К\.| \(\d\))?", await books.history())
        assert said == ["Саша К.", "Саша", "Саша К.", "Саша (2)"]


async def test_two_forgotten_people_never_share_a_name(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store((ANYA, BORIS), game="bura")
        await books.store((ANYA, VERA), game="bura", stand_ins=[(1, 1, DIMA), (2, 1, DIMA)])
        for person in (BORIS, VERA):
            await books.forget(person)
        said = re.findall(r"Игрок(?: \(\d\))?|Дима", await books.history())
        assert said == ["Игрок", "Игрок", "Дима", "Игрок (2)"]


async def test_a_past_deal_is_replayed_with_those_who_ended_it(tmp_path):
    ends = two_deals()
    deals = [(write_record(match), match.result) for match in ends]
    async with Books.open(tmp_path) as books:
        own = await books.store(deals=deals, stand_ins=[(2, 1, DIMA)])
        for number, seated in ((1, FOUR), (2, (ANYA, DIMA, VERA, GENA))):
            for asker in (ANYA, DIMA):
                table = await storage.own_deal(books.database, own, number, asker.id)
                assert table.seats == tuple(Seat(person, n) for n, person in enumerate(seated))
                assert (table.id, table.place) == (own, Place(CHAT))
                assert table.match.deal.tricks == ends[number - 1].deal.tricks
                assert table.match.result == ends[number - 1].result


@pytest.mark.parametrize(
    ("match_id", "number", "asker", "denial"),
    [
        (1, 1, EVA, CoachDenial.NOT_YOUR_MATCH),
        (2, 1, ANYA, CoachDenial.NOT_YOUR_MATCH),
        (1, 0, ANYA, CoachDenial.DEAL_IN_PLAY),
        (1, 2, ANYA, CoachDenial.DEAL_IN_PLAY),
    ],
)
async def test_only_a_finished_deal_of_ones_own_is_replayed(
    tmp_path, match_id, number, asker, denial
):
    async with Books.open(tmp_path) as books:
        await books.store(deals=history())
        with pytest.raises(Denied) as raised:
            await storage.own_deal(books.database, match_id, number, asker.id)
        assert raised.value.denial is denial
