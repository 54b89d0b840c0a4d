from itertools import pairwise

import pytest

from kozel_core import (
    Card,
    Illegal,
    Malformed,
    Match,
    Reason,
    Refusal,
    Suit,
    parse_cards,
    rules_for,
)
from tests.core.kozel24_positions import HANDS
from tests.core.positions import blind, dealt, deck_for, ending_with


def test_the_deck_is_24_cards_worth_120_points_dealt_six_each():
    deck = rules_for("kozel24").deck
    assert {str(card) for card in deck} == {rank + suit for rank in "ATKQJ6" for suit in "cshd"}
    assert [card.points for card in parse_cards("Ah Th Kh Qh Jh 6h")] == [11, 10, 4, 3, 2, 0]
    assert sum(card.points for card in deck) == 120
    assert [len(hand) for hand in dealt(*HANDS).deal.hands] == [6, 6, 6, 6]


@pytest.mark.parametrize("order", ["6c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc Ah", "As Ts Ks 6s"])
def test_cards_rank_in_order(order):
    ranking = dealt(*HANDS).deal.ranking
    for higher, lower in pairwise(parse_cards(order)):
        assert ranking.beats(higher, lower)
        assert not ranking.beats(lower, higher)


def test_a_hand_is_sorted_trumps_first_by_strength():
    assert dealt(*HANDS).hand(1) == "Qh Jc Ac Th Ks 6d"


def test_the_led_suit_must_be_followed():
    deal = dealt(*HANDS).after("Ah")
    assert deal.refuses("1 play Ks") == Refusal(Reason.MUST_FOLLOW, suit=Suit.HEARTS)


def test_the_queen_of_hearts_is_not_a_heart():
    assert dealt(*HANDS).after("Ah").may_play() == "Th"


def test_a_trump_may_be_led_and_asks_for_a_trump():
    deal = dealt(*HANDS).after("Jd")
    assert deal.may_play() == "Qh Jc Ac"
    assert deal.refuses("1 play 6d") == Refusal(Reason.MUST_FOLLOW, suit="trumps")


def test_without_the_led_suit_any_card_goes_and_there_is_no_duty_to_trump():
    deal = dealt(*HANDS).after("Ah Th")
    assert deal.may_play() == deal.hand(2)


def test_there_is_no_duty_to_overtake():
    assert dealt(*HANDS).after("Jd Ac").deal.trick.winner == 0


def test_the_highest_card_of_the_led_suit_wins_and_leads_next():
    deal = dealt(*HANDS).after("Kh Th As 6h")
    assert (deal.turn, deal.view(None).points) == (1, (0, 25))


def test_the_lowest_trump_beats_a_plain_ace():
    assert dealt(*HANDS).after("Ah Th Tc 6h").turn == 2


def test_a_card_is_played_in_turn_from_the_hand_one_at_a_time():
    deal = dealt(*HANDS).after()
    assert deal.refuses("1 play Th").reason is Reason.NOT_YOUR_TURN
    assert deal.refuses("0 play Th") == Refusal(Reason.NOT_IN_HAND, card=Card.parse("Th"))
    assert deal.refuses("0 play Ah Kh").reason is Reason.ONE_CARD_ONLY
    assert deal.refuses("0 pass").reason is Reason.NOT_OFFERED
    assert deal.refuses("4 play Ah").reason is Reason.NO_SUCH_SEAT
    assert deal.refuses("-4 play Ah").reason is Reason.NO_SUCH_SEAT


def test_only_the_last_trick_plays_itself():
    deal = dealt(*HANDS).after("Ah")
    assert deal.may_play() == "Th"
    assert deal.forced_move is None
    deal = deal.after("Th Tc 6h As Kd 6s Ks Ts Td Kh 6d Ad Jh Kc Ac Qc Jd Jc Js")
    assert str(deal.forced_move) == "3 play 6c"


def test_whoever_holds_the_ace_of_diamonds_opens_the_blind_deal_with_it():
    deal = blind(*HANDS)
    assert (deal.turn, deal.may_play()) == (2, "Ad")
    assert deal.refuses("2 play As") == Refusal(Reason.MUST_LEAD, card=Card.parse("Ad"))


def test_the_ace_of_diamonds_is_not_forced_after_the_blind_deal():
    deal = dealt("Ad Ah", "", "", "").after()
    assert deal.may_play() == deal.hand(0)


def test_the_opener_of_the_blind_deal_deals_the_second_and_their_left_leads():
    # The blind deal ends in a catch, which ends the blindness too.
    first = blind("6c As Ts Ks 6s Qs", "Ad", "Td", "Qc Ah Th Kh 6h Qh").after("Ad Td Qc 6c")
    second = first.next_deal(deck_for(HANDS, dealer=1)).view(None)
    assert (second.number, second.dealer, second.opener, second.blind) == (2, 1, 2, False)


def test_after_the_second_deal_the_deal_passes_left():
    third = ending_with([60, 60]).next_deal(deck_for(HANDS)).view(None)
    assert (third.number, third.dealer, third.opener) == (3, 0, 1)


def test_nothing_is_played_between_deals_and_nothing_is_dealt_during_one():
    assert ending_with([60, 60]).refuses("0 play Ah").reason is Reason.DEAL_OVER
    with pytest.raises(Illegal, match="deal-not-over"):
        dealt(*HANDS).next_deal(deck_for(HANDS))


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Card.parse("1x"),
        lambda: rules_for("poker"),
        lambda: rules_for("kozel24", players=3),
        lambda: rules_for("kozel24", {"spas": "29"}),
        lambda: rules_for("kozel24", {"jokers": "on"}),
        lambda: Match.start(rules_for("kozel24"), 0, deck_for(HANDS)[1:]),
        lambda: Match.start(rules_for("kozel24"), 4, deck_for(HANDS)),
        lambda: dealt(*HANDS).do("0 dance"),
    ],
)
def test_nonsense_is_malformed_rather_than_illegal(nonsense):
    with pytest.raises(Malformed):
        nonsense()
