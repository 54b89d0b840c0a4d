"""The Master's decisions.

It draws layouts of the unseen cards by how well they explain all it has seen, and tries each
legal move in each. A layout is judged twice: solved with open cards, which is exact but credits
everyone with knowing too much, and played out by habit, which is rough but has no such flaw.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer import signalling
from kozel_core.computer.calls import sure_call
from kozel_core.computer.master import habits
from kozel_core.computer.master.bits import (
    EGGS,
    LOST_2,
    LOST_4,
    NUMBER,
    SUIT_MASKS,
    SWEEP,
    SWEPT,
    TRUMPS,
    WON_2,
    WON_4,
    Ints,
    compiled,
    mask_of,
)
from kozel_core.computer.master.layouts import Knowledge, redrawn
from kozel_core.computer.master.solver import solve
from kozel_core.computer.master.stakes import stakes
from kozel_core.model.actions import Move, Verb
from kozel_core.view import View

# In penalty points. The first keeps play sensible in a deal that is already decided.
WORTH_OF_A_POINT = 0.002
WORTH_OF_OBLIGING = 0.15


class Effort(NamedTuple):
    """Counts rather than seconds, so that a seed fixes the choice."""

    drawn: int = 5000
    weighed: int = 2000  # by how the others have played
    played_out: int = 280
    solved: int = 150
    solved_share: float = 0.55
    habit_share: float = 0.2  # of the network's own rating of the position


FULL = Effort()
HURRIED = Effort(drawn=3000, weighed=200, played_out=50, solved=20, habit_share=0.4)


class Master(NamedTuple):
    random: Random
    effort: Effort = FULL

    def choose(self, view: View) -> Move:
        if call := sure_call(view):
            return call
        chances = chances_after(view, self.random, self.effort)
        return max(chances, key=chances.__getitem__)


def chances_after(view: View, random: Random, effort: Effort = FULL) -> dict[Move, float]:
    """The chance of winning the match after each move that is worth considering."""
    if len(view.fair_moves) == 1:
        return {view.fair_moves[0]: 0.5}
    search = _Search(view, np.random.default_rng(random.getrandbits(64)), effort)
    return search.answers() if view.questions.own else search.cards()


class _Search:
    def __init__(self, view: View, random: np.random.Generator, effort: Effort) -> None:
        self.view = view
        self.random = random
        self.effort = effort
        self.knowledge = knowledge = Knowledge(view)
        self.stakes = stakes(view)
        self.penalty_point = (self.stakes[WON_2] - self.stakes[LOST_2]) / 4
        self.spas = view.rules.threshold
        possible = knowledge.possible_layouts(effort.drawn, random)
        fitting = redrawn(possible, knowledge.odds(possible), effort.weighed, random)
        self.layouts, self.odds = _counted(fitting)
        self.odds *= knowledge.likelihoods(self.layouts)

    def cards(self) -> dict[Move, float]:
        knowledge, effort = self.knowledge, self.effort
        moves = {NUMBER[move.cards[0]]: move for move in self.view.fair_moves}
        choices = sum(1 << card for card in moves)
        played_out = self._mean(effort.played_out, lambda rows: self._played_out(rows, 0, choices))
        solved = self._mean(effort.solved, lambda rows: self._solved(rows, choices))
        chances = played_out + effort.solved_share * (solved - played_out)

        scratch, hand = habits.new_scratch(), mask_of(self.view.hand)
        best = habits.rate(
            habits.trained_weights(), scratch, hand, 0, knowledge.plays, knowledge.made, choices
        )
        by_habit = chances[best] + (scratch.ratings - scratch.ratings[best]) * self.penalty_point
        chances += effort.habit_share * (by_habit - chances)
        for card in signalling.asked_for(self.view):
            chances[NUMBER[card]] += WORTH_OF_OBLIGING * self.penalty_point
        return {move: float(chances[card]) for card, move in moves.items()}

    def answers(self) -> dict[Move, float]:
        return {move: self._answer(move) for move in self.view.fair_moves}

    def _answer(self, move: Move) -> float:
        if move.verb is Verb.REDEAL:
            return float(self.stakes[EGGS])
        opener = self.knowledge.relative(self.view.opener)
        layouts = self.layouts.copy()
        exchanged = np.zeros(len(layouts), np.int64)
        if move.verb is Verb.RETURN and self.view.swapping.own:
            exchanged[:] = mask_of([self.view.swapping.own.given, *move.cards])
        elif move.verb is Verb.GIVE:
            exchanged[:] = [_likely_return(hand) for hand in layouts[:, 2].tolist()]
            exchanged |= layouts[0, 0] & TRUMPS
        layouts[:, ::2] ^= exchanged[:, None]
        return float(np.average(self._played_out(layouts, opener, 0)[:, 0], weights=self.odds))

    def _mean(
        self, how_many: int, judge: Callable[[Ints], NDArray[np.float64]]
    ) -> NDArray[np.float64]:
        layouts, odds = self.layouts, self.odds
        if len(layouts) > how_many:
            layouts, odds = _counted(redrawn(layouts, odds, how_many, self.random))
        return odds @ judge(layouts) / float(odds.sum())

    def _solved(self, layouts: Ints, choices: int) -> NDArray[np.float64]:
        knowledge, stakes = self.knowledge, self.stakes
        worst = SWEPT if stakes[SWEPT] < stakes[LOST_4] else LOST_4
        best = SWEEP if stakes[SWEEP] > stakes[WON_4] else WON_4
        return stakes[
            solve(layouts, knowledge.plays, knowledge.made, choices, self.spas, worst, best)
        ]

    def _played_out(self, layouts: Ints, seat: int, choices: int) -> NDArray[np.float64]:
        outcomes, points = _play_each_out(
            habits.trained_weights(),
            habits.new_scratch(),
            layouts,
            self.knowledge.plays.copy(),
            self.knowledge.made,
            seat,
            choices,
            self.spas,
        )
        margin = (points - 60) * WORTH_OF_A_POINT * self.penalty_point
        return np.asarray(self.stakes[outcomes] + margin)


def _counted(layouts: Ints) -> tuple[Ints, NDArray[np.float64]]:
    """Each layout once, and how often it came. Two hands are enough to tell layouts apart."""
    _, rows, times = np.unique(
        layouts[:, 1] << 24 | layouts[:, 2], return_index=True, return_counts=True
    )
    return layouts[rows], times.astype(float)


def _likely_return(hand: int) -> int:
    """The weakest card of the shortest plain suit."""
    suits: list[int] = [cards for suit in SUIT_MASKS[1:].tolist() if (cards := hand & suit)]
    return 1 << min(suits or [hand], key=int.bit_count).bit_length() - 1


@compiled
def _play_each_out(
    weights: habits.Weights,
    scratch: habits.Scratch,
    layouts: Ints,
    plays: Ints,
    made: int,
    seat: int,
    choices: int,
    spas: int,
) -> tuple[Ints, Ints]:
    """Outcomes and points by layout and card. With no choices, `seat` leads by habit: column 0."""
    outcomes = np.zeros((len(layouts), 24), np.int64)
    points = np.zeros_like(outcomes)
    for row in range(len(layouts)):
        hands = layouts[row]
        for column in range(24):
            if (choices or 1) >> column & 1:
                card = column
                if not choices:
                    card = habits.rate(
                        weights, scratch, hands[seat], seat, plays, made, hands[seat]
                    )
                plays[made, 0], plays[made, 1] = seat, card
                outcomes[row, column], points[row, column] = habits.play_out(
                    weights, scratch, hands, plays, made + 1, spas
                )
    return outcomes, points
