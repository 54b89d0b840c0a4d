from random import Random

import pytest

from kozel_core import Combination, Ending, Reason, parse_cards, rules_for
from kozel_core.computer.novice import novice_move
from tests.core.positions import finished, table

HANDS = ("Ah 7s 8d", "6h Ks Qd", "9h 9s Jd")


def start(*hands, **options):
    return table("bura31", *(hands or HANDS), shown="6c", **options)


def claimed(points, earlier=(), **options):
    """Seat 0 claims with these points."""
    return start(earlier=earlier, **options).having_taken(points).do("0 claim")


def following(position):
    return position.next_deal(position.rules.shuffled(Random(1))).deal


def test_three_cards_each_are_drawn_back_up_to_three():
    after = start().plays("Ah", "6h", "9h").view(0)
    assert (start().view(0).hand_sizes, after.hand_sizes) == ((3, 3, 3), (3, 3, 3))
    assert after.pack.stock == 36 - 12


def test_discards_lie_face_down_by_default_and_only_the_taker_sees_them():
    taken = start().plays("Ah", "Ks", "Jd")
    assert [taken.view(seat).tricks[0].points for seat in range(3)] == [17, 15, 13]


@pytest.mark.parametrize(
    ("cards", "combination"),
    [
        ("7c 8c 9c", Combination.BURA),
        ("Ah As Ad", Combination.MOSCOW),
        ("7h 8h 9h", Combination.MOLODKA),
        ("Th Ts Td", None),
        ("7h 8h", None),
    ],
)
def test_its_combinations_are_of_three_cards(cards, combination):
    assert (
        rules_for("bura31").combination(parse_cards(cards), start().view(0).trump_suit)
        is combination
    )


def test_moscow_is_asked_before_a_molodka():
    position = start("Kh 7s 8d", "6h 7h 8h", "Ah As Ad")
    assert [offer.seat for offer in position.deal.questions.open] == [2, 1]


def test_three_trumps_win_the_deal_at_once_and_their_holder_deals_next():
    position = start("Ah 7s 8d", "7c 8c 9c", "9h 9s Jd")
    assert (position.result.ending, position.result.sets) == (Ending.BURA, (0, 1, 0))
    assert (following(position).dealer, following(position).opener) == (1, 2)


def test_a_claim_needs_31_and_its_winner_deals_next():
    won = claimed(31)
    assert (won.result.ending, won.result.sets, won.verdict) == (Ending.CLAIM, (1, 0, 0), None)
    assert (following(won).dealer, following(won).opener) == (0, 1)


def test_a_false_claim_gives_each_of_the_others_the_deal_and_the_claimers_left_deals():
    lost = claimed(30)
    assert (lost.result.ending, lost.result.sets) == (Ending.FALSE_CLAIM, (0, 1, 1))
    assert following(lost).dealer == 1


def test_a_deal_that_runs_out_unclaimed_is_void_and_dealt_again_by_the_same_dealer():
    void = finished("bura31", 100, 20)
    assert (void.result.ending, void.result.sets, void.verdict) == (Ending.VOID, (0, 0), None)
    assert following(void).dealer == void.deal.dealer


def test_the_last_trick_waits_for_a_claim_which_a_computer_makes():
    last = start().holding("Ah", "6h", "9h").having_taken(40)
    assert (last.forced_move, str(novice_move(last.view(0)))) == (None, "0 claim")
    assert last.refuses("1 claim").reason is Reason.NOT_YOUR_TURN


def after_claims(points, times, **options):
    earlier = ()
    for _ in range(times):
        position = start(earlier=earlier, **options).having_taken(points)
        position = position.do("0 claim")
        earlier = position.results
    return position


@pytest.mark.parametrize("wins", [1, 3, 5, 7, 11])
def test_the_match_goes_to_the_first_to_win_so_many_deals(wins):
    assert wins == 1 or after_claims(31, wins - 1, wins=str(wins)).verdict is None
    assert after_claims(31, wins, wins=str(wins)).verdict.losers == (1, 2)


def test_several_who_get_there_together_share_the_match():
    verdict = after_claims(0, 3).verdict
    assert (verdict.losers, verdict.places) == ((0,), (3, 1, 1))


def test_a_deal_won_is_worth_something_before_the_match_is_decided():
    won, lost = claimed(31), claimed(30)
    assert won.rules.utility(won.result, 0) > 0 > won.rules.utility(won.result, 1)
    assert lost.rules.utility(lost.result, 0) < 0 < lost.rules.utility(lost.result, 1)
