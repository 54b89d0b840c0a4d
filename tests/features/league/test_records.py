"""/score and /me, from stored matches."""

import re
from itertools import product
from random import Random

import pytest

from bot.features.league import records
from bot.features.league.figures import Acquaintance, Curve, LeagueTable, Scope
from bot.features.league.ranking import Caveat, positions
from bot.features.league.rating import rating
from bot.features.league.storage import standings
from bot.features.league.storage.rows import Standing
from bot.features.league.views import standings as league
from bot.tables.people import Person
from bot.tables.storage import members
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import LANGUAGES, Texts
from kozel_core.games import GAMES
from tests.support.books import (
    ANYA,
    BORIS,
    CHAT,
    COMPUTER,
    DAY,
    DIMA,
    EVA,
    GENA,
    OTHER_CHAT,
    PEOPLE,
    RUSSIAN,
    VERA,
    Books,
)

FEW = "Вне основного зачёта — меньше 5 партий:"
AWAY = "Вне основного зачёта — 60 дней без игры:"
BOTH = "Вне основного зачёта — 60 дней без игры, меньше 5 партий:"


def outline(score):
    """Places with their names, and the headings between them."""
    return re.findall(r"^(?:\d+\. \w+|Вне .*)", score, re.MULTILINE)


async def duel(books, winner, loser, times=1, **details):
    await books.play((winner, loser), game="bura", titles=(), times=times, **details)


async def test_one_lucky_win_stands_below_six_wins_in_ten(tmp_path):
    async with Books.open(tmp_path) as books:
        for pair in [(ANYA, BORIS)] * 2 + [(ANYA, BORIS), (BORIS, ANYA)] * 4:
            await duel(books, *pair)
        await duel(books, VERA, GENA)

        assert (await books.standing(VERA)).mu > (await books.standing(ANYA)).mu
        assert outline(await books.score()) == ["1. Аня", "2. Борис", FEW, "3. Вера", "4. Гена"]
        assert "3. Вера — 1105\n1 партия, 1 победа" in await books.score()
        assert "1105, 3-е место" in await books.me(VERA)
        assert "вне основного зачёта: меньше 5 партий" in await books.me(VERA)
        assert "зачёта" not in await books.me(ANYA)


@pytest.mark.parametrize("month", [None, "2027-01"])
async def test_the_fifth_match_brings_a_rank(tmp_path, month):
    async with Books.open(tmp_path) as books:
        await duel(books, ANYA, BORIS, 4)
        assert outline(await books.score(month=month)) == [FEW, "1. Аня", "2. Борис"]
        await duel(books, ANYA, BORIS)
        assert outline(await books.score(month=month)) == ["1. Аня", "2. Борис"]


async def test_the_months_table_asks_for_five_matches_in_that_month(tmp_path):
    async with Books.open(tmp_path) as books:
        await duel(books, ANYA, BORIS, 5)
        books.now += 31 * DAY
        await duel(books, BORIS, ANYA)
        assert outline(await books.score(month="2027-02")) == [FEW, "1. Борис", "2. Аня"]


async def test_sixty_days_away_lose_the_rank_and_one_match_brings_it_back(tmp_path):
    async with Books.open(tmp_path) as books:
        await duel(books, ANYA, BORIS, 5)
        books.now += 60 * DAY
        assert outline(await books.score()) == ["1. Аня", "2. Борис"]
        books.now += 1
        assert outline(await books.score()) == [AWAY, "1. Аня", "2. Борис"]
        await duel(books, VERA, BORIS)
        assert outline(await books.score()) == ["1. Борис", FEW, "2. Вера", AWAY, "3. Аня"]
        for chat in (CHAT, ANYA.id):
            me = await books.me(ANYA, chat)
            assert re.search("3-е место.*зачёта: 60 дней без игры", me, re.DOTALL)


