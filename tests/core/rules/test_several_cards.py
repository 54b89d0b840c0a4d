"""The several-card engine with `burkozel`, `kozel36` and `bura`. Hearts are trumps throughout."""

from dataclasses import replace

import pytest

from kozel_core import (
    Combination,
    Discarded,
    Ending,
    Reason,
    Refusal,
    Suit,
    parse_action,
    parse_cards,
    rules_for,
    visible_to,
)
from kozel_core.model.questions import OfferKind
from kozel_core.model.tricks import Play, Trick
from tests.core.positions import finished, history, scored
from tests.core.several_card_positions import (
    BURA,
    FOUR_TENS,
    HANDS,
    MOLODKA,
    MOSCOW,
    NOTHING,
    asked_in_turn,
    bura,
    burkozel,
    kozel36,
)


def test_the_turned_card_names_trumps_and_goes_under_the_stock():
    for deal in (burkozel(), bura()):
        assert (deal.view(0).trump_suit, str(deal.deal.pack.stock[-1])) == (Suit.HEARTS, "6h")
        assert (deal.view(0).pack.stock, deal.view(0).tricks_in_deal) == (24, 0)


def test_a_lead_is_one_or_more_cards_of_one_suit():
    assert burkozel().moves(0) == ["play 6c", "play Ks", "play 9s", "play 7d", "play Ks 9s"]
    assert burkozel().refuses("0 play Ks 6c").reason is Reason.ONE_SUIT_ONLY
    assert burkozel().refuses("0 play").reason is Reason.NO_CARDS
    assert burkozel().refuses("0 play Ks Ks").reason is Reason.NOT_IN_HAND


def test_the_cards_of_a_move_may_come_in_any_order():
    assert burkozel().plays("9s Ks").view(1) == burkozel().plays("Ks 9s").view(1)


def test_an_answer_is_as_many_cards_of_any_kind():
    deal = burkozel().plays("Ks 9s")
    assert len(deal.moves(1)) == 6
    assert deal.refuses("1 play As") == Refusal(Reason.MUST_MATCH_COUNT, count=2)


@pytest.mark.parametrize(
    ("answers", "taker"),
    [
        (["As Ts", "Qs Ac"], 1),
        (["7h Ts", "Qs Ac"], 1),
        (["As 8c", "Qs 8h"], 2),  # the trump must take the king, and the queen the nine
        (["As 8c", "Ac 8h"], 0),  # beating one card of two is a discard
        (["As Ts", "Qs 8h"], 1),  # it beats the lead, but not the best set
    ],
)
def test_an_answer_must_beat_the_best_set_card_for_card_in_any_pairing(answers, taker):
    assert burkozel().plays("Ks 9s", *answers).turn == taker


def test_cards_are_drawn_one_at_a_time_from_the_taker_into_the_gaps():
    deal = burkozel(stock="Jc Js Jd Qc Kd Qd").plays("Ks 9s", "As Ts", "Qs Ac")
    assert deal.view(1).slots == parse_cards("7h 8c Jc Qc")
    assert deal.view(0).slots == parse_cards("6c Jd Qd 7d")


def test_a_short_stock_is_shared_equally():
    deal = burkozel().holding(*HANDS, stock="Jc Js 6h").plays("Ks 9s", "As Ts", "Qs Ac")
    assert (deal.view(0).hand_sizes, deal.view(0).pack.shown_to) == ((3, 3, 3), 0)
    assert deal.view(0).slots.count(None) == 1


def test_only_a_last_trick_with_no_choice_plays_itself():
    deal = burkozel().holding("Ks 9s", "As 8c", "Qs Ac")
    assert deal.forced_move is None
    assert deal.plays("Ks").forced_move is None
    assert str(deal.plays("Ks 9s").forced_move) == "1 play 8c As"
    assert burkozel(MOLODKA, NOTHING).plays(MOLODKA).forced_move is None


def test_discards_lie_face_up_by_default():
    view = burkozel().plays("Ks 9s", "As 8c", "Ac Td").view(None)
    assert (len(view.tricks[0].cards), view.points) == (6, (36, 0, 0))


def test_closed_discards_are_a_count_even_to_the_taker_and_no_points_are_shown():
    view = burkozel(closed="on").plays("Ks 9s", "As 8c", "Ac Td").view(0)
    assert view.tricks[0].plays[1:] == (Play(1, (), face_down=2), Play(2, (), face_down=2))
    assert (view.points, view.tricks[0].points) == ((), 4)


def test_a_player_still_sees_their_own_discard_and_everyone_a_set_that_beats():
    view = burkozel(closed="on").plays("Ks 9s", "As 8c", "Qs 8h").view(1)
    assert view.tricks[0].cards == parse_cards("Ks 9s 8c As 8h Qs")


