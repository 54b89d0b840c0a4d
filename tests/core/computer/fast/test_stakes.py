"""What each way of ending a deal is worth to the Master."""

import pytest

from kozel_core import Ending
from kozel_core.computer.fast.stakes import BEHIND, stakes_of
from kozel_core.computer.fast.state import CATCH, SWEEP
from tests.core.kozel24_positions import HANDS
from tests.core.positions import blind, dealt, history

pytestmark = pytest.mark.xdist_group("compiled")


def stakes_at(record, *endings, **options):
    """For us, of a loss with 40 points, with 20, to a catch and to a sweep."""
    view = dealt(*HANDS, earlier=history(*endings, record=record), **options).view(0)
    stakes = stakes_of(view)
    outright = stakes.outright[[CATCH, SWEEP], 1, 0] - stakes.outright[[CATCH, SWEEP], 1, 1]
    return [*stakes.by_points[0, BEHIND, [40, 20]], *outright]


def test_the_stakes_follow_the_match_score_and_the_options():
    assert stakes_at((0, 0)) == [-2, -4, -4, -4]
    assert stakes_at((0, 0), swept="6") == [-2, -4, -4, -6]
    assert stakes_at((0, 6)) == [-2, -4, -4, -10]  # their record would be wiped
    assert stakes_at((10, 0)) == stakes_at((4, 0), limit="6") == [-4] * 4  # any loss is the last
    assert stakes_at((0, 0), Ending.EGGS, eggs_double="on") == [-4, -8, -8, -8]
    assert stakes_of(blind(*HANDS).view(0)).outright[SWEEP, 1, 0] < -12
