"""The compiled engine against the core, in every game, at every size and with every option."""

from itertools import product
from random import Random

import pytest

from kozel_core import Ending, Match, Verb, obstacle_to, rules_for
from kozel_core.computer.calls import sure_call
from kozel_core.computer.fast import state as engine
from kozel_core.computer.fast.game import tables_of
from kozel_core.computer.fast.stakes import gain, stakes_of, worth
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.rules.base import lead_of
from tests.core.seeded_matches import random_rules

pytestmark = pytest.mark.xdist_group("compiled")

DEALS_A_SETUP = 8
ENDINGS = {
    Ending.CATCH: engine.CATCH,
    Ending.CLAIM: engine.CLAIM,
    Ending.BURA: engine.WINNING_HAND,
}


def setups_of(game):
    """Each value of each option at each size, with the other options at random."""
    random, rules = Random(game), GAMES[game]
    values = [(option.name, value) for option in rules.known_options for value in option.values]
    for players, (name, value) in product(rules.player_counts, values):
        options = {**random_rules(game, players, random).options, name: value}
        if not obstacle_to(game, options, players=players):
            yield rules_for(game, options, players=players)


def at_first_lead(match, random):
    while not match.result and (asked := match.deal.questions.open):
        if asked[0].kind is OfferKind.COMBINATION:
            break
        match, _ = match.apply(random.choice(match.view(match.turn).fair_moves))
    return match


def play_both(match, random):
    """To the end of the deal, comparing the two at every move."""
    view = match.view(match.turn)
    tables, rules, earlier = tables_of(view), match.rules, match.results
    game, stakes, moves = tables.game, stakes_of(view), engine.Moves.new()
    state = engine.before_first_lead(tables, match.deal)
    while not match.result:
        view = match.view(match.turn)
        if match.deal.street.waiting:
            match, _ = match.apply(view.awaited_moves[0])
        elif rules.record_kind == "none" and (claim := sure_call(view)):
            match, _ = match.apply(claim)
        else:
            assert (state.ending, state.turn) == (engine.GOES_ON, match.turn)
            assert [*state.hands[: rules.players]] == [*map(tables.mask, match.deal.hands)]
            engine.list_moves(game, state, state.hands[state.turn], moves)
            listed = sorted(moves.cards[: moves.number])
            assert listed == sorted(tables.mask(move.cards) for move in view.fair_moves)
            move = random.choice(view.fair_moves)
            engine.play(game, state, tables.mask(move.cards))
            match, _ = match.apply(move)
    result, sides = match.result, range(rules.side_count)
    played_out = engine.SWEEP if max(result.tricks) == sum(result.tricks) else engine.PLAYED_OUT
    assert state.ending == ENDINGS.get(result.ending, played_out)
    assert (*state.points[: len(sides)],) == result.points
    gains = [gain(rules, earlier, result, side) for side in sides]
    points = result.points
    if state.ending != engine.PLAYED_OUT:
        points = [game.total_points * (side == state.ended_by) for side in sides]
    for side in sides:
        expected = lead_of(side, gains) + stakes.card_point * lead_of(side, points)
        assert worth(game, stakes, state, side) == pytest.approx(expected, abs=1e-4)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_plays_and_scores_a_deal_as_the_core_does(game):
    random, endings, laid = Random(0), set(), 0
    for rules in setups_of(game):
        match = None
        for _ in range(DEALS_A_SETUP):
            deck = rules.shuffled(random)
            is_on = match and not match.verdict
            match = match.next_deal(deck) if is_on else Match.start(rules, 0, deck)
            if not (match := at_first_lead(match, random)).result:
                match = play_both(match, random)
                endings.add(match.result.ending)
                laid += any(action.verb is Verb.LAY for action in match.deal.actions)
    assert (Ending.CATCH in endings) == bool(rules_for(game).catch)
    assert (Ending.BURA in endings) == (Ending.CLAIM in endings) == game.startswith("bura")
    assert bool(laid) == rules.several_cards
