"""`kozel36`, where it differs from the several-card engine. Hearts are trumps throughout."""

from random import Random

from kozel_core import Suit, rules_for
from kozel_core.model.tricks import Play
from tests.core.positions import finished, history
from tests.core.several_card_positions import BURA, HANDS, MOLODKA, NOTHING, asked_in_turn, kozel36


def test_in_kozel36_the_shown_card_goes_back_to_any_place_in_the_stock():
    rules, random = rules_for("kozel36", players=6), Random(1)
    deals = [rules.deal(1, 0, rules.shuffled(random)) for _ in range(100)]
    assert {deal.pack.stock.index(deal.pack.shown) for deal in deals} == set(range(12))


def test_in_kozel36_a_recorded_deck_always_puts_the_shown_card_back_in_the_same_place():
    rules = rules_for("kozel36")
    deal = rules.deal(1, 0, rules.deck)
    assert (str(deal.pack.shown), deal.pack.stock.index(deal.pack.shown)) == ("6h", 2)


def test_in_kozel36_the_dealer_leads_and_discards_are_always_face_down():
    deal = kozel36()
    assert (deal.turn, deal.view(0).trump_suit) == (2, Suit.HEARTS)
    assert deal.plays("Ac", "6c").view(1).trick.plays[1] == Play(0, (), face_down=1)


def test_in_kozel36_four_of_a_plain_suit_are_only_a_lead_and_four_trumps_take_the_lead():
    assert asked_in_turn(kozel36(MOLODKA, NOTHING)) == []
    assert kozel36(NOTHING, MOLODKA).plays(MOLODKA).deal.trick.plays[0].combination is None
    deal = kozel36(BURA, NOTHING).do(f"0 lay {BURA}").plays(NOTHING)
    assert (deal.deal.tricks[0].winner, deal.result) == (0, None)


def test_in_kozel36_a_teams_tricks_count_together():
    deal = kozel36(*HANDS, "Kd", teams="on").holding("As 6c", "Ks 7c", "Ts Ac", "Qs Kc")
    deal = deal.plays("Qs", "As", "Ks", "Ts", "6c", "7c", "Ac", "Kc")
    assert (deal.result.points, deal.result.written) == ((43, 0), (0, 6))


def test_kozel36_goes_to_12_with_no_bank_and_places_the_lowest_record_first():
    verdict = finished("kozel36", 70, 30, 20, earlier=history(record=(6, 8, 0))).verdict
    assert (verdict.losers, verdict.places, verdict.chips) == ((1,), (2, 3, 1), ())
