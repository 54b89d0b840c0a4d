"""Which signals a computer player sends."""

from collections import Counter

from kozel_core import Signal
from kozel_core.computer import signalling
from kozel_core.computer.novice import novice_move
from tests.core.positions import blind, dealt
from tests.core.seeded_matches import played_to


def signals_of(position, seat):
    return [wink.signal for wink in signalling.honest_winks(position.view(seat))]


def test_signals_tell_what_is_held():
    position = dealt("6c Qc Qs Jd Ah Kh", "Kc Tc Th 6h As Ts", "Qh Qd Jc", "Js Jh Ac").after()
    assert signals_of(position, 0) == [Signal.TOP_TRUMP, Signal.QUEEN, Signal.STRONG]
    assert signals_of(position, 1) == [Signal.WEAK]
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
            for seat in range(4):
                for wink in signalling.honest_winks(match.view(seat)):
                    match = match if match.refusal(wink) else match.apply(wink)[0]
            for claim in signalling.claims(match.view(match.turn)):
                assert claim.fits(match.deal.hands[claim.seat])
            match, _ = match.apply(novice_move(match.view(match.turn)))
        said = [(s.seat, s.signal, s.suit) for s in match.view(0).signals]
        repeated = {s[1] for s in said if said.count(s) > 1}
        assert repeated <= {Signal.MY_TRICK, Signal.TOP_TRUMP}
        heard.update(signal for _, signal, _ in said)
    assert len(heard) == 7


def test_the_top_trump_is_not_signalled_under_a_higher_one_on_the_table():
    position = dealt("6c Jd", "Qc Jh", "Kc", "Ac").after("6c")
    assert Signal.TOP_TRUMP not in [w.signal for w in signalling.honest_winks(position.view(1))]
    position = dealt("6c Jd", "Jh Qc", "Kc", "Ac").after("6c Jh Kc Ac")
    assert Signal.TOP_TRUMP in [w.signal for w in signalling.honest_winks(position.view(1))]


def test_the_top_trump_is_signalled_again_only_when_it_is_another_card():
    position = dealt("6c Qc Ah", "Jh Th", "Kc Kh", "Ac 6h").after().do("0 wink top-trump")
    assert Signal.TOP_TRUMP not in signals_of(position.after("Ah Th Kh 6h"), 0)
    assert Signal.TOP_TRUMP in signals_of(position.after("6c Jh Kc Ac"), 0)
