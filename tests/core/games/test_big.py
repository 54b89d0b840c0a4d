"""`big`, where it differs from `turnup`."""

import pytest

from kozel_core import Ending, parse_cards, rules_for
from tests.core.positions import finished, history, scored, table


def big(*points, **setup):
    return finished("big", *points, players=2 * len(points), **setup)


def test_big_deals_all_48_cards_to_six_or_eight():
    assert table("big", *[""] * 6).view(0).hand_sizes == (8,) * 6
    assert table("big", *[""] * 8).view(0).hand_sizes == (6,) * 8


def test_in_big_the_tens_are_trumps_below_the_jacks():
    trumps = "Qc Qs Qh Qd Jc Js Jh Jd Tc Ts Th Td As Ks 9s 8s 7s 6s 5s 4s 3s"
    assert table("big", *[""] * 6, shown="3s").deal.ranking.trumps == parse_cards(trumps)


@pytest.mark.parametrize(("small_cards", "total", "trick"), [("off", 184, 36), ("on", 220, 45)])
def test_big_has_card_values_of_its_own(small_cards, total, trick):
    assert sum(rules_for("big", {"small_cards": small_cards}).card_points.values()) == total
    cards = "Ad Kd 9d 8d Qd Jd"
    deal = table("big", *[""] * 6, small_cards=small_cards).holding(*cards.split()).after(cards)
    assert deal.deal.tricks[0].points == trick


def test_big_has_no_weak_hand_redeal():
    assert table("big", "3c 4c 5c 6c 3s 4s 5s 6s", *[""] * 5).result is None


@pytest.mark.parametrize(
    ("points", "outcome"),
    [
        ((75, 100, 9), (Ending.THRESHOLDS, (2, 2, 0))),
        ((74, 101, 9), (Ending.THRESHOLDS, (0, 4, 0))),
        ((60, 60, 64), (Ending.NO_SCORE, (0, 0, 0))),
        ((None, None, 184), (Ending.ALL_TRICKS, (0, 0, 5))),
    ],
)
def test_in_big_every_pair_scores_by_its_own_points(points, outcome):
    assert scored(big(*points)) == outcome


def test_of_pairs_that_reach_the_target_together_the_highest_wins_and_level_ones_play_on():
    earlier = history(record=(12, 12, 0))
    assert big(75, 101, 8, earlier=earlier).verdict.places == (2, 1, 3)
    level = big(80, 80, 24, earlier=earlier)
    assert level.verdict is None
    assert big(80, 60, 44, earlier=level.results).verdict.losers == (1, 2)
