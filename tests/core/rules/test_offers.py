from kozel_core import Ending, Reason, SideSwapped, parse_action, visible_to
from kozel_core.model.questions import OfferKind
from tests.core.kozel24_positions import (
    BOTH_PARTNERS,
    BOTH_SIDES,
    ONE_TRUMP,
    PARTNER_ALL_TRUMPS,
    QUEENLESS,
)
from tests.core.positions import blind, dealt, deck_for


def asked(deal):
    return deal.turn, deal.view(deal.turn).questions.own


def test_a_queenless_side_is_asked_through_its_first_player_from_the_leader():
    deal = dealt(*QUEENLESS)
    assert asked(deal) == (1, OfferKind.REDEAL)
    assert asked(deal.do("1 pass")) == (0, None)


def test_a_queenless_redeal_writes_nothing_and_the_next_dealer_deals():
    deal = dealt(*QUEENLESS).do("1 redeal")
    assert (deal.result.ending, deal.result.side, deal.result.written) == (Ending.REDEAL, 1, (0, 0))
    assert deal.next_deal(deck_for(QUEENLESS)).deal.dealer == 0


def test_the_blind_deal_has_no_redeal_and_no_swap():
    assert not blind(*BOTH_SIDES).view(None).questions.is_open
    assert dealt(*BOTH_SIDES).view(None).questions.is_open


def test_the_redeal_is_offered_first_then_swaps_in_order_from_the_leader():
    deal = dealt(*BOTH_SIDES)
    assert asked(deal) == (0, OfferKind.REDEAL)
    assert asked(deal.do("0 pass")) == (0, OfferKind.SWAP)
    assert asked(deal.do("0 pass", "0 pass")) == (1, OfferKind.SWAP)


def test_a_single_trump_goes_to_the_partner_for_a_plain_card():
    deal = dealt(*ONE_TRUMP).do("1 give")
    assert deal.may_play() == "Kd 6d"
    assert deal.refuses("3 return Jd").reason is Reason.MUST_RETURN_PLAIN
    deal = deal.do("3 return 6d")
    assert (deal.hand(1), deal.hand(3)) == ("6h As Ts Ks 6s 6d", "Qd Jd Ac Tc Kc Kd")


def test_the_partner_cannot_refuse_a_swap():
    assert dealt(*ONE_TRUMP).do("1 give").refuses("3 pass").reason is Reason.MUST_RETURN


def test_a_partner_with_no_plain_card_returns_one_of_their_own_trumps():
    deal = dealt(*PARTNER_ALL_TRUMPS).do("0 give")
    assert deal.may_play() == "Jc Js Jh Jd Ac Tc"
    assert deal.refuses("2 return Qc").reason is Reason.NOT_IN_HAND


def test_a_side_swaps_once():
    deal = dealt(*BOTH_PARTNERS)
    assert asked(deal.do("0 pass")) == (2, OfferKind.SWAP)
    assert not deal.do("0 give", "2 return 6s").view(None).questions.is_open


def test_each_side_may_swap():
    deal = dealt(*BOTH_SIDES).do("0 pass", "0 give", "2 return Kd", "1 give", "3 return 6d")
    assert deal.view(None).swapping.sides == (0, 1)


def test_everyone_learns_that_a_side_swapped_but_only_it_sees_the_cards():
    deal, events = dealt(*ONE_TRUMP).do("1 give").apply(parse_action("3 return 6d"))
    for outsider in (0, 2, None):
        assert visible_to(outsider, events) == (SideSwapped(1),)
        assert (deal.view(outsider).swapping.sides, deal.view(outsider).swapping.own) == (
            (1,),
            None,
        )
    assert [str(deal.view(1).swapping.own.given), str(deal.view(1).swapping.own.returned)] == [
        "Kc",
        "6d",
    ]


def test_that_someone_is_asked_is_public_but_who_and_what_is_not():
    redeal, swap = dealt(*QUEENLESS), dealt(*PARTNER_ALL_TRUMPS)
    assert redeal.view(None) == swap.view(None) == swap.do("0 give").view(None)
    assert (redeal.view(None).questions.is_open, redeal.view(None).turn) == (True, None)
    for probe in ("3 pass", "3 redeal", "3 give", "3 play Kd", "3 return Kd"):
        assert redeal.refuses(probe).reason is swap.refuses(probe).reason is Reason.OFFER_OPEN


def test_no_card_is_played_until_the_offer_is_answered():
    deal = dealt(*BOTH_PARTNERS)
    assert deal.refuses("0 play Ah").reason is Reason.ANSWER_OFFER
    assert deal.refuses("0 redeal").reason is Reason.ANSWER_OFFER
