"""Plays each deal twice, with the two players changing seats, so that the cards even out."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from kozel_core import DealResult, Ending, Match, Move, RecordKind
from kozel_core.computer.calls import sure_call
from kozel_core.computer.signalling import honest_winks
from kozel_core.match import dealt
from kozel_core.model.cards import Cards
from kozel_core.rules import Rules
from kozel_core.rules.base import lead_of


class Player(NamedTuple):
    """A player in the arena. It gets the whole match, because `all-seeing` looks at every hand."""

    move: Callable[[Match, Random], Move]
    winks: bool = False


@dataclass
class Tally:
    margins: list[float] = field(default_factory=list)  # one for each pair, in points a deal
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    @property
    def mean(self) -> float:
        return fmean(self.margins)

    @property
    def error(self) -> float:
        return float(stdev(self.margins) / len(self.margins) ** 0.5)


def play_pair(rules: Rules, players: Sequence[Player], seed: int, tally: Tally) -> None:
    """Play one deal twice, and add the first player's margin to the tally.

    Each player takes the same side once, while the other plays all the remaining seats.
    """
    deck, side = rules.shuffled(Random(seed)), rules.sides[seed % rules.players]
    start = ordinary_deal(rules, deck, rules.players - 1)
    margins = []
    for first in (0, 1):
        seated = [first if own == side else 1 - first for own in rules.sides]
        match = start
        while True:
            for seat, who in enumerate(seated):
                for wink in honest_winks(match.view(seat)) if players[who].winks else ():
                    match = match if match.refusal(wink) else match.apply(wink)[0]
            if match.turn is None:
                break
            who, began = seated[match.turn], time.process_time()
            moves = (view := match.view(match.turn)).moves
            # Seeded by the position, so that where both play alike the two deals cancel exactly.
            random = Random(f"{seed} {match.deal.moves_made}")
            move = moves[0] if len(moves) == 1 else players[who].move(match, random)
            if len(view.fair_moves) > 1 and not sure_call(view):
                tally.seconds[who].append(time.process_time() - began)
            match, _ = match.apply(move)
        assert match.result
        margins.append(_margin(rules, match.result, side))
    tally.margins.append((margins[0] - margins[1]) / 2)


def ordinary_deal(rules: Rules, deck: Cards, dealer: int) -> Match:
    """Return a match at the start of a deal at 0 : 0 that is not the blind first one."""
    return dealt(rules, (_nothing_written(rules),), dealer, deck)


def _margin(rules: Rules, result: DealResult, side: int) -> float:
    """Return a side's gain on the others, in whatever the game's record counts."""
    if rules.record_kind is not RecordKind.CARD_POINTS:
        return rules.utility(result, side)
    return lead_of(side, result.written)


def _nothing_written(rules: Rules) -> DealResult:
    """Make up the result of a first deal that leaves the record at zero."""
    zeros = rules.record(())
    return DealResult(1, 0, 0, Ending.REDEAL, None, zeros, zeros, zeros, zeros, False, zeros, None)
