"""OpenSpiel's information-set Monte Carlo tree search, given a time for each move.

OpenSpiel has no Kozel, so the games are given to it through its Python interface. To be fair to
it, they run on the Master's own compiled engine, random play-outs included.
"""

import time
from collections.abc import Iterator
from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms import ismcts

from kozel_core import Move, View
from kozel_core.computer.calls import sure_call
from kozel_core.computer.fast.compiling import compiled
from kozel_core.computer.fast.game import Game
from kozel_core.computer.fast.search import Search
from kozel_core.computer.fast.stakes import Stakes, worth
from kozel_core.computer.fast.state import Moves, State, list_moves, play
from kozel_core.computer.novice import novice_move
from kozel_core.model.questions import OfferKind
from tools.arena.baselines import plain_search

EXPLORATION = 4.0  # None of the others that were tried is clearly better in any game.
LAYOUTS_AT_ONCE = 64

_GAME_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _GAME_TYPE)


class _State:
    def __init__(self, search: Search, state: State) -> None:
        self._search, self._state, self._moves = search, state, search.rater[3]
        self._seen: tuple[int, ...] = ()  # the plays that all have seen since the search began
        self._refresh()

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def current_player(self) -> int:
        return self._turn

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self._is_over

    def information_state_string(self) -> tuple[object, ...]:
        """Return what the seat on turn knows, as a key for the search tree.

        It includes the legal moves, because a pass and a face-down play look alike but lead to
        different moves.
        """
        return self._hand, self._seen, *self._legal

    def legal_actions(self, player: int = 0) -> list[int]:
        return self._legal

    def apply_action(self, cards: int) -> None:
        play(self._search.tables.game, self._state, cards)
        self._seen += (self._turn, cards & self._refresh())

    def returns(self) -> list[float]:
        """Return each seat's payoff, after random play to the end if the deal is not over."""
        game, stakes = self._search.tables.game, self._search.stakes
        return list(_random_play_out(game, stakes, self._state, self._moves).tolist())

    def _refresh(self) -> int:
        seen = _read_state(self._search.tables.game, self._state, self._moves)
        self._turn, self._hand, self._is_over, face_up, self._legal = seen
        return face_up


class _RandomPlayOuts:
    def evaluate(self, state: _State) -> list[float]:
        return state.returns()

    def prior(self, state: _State) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(cards, 1 / len(legal)) for cards in legal]


def ismcts_move(
    view: View, random: Random, seconds: float, exploration: float = EXPLORATION
) -> Move:
    if sure_call(view) or view.questions.own not in (None, OfferKind.COMBINATION):
        return novice_move(view)
    deadline, search = time.process_time() + seconds, plain_search(view, random)
    search.sampler.steps_a_card = 2
    states = _states(search)
    numpy_random = np.random.RandomState(random.getrandbits(32))
    bot = ismcts.ISMCTSBot(_GAME, _RandomPlayOuts(), exploration, 2, random_state=numpy_random)
    bot.set_resampler(lambda *_: next(states))
    root = next(states)
    bot.run_search(root)  # this runs two simulations, and the rest are run by the clock
    while time.process_time() < deadline:
        bot.run_simulation(next(states))
    tried = getattr(bot.lookup_node(root), "child_info", {})

    def visits(move: Move) -> int:
        return getattr(tried.get(search.tables.mask(move.cards)), "visits", 0)

    return max(view.fair_moves, key=visits)


def _states(search: Search) -> Iterator[_State]:
    while True:
        yield from (_State(search, state) for state in search.layouts(LAYOUTS_AT_ONCE))


@compiled
def _read_state(game: Game, state: State, moves: Moves) -> tuple[int, int, bool, int, list[int]]:
    hand = state.hands[state.turn]
    moves.number = 0
    if not state.ending:
        list_moves(game, state, hand, moves)
    legal = [moves.cards[place] for place in range(moves.number)]
    return state.turn, hand, state.ending != 0, state.face_up, legal


@compiled
def _random_play_out(game: Game, stakes: Stakes, state: State, moves: Moves) -> NDArray[Any]:
    while not state.ending:
        list_moves(game, state, state.hands[state.turn], moves)
        play(game, state, moves.cards[np.random.randint(moves.number)])
    return np.array([worth(game, stakes, state, game.side[seat]) for seat in range(game.players)])
