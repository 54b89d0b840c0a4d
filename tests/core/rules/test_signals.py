from kozel_core import Reason, Signal, Suit, parse_action, visible_to
from tests.core.kozel24_positions import HANDS
from tests.core.positions import blind, dealt


def seen_by(deal):
    return [seat for seat in (0, 1, 2, 3, None) if deal.view(seat).signals]


def test_the_blind_deal_has_no_signals():
    assert blind(*HANDS).refuses("0 wink strong").reason is Reason.BLIND_DEAL


def test_a_signal_is_sent_out_of_turn_and_only_the_partner_sees_it():
    deal, events = dealt(*HANDS).apply(parse_action("1 wink strong"))
    assert (seen_by(deal), deal.turn) == ([1, 3], 0)
    assert [seat for seat in (0, 1, 2, 3, None) if visible_to(seat, events)] == [1, 3]


def test_open_signals_are_seen_by_the_whole_table():
    assert seen_by(dealt(*HANDS, signals="open").do("1 wink strong")) == [0, 1, 2, 3]


def test_signals_can_be_switched_off():
    deal = dealt(*HANDS, signals="off")
    assert deal.refuses("1 wink strong").reason is Reason.SIGNALS_OFF
    assert deal.view(1).palette == ()


def test_a_signal_may_be_a_bluff():
    deal = dealt(*HANDS).do("0 wink queen")
    assert "Qc" not in deal.hand(0)
    assert deal.view(2).signals[0].signal is Signal.QUEEN


def test_a_player_sends_at_most_two_signals_a_trick():
    deal = dealt(*HANDS).do("0 wink strong", "0 wink queen", "2 wink weak").after("Ah Th Tc")
    assert deal.refuses("0 wink more").reason is Reason.SIGNAL_LIMIT
    assert len(deal.after("6h").do("0 wink more", "0 wink strong").view(2).signals) == 5


def test_the_same_signal_twice_in_a_trick_is_refused():
    deal = dealt(*HANDS).do("0 wink strong")
    assert deal.refuses("0 wink strong").reason is Reason.SIGNAL_REPEATED


def test_a_signal_about_the_led_suit_means_the_latest_lead():
    deal = dealt(*HANDS).do("0 wink more")
    assert deal.view(2).signals[0].suit is None
    deal = deal.after("Ah Th Tc 6h").do("0 wink more").after("As").do("0 wink more")
    assert [seen.suit for seen in deal.view(2).signals] == [Suit.HEARTS, Suit.HEARTS, Suit.SPADES]
