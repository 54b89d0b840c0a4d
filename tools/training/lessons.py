"""Deals to learn from, and how a choice in one is written down."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kozel_core import Match, Verb, obstacle_to, rules_for
from kozel_core.computer.fast.compiling import Floats, compiled
from kozel_core.computer.fast.features import Sight, describe_move, describe_position
from kozel_core.computer.fast.game import Game
from kozel_core.computer.fast.state import Moves, State
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.rules import Rules
from tools.arena.duel import ordinary_deal

Lists = NDArray[np.int16]

MOST_MOVES_TAUGHT = 10
LONGEST_LESSON = 320
TAKEN_SHARE = 0.7  # of the swaps that are offered
USUAL_SHARE = 0.6  # of deals in which an option, or the number of players, is the default


class Lessons(NamedTuple):
    """A ring of the latest choices."""

    # The number of moves; then lists of features, each after its length: the position's, and
    # each move's.
    features: Lists
    worths: Floats


def new_lessons(how_many: int) -> Lessons:
    return Lessons(
        np.zeros((how_many, LONGEST_LESSON), np.int16),
        np.zeros((how_many, MOST_MOVES_TAUGHT), np.float32),
    )


def some_rules(game: str, random: Random) -> Rules:
    """Only the options that change how cards are best played are varied."""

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
    """At its first lead."""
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
def write_choice(game: Game, state: State, moves: Moves, sight: Sight, features: Lists) -> int:
    """Returns how many of the moves fitted in."""
    describe_position(game, state, state.hands[state.turn], sight)
    end, taught = _append(features, 1, sight), 0
    while taught < min(moves.number, MOST_MOVES_TAUGHT):
        describe_move(game, state, moves.cards[taught], sight)
        if end + sight.number >= LONGEST_LESSON:
            break
        end, taught = _append(features, end, sight), taught + 1
    features[0] = taught
    return taught


@compiled
def _append(features: Lists, end: int, sight: Sight) -> int:
    features[end] = sight.number
    for place in range(sight.number):
        features[end + 1 + place] = sight.features[place]
    return end + 1 + sight.number
