"""Which moves the review of a deal names as mistakes."""

from random import Random

import pytest

from kozel_core import Illegal, parse_action, parse_cards
from kozel_core.computer.novice import novice_move
from kozel_core.review import choices_in
from tests.core.kozel24_positions import HANDS
from tests.core.positions import dealt, table
from tests.support.reviews import costliest

pytestmark = pytest.mark.xdist_group("compiled")


def test_a_review_finds_a_queen_thrown_under_the_six():
    position = dealt("6c Qs Jd", "Qc Kc Ac", "", "").after("6c Qc")
    worst = max(costliest(choices_in(position.match), Random(0)), key=lambda mistake: mistake.cost)
    assert (worst.trick, str(worst.played)) == (1, "1 play Qc")
    assert worst.better.cards[0] in position.deal.hands[1]


def test_a_review_judges_by_what_the_player_knew_not_by_how_it_came_out():
    # The ace is the right lead, and is trumped all the same.
    match = dealt("Ah 6s Ks Kd Jd Kc", "Ac Qs Qh As Ts Ad", "", "").after("Ah Ac").match
    while not match.result:
        match, _ = match.apply(novice_move(match.view(match.turn)))
    first_lead = choices_in(match)[0]
    assert (first_lead[0].trick, first_lead[0].hand) == (None, parse_cards("Jd Kc Ah Ks 6s Kd"))
    assert costliest([first_lead], Random(0)) == []


def test_a_review_names_a_ten_thrown_to_a_lost_trick_whatever_the_order_of_the_cards():
    position = table("burkozel", "Ah Kh 7s 8d", "Ts Td 6s 7d", shown="9c").plays("Ah Kh")
    view, played = position.view(1), parse_action("1 play Td Ts")
    (mistake,) = costliest([(view, played)], Random(0))
    assert (mistake.played, mistake.blunder) == (played, "points-away")
    assert ({*map(str, mistake.better.cards)}, mistake.advice.why) == (
        {"6s", "7d"},
        "lost-cheapest",
    )


def test_a_review_names_the_first_card_played_where_a_claim_would_have_won():
    position = table("bura31", "Ah Th 7s", "As Ts 7d", shown="6c").plays("Ah Th", "As Ts")
    view = position.view(0)
    card = view.fair_moves[0]
    (mistake,) = costliest([(view, card), (view, card)], Random(0))
    assert (mistake.played, mistake.advice.why) == (card, "claim")


def test_no_review_of_a_deal_in_play():
    with pytest.raises(Illegal):
        choices_in(dealt(*HANDS).after("Ah").match)
