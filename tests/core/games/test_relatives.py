"""Games that others may write by overriding parts of ours, as the guide describes."""

from itertools import product
from random import Random

from kozel_core import Match, Rank
from kozel_core.games import Jacks, Kozel24, Turnup
from kozel_core.rules import OneCardRules, Ranking
from tests.core.positions import Position
from tests.support.screens import read


def options_without(game, *names):
    return tuple(option for option in game.known_options if option.name not in names)


def test_a_relative_that_leaves_options_out_plays_by_their_defaults():
    class Plain(Kozel24):
        known_options = options_without(Kozel24, "limit", "swept")

    rules, random = Plain(4), Random(0)
    match = Match.start(rules, 0, rules.shuffled(random))
    while not match.result:
        match, _ = match.apply(random.choice(match.view(match.turn).awaited_moves))
    assert (rules.target, match.result.number) == (12, 1)


def test_the_screens_follow_a_relative_that_takes_and_leads_in_its_own_way():
    class Plain(Turnup):
        known_options = options_without(Turnup, "trick")
        suit_led, duties, taker = OneCardRules.suit_led, OneCardRules.duties, OneCardRules.taker

    rules = Plain(4)
    match = Match.start(rules, 0, rules.shuffled(Random(3)))
    match, _ = match.apply(match.view(match.turn).moves[0])
    assert "Взятка 1" in read(Position(match))
    assert "Первую взятку" not in read(Position(match))


def test_a_game_may_have_no_trumps_or_lead_by_the_printed_suit():
    class NoTrumps(Jacks):
        def ranking(self, trump_suit):
            return Ranking((), tuple(map(Rank, self.ranks)))

    class Printed(Jacks):
        def suit_led(self, deal, card):
            return card.suit

    for rules, seed in product((NoTrumps(4), Printed(4)), range(8)):
        view = Match.start(rules, 0, rules.shuffled(Random(seed))).view(1)
        assert (len(view.moves), view.set_suit) == (4, None)
