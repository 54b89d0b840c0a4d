"""Copies of the network play each other. At a real choice each legal move is tried, and the
deal is played out from there; the network is later taught how the moves compared."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kozel_core import Match, Verb, obstacle_to, rules_for
from kozel_core.computer.fast.compiling import Floats, compiled, overwrite
from kozel_core.computer.fast.features import Sight, describe_move, describe_position
from kozel_core.computer.fast.game import Game, tables_of
from kozel_core.computer.fast.habits import Mind, play_out, rate
from kozel_core.computer.fast.stakes import Stakes, stakes_of, worth
from kozel_core.computer.fast.state import Moves, State, before_first_lead, list_moves, play
from kozel_core.games import GAMES
from kozel_core.model.questions import OfferKind
from kozel_core.rules import Rules
from tools.arena.duel import ordinary_deal

Lists = NDArray[np.int16]

MOST_MOVES_TAUGHT = 10
LONGEST_LESSON = 320
TEMPERATURE, STRAY_SHARE = 0.05, 0.04  # how far self-play strays from its best move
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


def some_deal(rules: Rules, random: Random) -> tuple[Game, Stakes, State]:
    """At its first lead."""
    dealer = random.randrange(rules.side_count if rules.palette else 1)
    while (match := ordinary_deal(rules, rules.shuffled(random), dealer)).result:
        pass
    while (asked := match.deal.questions.open) and asked[0].kind is not OfferKind.COMBINATION:
        match = _answered(match, random)
    view = match.view(None)
    tables = tables_of(view)
    return tables.game, stakes_of(view), before_first_lead(tables, match.deal)


def _answered(match: Match, random: Random) -> Match:
    moves = [m for m in match.rules.awaited_moves(match.deal) if m.verb is not Verb.REDEAL]
    gives = moves[0].verb is Verb.GIVE
    return match.apply(moves[random.random() > TAKEN_SHARE] if gives else random.choice(moves))[0]


@compiled
def play_deal(
    deal: tuple[Game, Stakes, State],
    mind: Mind,
    spare: tuple[State, Moves],
    lessons: Lessons,
    stored: int,
) -> int:
    """Returns how many lessons have been stored by now."""
    game, stakes, state = deal
    (_, layers, sight, _), (tried, moves) = mind, spare
    while not state.ending:
        hand, row = state.hands[state.turn], stored % len(lessons.worths)
        rate(game, state, hand, mind)
        list_moves(game, state, hand, moves)
        temperature = 100 if np.random.random() < STRAY_SHARE else TEMPERATURE
        chosen, highest = 0, -1e9
        for place in range(moves.number):
            drawn = layers.ratings[place] - temperature * np.log(np.random.exponential())
            if drawn > highest:
                chosen, highest = moves.cards[place], drawn
        if moves.number > 1:
            features, taught = lessons.features[row], 0
            describe_position(game, state, hand, sight)
            end = _append(features, 1, sight)
            while taught < min(moves.number, MOST_MOVES_TAUGHT):
                describe_move(game, state, moves.cards[taught], sight)
                if end + sight.number >= LONGEST_LESSON:
                    break
                end, taught = _append(features, end, sight), taught + 1
            features[0], stored = taught, stored + 1
            for place in range(taught):
                overwrite(tried, state)
                play(game, tried, moves.cards[place])
                play_out(game, tried, mind)
                lessons.worths[row, place] = worth(game, stakes, tried, game.side[state.turn])
        play(game, state, chosen)
    return stored


@compiled
def _append(features: Lists, end: int, sight: Sight) -> int:
    features[end] = sight.number
    for place in range(sight.number):
        features[end + 1 + place] = sight.features[place]
    return end + 1 + sight.number