async def test_only_a_rated_match_in_that_league_keeps_a_rank(tmp_path):
    async with Books.open(tmp_path) as books:
        await duel(books, ANYA, BORIS, 5)
        await duel(books, VERA, GENA)
        books.now += 90 * DAY
        await duel(books, ANYA, COMPUTER)
        await duel(books, ANYA, BORIS, places=None, reason="stopped")
        await duel(books, ANYA, BORIS, 5, chat=OTHER_CHAT)
        await books.play(times=5)

        listed = outline(await books.score(game="bura"))
        assert listed == [AWAY, "1. Аня", "2. Борис", BOTH, "3. Вера", "4. Гена"]


async def test_a_place_is_shared_by_equal_ratings_of_equal_standing(tmp_path):
    players = [(1, 25.0, 9), (2, 25.001, 9), (3, 25.0, 9), (4, 25.0, 1), (5, 30.0, 9)]
    table = [Standing(CHAT, "bura", "", own, mu, 1, matches) for own, mu, matches in players]

    async def placed(**which):
        found = await positions(books.database, (CHAT, "bura", ""), 0, **which)
        return [(own.place, own.standing.player_id) for own in found]

    async with Books.open(tmp_path) as books:
        await books.database.write([*map(standings.save_standing, table[::-1])])
        assert await placed() == [(1, 5), (2, 2), (2, 1), (2, 3), (5, 4)]
        assert await placed(most=2) == [(1, 5), (2, 2)]
        assert await placed(among="player_id IN (4, 3, 9)") == [(2, 3), (5, 4)]
        assert await placed(among="FALSE") == []


@pytest.mark.parametrize("seed", range(5))
async def test_any_part_of_a_league_has_the_order_and_the_places_of_the_whole(tmp_path, seed):
    random, league, now = Random(seed), (CHAT, "bura", ""), 100 * 24 * 3600
    table = [
        Standing(
            *league,
            own,
            mu=random.choice([24, 25, 25.001, 26]),
            sigma=1,
            matches=random.choice([0, 1, 4, 5, 9]),
            friendlies=3,
            friendly_wins=random.randrange(3),
            rated_at=random.choice([0, now]),
        )
        for own in range(1, 41)
    ]

    def rank(own):
        if not own.matches:
            return 4, -own.friendly_wins
        return (own.matches < 5) + 2 * (not own.rated_at), -round(own.mu)

    table.sort(key=lambda own: (rank(own), -own.mu, own.player_id))
    whole = [(1 + sum(rank(other) < rank(own) for other in table), own.player_id) for own in table]

    async with Books.open(tmp_path) as books:
        await books.database.write([*map(standings.save_standing, table)])
        for step, most in product((1, 3), (2, 12, 99)):
            among = f"player_id % {step} = 0" * (step > 1)
            found = await positions(books.database, league, now, among=among, most=most)
            expected = [own for own in whole if own[1] % step == 0][:most]
            assert [(own.place, own.standing.player_id) for own in found] == expected


async def test_the_ranked_are_read_and_counted_from_their_index(tmp_path, monkeypatch):
    async with Books.open(tmp_path) as books:
        read, plan = books.database.read, []

        async def explain(sql, values):
            plan.extend(step["detail"] for step in await read(f"EXPLAIN QUERY PLAN {sql}", values))
            return []

        monkeypatch.setattr(books.database, "read", explain)
        await positions(books.database, (CHAT, "bura", ""), 0, among="player_id % 2", most=10)

    assert sum("COVERING INDEX standings_of_the_ranked" in step for step in plan) >= 2


async def test_the_table_is_the_top_ten_and_the_asker(tmp_path):
    crowd = [Person(n, f"Гость{n}") for n in range(1, 13)]
    async with Books.open(tmp_path) as books:
        for pair in zip(crowd[:6], crowd[6:], strict=True):
            await duel(books, *pair)
        for asker, extra in ((crowd[0], []), (crowd[9], []), (crowd[10], [crowd[10]])):
            rows = (await books.league(asker)).rows
            assert [row.person for row in rows] == crowd[:10] + extra
            (career,) = await books.careers(asker)
            assert [row.place for row in rows if row.person == asker] == [career.place]


