import pytest

from kozel_core import Card, Ending, Suit, parse_cards
from tests.core.positions import finished, history, scored, table
from tests.core.seeded_matches import played_on


def test_any_card_may_be_played_to_any_trick():
    deal = table("jacks", "As", "Ks 7h Jd 8c", shown="9h").after("As")
    assert deal.may_play() == "Jd 7h 8c Ks"


@pytest.mark.parametrize(
    ("cards", "taker"),
    [("Ah Jd Th", 1), ("Jd Jh Js", 2), ("Js Jc Ah", 1), ("As 8h Ac", 1), ("Qs Ac Ks", 2)],
)
def test_the_best_jack_wins_else_the_highest_trump_else_the_led_suit(cards, taker):
    assert table("jacks", *cards.split(), shown="9h").after(cards).turn == taker


def test_the_turned_card_names_its_printed_suit_and_is_the_last_to_be_drawn():
    deal = table("jacks", "", "", shown="Js")
    assert (deal.view(0).trump_suit, deal.view(0).pack.shown_to) == (Suit.SPADES, None)
    assert str(deal.deal.pack.stock[-1]) == "Js"
    deal = played_on(deal, 24)
    holder = deal.view(None).pack.shown_to
    assert (holder, "Js" in deal.hand(holder)) == (1 - deal.turn, True)


def test_points_carry_over_from_deal_to_deal():
    first = finished("jacks", 50, 40, 30)
    assert (scored(first), first.verdict) == ((Ending.CARRIED, (50, 40, 30)), None)
    second = finished("jacks", 20, 45, 55, earlier=first.results)
    assert (second.result.record, second.verdict) == ((70, 85, 85), None)


def test_the_one_highest_total_of_60_or_more_wins():
    assert finished("jacks", 59, 31, 30).verdict is None
    deal = finished("jacks", 20, 60, 40)
    assert (deal.result.ending, deal.result.side) == (Ending.WON_ON_POINTS, 1)
    assert (deal.verdict.losers, deal.verdict.places) == ((0, 2), (3, 1, 2))


def test_when_the_highest_totals_are_level_everyone_plays_on():
    earlier = history(Ending.CARRIED, record=(60, 60, 0))
    assert finished("jacks", 10, 10, 100, earlier=earlier).verdict.losers == (0, 1)


def halves():
    return table("jacks", "7h 8h 9h", "Jc Js Jh Jd", "", "", shown="Kh", dealing="halves")


def test_in_halves_the_last_card_falls_to_the_dealers_left_and_stays_there():
    view = halves().view(0)
    assert (view.pack.shown, view.pack.shown_to, view.pack.half) == (Card.parse("Kh"), 0, 1)
    assert view.hand == parse_cards("Kh 9h 8h 7h")


def test_nobody_draws_and_after_four_tricks_the_other_half_is_dealt_and_led_as_the_first():
    assert played_on(halves(), 12).view(0).hand_sizes == (1, 1, 1, 1)
    view = played_on(halves(), 16).view(0)
    assert (view.tricks[-1].winner, view.turn) == (1, 0)
    assert (view.pack.half, view.hand_sizes, view.trump_suit) == (2, (4, 4, 4, 4), Suit.HEARTS)


def test_in_halves_the_most_points_win_if_they_are_60_or_more():
    assert finished("jacks", 60, 30, 20, 10, dealing="halves").verdict.losers == (1, 2, 3)


@pytest.mark.parametrize("points", [(59, 31, 20, 10), (60, 60, 0, 0)])
def test_otherwise_the_deal_is_void_and_nothing_carries_over(points):
    deal = finished("jacks", *points, dealing="halves")
    assert (deal.result.ending, deal.result.record, deal.verdict) == (Ending.VOID, (0,) * 4, None)
    assert deal.next_deal(deal.rules.deck).deal.dealer == 1
