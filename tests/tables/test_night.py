import pytest

from bot.tables.fair_time import FairTime, Wait
from tests.support.screens import at_offset

HOUR = 3600


@pytest.mark.parametrize("offset", [0, 3, -8, 5.75])
@pytest.mark.parametrize(
    ("began", "runs", "ends"),
    [
        (10, 1, 11),
        (22.5, 1, 24 + 8.5),
        (22, 1, 24 + 8),
        (3, 1, 9),
        (23, 0, 24 + 8),
        (12, 24, 24 + 21),
    ],
)
def test_a_clock_runs_only_from_eight_to_eleven(offset, began, runs, ends):
    midnight = (1000 * 24 - offset) * HOUR
    wait = Wait(midnight + began * HOUR, runs * HOUR, skips_nights=True)
    assert FairTime(at_offset(offset)).end_of(wait) == midnight + ends * HOUR


def test_the_night_is_the_other_nine_hours():
    assert [hour for hour in range(24) if at_offset(3)(0).include((hour - 3) * HOUR)] == [
        *range(8),
        23,
    ]
