import pytest

from kozel_core import Ending, Illegal, Reason, Title, Verdict
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS, caught
from tests.core.positions import blind, dealt, deck_for, ending_with, history, scored


def test_six_of_clubs_catches_the_opponents_queen_at_once():
    assert scored(caught()) == (Ending.CATCH, (4, 0))


def test_a_queen_played_after_the_six_is_caught_too():
    assert scored(dealt("6c", "Qc", "", "").after("6c Qc")) == (Ending.CATCH, (0, 4))


def test_partners_do_not_catch_each_other():
    deal = dealt("Qc", "Jc", "6c", "Js").after("Qc Jc 6c Js")
    assert (deal.result, deal.turn) == (None, 2)


def test_a_catch_in_the_last_trick_outranks_taking_all_the_tricks():
    hands = ("6c Jc Tc 6h As Ks", "Qc Qd Js Th 6s Ad", "Qs Jd Kc Kh Td Kd", "Qh Jh Ac Ah Ts 6d")
    plays = "As 6s Jd Ts  Kc Jh Jc Js  Ks Ad Td Ah  Tc Qd Qs Qh  Kd 6d 6h Th  Kh Ac 6c Qc"
    result = dealt(*hands, earlier=history(record=(6, 2))).after(plays).result
    assert (result.tricks, result.ending, result.record) == ((5, 0), Ending.CATCH, (6, 6))


def test_the_side_with_fewer_points_is_written_2():
    assert scored(ending_with([59, 61])) == (Ending.POINTS, (2, 0))


def test_under_30_points_is_written_4():
    assert scored(ending_with([29, 91])) == (Ending.NO_SPAS, (4, 0))


def test_exactly_30_points_is_written_2():
    assert scored(ending_with([90, 30])) == (Ending.POINTS, (0, 2))


def test_with_spas_31_exactly_30_is_written_4_and_31_escapes():
    assert scored(ending_with([90, 30], spas="31")) == (Ending.NO_SPAS, (0, 4))
    assert scored(ending_with([89, 31], spas="31")) == (Ending.POINTS, (0, 2))


def test_eggs_write_nothing():
    assert scored(ending_with([60, 60])) == (Ending.EGGS, (0, 0))


def test_by_default_eggs_do_not_double_the_next_deal():
    assert caught(earlier=history(Ending.EGGS)).result.written == (4, 0)


@pytest.mark.parametrize(
    ("earlier", "written"),
    [
        ([Ending.EGGS], 8),
        ([Ending.EGGS, Ending.EGGS], 8),
        ([Ending.EGGS, Ending.REDEAL], 8),
        ([Ending.EGGS, Ending.POINTS], 4),
        ([Ending.POINTS], 4),
    ],
)
def test_eggs_double_doubles_the_next_deal_that_writes_anything_once(earlier, written):
    result = caught(earlier=history(*earlier), eggs_double="on").result
    assert (result.written, result.doubled) == ((written, 0), written == 8)


def test_taking_all_the_tricks_wipes_the_record_and_writes_the_losers_4():
    result = dealt(*SWEEP, earlier=history(record=(10, 2))).after(SWEEP_PLAYS).result
    assert (result.ending, result.wiped, result.record) == (Ending.SWEEP, (10, 0), (0, 6))


def test_120_points_without_every_trick_wipe_nothing():
    hands = ("6h Ah Th Kh Qc Qs", "6c As Ts Ks Ad Td", "6s Qh Qd Jc Js Jh", "6d Kd Jd Ac Tc Kc")
    plays = "6h 6c 6s 6d  As Jh Kc Ah  Qh Jd Qc Ts  Qs Ks Js Ac  Th Ad Jc Tc  Qd Kd Kh Td"
    result = dealt(*hands, earlier=history(record=(6, 2))).after(plays).result
    assert (result.points, result.ending, result.record) == ((120, 0), Ending.NO_SPAS, (6, 6))


def test_taking_all_the_tricks_in_the_blind_deal_writes_12_and_ends_the_match():
    deal = blind(*SWEEP).after(SWEEP_PLAYS)
    assert scored(deal) == (Ending.BLIND_SWEEP, (0, 12))
    assert deal.refuses("0 play Ad").reason is Reason.MATCH_OVER
    with pytest.raises(Illegal, match="match-over"):
        deal.next_deal(deck_for(SWEEP))


def test_the_match_goes_on_under_12():
    assert caught(earlier=history(record=(6, 10))).verdict is None


def test_a_side_with_12_are_goats():
    assert caught(earlier=history(record=(8, 2))).verdict == Verdict((0,), (Title.GOATS,))


def test_goats_with_more_than_12_are_tailed():
    assert caught(earlier=history(record=(10, 2))).verdict.titles == (Title.GOATS, Title.TAILED)


def test_goats_of_a_match_with_a_60_60_deal_are_with_eggs():
    earlier = history(Ending.EGGS, Ending.POINTS, record=(8, 2))
    assert caught(earlier=earlier).verdict.titles == (Title.GOATS, Title.WITH_EGGS)


def test_goats_are_dry_when_the_winners_record_stands_at_0():
    assert caught(earlier=history(record=(8, 0))).verdict.titles == (Title.GOATS, Title.DRY)


def test_goats_are_dry_after_a_wipe_too():
    deal = dealt(*SWEEP, earlier=history(record=(10, 8))).after(SWEEP_PLAYS)
    assert deal.verdict == Verdict((1,), (Title.GOATS, Title.DRY))


def test_goats_who_lost_every_blind_trick_are_blind_instead_of_dry():
    assert blind(*SWEEP).after(SWEEP_PLAYS).verdict == Verdict((1,), (Title.GOATS, Title.BLIND))


def test_titles_stack():
    titles = caught(earlier=history(Ending.EGGS, record=(10, 0))).verdict.titles
    assert titles == (Title.GOATS, Title.TAILED, Title.WITH_EGGS, Title.DRY)
