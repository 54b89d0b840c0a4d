"""Teach the Master's network by self-play: `python -m tools.train_habits OUT.npz`.

Four copies play deals against each other. At every real choice each legal card is tried, and the
deal is played out from there. The network, which sees one hand only, learns how much better
than the others each card came out; the next round of deals is played by what it has learnt.
"""

import argparse
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kozel_core.computer.master import habits
from kozel_core.computer.master.bits import TRUMPS, Floats, Ints, compiled, count
from kozel_core.computer.master.habits import FEATURES, MOST_FEATURES, WIDTHS, Scratch, Weights

DEALS_A_ROUND = 2000
BATCH = 1024
BATCHES_A_ROUND = 150
POSITIONS_KEPT = 600_000  # about twenty rounds
LEARNING_RATE = 1.5e-3
TEMPERATURE, STRAY_SHARE = 0.1, 0.04  # how far self-play strays from its best card
# A sweep wipes a record, and spare points are a margin: both give a decided deal an aim.
WORTH = np.array([-4.6, -4, -2, 0, 2, 4, 4.6])
WORTH_OF_A_POINT = 0.005
# The plain suits are all alike, so each position is a lesson under any of their six orders.
RENAMINGS = np.array(
    [
        [*range(12), *(4 * suit + rank for suit in order for rank in range(4))]
        for order in permutations((3, 4, 5))
    ]
)


class Positions(NamedTuple):
    """A ring of the latest choices, with what each legal card came to."""

    turns: Ints  # the hand, the seat and the number of plays made
    plays: Ints
    worth: Floats  # NaN for a card that may not be played


@compiled
def _deal(random: np.random.Generator, hands: Ints) -> None:
    hands[:] = 0
    for place, card in enumerate(random.permutation(24)):
        hands[place % 4] |= 1 << card
    for giver in range(4):
        taker, trump = (giver + 2) % 4, hands[giver] & TRUMPS
        plain = hands[taker] & ~TRUMPS
        if count(trump) == 1 and plain and random.random() < 0.7:
            returned = 1 << random.integers(12, 24)
            while not returned & plain:
                returned = 1 << random.integers(12, 24)
            hands[giver] ^= trump | returned
            hands[taker] ^= trump | returned


@compiled
def _self_play(
    weights: Weights, scratch: Scratch, random: np.random.Generator, kept: Positions, stored: int
) -> int:
    """Returns how many positions have been stored by now."""
    hands, plays = np.zeros(4, np.int64), np.zeros((24, 2), np.int64)
    for _ in range(DEALS_A_ROUND):
        _deal(random, hands)
        for made in range(20):
            seat = habits.next_seat(plays, made) if made else 0
            hand, moves = habits.choices(hands, seat, plays, made)
            habits.rate(weights, scratch, hand, seat, plays, made, moves)
            temperature = 100 if random.random() < STRAY_SHARE else TEMPERATURE
            chosen, highest = 0, -1e9
            for card in range(24):
                if moves >> card & 1:
                    drawn = scratch.ratings[card] - temperature * np.log(random.exponential())
                    if drawn > highest:
                        chosen, highest = card, drawn
            if moves & moves - 1:
                row, stored = stored % POSITIONS_KEPT, stored + 1
                kept.turns[row], kept.plays[row] = (hand, seat, made), plays
                kept.worth[row] = np.nan
                for card in range(24):
                    if moves >> card & 1:
                        plays[made, 0], plays[made, 1] = seat, card
                        outcome, points = habits.play_out(
                            weights, scratch, hands, plays, made + 1, 30
                        )
                        ours = WORTH[outcome] + WORTH_OF_A_POINT * (points - 60)
                        kept.worth[row, card] = -ours if seat % 2 else ours
            plays[made, 0], plays[made, 1] = seat, chosen
            if habits.has_caught(hands, plays, made + 1):
                break
    return stored


