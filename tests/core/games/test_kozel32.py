import pytest

from kozel_core import Ending, Reason, Title, Verdict, parse_cards
from tests.core.kozel32_positions import HANDS, first, second
from tests.core.positions import finished, history, scored


def test_the_seven_of_clubs_tops_fourteen_trumps():
    trumps = parse_cards("7c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc 9c 8c")
    assert first(*HANDS).view(None).ranking.trumps == trumps


def test_four_cards_each_and_a_face_down_stock():
    view = first(*HANDS).view(None)
    assert (view.hand_sizes, view.pack.stock, view.pack.shown, view.tricks_in_deal) == (
        (4,) * 4,
        16,
        None,
        8,
    )


def test_the_dealer_leads_the_first_trick_with_a_plain_card():
    deal = first(*HANDS)
    assert (deal.turn, deal.may_play()) == (3, "Ah 7s 8d")
    assert deal.refuses("3 play Qs").reason is Reason.MUST_LEAD_PLAIN


def test_a_dealer_with_only_trumps_leads_one():
    assert first("", "", "", "Qs Jd Ac 8c").may_play() == "Qs Jd Ac 8c"


def test_the_led_suit_must_be_followed():
    assert first(*HANDS).after("Ah").may_play() == "Th"


def test_the_taker_draws_first_and_a_drawn_card_takes_the_spare_place():
    deal = first(*HANDS, stock="7c Kd Td 9d").after("7s 9s 8s Ts")
    assert deal.view(2).slots == (*parse_cards("Ac 9h"), None, *parse_cards("Ad 7c"))
    assert (deal.hand(3), deal.view(None).pack.stock) == ("Qs Ah Kd 8d", 12)


def test_in_the_first_deal_anyone_may_lead_a_trump_after_the_first_trick():
    assert "Ac" in first(*HANDS).after("7s 9s 8s Ts").may_play()


def test_the_side_that_led_first_in_the_last_deal_may_not_lead_a_trump():
    deal = second(*HANDS).after("7s 9s 8s Ts")
    assert deal.view(None).no_trump_leads == (0,)
    assert deal.refuses("2 play Ac").reason is Reason.MUST_LEAD_PLAIN
    assert "Qs" in second(*HANDS).after("Ah Th Kh 9h").may_play()


def before_last_trick(start, leaders, partners):
    hands = (f"Th {leaders}", "Kh 8s", f"9h {partners}", "7h 7s")
    return start(*HANDS).holding(*hands).after("7h Th Kh 9h")


def test_a_barred_leaders_last_trump_is_swapped_for_the_partners_plain_card():
    deal = before_last_trick(second, "Qd", "Ts")
    assert (deal.hand(2), str(deal.forced_move)) == ("Qd", "0 play Ts")
    assert (deal.view(1).swapping.last_card_by, deal.view(1).swapping.own) == (0, None)


@pytest.mark.parametrize(
    ("start", "leaders", "partners"),
    [(second, "Qd", "Ac"), (second, "Ad", "Ts"), (first, "Qd", "Ts")],
)
def test_otherwise_the_leader_keeps_the_last_card(start, leaders, partners):
    assert before_last_trick(start, leaders, partners).hand(0) == leaders


def test_the_seven_catches_the_opponents_queen():
    deal = first("7c Ts 9s 8s", "Qc Td 9d 8d", "", "Ah").after("Ah 7c Qc")
    assert scored(deal) == (Ending.CATCH, (0, 4))


@pytest.mark.parametrize("points", [(59, 61), (10, 110), (None, 120)])
def test_the_side_with_under_60_is_written_2_and_never_more(points):
    assert scored(finished("kozel32", *points, players=4)) == (Ending.POINTS, (2, 0))


def test_60_60_writes_nothing():
    assert scored(finished("kozel32", 60, 60, players=4)) == (Ending.EGGS, (0, 0))


def test_a_side_with_12_loses():
    deal = finished("kozel32", 59, 61, players=4, earlier=history(record=(10, 0)))
    assert (deal.verdict, deal.verdict.places) == (Verdict((0,), (Title.GOATS,)), (2, 1))
