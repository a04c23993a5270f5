"""The expert of Bluffstopp. `kortbord.bots.bluffing.expert` says how it works."""

from pathlib import Path

from kortbord.bots.bluffing.expert.player import Features, NetworkExpert
from kortbord.bots.bluffing.knowledge import Knowledge
from kortbord.bots.bluffstopp.expert.mind import Mind, note
from kortbord.bots.bluffstopp.expert.moves import MOVE_FEATURES, list_moves
from kortbord.bots.bluffstopp.expert.position import POSITION_FEATURES, describe
from kortbord.games.bluffstopp import BluffstoppView

__all__ = ["Expert", "Knowledge"]


class Expert(NetworkExpert[BluffstoppView]):
    """The expert player of Bluffstopp."""

    features = Features(Mind, note, list_moves, describe, POSITION_FEATURES, MOVE_FEATURES)
    weights = Path(__file__).with_name("weights.npz")