@compiled
def _batch(random: np.random.Generator, kept: Positions, stored: int) -> tuple[Ints, Floats]:
    """Lists of features, padded with -1, and the worth of each card."""
    seen, worth = np.full((BATCH, MOST_FEATURES), -1), np.empty((BATCH, 24), np.float32)
    for sample in range(BATCH):
        row = random.integers(0, min(stored, POSITIONS_KEPT))
        renamed = RENAMINGS[random.integers(0, len(RENAMINGS))]
        hand, plays = 0, kept.plays[row].copy()
        for card in range(24):
            hand |= (kept.turns[row, 0] >> card & 1) << renamed[card]
            worth[sample, renamed[card]] = kept.worth[row, card]
        plays[:, 1] = renamed[plays[:, 1]]
        habits.describe(hand, kept.turns[row, 1], plays, kept.turns[row, 2], seen[sample])
    return seen, worth


@compiled
def _gather(rows: Floats, seen: Ints) -> Floats:
    sums = np.zeros((len(seen), WIDTHS[0]), np.float32)
    for sample in range(len(seen)):
        for feature in seen[sample]:
            if feature >= 0:
                habits.add_row(sums[sample], rows, feature, 1)
    return sums


@compiled
def _scatter(errors: Floats, seen: Ints) -> Floats:
    sums = np.zeros((FEATURES, WIDTHS[0]), np.float32)
    for sample in range(len(seen)):
        for feature in seen[sample]:
            if feature >= 0:
                habits.add_row(sums[feature], errors, sample, 1)
    return sums


def _gradients(weights: Weights, seen: Ints, worth: Floats) -> tuple[Weights, float]:
    """Of the squared error in the differences between legal cards. Illegal ones are NaN."""
    first = np.maximum(_gather(weights.first, seen), 0)
    second = np.maximum(first @ weights.second[:-1] + weights.second[-1], 0)
    error = second @ weights.cards.T - worth
    error = np.nan_to_num(error - np.nanmean(error, axis=1, keepdims=True)) / len(seen)
    second_error = (error @ weights.cards) * (second > 0)
    first_error = (second_error @ weights.second[:-1].T) * (first > 0)
    gradients = Weights(
        _scatter(first_error, seen),
        np.vstack([first.T @ second_error, second_error.sum(axis=0)]),
        error.T @ second,
    )
    return gradients, float((error**2).sum() * len(seen))


@compiled
def _adam(weight: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    for row in range(weight.shape[0]):
        for column in range(weight.shape[1]):
            at = row, column
            mean[at] += 0.1 * (gradient[at] - mean[at]) + 1e-20  # never a slow denormal
            square[at] += 0.002 * (gradient[at] ** 2 - square[at]) + 1e-20
            weight[at] -= rate * (mean[at] / (np.sqrt(square[at]) + 1e-6) + 0.03 * weight[at])


def train(rounds: int, seed: int, out: Path) -> None:
    random, scratch = np.random.default_rng(seed), habits.new_scratch()
    shapes = (FEATURES, WIDTHS[0]), (WIDTHS[0] + 1, WIDTHS[1]), (24, WIDTHS[1])
    weights = Weights(*(random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))
    means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
    kept = Positions(
        np.zeros((POSITIONS_KEPT, 3), np.int64),
        np.zeros((POSITIONS_KEPT, 24, 2), np.int64),
        np.zeros((POSITIONS_KEPT, 24), np.float32),
    )
    stored = 0
    for number in range(rounds):
        stored = _self_play(weights, scratch, random, kept, stored)
        rate = LEARNING_RATE * min((number + 1) / 5, 1 - number / rounds)
        losses = []
        for _ in range(BATCHES_A_ROUND):
            gradients, loss = _gradients(weights, *_batch(random, kept, stored))
            for parts in zip(weights, gradients, means, squares, strict=True):
                _adam(*parts, rate)
            losses.append(loss)
        if number % 10 == 9 or number == rounds - 1:
            print(f"round {number + 1}: loss {np.mean(losses):.3f}", flush=True)
            halved = {name: w.astype(np.float16) for name, w in weights._asdict().items()}
            np.savez_compressed(out, allow_pickle=False, **halved)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
