"""Trains by gradient descent on the squared error in how a position's moves differ in worth."""

from typing import Annotated, Any, cast

import numpy as np

from kozel_core.computer.fast.compiling import Floats, Ints, Record, compiled
from kozel_core.computer.fast.habits import (
    NARROW,
    WIDE,
    Rater,
    Weights,
    feed_position,
    new_rater,
    rate_move,
)
from kozel_core.computer.fast.inputs import Inputs
from tools.training.examples import MOST_MOVES_TAUGHT, Examples, Lists

BATCH = 4096
DECAY = 0.02
FIRST_SPREAD = 0.05


class Trace(Record):
    """The network's activations and errors for each move of a position, kept for the way back."""

    wide: Annotated[Floats, MOST_MOVES_TAUGHT, WIDE]
    narrow: Annotated[Floats, MOST_MOVES_TAUGHT, NARROW]
    errors: Annotated[Floats, MOST_MOVES_TAUGHT]
    firing: Annotated[Ints, WIDE]
    wide_error: Annotated[Floats, WIDE]
    narrow_error: Annotated[Floats, NARROW]
    position_error: Annotated[Floats, WIDE]


def numbers_of(weights: Weights) -> Floats:
    """Return all the weights as one flat array that shares the record's memory."""
    return cast(Floats, cast(Any, weights).base.view(np.float32))


def random_weights(seed: int) -> Weights:
    weights = Weights.new()
    numbers = numbers_of(weights)
    numbers[:] = np.random.default_rng(seed).normal(0, FIRST_SPREAD, len(numbers))
    return weights


class Learner:
    """Learns from a buffer of examples, and keeps `weights` at a running mean of its own."""

    def __init__(self, weights: Weights, examples: Examples) -> None:
        self.examples, self.stored = examples, 0
        self._rater, self._gradients, self._trace = (
            new_rater(Weights.new()),
            Weights.new(),
            Trace.new(),
        )
        self._average, self._numbers = numbers_of(weights), numbers_of(self._rater[0])
        self._numbers[:] = self._average
        self._means, self._squares = 0 * self._average, 0 * self._average

    def learn(self, batches: int, rate: float, averaged_rounds: float) -> float:
        """Learn from some random batches, and return their mean loss."""
        loss = 0.0
        for _ in range(batches):
            loss += add_gradients(
                self._rater, self._trace, self._gradients, self.examples, self.stored
            )
            adam(self._numbers, numbers_of(self._gradients), self._means, self._squares, rate)
        self._average += (self._numbers - self._average) / max(averaged_rounds, 1)
        return loss / batches


@compiled
def add_gradients(
    rater: Rater, trace: Trace, gradients: Weights, examples: Examples, stored: int
) -> float:
    """Add the gradients of one random batch to `gradients`, and return the batch's loss."""
    weights, layers, inputs, _ = rater
    loss = 0.0
    for _ in range(BATCH):
        row = np.random.randint(min(stored, len(examples.worths)))
        features = examples.features[row]
        moves, start = features[0], _read(features, 1, inputs)
        feed_position(weights, layers, inputs)
        end, mean = start, 0.0
        for move in range(moves):
            end = _read(features, end, inputs)
            trace.errors[move] = rate_move(weights, layers, inputs) - examples.worths[row, move]
            mean += trace.errors[move] / moves
            for unit in range(WIDE):
                trace.wide[move, unit] = layers.wide[unit]
            for unit in range(NARROW):
                trace.narrow[move, unit] = layers.narrow[unit]
        trace.position_error[:] = 0
        for move in range(moves):
            error = np.float32((trace.errors[move] - mean) / BATCH)
            loss += float(error * error) * BATCH
            _backpropagate(weights, trace, gradients, move, error)
            start = _add_to_rows(gradients, features, start, trace.wide_error)
        _add_to_rows(gradients, features, 1, trace.position_error)
        for unit in range(WIDE):
            gradients.first[0, unit] += trace.position_error[unit]
    return loss


@compiled
def adam(weights: Floats, gradients: Floats, means: Floats, squares: Floats, rate: float) -> None:
    """Move the weights by one step of Adam with weight decay, and reset the gradients to zero."""
    # `tiny` keeps the averages from becoming denormal numbers, which are slow.
    step, decay, tiny = np.float32(rate), np.float32(DECAY), np.float32(1e-20)
    for at in range(len(weights)):
        gradient, gradients[at] = gradients[at], 0
        means[at] += np.float32(0.1) * (gradient - means[at]) + tiny
        squares[at] += np.float32(0.002) * (gradient * gradient - squares[at]) + tiny
        pace = means[at] / (np.sqrt(squares[at]) + np.float32(1e-5))
        weights[at] -= step * (pace + decay * weights[at])


@compiled
def _backpropagate(
    weights: Weights, trace: Trace, gradients: Weights, move: int, error: np.float32
) -> None:
    """Propagate one move's error back through the network's second and third layers."""
    zero = np.float32(0)
    for unit in range(NARROW):
        value = trace.narrow[move, unit]
        gradients.third[unit] += error * max(value, zero)
        trace.narrow_error[unit] = error * weights.third[unit] if value > 0 else zero
        gradients.bias[unit] += trace.narrow_error[unit]
    firing = 0  # active units are listed without a branch, which would be mispredicted
    for wide in range(WIDE):
        trace.wide_error[wide], trace.firing[firing] = 0, wide
        firing += trace.wide[move, wide] > 0
    for place in range(firing):
        wide = trace.firing[place]
        value, total = trace.wide[move, wide], zero
        for unit in range(NARROW):
            total += trace.narrow_error[unit] * weights.second[wide, unit]
        for unit in range(NARROW):
            gradients.second[wide, unit] += value * trace.narrow_error[unit]
        trace.wide_error[wide] = total
        trace.position_error[wide] += total


@compiled
def _read(features: Lists, start: int, inputs: Inputs) -> int:
    """Copy the feature list at `start` into `inputs`, and return where the next list starts."""
    inputs.number = features[start]
    for place in range(inputs.number):
        inputs.features[place] = features[start + 1 + place]
    return int(start + 1 + inputs.number)


@compiled
def _add_to_rows(gradients: Weights, features: Lists, start: int, error: Floats) -> int:
    end = start + 1 + int(features[start])
    for place in range(start + 1, end):
        row = features[place]
        for unit in range(WIDE):
            gradients.first[row, unit] += error[unit]
    return end
