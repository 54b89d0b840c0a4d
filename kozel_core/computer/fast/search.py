"""Tries each move in layouts of the unseen cards, until one is clearly best or effort runs out.

The network plays each layout out, which gives a rough value. Where a layout can also be solved, the
two values are mixed: solving is exact, but assumes that everyone sees all the cards.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.effort import Effort, Judged
from kozel_core.computer.fast.compiling import Ints, compiled, seed
from kozel_core.computer.fast.game import Game, tables_of
from kozel_core.computer.fast.habits import USUAL, Raters, new_rater, play_out, rate, weights_for
from kozel_core.computer.fast.history import known_from
from kozel_core.computer.fast.layouts import CLUES, PLAYS, Sampler, draw
from kozel_core.computer.fast.solver import Solver, begin_layout, solve, solver_for
from kozel_core.computer.fast.stakes import Stakes, stakes_of, worth
from kozel_core.computer.fast.state import State, likely_swap, play, swap
from kozel_core.computer.silence import talkers
from kozel_core.model.actions import Move, Verb
from kozel_core.model.questions import OfferKind
from kozel_core.view import View

Worths = NDArray[np.float64]  # by layout and move

LAYOUTS_A_WALK = 32
WALKS_BEFORE_DROPPING = 2
ERRORS_TO_DROP = 3.5  # a move so many standard errors behind the best is tried no further
# The search stops once all errors are below this, in points of the record.
NEGLIGIBLE_ERROR = 0.004
NODES_A_MOVE = 25  # solver nodes that take as long as one move of a play-out
# With more cards than this, solving a layout takes several times as long as playing it out, and a
# play-out is the noisier of the two.
MOST_CARDS_SOLVED_QUICKLY, MOST_PLAY_OUTS_A_SOLUTION = 20, 3
MOVES_A_FURTHER_PLAY_OUT = 20_000  # of effort, so that a hurried search stays short

# What is done to a layout before it is played out.
_PLAY, _GO_ON, _EXCHANGE, _GIVE, _NOTHING_WRITTEN = range(5)


class Search:
    def __init__(self, view: View, random: Random, effort: Effort) -> None:
        seed(random.getrandbits(32))
        self._view, self._effort = view, effort
        self.tables = tables = tables_of(view)
        self.stakes = stakes_of(view)
        self.history, self._states = known_from(view, tables)
        self.now: State = self._states[-1]
        self.rater = new_rater(weights_for(view.rules.id))
        self.raters = self.rater, new_rater(weights_for(USUAL))
        self._signallers = _signallers(view)
        self.sampler = sampler = Sampler.new()
        sampler.reads = PLAYS if effort.reads_plays else CLUES
        sampler.temperature, sampler.stray_share = effort.temperature, effort.stray_share
        sampler.worth_of_usual, sampler.steps_a_card = effort.worth_of_usual, effort.steps_a_card
        self._is_before_play = view.questions.own not in (None, OfferKind.COMBINATION)
        self.solver = None
        if effort.solved_share and not self._is_before_play:
            self.solver = solver_for(tables.game, self.stakes, self.now, sum(view.hand_sizes))
        is_slow = self.solver and sum(view.hand_sizes) > MOST_CARDS_SOLVED_QUICKLY
        affordable = min(
            max(effort.moves // MOVES_A_FURTHER_PLAY_OUT, 1), MOST_PLAY_OUTS_A_SOLUTION
        )
        self._play_outs_a_solution = affordable if is_slow else 1

    def layouts(self, how_many: int) -> NDArray[Any]:
        """Draw whole states of the present moment that fit what the seat knows."""
        layouts = State.many(how_many)
        draw((self.tables.game, self.history, self._states, self.raters), self.sampler, layouts)
        layouts["signallers"] = self._signallers
        return layouts

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        """Return the network's rating of each move, with no search.

        The network does not rate answers to a redeal or a swap, so those all get 0.
        """
        if self._is_before_play:
            return [0.0] * len(moves)
        _, layers, _, listed = self.rater
        # The network takes the partner's signals from a layout, where they almost always hold.
        state = self.layouts(1)[0] if self._signallers else self.now
        rate(self.tables.game, state, self.history.hand, self.rater)
        ratings = dict(
            zip(listed.cards[: listed.number].tolist(), layers.ratings.tolist(), strict=False)
        )
        return [ratings.get(self.tables.mask(move.cards), 0.0) for move in moves]

    def judge(
        self, moves: Sequence[Move], kept: Sequence[Move] = (), sound: Sequence[Move] = ()
    ) -> dict[Move, Judged]:
        """Estimate each move's worth.

        Those in `kept` are never dropped, however bad they look. Nor is the best of those in
        `sound`, because a blunder is played only if it is measured well against that one.
        """
        trials = np.array([self._trial(move) for move in moves])
        is_kept, is_sound = (np.array([move in own for move in moves]) for own in (kept, sound))
        running, worths, spent = np.ones(len(moves), bool), np.empty((0, len(moves))), 0
        while running.sum() > 1 and self._may_go_on(len(worths), spent):
            walk = np.full((LAYOUTS_A_WALK, len(moves)), np.nan)
            walk[:, running], moves_played = self._tried(trials[running])
            worths, spent = np.vstack([worths, walk]), spent + moves_played
            if len(worths) >= WALKS_BEFORE_DROPPING * LAYOUTS_A_WALK:
                behind, errors = _behind_the_best(worths)
                is_best_sound = is_sound & (behind <= behind[is_sound].min(initial=np.inf))
                running &= is_kept | is_best_sound | (behind <= ERRORS_TO_DROP * errors)
                if errors[running].max() < NEGLIGIBLE_ERROR:
                    break
        behind, errors = _behind_the_best(worths)
        return {move: Judged(float(-behind[n]), float(errors[n])) for n, move in enumerate(moves)}

    def _may_go_on(self, layouts: int, moves_played: int) -> bool:
        nodes = self.solver.nodes if self.solver else 0
        spent = moves_played + self.sampler.rated + nodes // NODES_A_MOVE
        return layouts < self._effort.layouts and spent < self._effort.moves

    def _trial(self, move: Move) -> tuple[int, int]:
        """Return what a move does to a layout before the play-out, and with which cards."""
        cards, own = self.tables.mask(move.cards), self._view.swapping.own
        if not self._is_before_play:
            return _PLAY, cards
        if move.verb is Verb.REDEAL:
            return _NOTHING_WRITTEN, 0
        if move.verb is Verb.RETURN and own:
            return _EXCHANGE, cards | self.tables.mask([own.given])
        return _GIVE if move.verb is Verb.GIVE else _GO_ON, 0

    def _tried(self, trials: Ints) -> tuple[Worths, int]:
        """Try each move in a new batch of layouts. Return the worths and the moves played.

        While solving is slow, each solved layout goes with several that are only played out.
        """
        game, batches, spent = self.tables.game, self._play_outs_a_solution, 0
        played = np.zeros((batches, LAYOUTS_A_WALK, len(trials)))
        for batch in played:
            layouts = self.layouts(LAYOUTS_A_WALK)
            spare = State.many(1)
            spent += _play_each_out(game, self.stakes, self.raters, layouts, trials, spare, batch)
        worths = played.mean(axis=0)
        if self.solver:
            solved = np.zeros_like(worths)
            solve_each(game, self.solver, layouts, trials[:, 1].copy(), solved)
            worths += self._effort.solved_share * (solved - worths)
        return worths, spent


def _signallers(view: View) -> int:
    """Return a bit for each seat that signals in a play-out.

    If our side signals, the rivals are taken to as well. Our own seats do once they have begun.
    """
    assert view.seat is not None
    sides, talking = view.rules.sides, talkers(view)
    silent = {*view.rules.seats_of(sides[view.seat])} - {*talking}
    return sum(1 << seat for seat in range(len(sides)) if talking and seat not in silent)


def _behind_the_best(worths: Worths) -> tuple[Worths, Worths]:
    """Return how far each move is behind the best on average, and the standard errors.

    Each move is compared with the best only on the layouts that it was tried in.
    """
    best = np.nan_to_num(worths.mean(axis=0), nan=-np.inf).argmax()
    gaps = worths[:, [best]] - worths
    tried = (~np.isnan(gaps)).sum(axis=0)
    return np.nanmean(gaps, axis=0), np.nanstd(gaps, axis=0) / np.sqrt(tried)


@compiled
def _play_each_out(
    game: Game,
    stakes: Stakes,
    raters: Raters,
    layouts: NDArray[Any],
    trials: Ints,
    spare: NDArray[Any],
    worths: Worths,
) -> int:
    """Fill `worths` by playing each trial out in each layout. Return the number of moves."""
    moves_played, state = 0, spare[0]
    for row in range(len(layouts)):
        seat = layouts[row].turn
        for column in range(len(trials)):
            spare[0] = layouts[row]  # copies the record into `state`
            kind, cards = trials[column, 0], trials[column, 1]
            if kind == _PLAY:
                play(game, state, cards)
            elif kind == _NOTHING_WRITTEN:
                continue
            else:
                swap(game, state, seat, likely_swap(game, state, seat) if kind == _GIVE else cards)
            moves_played += play_out(game, state, raters, 0)
            worths[row, column] = worth(game, stakes, state, game.side[seat])
    return moves_played


@compiled
def solve_each(
    game: Game, solver: Solver, layouts: NDArray[Any], moves: Ints, worths: Worths
) -> None:
    """Fill `worths` with the exact value of each move in each layout."""
    for row in range(len(layouts)):
        begin_layout(game, solver, layouts[row])
        for column in range(len(moves)):
            worths[row, column] = solve(game, solver, layouts[row], moves[column])
