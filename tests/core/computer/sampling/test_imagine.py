"""What an imagined deal takes from the play so far. `test_every_game` checks that it fits."""

from random import Random

from kozel_core import Card, Rank, Suit, parse_cards
from kozel_core.computer.sampling.imagine import imagine
from tests.core import kozel32_positions, turnup_positions
from tests.core.kozel24_positions import HANDS, ONE_TRUMP, PARTNER_ALL_TRUMPS, QUEENLESS
from tests.core.positions import blind, dealt, table
from tests.core.seeded_matches import played_on
from tests.core.several_card_positions import MOLODKA, NOTHING, bura, burkozel, kozel36


def imagined(position, seat, times=60):
    random = Random(1)
    return [imagine(position.view(seat), random) for _ in range(times)]


def holders(deals, card):
    card = Card.parse(card)
    return {seat for deal in deals for seat, hand in enumerate(deal.hands) if card in hand}


def counts(deals, seat, suit):
    return {len(deal.ranking.cards_of(suit) & {*deal.hands[seat]}) for deal in deals}


def test_an_unseen_card_may_be_in_any_other_hand():
    assert holders(imagined(dealt(*HANDS), 0), "6c") == {1, 2, 3}


def test_the_opener_of_the_blind_deal_holds_the_ace_of_diamonds():
    assert holders(imagined(blind(*HANDS), 0), "Ad") == {2}


def test_a_player_who_did_not_follow_has_none_of_that_suit_unless_cheating_is_allowed():
    assert holders(imagined(dealt(*HANDS).after("Ah Th As"), 0), "6h") == {1, 3}
    street = dealt(*HANDS, street="on").do("3 offer-cut").after("Ah Th As")
    assert holders(imagined(street, 0), "6h") == {1, 2, 3}


def test_a_void_binds_only_the_cards_held_when_it_was_shown():
    deal = kozel32_positions.first(
        "Ts 9s Qd 8c", *kozel32_positions.HANDS[1:2], "9h", "Ah 7s Qs 8d"
    )
    assert counts(imagined(deal.after("Ah 9s Kh 9h"), 3), 0, Suit.HEARTS) == {0, 1}


def test_a_player_who_had_to_trump_and_did_not_has_no_trumps():
    deal = turnup_positions.turnup("Ac Tc Kc 9c As Ts Ks 9s", "7d Ah", "Ad", "Td").after("Ac")
    deals = imagined(deal, 1)
    assert counts(deals, 0, "trumps") == counts(deals, 0, Suit.DIAMONDS) == {0}


def test_the_side_that_swapped_knows_where_both_cards_are():
    deals = imagined(dealt(*ONE_TRUMP).do("1 give", "3 return 6d"), 3)
    assert (holders(deals, "6d"), counts(deals, 1, "trumps")) == ({1}, {0})
    deals = imagined(dealt(*PARTNER_ALL_TRUMPS).do("0 give", "2 return Tc"), 0)
    assert (holders(deals, "Qc"), counts(deals, 2, "trumps")) == ({2}, {6})


def test_the_other_side_knows_that_one_of_the_two_gave_their_trump_away():
    for deal in imagined(dealt(*ONE_TRUMP).do("1 give", "3 return 6d"), 0):
        assert {0} in (counts([deal], 1, "trumps"), counts([deal], 3, "trumps"))


def test_a_player_offered_a_redeal_knows_that_the_partner_has_no_queen():
    deals = imagined(dealt(*QUEENLESS).do("1 pass"), 1)
    assert Rank.QUEEN not in {card.rank for deal in deals for card in deal.hands[3]}


def test_the_dealer_holds_the_shown_card_and_nobody_a_hand_that_would_be_thrown_in():
    deals = imagined(turnup_positions.turnup(), 0, times=200)
    assert holders(deals, "Kh") == {3}
    assert min(sum(card.points for card in hand) for deal in deals for hand in deal.hands) > 12


def test_the_turned_card_lies_under_the_stock_and_then_with_whoever_drew_it():
    deal = table("jacks", "", "", "", "", shown="7d")
    assert {str(deal.pack.stock[-1]) for deal in imagined(deal, 0)} == {"7d"}
    deal = played_on(deal, 16)
    assert holders(imagined(deal, None), "7d") == {deal.deal.pack.shown_to}


def test_the_card_put_back_in_kozel36_is_anywhere_in_the_stock_until_cards_are_drawn():
    assert len({deal.pack.stock.index(deal.pack.shown) for deal in imagined(kozel36(), 0)}) > 15
    assert holders(imagined(kozel36().plays("Ac", "6c", "8c"), None, 200), "6h") == {0, 1, 2}


def test_a_face_down_discard_never_beats_the_best_set():
    for lead, answer in (("9s", "8c"), ("Ks 9s", "As 8c")):
        deals = imagined(burkozel(closed="on").plays(lead, answer), 0, times=200)
        discards = {deal.trick.plays[1].cards for deal in deals}
        assert len(discards) > 10
        assert not any(deals[0].ranking.beats_all(cards, parse_cards(lead)) for cards in discards)


def test_a_seat_keeps_its_own_open_offer():
    assert {deal.turn for deal in imagined(bura(NOTHING, MOLODKA), 1)} == {1}
