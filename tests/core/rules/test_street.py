from kozel_core import Ending, Reason, parse_action, visible_to
from kozel_core.model.questions import OfferKind
from tests.core.kozel24_positions import HANDS, ONE_TRUMP, SWEEP, SWEEP_PLAYS
from tests.core.positions import blind, dealt, deck_for, history, scored


def street(*hands, cut="offer-cut", **setup):
    return dealt(*hands, street="on", **setup).do(f"3 {cut}")


def test_the_dealer_decides_about_the_cut_before_anyone_has_cards():
    deal = dealt(*HANDS, street="on")
    assert (deal.view(3).questions.own, deal.moves(3)) == (OfferKind.CUT, ["offer-cut", "skip-cut"])
    assert (deal.view(3).hand_sizes, deal.forced_move, deal.moves(0)) == ((0, 0, 0, 0), None, [])


def test_the_hands_are_those_of_the_record_whether_or_not_the_deck_is_cut():
    cut, uncut = street(*HANDS), street(*HANDS, cut="skip-cut")
    assert cut.deal.hands == uncut.deal.hands == dealt(*HANDS).deal.hands


def test_only_the_dealer_and_the_player_on_their_right_know_about_the_cut():
    deal, events = dealt(*HANDS, street="on").apply(parse_action("3 skip-cut"))
    assert [deal.view(seat).street.cut_offered for seat in range(4)] == [None, None, False, False]
    assert [seat for seat in (0, 1, 2, 3, None) if visible_to(seat, events)] == [2, 3]
    assert deal.view(0) == street(*HANDS).view(0)


def test_a_true_call_of_a_skipped_cut_writes_4_on_the_dealers_side():
    deal = street(*HANDS, cut="skip-cut").do("2 call-cut")
    assert (scored(deal), deal.result.by) == ((Ending.SKIPPED_CUT, (0, 4)), 2)
    assert deal.next_deal(deck_for(HANDS)).deal.dealer == 0


def test_a_false_call_writes_4_on_the_callers_and_only_the_first_call_is_judged():
    deal = street(*HANDS).do("0 call-cut")
    assert scored(deal) == (Ending.FALSE_CUT_CALL, (4, 0))
    assert deal.refuses("2 call-cut").reason is Reason.DEAL_OVER


def test_the_cut_is_called_only_by_an_opponent_and_before_the_first_card():
    deal = street(*HANDS, cut="skip-cut")
    assert deal.refuses("1 call-cut").reason is Reason.NOTHING_TO_CALL
    assert deal.after("Ah").refuses("2 call-cut").reason is Reason.NOTHING_TO_CALL


def test_the_cut_may_be_called_while_someone_has_an_offer():
    deal = street(*ONE_TRUMP, cut="skip-cut")
    assert (deal.view(1).questions.own, deal.moves(0)) == (OfferKind.SWAP, ["call-cut"])
    assert deal.do("0 call-cut").result.ending is Ending.SKIPPED_CUT


def test_in_the_first_deal_the_cut_is_always_made_and_the_ace_still_forced():
    deal = blind(*HANDS, street="on")
    assert deal.refuses("0 call-cut").reason is Reason.NOTHING_TO_CALL
    assert deal.moves(2) == ["play Ad"]


def test_any_card_is_accepted():
    deal = street(*HANDS).after("Ah")
    assert deal.may_play() == deal.hand(1)


def test_a_revoke_is_called_out_of_turn_from_the_first_card_on():
    assert street(*HANDS).refuses("2 call-revoke").reason is Reason.NOTHING_TO_CALL
    view = street(*HANDS).after("Ah").view(2)
    assert (view.awaited_moves, view.optional_moves) == ((), (parse_action("2 call-revoke"),))


def test_a_true_call_of_a_revoke_writes_4_on_the_offenders_and_shows_the_card():
    deal = street(*HANDS).after("Ah Ks As 6h  Kh Th").do("0 call-revoke")
    assert scored(deal) == (Ending.REVOKE, (0, 4))
    assert (deal.result.evidence.seat, str(deal.result.evidence.cards[0])) == (1, "Ks")


def test_a_player_without_the_led_suit_has_not_revoked():
    deal = street(*HANDS).after("Ah Th As").do("1 call-revoke")
    assert scored(deal) == (Ending.FALSE_REVOKE_CALL, (0, 4))


def test_the_callers_own_revoke_does_not_make_their_call_true():
    deal = street(*HANDS).after("Ah Ks").do("3 call-revoke")
    assert scored(deal) == (Ending.FALSE_REVOKE_CALL, (0, 4))


def test_a_call_ends_the_blind_deal_too_and_its_opener_deals():
    deal = blind(*HANDS, street="on").after("Ad 6h").do("0 call-revoke")
    second = deal.next_deal(deck_for(HANDS)).deal
    assert (scored(deal), second.dealer, second.blind) == ((Ending.REVOKE, (0, 4)), 2, False)


def test_eggs_double_a_call_too():
    deal = street(*HANDS, earlier=history(Ending.EGGS), eggs_double="on").do("0 call-cut")
    assert deal.result.written == (8, 0)


def test_after_the_last_card_the_table_waits_even_if_nobody_revoked():
    deal = street(*SWEEP).after(SWEEP_PLAYS)
    assert (deal.result, deal.view(None).street.waiting, deal.view(None).turn) == (None, True, None)
    assert deal.do("0 call-revoke").result.ending is Ending.FALSE_REVOKE_CALL
    assert scored(deal.do(str(deal.forced_move))) == (Ending.SWEEP, (0, 4))


def test_after_a_catch_the_table_waits_and_a_true_call_outranks_it():
    deal = street("Ah", "6c Th", "Qc", "").after("Ah 6c Qc")
    assert deal.refuses(f"3 play {deal.hand(3)[:2]}").reason is Reason.WAITING_FOR_CALLS
    assert scored(deal.do("3 score")) == (Ending.CATCH, (4, 0))
    assert scored(deal.do("0 call-revoke")) == (Ending.REVOKE, (0, 4))


def test_without_street_rules_there_is_nothing_to_call():
    assert dealt(*HANDS).after("Ah").refuses("1 call-revoke").reason is Reason.NOT_OFFERED
