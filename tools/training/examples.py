"""Picks deals to learn from, and stores the choices in them for training."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kozel_core import Match, Verb, obstacle_to, rules_for
from kozel_core.computer.fast.compiling import Floats, compiled
from kozel_core.computer.fast.game import Game
from kozel_core.computer.fast.inputs import Inputs
from kozel_core.computer.fast.state import Moves, State
from kozel_core.computer.fast.story import move_features, position_features
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.rules import Rules
from tools.arena.duel import ordinary_deal

Lists = NDArray[np.int16]

MOST_MOVES_TAUGHT = 10
LONGEST_EXAMPLE = 320
TAKEN_SHARE = 0.7  # the share of offered swaps that are taken
USUAL_SHARE = 0.6  # how often an option, or the number of players, is left at its default


class Examples(NamedTuple):
    """A ring buffer of the latest choices, with one row for each."""

    # A row holds the number of moves, then the position's features, then each move's features. Each
    # list is preceded by its length.
    features: Lists
    worths: Floats


def new_examples(how_many: int, length: int = LONGEST_EXAMPLE) -> Examples:
    return Examples(
        np.zeros((how_many, length), np.int16),
        np.zeros((how_many, MOST_MOVES_TAUGHT), np.float32),
    )


def some_rules(game: str, random: Random) -> Rules:
    """Pick a random set-up of a game, varying only the options that affect how to play."""

    def some(values: tuple[str, ...] | tuple[int, ...]) -> str:
        return str(values[0] if random.random() < USUAL_SHARE else random.choice(values))

    varied = {"teams", "trick", "trump_leads", "small_cards", "dealing", "closed", "graded"}
    while True:
        known = GAMES[game].known_options
        options = {option.name: some(option.values) for option in known if option.name in varied}
        players = int(some(GAMES[game].player_counts))
        if not obstacle_to(game, options, players=players):
            return rules_for(game, options, players=players)


def some_deal(rules: Rules, random: Random) -> Match:
    """Deal at random, and answer any redeal or swap, so that the match is at its first lead."""
    dealer = random.randrange(rules.side_count if rules.palette else 1)
    while (match := ordinary_deal(rules, rules.shuffled(random), dealer)).result:
        pass
    while (asked := match.deal.questions.open) and asked[0].kind is not OfferKind.COMBINATION:
        match = _answered(match, random)
    return match


def _answered(match: Match, random: Random) -> Match:
    moves = [m for m in match.rules.awaited_moves(match.deal) if m.verb is not Verb.REDEAL]
    gives = moves[0].verb is Verb.GIVE
    return match.apply(moves[random.random() > TAKEN_SHARE] if gives else random.choice(moves))[0]


@compiled
def write_choice(game: Game, state: State, moves: Moves, inputs: Inputs, features: Lists) -> int:
    """Write the features of a position and its moves into a row. Return how many moves fitted."""
    position_features(game, state, state.hands[state.turn], inputs)
    end, taught = append_features(features, 1, inputs), 0
    while taught < min(moves.number, MOST_MOVES_TAUGHT):
        move_features(game, state, moves.cards[taught], inputs)
        if end + inputs.number >= LONGEST_EXAMPLE:
            break
        end, taught = append_features(features, end, inputs), taught + 1
    features[0] = taught
    return taught


@compiled
def append_features(features: Lists, end: int, inputs: Inputs) -> int:
    """Write a list of features into a row at `end`, and return where the next list starts."""
    features[end] = inputs.number
    for place in range(inputs.number):
        features[end + 1 + place] = inputs.features[place]
    return end + 1 + inputs.number
