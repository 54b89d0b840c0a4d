"""What the scorekeeper makes of stored matches."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from bot.features.league.periods import month_at
from bot.features.league.rating import rating
from bot.features.league.scorekeeper import MATCHES_A_COMMIT
from bot.features.league.storage import standings
from bot.features.league.storage.standings import Meeting
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Statement
from bot.tables.people import Person
from bot.tables.storage import matches
from bot.tables.table import Change, Closure
from kozel_core import Card, Ending
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.tricks import Play, Trick
from tests.core.positions import history
from tests.support.books import ANYA, BORIS, COMPUTER, DAY, DIMA, FOUR, GENA, VERA, Books
from tests.support.tables import gathered, played_out, playing

REASONS = sorted({"finished", "resigned", *Closure})


async def shown(books, people=FOUR):
    return [rating((await books.standing(person)).mu) for person in people]


def ended_on(ending, *cards):
    """A deal whose last trick was these cards, from seat 0 on."""
    plays = tuple(Play(seat, (Card.parse(card),)) for seat, card in enumerate(cards))
    return replace(history(ending)[0], last_trick=Trick(plays, TRUMPS, 0))


async def test_burkozel_at_6_6_12_16_pays_both_winners_and_neither_goat(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play(places=(1, 1, 3, 4), game="burkozel")
        assert await shown(books) == [1070, 1070, 947, 912]


async def test_places_count_among_winners_and_among_losers(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play(places=(2, 4, 1, 3), winners=2, game="burkozel")
        assert await shown(books) == [1053, 912, 1088, 947]


async def test_a_match_that_everybody_loses_raises_nobody(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play((ANYA, BORIS), winners=0, game="burkozel")
        assert await shown(books, (ANYA, BORIS)) == [1000, 895]


async def test_the_doubt_is_stored_and_makes_the_next_step_smaller(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play((ANYA, BORIS), game="bura")
        assert (await books.standing(ANYA)).sigma == pytest.approx(8.066, abs=0.001)
        await books.play((ANYA, BORIS), game="bura")
        assert await shown(books, [ANYA]) == [1186]


@pytest.mark.parametrize("reason", REASONS)
async def test_a_stored_outcome_is_rated_however_the_match_ended(tmp_path, reason):
    async with Books.open(tmp_path) as books:
        await books.play(places=(2, 1), reason=reason)
        anya = await books.standing(ANYA)
        assert await shown(books) == [921, 1079, 921, 1079]
        assert (anya.matches, anya.titles["goats"], anya.unrated) == (1, 1, 0)


@pytest.mark.parametrize(
    "match",
    [
        {"places": None, "reason": "stopped"},
        {"people": (ANYA, BORIS, VERA, COMPUTER)},
        {"people": (ANYA, BORIS, VERA, COMPUTER), "reason": "resigned"},
    ],
)
async def test_a_match_with_no_outcome_or_with_a_computer_is_kept_apart(tmp_path, match):
    async with Books.open(tmp_path) as books:
        await books.play(**match, times=2)
        anya = await books.standing(ANYA)
        assert (anya.matches, anya.unrated, anya.mu, anya.played_at) == (0, 2, 25, books.now)
        assert await standings.of_player(books.database, COMPUTER.id) == []


async def test_an_outcome_needs_no_titles(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(reason="resigned")
        await books.database.write([Statement("UPDATE matches SET titles = NULL")])
        await books.scorekeeper.catch_up()
        boris = await books.standing(BORIS)
        assert (boris.matches, boris.titles["goats"]) == (1, 0)


async def test_a_forgotten_starter_plays_as_a_newcomer_and_gets_no_standing(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play((ANYA, BORIS, Person(FORGOTTEN, ""), GENA))
        met = await standings.meetings(books.database, (await books.standing(ANYA)).entry)
        assert await shown(books, (ANYA, BORIS)) == [1079, 921]
        assert {meeting.other_id for meeting in met} == {BORIS.id, GENA.id}
        assert await standings.of_player(books.database, FORGOTTEN) == []


async def test_wins_chips_and_the_losers_titles_add_up(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play(titles=("goats", "with-eggs"), chips=(30, -30), times=2)
        await books.play(places=(2, 1), titles=("goats", "dry"), chips=(-5, 5))
        totals = [
            (s.matches, s.wins, s.chips, s.titles["goats"], s.titles["with-eggs"], s.titles["dry"])
            for s in (await books.standing(ANYA), await books.standing(BORIS))
        ]
        assert totals == [(3, 2, 55, 1, 0, 1), (3, 1, -55, 2, 2, 0)]


async def test_a_streak_starts_afresh_when_the_luck_turns(tmp_path):
    async with Books.open(tmp_path) as books:
        streaks = []
        for places in [(1, 2)] * 2 + [(2, 1)] * 3 + [(1, 2)]:
            await books.play(places=places)
            streaks.append((await books.standing(ANYA)).streak)
        assert streaks == [1, 2, -1, -2, -3, 1]


async def test_meetings_count_partners_and_who_finished_ahead(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play(times=2)
        await books.play(places=(2, 1))
        await books.play(places=(1, 1), winners=0)
        met = await standings.meetings(books.database, (await books.standing(ANYA)).entry)
        assert sorted(met) == [
            Meeting(BORIS.id, 0, 0, 4, 1),
            Meeting(VERA.id, 4, 2, 0, 0),
            Meeting(GENA.id, 0, 0, 4, 1),
        ]


async def test_queens_count_in_a_catch_for_whoever_held_their_own_seat(tmp_path):
    catch, plain = ended_on(Ending.CATCH, "6c", "Qc"), ended_on(Ending.POINTS, "6c", "Qc")
    async with Books.open(tmp_path) as books:
        await books.play(deals=[catch, plain, catch], stand_ins=[(3, 1, DIMA)], times=2)
        queens = [await books.standing(person) for person in FOUR]
        assert [(s.queens_caught, s.queens_lost) for s in queens] == [(4, 0), (0, 2), *[(0, 0)] * 2]
        assert await standings.of_player(books.database, DIMA.id) == []


async def test_a_game_with_no_catch_counts_no_queens(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play((ANYA, BORIS), game="bura")
        anya = await books.standing(ANYA)
        assert (anya.matches, anya.queens_caught, anya.queens_lost) == (1, 0, 0)


async def test_each_month_starts_from_nothing(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play()
        books.now += 31 * DAY
        await books.play(places=(2, 1))
        leagues = [await books.league(month=month) for month in ("2027-01", "2027-02", None)]
        own = [next(row.standing for row in each.rows if row.person == ANYA) for each in leagues]
        assert [(s.matches, rating(s.mu)) for s in own[:2]] == [(1, 1079), (1, 921)]
        assert own[2].matches == 2


def test_a_month_begins_at_the_clubs_midnight():
    evening = datetime(2027, 1, 31, 22, tzinfo=UTC).timestamp()
    zones = UTC, timezone(timedelta(hours=3))
    assert [month_at(evening, zone) for zone in zones] == ["2027-01", "2027-02"]


async def test_a_backlog_is_counted_once_and_a_match_in_play_not_at_all(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.store(places=None, reason=None)
        for _ in range(MATCHES_A_COMMIT + 1):
            await books.store()
        await asyncio.gather(books.scorekeeper.catch_up(), books.scorekeeper.catch_up())
        anya = await books.standing(ANYA)
        assert (anya.matches, anya.unrated) == (MATCHES_A_COMMIT + 1, 0)


@pytest.mark.parametrize(
    ("table", "counts"),
    [
        (played_out(), True),
        (playing().close(Closure.STOPPED), True),
        (playing(), False),
        (gathered().close(Closure.EXPIRED), False),
    ],
)
async def test_only_the_end_of_a_match_sets_the_keeper_to_work(tmp_path, table, counts):
    async with Books.open(tmp_path) as books:
        await books.store()
        books.scorekeeper.on_change(Change(None, table.table))
        await books.tasks.close(5)
        assert bool(await standings.of_player(books.database, ANYA.id)) == counts


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("damage", "error"), [("game = 'gone'", "Malformed"), ("titles = '[\"mu\"]'", "ValueError")]
)
async def test_a_damaged_match_is_passed_over(tmp_path, caplog, damage, error):
    async with Books.open(tmp_path) as books:
        await books.store()
        await books.database.write([Statement(f"UPDATE matches SET {damage}")])
        await books.play()
        assert (await books.standing(BORIS)).matches == 1
        assert await matches.uncounted(books.database, 1) == []
        assert f"match 1 cannot be read and is not counted: {error}" in caplog.messages


@pytest.mark.logs_errors
async def test_a_match_waits_while_the_database_takes_no_writes(tmp_path):
    refuse = "CREATE TRIGGER full BEFORE INSERT ON ratings BEGIN SELECT RAISE(FAIL, 'full'); END"
    async with Books.open(tmp_path) as books:
        await books.database.write([Statement(refuse)])
        await books.play()
        assert await standings.of_player(books.database, ANYA.id) == []
        await books.database.write([Statement("DROP TRIGGER full")])
        await books.scorekeeper.catch_up()
        assert (await books.standing(ANYA)).matches == 1
