"""Options whose defaults are the rules as they were first released."""

from random import Random

import pytest

from kozel_core import Ending, Reason, Signal, Suit, Title, parse_cards, rules_for
from kozel_core.computer.sampling.imagine import imagine
from kozel_core.computer.signalling import claims
from kozel_core.model.cards import write_cards
from kozel_core.model.questions import Offer, OfferKind
from tests.core.positions import blind, dealt, finished, history, scored, table

PAIRS = ["kozel24", "kozel8", "kozel32"]


def in_pairs(game, *points, record=(0, 0), ending=Ending.POINTS, **options):
    return finished(game, *points, players=4, earlier=history(ending, record=record), **options)


@pytest.mark.parametrize("limit", [12, 6, 8, 10, 16])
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


# Seat 0 holds the ace of diamonds. Seat 2 has one trump, and neither of them has a queen.
LONE_TRUMP = ("Ad Jc Js Ah Th Kh", "Qc Qs Ac Tc As Ts", "Jh Td Kd 6d 6h 6s", "6c Qh Qd Jd Kc Ks")


def test_a_first_deal_that_is_not_blind_has_the_offers_and_signals_and_the_ace_still_opens_it():
    start = blind(*LONE_TRUMP, blind="off")
    assert start.deal.questions.open == (Offer(0, OfferKind.REDEAL), Offer(2, OfferKind.SWAP))
    assert start.after().do("0 wink strong").may_play() == "Ad"
    assert blind(*LONE_TRUMP).refuses("0 wink strong").reason is Reason.BLIND_DEAL


@pytest.mark.parametrize("game", ["kozel24", "kozel8"])
def test_a_first_deal_that_is_not_blind_is_scored_like_any_other(game):
    swept = finished(game, 120, None, players=4, blind="off")
    assert (scored(swept), swept.verdict) == ((Ending.SWEEP, (0, 4)), None)


def test_the_lead_goes_with_the_ace_that_is_given_back_in_a_swap():
    swapped = blind(*LONE_TRUMP, blind="off").do("0 pass", "2 give", "0 return Ad")
    assert (swapped.turn, swapped.may_play()) == (2, "Ad")
    assert dealt(*LONE_TRUMP).do("0 pass", "2 give", "0 return Ad").turn == 0


def test_the_holder_of_the_ace_deals_after_a_first_deal_that_was_thrown_in():
    thrown_in = blind(*LONE_TRUMP, blind="off").do("0 redeal")
    second = thrown_in.next_deal(thrown_in.rules.deck).deal
    assert (second.dealer, second.opener) == (0, 1)


def test_a_first_deal_that_is_not_blind_is_still_always_cut():
    assert blind(*LONE_TRUMP, blind="off", street="on").hand(0)


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({}, [(0, "redeal"), (2, "swap")]),
        ({"swap": "off"}, [(0, "redeal")]),
        ({"queenless": "off"}, [(2, "swap")]),
        ({"queenless": "either"}, [(0, "redeal"), (2, "redeal"), (2, "swap")]),
    ],
)
def test_who_is_offered_a_redeal_and_a_swap(options, asked):
    assert [(o.seat, o.kind) for o in dealt(*LONE_TRUMP, **options).deal.questions.open] == asked


def test_the_partner_may_throw_in_a_deal_that_the_first_player_would_play():
    thrown_in = dealt(*LONE_TRUMP, queenless="either").do("0 pass", "2 redeal")
    assert scored(thrown_in) == (Ending.REDEAL, (0, 0))


@pytest.mark.parametrize(("game", "top"), [("kozel24", "6c"), ("kozel8", "7c"), ("kozel32", "7c")])
def test_with_no_catch_the_top_trump_takes_the_queen_like_any_card(game, top):
    def met(**options):
        start = table(game, "", "", "", "", earlier=history(), **options).having_taken(0)
        return start.holding("Jd Ah", "Qc Th", f"{top} Kh", "Jh As").plays("Jd", "Qc", top)

    banless = {"trump_ban": "off"} if game == "kozel32" else {}
    assert met(**banless).result.ending is Ending.CATCH
    assert met(catch="off", **banless).plays("Jh").deal.tricks[-1].winner == 2


def test_with_no_catch_the_signal_for_the_queen_stays_and_is_understood():
    signalled = dealt(*LONE_TRUMP, catch="off").after().do("1 wink queen")
    assert [claim.cards for claim in claims(signalled.view(3))] == [{*parse_cards("Qc")}]


@pytest.mark.parametrize("game", ["kozel24", "kozel8"])
def test_taking_every_trick_may_leave_the_winners_record(game):
    assert in_pairs(game, 120, None, record=(6, 2), wipe="off").result.record == (6, 6)
    assert in_pairs(game, 120, None, record=(6, 2)).result.record == (0, 6)


@pytest.mark.parametrize("street", ["off", "on"])
def test_trump_leads_may_be_banned_while_the_leader_has_a_plain_card(street):
    start = dealt(*LONE_TRUMP, trump_leads="banned", street=street)
    start = (start.do("3 offer-cut") if street == "on" else start).after()
    assert start.refuses("0 play Jc").reason is Reason.MUST_LEAD_PLAIN
    assert start.holding("Jc Js", "As Ts", "Td Kd", "Ks Kc").may_play() == "Jc Js"


