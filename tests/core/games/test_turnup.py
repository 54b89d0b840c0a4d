from random import Random

import pytest

from kozel_core import Card, Ending, Reason, Refusal, Suit, parse_cards
from tests.core.positions import finished, history, scored
from tests.core.turnup_positions import HANDS, turnup

TWELVE_POINTS = "7c 8c 9c 7s 8s 9s Tc Jc"
THIRTEEN_POINTS = "7c 8c 9c 7s 8s 9s Tc Qc"


def pairs(*points, **setup):
    return finished("turnup", *points, players=4, **setup)


def test_the_dealers_last_card_is_shown_and_names_trumps_below_queens_and_jacks():
    view = turnup().view(0)
    assert (view.pack.shown, view.pack.shown_to, view.trump_suit) == (
        Card.parse("Kh"),
        3,
        Suit.HEARTS,
    )
    assert view.ranking.trumps == parse_cards("Qc Qs Qh Qd Jc Js Jh Jd Ah Th Kh 9h 8h 7h")


def test_a_shown_queen_names_its_printed_suit():
    assert turnup(shown="Qd").view(0).trump_suit is Suit.DIAMONDS


def test_a_hand_of_12_points_is_shown_and_thrown_in_and_the_same_dealer_deals():
    deal = turnup("", TWELVE_POINTS, "", "")
    assert (scored(deal), deal.result.by) == ((Ending.WEAK_HAND, (0, 0)), 1)
    assert set(deal.result.evidence.cards) == set(parse_cards(TWELVE_POINTS))
    assert deal.next_deal(deal.rules.shuffled(Random(1))).deal.dealer == 3


def test_13_points_are_thrown_in_only_with_weak_hand_13():
    assert turnup("Ah Ad", THIRTEEN_POINTS, "As Td", "Ac Th").result is None
    assert turnup("", THIRTEEN_POINTS, "", "", weak_hand="13").result.by == 1


def test_signals_stay_off_until_a_deal_has_been_played():
    assert turnup(earlier=history(Ending.WEAK_HAND)).wink_refusal(0).reason is Reason.BLIND_DEAL
    assert turnup(earlier=history(Ending.WEAK_HAND, Ending.NO_SCORE)).wink_refusal(0) is None


def test_the_first_trick_asks_for_a_plain_diamond_else_a_trump():
    deal = turnup()
    assert deal.refuses("0 play Ac") == Refusal(Reason.MUST_LEAD_SUIT, Suit.DIAMONDS)
    assert (deal.may_play(), deal.after("7d Td").may_play()) == ("Ad 7d", "Qh Jh Ah 9h")
    assert deal.after("7d Td").refuses("2 play Kc").reason is Reason.MUST_TRUMP


def test_the_first_trick_is_diamonds_even_if_a_trump_is_led_and_trump_leads_are_banned():
    deal = turnup(HANDS[2], HANDS[1], HANDS[0], HANDS[3], trump_leads="banned")
    assert (deal.may_play(), deal.after("9h").may_play()) == ("Qh Jh Ah 9h", "Td Kd")


def test_a_leader_with_neither_plays_anything_and_a_diamond_beats_it():
    deal = turnup("Ac Tc Kc 9c As Ts Ks 9s", "7d Ah", "Ad", "Td")
    assert deal.after("Ac 7d").deal.trick.winner == 1


def test_when_diamonds_are_trumps_the_first_trick_is_a_trump_trick():
    assert turnup(shown="9d").may_play() == "Qc Jc Ad 7d"


def test_later_tricks_ask_for_the_led_suit_else_a_trump_else_anything():
    assert turnup().after("7d Td 9h 8d  Kc").may_play() == "Qd Jd Th Kh"
    deal = turnup().having_taken(0, 0).holding("Ac 7c", "As 7d", "Kc 9c", "8c Tc").after("Ac")
    assert deal.may_play() == "As 7d"


def test_trump_leads_can_be_banned_while_the_leader_holds_a_plain_card():
    assert turnup().after("7d Td 9h 8d").may_play() == "Qh Jh Ah Kc 9c Ts Ks"
    assert turnup(trump_leads="banned").after("7d Td 9h 8d").may_play() == "Kc 9c Ts Ks"


@pytest.mark.parametrize(
    ("cards", "by_best_card", "by_points"),
    [
        ("7d Td 9h 8d", 2, 1),  # ten points against none
        ("Kd Ad Td 8d", 1, 2),  # 14 against 11, and the ten is that side's best card
        ("7d 9d 8d Ac", 1, 1),  # the ace is of another suit: a tie, settled by the best card
        ("Kd Jc 7d Js", 1, 1),  # 4 against 4
        ("Kd As 7d Qc", 3, 0),
    ],
)
def test_who_takes_a_trick_by_the_best_card_and_by_points(cards, by_best_card, by_points):
    for trick, taker in (("best-card", by_best_card), ("points", by_points)):
        (taken,) = turnup(trick=trick).holding(*cards.split()).after(cards).deal.tricks
        assert (taken.winner, taken.points) == (taker, sum(c.points for c in parse_cards(cards)))


@pytest.mark.parametrize(
    ("points", "outcome"),
    [
        ((61, 59), (Ending.MOST_POINTS, (2, 0))),
        ((30, 90), (Ending.MOST_POINTS, (0, 2))),
        ((29, 91), (Ending.OVER_90, (0, 4))),
        ((120, 0), (Ending.OVER_90, (4, 0))),
        ((120, None), (Ending.ALL_TRICKS, (5, 0))),
        ((60, 60), (Ending.NO_SCORE, (0, 0))),
    ],
)
def test_the_most_points_score_2_over_90_score_4_and_all_the_tricks_5(points, outcome):
    assert scored(pairs(*points)) == outcome


def test_alone_the_most_points_score_even_under_60_and_a_tie_scores_nothing():
    assert scored(pairs(20, 40, 30, 30, teams="off")) == (Ending.MOST_POINTS, (0, 2, 0, 0))
    assert scored(pairs(40, 40, 30, 10, teams="off")) == (Ending.NO_SCORE, (0, 0, 0, 0))


def test_with_sweep_wipes_all_the_tricks_reset_the_others_score():
    earlier = history(record=(2, 12))
    assert pairs(120, None, earlier=earlier).result.record == (7, 12)
    assert pairs(120, None, earlier=earlier, sweep_wipes="on").result.record == (7, 0)


def test_a_set_goes_to_14_or_16_and_by_default_wins_the_match():
    earlier = history(record=(12, 4))
    verdict = pairs(61, 59, earlier=earlier).verdict
    assert (verdict.losers, verdict.places, verdict.titles) == ((1,), (1, 2), ())
    assert pairs(61, 59, earlier=earlier, target="16").verdict is None


def test_in_a_match_of_two_sets_the_next_set_starts_from_nothing():
    first = pairs(61, 59, earlier=history(record=(12, 4)), sets="2")
    assert (first.verdict, first.view(0).record, first.result.set_won_by) == (None, (14, 4), 0)
    view = turnup(earlier=first.results, sets="2").view(0)
    assert (view.record, view.sets) == ((0, 0), (1, 0))
    match = first
    for _ in range(3):
        match = pairs(120, None, earlier=match.results, sets="2")
    assert (match.result.record, match.result.sets, match.verdict.losers) == ((15, 0), (2, 0), (1,))