async def test_the_table_is_of_the_last_game_unless_another_is_named(tmp_path):
    async with Books.open(tmp_path) as books:
        assert await books.league() is None
        await books.play()
        await duel(books, ANYA, BORIS)
        last, named = await books.league(), await books.league(game="kozel24", month="2027-01")
        assert (*last.scope[1:3], last.scope.other_games) == ("bura", "", ["kozel24"])
        assert (*named.scope[1:3], named.scope.other_games) == ("kozel24", "2027-01", ["bura"])


async def test_a_score_with_no_matches_says_which_did_not_count(tmp_path):
    async with Books.open(tmp_path) as books:
        await duel(books, VERA, GENA)
        await duel(books, ANYA, COMPUTER, 2)
        await duel(books, VERA, COMPUTER)
        assert "пока ни одной партии.\nНе в счёт: 2 партии. Тренировки" in await books.score(ANYA)
        assert "Не в счёт" not in await books.score(VERA) + await books.score(DIMA)


def test_the_private_score_names_the_game_that_was_asked_for():
    assert plain(league.own_score(RUSSIAN, [], "bura").html).startswith("Бура\n🏆 Ваш счёт")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_games_button_is_cut_off(language):
    table = LeagueTable(Scope(CHAT, "bura", "", "2027-01", [*GAMES]), [])
    _, _, *rows = league.league_table(Texts(language), table, None).keyboard
    assert sum(map(len, rows)) == len(GAMES)
    assert max(len(button.label) for row in rows if len(row) > 1 for button in row) <= 17


async def test_the_best_partner_and_the_hardest_rival(tmp_path):
    async with Books.open(tmp_path) as books:
        for partner, rival, wins, losses in ((VERA, BORIS, 1, 3), (DIMA, EVA, 3, 1)):
            await books.play((ANYA, rival, partner, PEOPLE[6]), times=wins)
            await books.play((ANYA, rival, partner, PEOPLE[7]), (2, 1), times=losses)
        await books.play((ANYA, PEOPLE[7], GENA, PEOPLE[6]), times=4)
        await books.play((ANYA, PEOPLE[7], GENA, PEOPLE[6]), (2, 1), times=3)
        (career,) = await books.careers(ANYA)
        assert career.partner == Acquaintance(DIMA, 3, 4)
        assert career.rival == Acquaintance(BORIS, 3, 4)


@pytest.mark.parametrize(
    ("better", "worse"), [((9, 10), (1, 1)), ((1, 1), (5, 8)), ((7, 10), (3, 5)), ((4, 5), (1, 1))]
)
async def test_a_short_run_with_a_partner_proves_less_than_a_long_one(tmp_path, better, worse):
    async with Books.open(tmp_path) as books:
        for partner, (wins, matches) in ((VERA, worse), (DIMA, better)):
            await books.play((ANYA, BORIS, partner, GENA), times=wins)
            await books.play((ANYA, BORIS, partner, GENA), (2, 1), times=matches - wins)
        (career,) = await books.careers(ANYA)
        assert career.partner == Acquaintance(DIMA, *better)


