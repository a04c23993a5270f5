"""A run's folder, with the checkpoint to go on from and the learner's network."""

import pickle
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from kortbord.bots.network import Network
from kortbord.core.writing import whole_or_not_at_all
from scripts.training.run import Run
from scripts.training.task import Task

CHECKPOINT, WEIGHTS = "checkpoint.pickle", "weights.npz"


class Checkpoint(NamedTuple):
    """A run, and the arguments that cannot change while it goes on."""

    started_with: dict[str, object]
    run: Run


def save(checkpoint: Checkpoint, folder: Path) -> None:
    """Replace both files, unless the run has diverged."""
    weights = [array.astype(np.float16) for array in checkpoint.run.learner.network.arrays]
    if not all(np.isfinite(array).all() for array in weights):
        raise SystemExit(f"The weights are no longer finite, so {folder} keeps its last ones.")
    folder.mkdir(parents=True, exist_ok=True)
    with whole_or_not_at_all(folder / CHECKPOINT) as draft:
        draft.write_bytes(pickle.dumps(tuple(checkpoint)))
    with whole_or_not_at_all(folder / WEIGHTS) as draft, draft.open("wb") as file:
        np.savez(file, *weights)


def load(folder: Path) -> Checkpoint:
    """Read the checkpoint, or exit with the reason why it cannot be read."""
    file = folder / CHECKPOINT
    if not file.is_file():
        raise SystemExit(f"{folder} holds no run: it has no {CHECKPOINT}.")
    try:
        return Checkpoint(*pickle.loads(file.read_bytes()))
    except Exception as error:  # Unpickling damaged data can raise anything.
        raise SystemExit(f"{file} cannot be read as a checkpoint: {error}") from None


def load_network(folder: Path, task: Task) -> Network:
    """Read the learner's network, or exit with the reason why it cannot play this game."""
    file = folder / WEIGHTS
    if not file.is_file():
        raise SystemExit(f"{folder} holds no network: it has no {WEIGHTS}.")
    try:
        network = Network.load(file)
    except (ValueError, EOFError, IndexError, BadZipFile):
        raise SystemExit(f"{file} is damaged, or is not a network.") from None
    if (len(network.trunk[0]), len(network.move)) != (task.of_position, task.of_move):
        raise SystemExit(f"{file} is not a network for {task.game}.")
    return network
