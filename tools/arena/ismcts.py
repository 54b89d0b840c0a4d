"""OpenSpiel's information-set Monte Carlo tree search, given a time for each move.

OpenSpiel has no Kozel, so the game is written here against its Python interface. To be fair to
it, the state is a few bit masks and the random play-outs are compiled.
"""

import time
from dataclasses import replace
from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

from kozel_core import Move, View
from kozel_core.computer.master import habits
from kozel_core.computer.master.bits import (
    CATCHER,
    NUMBER,
    Ints,
    compiled,
    count,
    strongest,
    takings,
)
from kozel_core.computer.master.layouts import Knowledge
from kozel_core.computer.novice import novice_move
from kozel_core.model.questions import SeenQuestions
from kozel_core.model.swaps import SeenSwapping

EXPLORATION = 4.0  # of the order of the payoffs, which run from -4 to 4
LAYOUTS = 2000

_GAME_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _GAME_TYPE)


class _State:
    def __init__(self, hands: Ints, plays: Ints, made: int, spas: int) -> None:
        self.hands, self.plays, self.made, self.spas = hands, plays.copy(), made, spas
        self.seat = 0

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def current_player(self) -> int:
        return self.seat

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.made == 24 or (
            self.made > 0 and habits.has_caught(self.hands, self.plays, self.made)
        )

    def information_state_string(self) -> bytes:
        return bytes(self.hands[self.seat].tobytes() + self.plays[: self.made].tobytes())

    def legal_actions(self, player: int = 0) -> list[int]:
        _, moves = habits.choices(self.hands, self.seat, self.plays, self.made)
        return [card for card in range(24) if moves >> card & 1]

    def apply_action(self, card: int) -> None:
        self.plays[self.made] = self.seat, card
        self.made += 1
        self.seat = habits.next_seat(self.plays, self.made)

    def returns(self) -> list[float]:
        """After random play to the end, if the deal is not over."""
        ours = _random_play_out(self.hands, self.plays.copy(), self.made, self.spas)
        return [ours, -ours, ours, -ours]


class _RandomPlayOuts:
    def evaluate(self, state: _State) -> list[float]:
        return state.returns()

    def prior(self, state: _State) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(card, 1 / len(legal)) for card in legal]


def ismcts_move(view: View, random: Random, seconds: float) -> Move:
    if view.questions.own:
        return novice_move(view)
    deadline, seed = time.process_time() + seconds, random.getrandbits(32)
    knowledge = Knowledge(
        replace(view, swapping=SeenSwapping(view.swapping.sides), questions=SeenQuestions())
    )
    layouts = knowledge.possible_layouts(LAYOUTS, np.random.default_rng(seed))

    def sampled(*_: Any) -> _State:
        hands = layouts[random.randrange(LAYOUTS)]
        return _State(hands, knowledge.plays, knowledge.made, view.rules.threshold)

    bot = ismcts.ISMCTSBot(
        _GAME, _RandomPlayOuts(), EXPLORATION, 2, random_state=np.random.RandomState(seed)
    )
    bot.set_resampler(sampled)
    root = sampled()
    bot.run_search(root)  # it counts simulations, so after its first two we go on by the clock
    while time.process_time() < deadline:
        bot.run_simulation(sampled())
    tried = bot.lookup_node(root).child_info
    return max(view.moves, key=lambda move: getattr(tried.get(NUMBER[move.cards[0]]), "visits", 0))


@compiled
def _random_play_out(hands: Ints, plays: Ints, made: int, spas: int) -> float:
    """Their penalty points less ours."""
    while not (made and habits.has_caught(hands, plays, made)):
        if made == 24:
            ours, theirs, _, _ = takings(plays, made)
            return float(np.sign(ours - theirs) * (4 if min(ours, theirs) < spas else 2))
        seat = habits.next_seat(plays, made) if made else 0
        _, moves = habits.choices(hands, seat, plays, made)
        for _ in range(np.random.randint(count(moves))):
            moves &= moves - 1
        plays[made, 0], plays[made, 1] = seat, strongest(moves)
        made += 1
    return 4.0 if (hands[0] | hands[2]) & CATCHER else -4.0
