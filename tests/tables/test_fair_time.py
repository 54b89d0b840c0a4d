"""The arithmetic of the fair clock, against counting minute by minute."""

from random import Random

import pytest

from bot.tables.fair_time import FairTime, Outage, Wait
from tests.support.screens import at_offset

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
UTC = at_offset(0)(0)
NOON = 20_000 * DAY + 12 * HOUR


@pytest.mark.parametrize("skips_nights", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_a_wait_has_passed_when_so_many_minutes_were_open_to_people(seed, skips_nights):
    random, nights = Random(seed), at_offset(Random(seed).choice([-9.5, 0, 3, 14]))(0)
    edges = sorted(NOON + MINUTE * n for n in random.sample(range(4 * 24 * 60), 12))
    outages = [Outage(*edges[n : n + 2]) for n in range(0, len(edges), 2)]
    time = FairTime(lambda _: nights, outages)
    for _ in range(10):
        since = moment = NOON + MINUTE * random.randrange(-60, 3 * 24 * 60)
        minutes = left = random.randrange(1, 1500)
        while left:
            is_out = any(began <= moment < ended for began, ended in outages)
            left -= not is_out and not (skips_nights and nights.include(moment))
            moment += MINUTE
        wait = Wait(since, minutes * MINUTE - 1, skips_nights)
        assert (time.has_passed(wait, moment - 2), time.has_passed(wait, moment)) == (False, True)
        assert time.end_of(wait) >= moment - 1


@pytest.mark.parametrize(
    ("seconds", "used", "outage", "left"),
    [
        (120, 30, 100, 90),
        (120, 119, 100, 15),
        (5, 4, 100, 5),
        (180, 10, 360, 170),
        (180, 179, 360, 60),
        (30, 29, 360, 30),
        (DAY, DAY - 1, 360, 4 * HOUR),
    ],
)
def test_what_is_left_after_an_outage(seconds, used, outage, left):
    back_at = NOON + used + outage
    time = FairTime(lambda _: UTC, [Outage(NOON + used, back_at)])
    assert time.end_of(Wait(NOON, seconds)) == back_at + left


def test_an_earlier_outage_adds_nothing_to_a_wait():
    time = FairTime(lambda _: UTC, [Outage(NOON - DAY, NOON)])
    assert time.end_of(Wait(NOON, 1)) == NOON + 1


def test_what_is_owed_after_an_outage_at_night_is_given_in_the_morning():
    time = FairTime(lambda _: UTC, [Outage(NOON + HOUR - 1, NOON + 15 * HOUR)])
    assert time.end_of(Wait(NOON, HOUR, skips_nights=True)) == NOON + 20 * HOUR + 10 * MINUTE