async def test_no_partner_is_best_without_a_win_and_no_rival_hard_without_a_loss(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play()
        (winner,), (loser,) = await books.careers(ANYA), await books.careers(BORIS)
        assert (winner.partner, winner.rival) == (Acquaintance(VERA, 1, 1), None)
        assert (loser.partner, loser.rival.times) == (None, 1)


async def test_namesakes_are_told_apart_across_the_whole_of_me(tmp_path):
    me, partner, rival, other = (Person(n, "Саша", s) for n, s in enumerate(["", "К", "Л", ""], 1))
    async with Books.open(tmp_path) as books:
        await duel(books, other, me)
        await books.play((me, BORIS, partner, GENA))
        await books.play((me, rival, partner, EVA), (2, 1))
        await books.play((me, rival, partner, DIMA), (2, 1))
        await books.play((me, BORIS, partner, GENA), game="kozel32")
        said = re.findall(r"(?:👤|:) (Саша.*?)(?: \(по|$)", await books.me(me), re.MULTILINE)
        assert said == ["Саша", "Саша К.", "Саша К.", "Саша Л.", "Саша (2)"]


async def test_forgotten_partners_and_rivals_stay_apart_and_nameless(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.play(times=3)
        await books.play((ANYA, BORIS, DIMA, EVA))
        await books.play((ANYA, BORIS, DIMA, EVA), (2, 1))
        await books.play((ANYA, BORIS, DIMA, GENA), (2, 1))
        await books.play((ANYA, EVA, DIMA, GENA), (2, 1))
        await books.play(game="kozel32")
        before = await books.me(ANYA)
        for person in (VERA, DIMA, EVA):
            await books.forget(person)

        assert re.findall(r"(Вера|Ева) \(", before) == ["Вера", "Вера", "Ева"]
        assert await books.me(ANYA) == before.replace("Вера", "Игрок").replace("Ева", "Игрок (2)")
        for (table,) in await books.database.read("SELECT tbl_name FROM sqlite_master"):
            kept = str([*map(tuple, await books.database.read(f"SELECT * FROM {table}"))])
            assert not re.search(f"{VERA.id}|{DIMA.id}|{EVA.id}|Вера|Дима|Ева", kept), table


async def test_someone_who_comes_back_after_being_forgotten_is_a_new_partner(tmp_path):
    async with Books.open(tmp_path) as books:
        for wins in (2, 3):
            await books.play(times=wins)
            await books.forget(VERA)
        assert "напарник: Игрок (побед — 3 из 3)" in await books.me(ANYA)


async def test_careers_are_of_this_group_or_in_private_of_all(tmp_path):
    async with Books.open(tmp_path) as books:
        await books.database.write([members.save_choice(CHAT, "kozel24", "{}", "Дача")])
        await books.play()
        await duel(books, ANYA, COMPUTER, chat=ANYA.id)
        here, own = await books.careers(ANYA), await books.careers(ANYA, ANYA.id)
        assert [(c.standing.chat_id, c.chat_title, c.place) for c in here] == [(CHAT, "", 1)]
        assert [(c.standing.chat_id, c.chat_title, c.place, c.caveat) for c in own] == [
            (ANYA.id, "", None, Caveat.NONE),
            (CHAT, "Дача", 1, Caveat.FEW_MATCHES),
        ]


async def test_the_curve_begins_at_1000_for_as_long_as_it_shows_every_match(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "RATINGS_SHOWN", 3)
    async with Books.open(tmp_path) as books:
        ratings, times, curves = [], [], []
        for _ in range(4):
            await books.play()
            standing = await books.standing(ANYA)
            ratings.append(rating(standing.mu))
            times.append(books.now)
            curves.append(await records.curve(books.database, standing))
        assert curves[2:] == [
            Curve("kozel24", [1000, *ratings[:3]], times[0], times[2]),
            Curve("kozel24", ratings[1:], times[1], times[3]),
        ]


async def test_reading_takes_no_more_steps_as_matches_pile_up(tmp_path):
    async def steps_after(matches):
        await books.play(stand_ins=[(1, 0, DIMA), (2, 0, DIMA)], times=matches)
        steps = []
        await books.database._reader.set_progress_handler(lambda: steps.append(1), 1)
        await books.score()
        await books.me(ANYA)
        await standings.of_player(books.database, ANYA.id)
        for chat in (CHAT, ANYA.id, DIMA.id):
            await books.history(chat)
        await books.database._reader.set_progress_handler(None, 1)
        return len(steps)

    async with Books.open(tmp_path) as books:
        few = await steps_after(10)
        assert 0 < await steps_after(50) <= few
