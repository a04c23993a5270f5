"""The small neural network that judges moves. ``scripts/train.py`` fits it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from kortbord.compiled.arrays import Floats, Ints

Layers = Sequence[Floats]
"""A matrix and a bias for each layer, in turn."""
MOST_MOVES = 96
"""No decision has more candidates."""
_TRUNK = 2 * 3
"""How many of a network's arrays are its trunk's: those of three layers."""


def activations(layers: Layers, inputs: Floats) -> list[Floats]:
    """The inputs, and then each layer's outputs. All but the last layer are rectified."""
    values = [inputs]
    for place in range(0, len(layers), 2):
        outputs = values[-1] @ layers[place]
        outputs += layers[place + 1]
        values.append(np.maximum(outputs, 0, out=outputs) if place + 2 < len(layers) else outputs)
    return values


class Decision(NamedTuple):
    """A network's inputs for one view."""

    position: Floats
    features: Floats
    """A row for each move."""
    moves: Ints


class Judgement(NamedTuple):
    """The activations of both parts of a network, which training needs too."""

    of_positions: list[Floats]
    of_moves: list[Floats]

    @property
    def logits(self) -> Floats:
        """For each move, how much the network favours it."""
        return self.of_moves[-1][:, 0]

    @property
    def guesses(self) -> Floats:
        """For each position, the log-odds of a hidden fact: that the open claim is a lie."""
        return self.of_positions[-1][:, -1]


class Network(NamedTuple):
    """`trunk` reads a position. `head` reads that result plus a move's features times `move`."""

    trunk: Layers
    move: Floats
    head: Layers

    @classmethod
    def of(cls, arrays: Sequence[Floats]) -> Self:
        """Undo `arrays`."""
        return cls(arrays[:_TRUNK], arrays[_TRUNK], arrays[_TRUNK + 1 :])

    @classmethod
    def load(cls, file: Path) -> Self:
        """Read the arrays from a file that `numpy.savez` wrote."""
        with file.open("rb") as opened, np.load(opened) as saved:
            return cls.of([array.astype(np.float32) for array in saved.values()])

    @property
    def arrays(self) -> list[Floats]:
        """All the weights."""
        return [*self.trunk, self.move, *self.head]

    def judge(self, positions: Floats, moves: Floats, counts: Ints) -> Judgement:
        """Run on many positions at once. `counts` says how many of the moves belong to each."""
        of_positions = activations(self.trunk, positions)
        joined = moves @ self.move
        joined += of_positions[-1][:, :-1].repeat(counts.astype(np.intp), axis=0)
        return Judgement(of_positions, activations(self.head, np.maximum(joined, 0, out=joined)))

    def judge_one(self, decision: Decision) -> Judgement:
        """Run on one position."""
        counts = np.array([len(decision.moves)])
        return self.judge(decision.position[None], decision.features, counts)
