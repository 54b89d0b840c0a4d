"""What a result does to ratings."""

from random import Random

import pytest
from openskill.models import PlackettLuce

from bot.features.league.rating import Side, newcomer, rate, rating
from bot.features.league.storage.rows import Entry, Standing
from kozel_core.rules import scoring

SEATINGS = [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (2, 2), (3, 2), (2, 3), (2, 4)]  # sides, of


def player(mu=25.0, sigma=25 / 3):
    return Standing(-1, "kozel36", "", 1, mu, sigma)


def anyone(random):
    """From a newcomer to a veteran whom the model no longer doubts, and hopeless to unbeatable."""
    return player(random.uniform(-40, 90), random.choice([0.1, 1, random.uniform(0.1, 25 / 3)]))


def changes(places, winners):
    """Among newcomers, of whom those placed up to `winners` have won."""
    sides = [Side([player()], place <= winners, place) for place in places]
    rate(sides)
    return [rating(side.players[0].mu) - 1000 for side in sides]


@pytest.mark.parametrize(("count", "size"), SEATINGS)
def test_every_winner_gains_and_no_loser_does(count, size):
    random = Random(f"{count} sides of {size}")
    for _ in range(200):
        places = scoring.places([(random.randrange(count),) for _ in range(count)])
        winners = random.randrange(max(places))  # 0: everybody has lost
        sides = [Side([anyone(random) for _ in range(size)], p <= winners, p) for p in places]
        before = [[rating(one.mu) for one in side.players] for side in sides]

        rate(sides)

        for side, shown in zip(sides, before, strict=True):
            gained = [rating(one.mu) > old for one, old in zip(side.players, shown, strict=True)]
            assert gained == [side.won] * size, (places, winners, before)


@pytest.mark.parametrize("count", range(2, 7))
def test_between_equals_a_better_place_is_worth_more_and_nothing_is_minted(count):
    random = Random(count)
    for _ in range(60):
        places = scoring.places([(random.randrange(count),) for _ in range(count)])
        winners = random.randrange(max(places))
        moved = changes(places, winners)

        by_place = sorted(set(zip(places, moved, strict=True)))
        assert len(by_place) == len(set(places)), "level sides differ"
        assert [change for _, change in by_place] == sorted(set(moved), reverse=True)
        assert abs(sum(moved)) <= count / 2 if winners else max(moved) == 0


@pytest.mark.parametrize(
    ("places", "winners", "expected"),
    [
        ((1, 2), 1, [105, -105]),
        ((1, 1, 3, 4), 1, [70, 70, -53, -88]),  # Burkozel at 6, 6, 12, 16
        ((1, 2, 3, 4), 1, [105, -18, -35, -53]),
        ((2, 1, 2, 2), 1, [-35, 105, -35, -35]),
        ((4, 3, 2, 1), 3, [-105, 18, 35, 53]),
        ((1, 2, 3), 0, [0, -35, -70]),
        ((1, 1), 0, [0, 0]),
    ],
)
def test_what_newcomers_gain_and_lose(places, winners, expected):
    assert changes(places, winners) == expected


def test_a_loser_is_behind_every_winner_whatever_its_place():
    sides = [Side([player()], False, 1), Side([player()], True, 2)]
    rate(sides)
    assert [rating(side.players[0].mu) for side in sides] == [895, 1105]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_two_sides_are_rated_as_the_plain_model_rates_them(size):
    random, model = Random(size), PlackettLuce()
    for _ in range(50):
        teams = [
            [(random.uniform(22, 28), random.uniform(3, 8)) for _ in range(size)] for _ in "ab"
        ]
        places = random.sample([1, 2], 2)
        sides = [
            Side([player(*one) for one in team], place == 1, place)
            for team, place in zip(teams, places, strict=True)
        ]

        rate(sides)

        plain = model.rate([[model.rating(*one) for one in team] for team in teams], ranks=places)
        assert [n for side in sides for one in side.players for n in (one.mu, one.sigma)] == (
            pytest.approx([n for team in plain for one in team for n in (one.mu, one.sigma)])
        )


def test_a_sure_win_gains_one_point():
    favourite, outsider = player(60, 1), player(0, 1)
    rate([Side([favourite], True, 1), Side([outsider], False, 2)])
    assert (favourite.mu, rating(outsider.mu)) == (pytest.approx(60.025), 0)


@pytest.mark.parametrize("count", [2, 3, 6])
def test_doubt_shrinks_with_every_match_and_so_do_the_steps(count):
    regular = newcomer(Entry(-1, "bura", "", 1))
    doubts, steps = [regular.sigma], []
    for _ in range(10):
        regular.mu = 25
        rate([Side([regular], True, 1), *(Side([player()], False, 2) for _ in range(count - 1))])
        doubts.append(regular.sigma)
        steps.append(regular.mu - 25)

    assert doubts == sorted(set(doubts), reverse=True)
    assert steps == sorted(set(steps), reverse=True)


def test_doubt_follows_the_places_at_a_table_of_any_size():
    model, places = PlackettLuce(), [4, 1, 3, 1]
    sides = [Side([player()], place == 1, place) for place in places]
    rate(sides)
    plain = model.rate([[model.rating()] for _ in places], ranks=places)
    assert [side.players[0].sigma for side in sides] == pytest.approx([p.sigma for (p,) in plain])
