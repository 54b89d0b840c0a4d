"""Plays each deal or match twice, with the two players changing seats, to even out the cards."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from kozel_core import DealResult, Ending, Match, Move, RecordKind, Wink
from kozel_core.computer.calls import sure_call
from kozel_core.computer.signalling import honest_winks
from kozel_core.match import dealt
from kozel_core.model.cards import Cards
from kozel_core.rules import Rules
from kozel_core.rules.base import lead_of


def _honest_signals(match: Match, seat: int) -> Iterable[Wink]:
    return honest_winks(match.view(seat))


class Player(NamedTuple):
    """A player in the arena. It gets the whole match, because some look at other hands."""

    move: Callable[[Match, Random], Move]
    winks: bool = False
    signals: Callable[[Match, int], Iterable[Wink]] = _honest_signals  # for a seat, if it winks


@dataclass
class Tally:
    margins: list[float] = field(default_factory=list)  # one for each pair
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    @property
    def mean(self) -> float:
        return fmean(self.margins)

    @property
    def error(self) -> float:
        return float(stdev(self.margins) / len(self.margins) ** 0.5)

    def add(self, other: "Tally") -> None:
        self.margins += other.margins
        for own, more in zip(self.seconds, other.seconds, strict=True):
            own.extend(more)


class _Seat(NamedTuple):
    player: Player
    seconds: list[float]  # where the time of each of its choices is noted


def play_pair(
    rules: Rules, players: Sequence[Player], seed: int, tally: Tally, partner: Player | None = None
) -> None:
    """Play one deal twice, and add the first player's margin in points a deal to the tally.

    Each player takes the same side once, while the other plays all the remaining sides. If there is
    a `partner`, it takes all but one seat of every side.
    """
    start = ordinary_deal(rules, rules.shuffled(Random(seed)), rules.players - 1)
    margins = []
    for seats in _seatings(rules, players, seed, tally, partner):
        result = _played_out(start, seats, str(seed)).result
        assert result
        margins.append(_margin(rules, result, _side(rules, seed)))
    tally.margins.append((margins[0] - margins[1]) / 2)


def play_matches(
    rules: Rules, players: Sequence[Player], seed: int, tally: Tally, partner: Player | None = None
) -> None:
    """Play a whole match twice from the same decks, seated as in `play_pair`.

    The tally gets the share of the two that the first player won. A half means an even result,
    however many sides there are.
    """
    wins = []
    for seats in _seatings(rules, players, seed, tally, partner):
        decks = Random(seed)
        match = Match.start(rules, rules.players - 1, rules.shuffled(decks))
        while not (match := _played_out(match, seats, f"{seed} {match.deal.number}")).verdict:
            match = match.next_deal(rules.shuffled(decks))
        wins.append(_side(rules, seed) not in match.verdict.losers)
    tally.margins.append((1 + wins[0] - wins[1]) / 2)


def after_signals(match: Match, seated: Sequence[Player]) -> Match:
    """Have each seat's player send as many of its signals as the rules accept."""
    for seat, player in enumerate(seated):
        match = match.after_signals(player.signals(match, seat) if player.winks else ())
    return match


def ordinary_deal(rules: Rules, deck: Cards, dealer: int) -> Match:
    """Return a match at the start of a deal at 0 : 0 that is not the blind first one."""
    return dealt(rules, (_nothing_written(rules),), dealer, deck)


def _side(rules: Rules, seed: int) -> int:
    """Return the side that the two players take in turn."""
    return rules.sides[seed % rules.players]


def _seatings(
    rules: Rules, players: Sequence[Player], seed: int, tally: Tally, partner: Player | None
) -> Iterator[list[_Seat]]:
    """Yield the table twice: with the first player on the measured side, and with the second."""
    own_seats = rules.clockwise_from(seed % rules.players)[: rules.side_count]
    rivals = [_Seat(*seat) for seat in zip(players, tally.seconds, strict=True)]
    for ours, theirs in (rivals, rivals[::-1]):
        seats = [ours if side == _side(rules, seed) else theirs for side in rules.sides]
        yield [
            _Seat(partner, []) if partner and number not in own_seats else seat
            for number, seat in enumerate(seats)
        ]


def _played_out(match: Match, seats: Sequence[_Seat], seed: str) -> Match:
    """Play the match's present deal to its end."""
    while True:
        match = after_signals(match, [seat.player for seat in seats])
        if match.turn is None:
            return match
        (player, seconds), began = seats[match.turn], time.process_time()
        moves = (view := match.view(match.turn)).moves
        # Seeded by the position, so that where both play alike the two deals cancel exactly.
        random = Random(f"{seed} {match.deal.moves_made}")
        move = moves[0] if len(moves) == 1 else player.move(match, random)
        if len(view.fair_moves) > 1 and not sure_call(view):
            seconds.append(time.process_time() - began)
        match, _ = match.apply(move)


def _margin(rules: Rules, result: DealResult, side: int) -> float:
    """Return a side's gain on the others, in whatever the game's record counts."""
    if rules.record_kind is not RecordKind.CARD_POINTS:
        return rules.utility(result, side)
    return lead_of(side, result.written)


def _nothing_written(rules: Rules) -> DealResult:
    """Make up the result of a first deal that leaves the record at zero."""
    zeros = rules.record(())
    return DealResult(1, 0, 0, Ending.REDEAL, None, zeros, zeros, zeros, zeros, False, zeros, None)