@pytest.mark.parametrize(
    ("game", "leader", "shown", "trumps"),
    [
        ("kozel24", "Qs 6c Jd Kh As", "Kh", "6c Qc Qs Qh Qd Jc Js Jh Jd Ah Th Kh 6h"),
        ("kozel24", "6s", "6s", "6c Qc Qs Qh Qd Jc Js Jh Jd As Ts Ks 6s"),
        ("kozel24", "Jc Tc", "Tc", "6c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc"),
        ("kozel24", "6c Qs Qh Qd Js Jh", None, "6c Qc Qs Qh Qd Jc Js Jh Jd Ac Tc Kc"),
        ("kozel8", "7c 8d", "8d", "7c Qc Qs Qh Qd Jc Js Jh Jd Ad Td Kd 9d 8d 7d"),
    ],
)
def test_the_leaders_first_card_that_is_not_always_a_trump_names_changing_trumps(
    game, leader, shown, trumps
):
    view = table(game, leader, "", "", "", earlier=history(), trumps="changing").view(1)
    assert write_cards(view.ranking.trumps) == trumps
    assert view.pack[1:3] == ((parse_cards(shown)[0], 0) if shown else (None, None))


def test_changing_trumps_are_clubs_in_the_first_deal():
    view = blind("Kh", "", "", "", trumps="changing").view(0)
    assert (view.trump_suit, view.pack.shown) == (Suit.CLUBS, None)


def test_the_other_clubs_are_a_plain_suit_when_trumps_have_changed():
    hands = "Kh Ac Qc Qs", "6c Tc Ah", "Kc Th 6h", ""
    assert dealt(*hands, trumps="changing").after("Ac").may_play() == "Tc"


def test_with_changing_trumps_the_sign_of_clubs_asks_for_clubs():
    palette = rules_for("kozel24", {"trumps": "changing"}).palette
    assert {Signal.LEAD_CLUBS, Signal.QUEEN} <= {*palette}
    assert Signal.LEAD_TRUMPS not in palette


def test_no_card_names_the_trumps_before_the_cut():
    start = dealt("Kh", "", "", "", trumps="changing", street="on")
    assert (start.view(3).pack.shown, start.view(3).trump_suit) == (None, Suit.CLUBS)
    assert start.do("3 skip-cut").view(3).trump_suit is Suit.HEARTS


def test_a_rival_does_not_take_the_shown_card_to_be_with_a_leader_who_may_have_swapped_it():
    hands = "Kh As Ts Ks Ad Td", "Qc Qs Ah", "Qh Jc Kd", "Qd Js Th"
    view = dealt(*hands, trumps="changing").do("0 give", "2 return Kd").view(1)
    imagined = (imagine(view, Random(seed)).hands for seed in range(30))
    holders = {seat for own in imagined for seat in range(4) if view.pack.shown in own[seat]}
    assert holders == {0, 2}


@pytest.mark.parametrize(
    ("ban", "first_lead", "later_lead", "last_card"),
    [("deal", "Ah", "Ah", "Kh"), ("opening", "Ah", "Qd Ah", "Qd"), ("off", "Qd Ah", "Qd Ah", "Qd")],
)
def test_how_long_a_side_may_not_lead_trumps_in_kozel32(ban, first_lead, later_lead, last_card):
    def at(*hands):
        return table("kozel32", "", "", "", "", earlier=history(), trump_ban=ban).holding(*hands)

    assert at("7s 8s", "7d 8d", "9s 9d", "Qd Ah").may_play() == first_lead
    later = at("Qd Ah", "7s 8s", "7h Kh", "8h 9d").having_taken(0)
    assert later.may_play() == later_lead
    assert later.plays("Ah", "7s", "7h", "8h").may_play() == last_card


@pytest.mark.parametrize(
    ("order", "jacks"),
    [("clubs", "Jc Js Jh Jd"), ("spades", "Js Jc Jh Jd"), ("trump", "Jd Jc Js Jh")],
)
def test_which_jack_is_the_highest(order, jacks):
    ranking = table("jacks", "", "", shown="7d", jack_order=order).deal.ranking
    assert write_cards(ranking.trumps[:5]) == f"{jacks} Ad"


def test_both_pairs_may_score_at_60_60_in_turnup():
    assert scored(in_pairs("turnup", 60, 60, even="both")) == (Ending.EVEN, (2, 2))
    assert scored(in_pairs("turnup", 60, 60)) == (Ending.NO_SCORE, (0, 0))
    alone = finished("turnup", 60, 60, 0, 0, even="both", teams="off")
    assert (alone.result.ending, alone.rules.unusual_options) == (Ending.NO_SCORE, {"teams": "off"})


def test_if_both_pairs_reach_the_target_at_60_60_the_higher_wins_and_level_ones_play_on():
    assert in_pairs("turnup", 60, 60, record=(12, 13), even="both").verdict.losers == (0,)
    level = in_pairs("turnup", 60, 60, record=(12, 12), even="both")
    assert (level.result.record, level.verdict) == ((14, 14), None)
