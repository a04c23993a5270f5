"""The small neural network that judges moves. ``scripts/train_bluffstopp_expert.py`` fits it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kortbord.bots.bluffstopp.expert.terms import Floats

Singles = NDArray[np.float32]

MERIT, SHOWDOWN = range(2)
"""The outputs, both logarithms: how often to choose a move, and the odds that a call finds a
lie or that a lay is called."""


class Network(NamedTuple):
    """Two hidden layers. The first takes the position and the move."""

    position: Singles
    move: Singles
    first_bias: Singles
    second: Singles
    second_bias: Singles
    output: Singles
    output_bias: Singles


def judge(network: Network, position: Floats, moves: Floats) -> Singles:
    """A row of outputs for each move."""
    zero = np.float32(0)
    shared = position.astype(np.float32) @ network.position + network.first_bias
    first = np.maximum(moves.astype(np.float32) @ network.move + shared, zero)
    second = np.maximum(first @ network.second + network.second_bias, zero)
    outputs: Singles = second @ network.output + network.output_bias
    return outputs
