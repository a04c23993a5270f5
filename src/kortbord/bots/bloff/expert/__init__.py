"""The expert of Bløff. `kortbord.bots.bluffing.expert` says how it works."""

from pathlib import Path

from kortbord.bots.bloff.expert.mind import Mind, note
from kortbord.bots.bloff.expert.moves import MOVE_FEATURES, list_moves
from kortbord.bots.bloff.expert.position import POSITION_FEATURES, describe
from kortbord.bots.bluffing.expert.player import Features, NetworkExpert
from kortbord.bots.bluffing.knowledge import Knowledge
from kortbord.games.bloff import BloffView

__all__ = ["Expert", "Knowledge"]


class Expert(NetworkExpert[BloffView]):
    """The expert player of Bløff."""

    features = Features(Mind, note, list_moves, describe, POSITION_FEATURES, MOVE_FEATURES)
    weights = Path(__file__).with_name("weights.npz")