def test_the_table_hears_only_how_many_cards_went_face_down():
    _, events = burkozel(closed="on").plays("Ks 9s").apply(parse_action("1 play As 8c"))
    assert visible_to(0, events) == (Discarded(1, 2),)


def test_closed_discards_are_revealed_when_the_deal_is_scored():
    deal = burkozel(closed="on").holding("Ks", "8c", "Td").plays("Ks", "8c", "Td")
    assert [play.cards for play in deal.result.discards] == [parse_cards("8c"), parse_cards("Td")]
    assert (deal.view(None).points, len(deal.view(None).tricks[0].cards)) == ((14, 0, 0), 3)


@pytest.mark.parametrize(
    ("cards", "in_burkozel", "in_kozel36", "in_bura"),
    [
        (BURA, "bura", "trump-molotka", "bura"),
        ("Ac As Ah Ad", "four-ends", None, "four-ends"),
        (FOUR_TENS, "four-ends", None, None),
        (MOLODKA, "molodka", None, "molodka"),
        ("Ah As Ad", "moscow", None, "moscow"),
        ("Ac As Ad", None, None, "moscow"),
        ("Kh Qh Jh", None, None, None),
    ],
)
def test_each_game_has_its_combinations(cards, in_burkozel, in_kozel36, in_bura):
    games = map(rules_for, ("burkozel", "kozel36", "bura"))
    made = [rules.combination(parse_cards(cards), Suit.HEARTS) for rules in games]
    assert made == [in_burkozel, in_kozel36, in_bura]


def test_holders_are_asked_best_combination_first_and_equal_ones_from_the_leader():
    assert asked_in_turn(burkozel(MOSCOW, MOLODKA, FOUR_TENS, BURA)) == [3, 2, 1, 0]
    assert asked_in_turn(burkozel("Ks Js 9s 8s", NOTHING, MOLODKA)) == [0, 2]


def test_nobody_is_asked_if_only_the_leader_holds_one_and_the_leader_may_lead_it():
    deal = burkozel(MOSCOW, NOTHING)
    assert asked_in_turn(deal) == []
    assert deal.plays("Ah As Ad").deal.trick.plays[0].combination is Combination.MOSCOW


def test_a_leader_who_passed_may_still_lead_their_combination():
    assert "play Ah As Ad" in burkozel(MOSCOW, MOLODKA).after().moves(0)


def test_a_laid_combination_ends_the_asking_and_the_trick_goes_on_from_its_player():
    deal = burkozel(NOTHING, MOLODKA, MOSCOW).do("1 lay 9c Jc Qc Kc")
    view = deal.view(None)
    assert (view.questions.is_open, view.leader, view.turn) == (False, 1, 2)
    assert view.trick.plays == (Play(1, parse_cards(MOLODKA), combination=Combination.MOLODKA),)


def test_only_a_combination_is_laid_and_only_when_asked():
    deal = burkozel(NOTHING, MOLODKA)
    assert deal.refuses("1 lay Kc Qc").reason is Reason.NOT_A_COMBINATION
    assert deal.refuses("0 play Qs").reason is Reason.OFFER_OPEN
    assert deal.after().refuses(f"1 lay {MOLODKA}").reason is Reason.NOT_OFFERED


def test_holders_are_asked_again_before_every_trick():
    deal = burkozel(NOTHING, MOSCOW).plays("Qs", "6s")
    assert deal.view(1).questions.own is OfferKind.COMBINATION


@pytest.mark.parametrize("start", [burkozel, bura])
def test_the_dealers_left_leads_the_first_deal_and_the_last_taker_the_next(start):
    (last,) = history(Ending.VOID, record=(0, 0, 0))
    earlier = [replace(last, last_trick=Trick((), Suit.CLUBS, winner=1))]
    assert (start().turn, start(earlier=earlier).turn) == (0, 1)


@pytest.mark.parametrize("id", ["burkozel", "kozel36"])
@pytest.mark.parametrize(
    ("points", "written"),
    [((59, 31, 30, 0), (0, 2, 4, 6)), ((40, 40, 39, 1), (0, 0, 2, 4)), ((60, 60), (0, 0))],
)
def test_the_most_points_are_written_0_and_the_others_2_4_or_6(id, points, written):
    assert scored(finished(id, *points)) == (Ending.PENALTIES, written)


def test_two_signals_a_trick_holds_when_a_play_is_several_cards():
    deal = kozel36(*HANDS, "Kd Qd 9c Js", teams="on", earlier=history())
    deal = deal.do("0 wink strong", "0 wink lead-clubs").plays("Kd Qd", "Ks 9s", "As Ts")
    assert deal.refuses("0 wink weak").reason is Reason.SIGNAL_LIMIT
    assert deal.plays("Qs Ac").wink_refusal(0) is None
