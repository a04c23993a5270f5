"""New networks and their gradients. The policy gradient is PPO's, with a reward for entropy."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, log

import numpy as np
from numpy.random import Generator

from kortbord.bots.network import Judgement, Layers, Network, activations
from kortbord.compiled.arrays import Floats, Ints, Numbers
from kortbord.compiled.compiling import entry_point
from scripts.training.rollout import Decisions, largest
from scripts.training.task import HIDDEN_FACT, UNKNOWN, Task

_TRUNK, _JOINED, _HEAD, _CRITIC = (128, 96), 64, 32, (128, 48)
_CLIP = 0.2
_GUESS_WEIGHT = 0.3


def new_layers(widths: Sequence[int], rng: Generator, last_spread: float) -> list[Floats]:
    """Random weights, of which the last layer's are scaled by `last_spread`."""
    layers: list[Numbers] = []
    for inputs, outputs in pairwise(widths):
        layers += [rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)), np.zeros(outputs)]
    layers[-2] *= last_spread
    return [array.astype(np.float32) for array in layers]


def new_network(task: Task, rng: Generator) -> Network:
    """A network that favours no move."""
    trunk = new_layers((task.of_position, *_TRUNK, _JOINED + 1), rng, 0.3)
    move, _ = new_layers((task.of_move, _JOINED), rng, 1.5)
    return Network(trunk, move, new_layers((_JOINED, _HEAD, 1), rng, 0.05))


def new_critic(inputs: int, rng: Generator) -> list[Floats]:
    """Layers that give a position's value."""
    return new_layers((inputs, *_CRITIC, 1), rng, 0.02)


def backward(
    layers: Layers, values: Sequence[Floats], slope: Floats, to_inputs: bool = False
) -> tuple[list[Floats], Floats]:
    """The gradient of each array, from that of the outputs, and with `to_inputs` also theirs."""
    gradient: list[Floats] = []
    ones = np.ones(len(slope), np.float32)
    for layer in reversed(range(len(layers) // 2)):
        gradient[:0] = values[layer].T @ slope, ones @ slope
        if layer or to_inputs:
            slope = np.dot(slope, layers[2 * layer].T)
            _drop_inactive(slope.ravel(), values[layer].ravel())
    return gradient, slope


@entry_point
def _drop_inactive(slope: Floats, values: Floats) -> None:
    for place in range(len(slope)):
        slope[place] = slope[place] if values[place] > 0 else np.float32(0)


@entry_point
def _sum_by_decision(by_move: Floats, counts: Ints, sums: Floats) -> None:
    move = 0
    for row in range(len(counts)):
        for _ in range(counts[row]):
            for place in range(by_move.shape[1]):
                sums[row, place] += by_move[move, place]
            move += 1


def network_gradient(
    network: Network, judged: Judgement, batch: Decisions, by_logit: Floats
) -> list[Floats]:
    """The gradient from that of the logits, with that of guessing the hidden fact added."""
    of_head, by_joined = backward(network.head, judged.of_moves, by_logit[:, None], True)
    by_position = np.zeros_like(judged.of_positions[-1])
    _sum_by_decision(by_joined, batch.counts, by_position)
    facts = batch.secrets[:, HIDDEN_FACT]
    errors = facts - 0.5 - 0.5 * np.tanh(judged.guesses / 2)
    by_position[:, -1] = _GUESS_WEIGHT * errors * (facts != UNKNOWN)
    of_trunk, _ = backward(network.trunk, judged.of_positions, by_position)
    return [*of_trunk, batch.features.T @ by_joined, *of_head]


def policy_gradient(
    network: Network, batch: Decisions, gains: Floats, mixing: float
) -> list[Floats]:
    """Towards the moves that gained. `mixing` is the reward for not being predictable."""
    judged = network.judge(batch.positions, batch.features, batch.counts)
    slope = judged.logits.copy()
    _by_logit(slope, batch.counts, batch.chosen, batch.chances, gains, mixing)
    return network_gradient(network, judged, batch, slope)


@entry_point
def _by_logit(
    logits: Floats, counts: Ints, chosen: Ints, chances: Floats, gains: Floats, mixing: float
) -> None:
    """Replace each logit by the objective's slope. A chance of 0 stands for a teacher's move."""
    start = 0
    for row in range(len(counts)):
        own = logits[start : start + counts[row]]
        top, total, mean = largest(own), 0.0, 0.0
        for logit in own:
            total, mean = total + exp(logit - top), mean + exp(logit - top) * logit
        scale, pull = top + log(total), gains[row]
        if chances[row]:
            ratio = exp(own[chosen[row]] - scale) / chances[row]
            pull *= min(ratio, 3.0) * ((ratio - 1) * np.sign(pull) < _CLIP)
        for move in range(len(own)):
            own[move] = -exp(own[move] - scale) * (pull + mixing * (own[move] - mean / total))
        own[chosen[row]] += pull
        start += counts[row]


def critic_gradient(critic: Layers, inputs: Floats, targets: Floats) -> list[Floats]:
    """Towards the values that some positions turned out to have."""
    values = activations(critic, inputs)
    return backward(critic, values, targets[:, None] - values[-1])[0]


def batches(decisions: Decisions, size: int, rng: Generator) -> Iterator[tuple[slice, Decisions]]:
    """The decisions in runs of about `size`, in any order."""
    total = len(decisions.counts)
    ends = np.linspace(0, total, max(total // size, 1) + 1, dtype=np.int64)
    first_moves = np.append(0, decisions.counts.cumsum())
    for run in rng.permutation(len(ends) - 1):
        span = slice(ends[run], ends[run + 1])
        features = decisions.features[first_moves[span.start] : first_moves[span.stop]]
        yield span, Decisions._make(part[span] for part in decisions)._replace(features=features)
