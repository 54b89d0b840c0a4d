from random import Random
from statistics import fmean

import pytest

from kozel_core import rules_for
from kozel_core.games import GAMES
from kozel_core.luck import Count, luck_of

SETUPS = [*((game, {}) for game in GAMES), ("kozel24", {"trumps": "changing"})]


def test_a_hand_of_the_default_game_has_the_figures_of_drawing_six_cards_from_24():
    rules = rules_for("kozel24")
    trumps, points = luck_of(rules, 1, 3, rules.deck, 0)
    assert (trumps.expected, points.expected) == (pytest.approx(3), pytest.approx(30))
    assert trumps.variance == pytest.approx(6 * 0.5 * 0.5 * 18 / 23)


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_it_counts_the_hands_that_are_really_dealt(game, options):
    rules, random = rules_for(game, options), Random(1)
    for dealer in range(rules.players):
        deal = rules.deal(1, dealer, rules.shuffled(random))
        for seat, hand in enumerate(deal.hands):
            trumps, points = luck_of(rules, 1, dealer, deal.deck, seat)
            assert trumps.got == sum(map(deal.ranking.is_trump, hand))
            assert points.got == sum(rules.card_points[card] for card in hand)


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_chance_alone_makes_no_seat_look_lucky(game, options):
    rules, random = rules_for(game, options), Random(2)
    decks = [rules.shuffled(random) for _ in range(1000)]
    for seat in range(2):  # The dealer or the next seat may hold the card that names the trumps.
        for counts in zip(*(luck_of(rules, 2, 0, deck, seat) for deck in decks), strict=True):
            total = Count(*map(sum, zip(*counts, strict=True)))
            assert abs(total.deviations) < 3.5
            spread = fmean((own.got - own.expected) ** 2 for own in counts)
            assert spread == pytest.approx(total.variance / len(decks), rel=0.15)
