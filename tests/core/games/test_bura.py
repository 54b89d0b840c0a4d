"""`bura`, where it differs from the several-card engine. Hearts are trumps throughout."""

import pytest

from kozel_core import (
    Combination,
    Discarded,
    DiscardsSeen,
    Ending,
    Reason,
    TrickTaken,
    parse_action,
    parse_cards,
    visible_to,
)
from kozel_core.model.tricks import Play
from tests.core.positions import finished
from tests.core.several_card_positions import BURA, MOLODKA, MOSCOW, NOTHING, bura


def test_a_bura_wins_the_game_as_it_is_dealt():
    deal = bura(NOTHING, BURA, MOSCOW)
    assert (deal.result.ending, deal.result.by, deal.verdict.losers) == (Ending.BURA, 1, (0, 2))
    assert deal.result.evidence == Play(1, parse_cards(BURA), combination=Combination.BURA)


def test_of_two_buras_drawn_together_the_first_from_the_leader_wins():
    deal = bura("Kh Qh Jh 6s", "Ah Th 9h As", stock="8h 7h").plays("6s", "As")
    assert (deal.result.ending, deal.result.side) == (Ending.BURA, 1)


def test_bura_shows_no_running_points():
    assert bura().plays("Ks", "As", "Qs").view(1).points == ()


def test_in_closed_bura_the_taker_alone_sees_the_discards_once_the_trick_is_taken():
    deal = bura(closed="on").plays("Ks", "8c")
    assert deal.view(0).trick.cards == parse_cards("Ks")
    deal, events = deal.apply(parse_action("2 play Td"))
    assert [len(deal.view(seat).tricks[0].cards) for seat in (0, 1, None)] == [3, 2, 1]
    assert [type(event) for event in visible_to(0, events)] == [Discarded, TrickTaken, DiscardsSeen]
    assert [type(event) for event in visible_to(1, events)] == [Discarded, TrickTaken]


def test_a_claim_with_61_wins():
    deal = bura().having_taken(61, 20, 0).do("0 claim")
    assert (deal.result.ending, deal.result.by, deal.verdict.places) == (Ending.CLAIM, 0, (1, 2, 3))


def test_a_claim_with_60_loses_and_all_the_others_win():
    deal = bura().having_taken(60, 20, 0).do("0 claim")
    assert (deal.result.ending, deal.verdict.losers) == (Ending.FALSE_CLAIM, (0,))
    assert deal.verdict.places == (3, 1, 1)


def test_a_claim_is_made_on_ones_turn_to_lead_or_answer_and_not_during_an_offer():
    assert bura().refuses("1 claim").reason is Reason.NOT_YOUR_TURN
    assert bura().plays("Ks").view(1).optional_moves == (parse_action("1 claim"),)
    assert bura(NOTHING, MOLODKA).refuses("0 claim").reason is Reason.OFFER_OPEN
    assert bura(NOTHING, MOLODKA).refuses("1 claim").reason is Reason.ANSWER_OFFER


def test_unclaimed_the_most_points_win_and_a_tie_is_dealt_afresh():
    assert finished("bura", 30, 50, 40).verdict.losers == (0, 2)
    tie = finished("bura", 60, 60)
    assert (tie.result.ending, tie.next_deal(tie.rules.deck).deal.dealer) == (Ending.VOID, 1)


@pytest.mark.parametrize(("open_hands", "seats"), [("off", 0), ("first", 1), ("all", 3)])
def test_open_hands_are_seen_by_everyone(open_hands, seats):
    deal = bura(open_hands=open_hands)
    assert deal.view(None).open_hands == tuple(enumerate(deal.deal.hands))[:seats]


@pytest.mark.parametrize(("open_hands", "ending"), [("first", "claim"), ("all", "false-claim")])
def test_the_only_open_hand_starts_with_5_points(open_hands, ending):
    assert bura(open_hands=open_hands).having_taken(56, 0, 0).do("0 claim").result.ending == ending


def test_with_a_head_start_the_last_trick_leaves_time_to_claim():
    assert bura().holding("Ks", "As", "Qs").forced_move
    assert bura(open_hands="first").holding("Ks", "As", "Qs").forced_move is None
