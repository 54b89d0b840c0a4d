"""`burkozel`, where it differs from the several-card engine. Hearts are trumps throughout."""

import pytest

from kozel_core import Title, rules_for
from tests.core.positions import finished, history
from tests.core.several_card_positions import BURA, FOUR_TENS, NOTHING, burkozel


def test_four_ends_can_be_switched_off_and_moscow_laid_from_four_aces():
    assert not burkozel(NOTHING, FOUR_TENS, four_ends="off").view(0).questions.is_open
    moscows = ["lay Ah Ac As", "lay Ah Ac Ad", "lay Ah As Ad", "pass"]
    assert burkozel(NOTHING, "Ac As Ah Ad", four_ends="off").moves(1) == moscows
    assert burkozel(NOTHING, "Ac As Ah Ad").moves(1) == ["lay Ah Ac As Ad", *moscows]


def test_in_burkozel_no_combination_wins_outright():
    assert burkozel(NOTHING, BURA).do(f"1 lay {BURA}").plays(NOTHING).result is None


def test_all_who_reach_the_limit_lose():
    assert finished("burkozel", 70, 30, 20).verdict is None
    verdict = finished("burkozel", 70, 30, 20, limit="4").verdict
    assert (verdict.losers, verdict.places, verdict.titles) == ((1, 2), (1, 2, 2), (Title.GOATS,))


@pytest.mark.parametrize(
    ("record", "chips"),
    [
        ((12, 10), (-100, 100)),
        ((12, 4, 8), (-100, 100, 0)),
        ((8, 14, 2), (-15, -100, 115)),  # 85 and 214, and the odd chip
        ((0, 0, 0, 12), (34, 33, 33, -100)),
        ((12, 14), (0, 0)),
    ],
)
def test_the_bank_is_shared_by_how_far_each_stands_below_the_limit(record, chips):
    rules = rules_for("burkozel", players=len(record))
    assert rules.verdict(history(record=record)).chips == chips
