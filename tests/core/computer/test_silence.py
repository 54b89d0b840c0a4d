"""What a computer player reads into the signals that a partner has not sent."""

from random import Random

import pytest

from kozel_core import parse_cards, rules_for
from kozel_core.computer.novice import novice_move
from kozel_core.computer.silence import talkers, unspoken_claims
from tests.core.positions import dealt
from tests.core.seeded_matches import with_honest_signals
from tools.arena.duel import ordinary_deal

HANDS = ("Ah Qs Jd Ks 6d 6s", "Kh Qc Qh Js As Ts", "Th 6h 6c Jc Kd Td", "Qd Jh Ac Tc Kc Ad")


def denied(position):
    """Return the single cards that seat 0 takes its partner not to hold."""
    claims = unspoken_claims(position.view(0))
    return {card for claim in claims if not claim.most for card in claim.cards}


@pytest.mark.parametrize("game", ["kozel24", "kozel8", "turnup", "big"])
def test_all_that_is_read_into_a_computers_silence_is_true(game):
    rules, read = rules_for(game), 0
    for seed in range(15):
        match = ordinary_deal(rules, rules.shuffled(Random(seed)), seed % rules.players)
        while not match.result:
            match = with_honest_signals(match)
            claims = unspoken_claims(view := match.view(match.turn))
            assert all(claim.fits(match.deal.hands[claim.seat]) for claim in claims)
            read += len(claims)
            match, _ = match.apply(novice_move(view))
    assert read > 300


def test_a_partner_who_speaks_only_of_weak_trumps_holds_neither_top_card():
    assert denied(dealt(*HANDS).after().do("2 wink weak")) == {*parse_cards("6c Qc")}


def test_nothing_is_read_into_a_partner_who_has_not_spoken_of_trumps():
    position = dealt(*HANDS).after()
    assert not denied(position)
    assert not denied(position.do("2 wink lead-spades"))


def test_nothing_is_read_into_silence_where_the_rivals_see_signals():
    assert not denied(dealt(*HANDS, signals="open").after().do("2 wink weak"))


def test_a_partner_who_follows_a_suit_without_a_word_is_not_read_any_more():
    position = dealt(*HANDS).after().do("2 wink weak").after("Ah Kh 6h")
    assert not talkers(position.view(0))
    assert denied(position.do("2 wink more"))


def test_a_partner_who_plays_a_top_trump_unannounced_is_not_read_any_more():
    position = dealt(*HANDS).after().do("2 wink weak").after("Jd Js")
    assert denied(position)
    assert not denied(position.after("6c"))


def test_a_talkative_partner_with_trumps_holds_the_suits_that_they_have_not_asked_for():
    def held(position):
        return [claim.cards for claim in unspoken_claims(position.view(0)) if claim.least]

    hearts, position = {*parse_cards("Ah Th Kh 6h")}, dealt(*HANDS).after()
    told = position.do("2 wink top-trump")
    assert not held(told), "one signal is too few"
    assert hearts in held(told.after("Ks As").do("2 wink no-more"))
    assert hearts not in held(position.do("2 wink weak").after("Ks As").do("2 wink no-more"))
    assert hearts not in held(told.do("2 wink weak")), "no signal was left"
    assert hearts <= denied(told.do("2 wink lead-hearts"))
