"""Which signals a computer player sends."""

from collections import Counter
from random import Random

from kozel_core import Signal, parse_cards, rules_for
from kozel_core.computer import signalling
from kozel_core.computer.novice import novice_move
from tests.core.positions import blind, dealt
from tests.core.seeded_matches import played_to, with_honest_signals
from tools.arena.duel import ordinary_deal


def signals_of(position, seat):
    return [wink.signal for wink in signalling.honest_winks(position.view(seat))]


def test_signals_tell_what_is_held():
    position = dealt("6c Qc Qs Jd Ah Kh", "Kc Tc Th 6h As Ts", "Qh Qd Jc", "Js Jh Ac").after()
    assert signals_of(position, 0)[:3] == [Signal.TOP_TRUMP, Signal.QUEEN, Signal.STRONG]
    assert signals_of(position, 1) == [Signal.WEAK, Signal.LEAD_DIAMONDS]
    assert Signal.MORE in signals_of(position.after("Ah"), 0)
    assert Signal.MY_TRICK in signals_of(position.after("6c"), 0)
    assert Signal.MY_TRICK not in signals_of(position.after("Jd"), 0)


def test_no_secret_is_signalled_in_front_of_the_rivals_and_nothing_in_the_blind_deal():
    hands = ("6c Qc Qs Jd Ad Kh", "", "", "")
    assert signals_of(dealt(*hands, signals="open").after(), 0) == []
    assert signals_of(blind(*hands), 0) == []


def test_every_signal_sent_stays_true_for_the_partner_and_none_is_idly_repeated():
    heard = Counter()
    for seed in range(40):
        match = played_to(seed, 0)
        while not match.result:
            match = with_honest_signals(match)
            view = match.view(match.turn)
            for claim in (*signalling.claims(view), *signalling.likely_voids(view)):
                assert claim.fits(match.deal.hands[claim.seat])
            match, _ = match.apply(novice_move(match.view(match.turn)))
        said = [(s.seat, s.signal, s.suit) for s in match.view(0).signals]
        repeated = {s[1] for s in said if said.count(s) > 1}
        assert repeated <= {Signal.MY_TRICK, Signal.TOP_TRUMP}
        heard.update(signal for _, signal, _ in said)
    assert len(heard) == 10


def test_the_top_trump_is_not_signalled_under_a_higher_one_on_the_table():
    position = dealt("6c Jd", "Qc Jh", "Kc", "Ac").after("6c")
    assert Signal.TOP_TRUMP not in [w.signal for w in signalling.honest_winks(position.view(1))]
    position = dealt("6c Jd", "Jh Qc", "Kc", "Ac").after("6c Jh Kc Ac")
    assert Signal.TOP_TRUMP in [w.signal for w in signalling.honest_winks(position.view(1))]


def test_the_top_trump_is_signalled_again_only_when_it_is_another_card():
    position = dealt("6c Qc Ah", "Jh Th", "Kc Kh", "Ac 6h").after().do("0 wink top-trump")
    assert Signal.TOP_TRUMP not in signals_of(position.after("Ah Th Kh 6h"), 0)
    assert Signal.TOP_TRUMP in signals_of(position.after("6c Jh Kc Ac"), 0)


VOIDS = ("Ah Th Qs Jd Ks 6d", "Kh Qc Qh Js As Ts", "6c Jc Ac Kd Td 6s", "Qd Jh Tc Kc Ad 6h")


def test_a_suit_is_asked_for_by_a_hand_that_can_trump_it():
    assert Signal.LEAD_HEARTS in signals_of(dealt(*VOIDS).after(), 2)
    assert Signal.LEAD_HEARTS not in signals_of(dealt(*VOIDS, signals="open").after(), 2)
    no_trump = dealt("Qs Jd Qc", "Qh Js Qd", "Kd Td Ad 6s Ks Ts", "6c Jc Ac").after()
    assert Signal.LEAD_HEARTS not in signals_of(no_trump, 2)


def test_a_suit_is_not_asked_for_once_the_partner_has_seen_the_void():
    assert Signal.LEAD_HEARTS not in signals_of(dealt(*VOIDS).after("Ah Kh Ac 6h"), 2)


def test_a_suit_is_not_asked_for_once_its_fat_cards_are_gone():
    hands = ("Ks Qs Jd 6d Kh 6h", "Ah Qc Qh Js Kd Td", "6c Jc Ac As Ts 6s", "Qd Jh Tc Kc Ad Th")
    assert Signal.LEAD_HEARTS in signals_of(dealt(*hands).after("Ks Ah As Ad"), 2)
    assert Signal.LEAD_HEARTS not in signals_of(dealt(*hands).after("Ks Ah As Th"), 2)


def test_the_last_to_play_tells_a_partner_on_turn_that_the_led_suit_is_missing():
    position = dealt(
        "6d Ks Ah Th Qs Jd", "Kd Td Qc Qh As Ts", "Ad 6c Jc Ac Kh 6s", "Qd Jh Tc Kc Js 6h"
    )
    assert Signal.NO_MORE in signals_of(position.after("6d"), 3)
    assert Signal.NO_MORE not in signals_of(position.after("6d Kd"), 3)
    assert Signal.NO_MORE not in signals_of(position.after("Ah"), 3)


def test_a_request_for_a_plain_suit_hints_at_a_void():
    position = dealt(*VOIDS).after()
    (claim,) = signalling.likely_voids(position.do("2 wink lead-hearts").view(0))
    assert (claim.seat, claim.cards, claim.most) == (2, {*parse_cards("Ah Th Kh 6h")}, 0)
    assert not signalling.likely_voids(position.do("2 wink lead-trumps").view(0))
    assert not signalling.likely_voids(position.do("2 wink lead-hearts").view(1))


def test_no_suit_is_asked_for_while_the_rules_choose_the_lead():
    rules, asked = rules_for("turnup"), Counter()
    for seed in range(10):
        match = ordinary_deal(rules, rules.shuffled(Random(seed)), 0)
        while not match.result and len(match.deal.tricks) < 2:
            winks = signalling.honest_winks(view := match.view(match.turn))
            asked[len(view.tricks)] += sum(wink.signal in signalling.ASKS_FOR for wink in winks)
            match, _ = match.apply(novice_move(view))
    assert asked[1] > asked[0] == 0
