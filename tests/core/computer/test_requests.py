"""Which of a partner's requests for a lead still stand."""

from kozel_core import parse_cards
from kozel_core.computer.requests import asked_for
from tests.core.positions import dealt


def test_a_request_for_a_plain_suit_lapses_when_someone_else_has_led_it():
    hands = ("Kd Qs Jd Ks 6s 6h", "Ad Qc Qh Js As Td", "6d Jc Ac Ts Kh Ah", "Th Qd Jh Tc Kc 6c")
    for signal, asked in (("lead-diamonds", ""), ("lead-spades", "As")):
        position = dealt(*hands).after().do(f"3 wink {signal}").after("Kd Ad 6d Th")
        assert asked_for(position.view(1)) == {*parse_cards(asked)}


def test_either_of_two_requests_may_be_answered():
    hands = ("Kd Qs Jd Ks 6s 6h", "Ad Qc Qh Js As Td", "6d Jc Ac Ts Kh Ah", "Th Qd Jh Tc Kc 6c")
    position = dealt(*hands).after().do("2 wink lead-spades", "2 wink lead-hearts")
    assert asked_for(position.view(0)) == {*parse_cards("Ks 6s 6h")}


def test_a_request_for_a_plain_suit_lapses_when_its_sender_runs_out_of_trumps():
    hands = ("Jd Qs Kd Ks 6s 6h", "Ad Qc Qh Js As Td", "6c Qd Jh Ac Tc Kc", "Jc Th Kh Ah Ts 6d")
    position = dealt(*hands).after().do("3 wink lead-spades").after("Jd Qc Kc Jc")
    assert asked_for(position.view(1)) == {*parse_cards("As")}
    assert not asked_for(position.do("3 wink no-more").view(1))
