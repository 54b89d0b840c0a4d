"""Options whose defaults are the rules as they were first released."""

from random import Random

import pytest

from kozel_core import Ending, Title
from tests.core.positions import finished, history, scored, table

PAIRS = ["kozel24", "kozel8", "kozel32"]


def in_pairs(game, *points, record=(0, 0), ending=Ending.POINTS, **options):
    return finished(game, *points, players=4, earlier=history(ending, record=record), **options)


@pytest.mark.parametrize("limit", [12, 6, 8, 10])
@pytest.mark.parametrize("game", [*PAIRS, "kozel36"])
def test_the_limit_is_the_record_that_loses(game, limit):
    options = {"limit": str(limit)} | ({"teams": "on"} if game == "kozel36" else {})
    assert in_pairs(game, 70, 50, record=(0, limit - 4), **options).verdict is None
    assert in_pairs(game, 70, 50, record=(0, limit - 2), **options).verdict.losers == (1,)


def test_burkozel_may_be_played_to_8():
    assert finished("burkozel", 120, 0, limit="8").verdict is None
    assert finished("burkozel", 70, 50, earlier=history(record=(0, 6)), limit="8").verdict


@pytest.mark.parametrize("game", ["kozel24", "kozel8"])
def test_a_blind_sweep_writes_the_limit_and_tails_are_for_more_than_it(game):
    blind = finished(game, 120, None, players=4, limit="6", swept="6")
    assert (blind.result.written, blind.verdict.titles) == ((0, 6), (Title.GOATS, Title.BLIND))
    assert Title.TAILED in in_pairs(game, 100, 20, record=(2, 4), limit="6").verdict.titles


@pytest.mark.parametrize("swept", [4, 6])
@pytest.mark.parametrize("game", ["kozel24", "kozel8"])
def test_swept_is_what_a_side_with_no_trick_is_written(game, swept):
    assert scored(in_pairs(game, 120, None, swept=str(swept))) == (Ending.SWEEP, (0, swept))
    assert scored(in_pairs(game, 120, 0, swept=str(swept))) == (Ending.NO_SPAS, (0, 4))


@pytest.mark.parametrize(("points", "written"), [(59, 2), (30, 2), (29, 4), (0, 4), (None, 6)])
def test_graded_kozel32_writes_more_for_under_30_and_for_no_trick(points, written):
    taken = 120 - (points or 0), points
    assert in_pairs("kozel32", *taken, record=(4, 0), graded="on").result.record == (4, written)
    assert in_pairs("kozel32", *taken).result.written == (0, 2)


def test_eggs_may_double_the_next_penalty_in_kozel32():
    doubled = in_pairs("kozel32", 70, 50, ending=Ending.EGGS, eggs_double="on").result
    assert (doubled.written, doubled.doubled) == ((0, 4), True)
    assert in_pairs("kozel32", 70, 50, ending=Ending.EGGS).result.written == (0, 2)
    assert in_pairs("kozel32", 70, 50, eggs_double="on").result.written == (0, 2)


def test_bura_may_be_played_to_several_wins():
    earlier = ()
    for won in (1, 2, 3):
        position = finished("bura", 70, 50, earlier=earlier, wins="3")
        earlier = position.results
        assert (position.result.sets, bool(position.verdict)) == ((won, 0), won == 3)
    assert position.verdict.losers == (1,)


def test_after_a_claim_in_mid_trick_that_tricks_leader_opens_the_next_deal_of_bura():
    start = table("bura", "6h 7s 8d 9c", "Ah Ks Qd Tc", "7h 8s 9d Jc", shown="6c", wins="3")
    claimed = start.plays("6h", "Ah").do("2 claim")
    assert claimed.next_deal(claimed.rules.shuffled(Random(1))).deal.opener == 0
