"""Observation tensors, which each event updates in place so that a step stays cheap."""

from typing import Any

from kortbord.core.options import Rules
from kortbord.envs.tensors.bismarck import BismarckTracker
from kortbord.envs.tensors.bluffing import BloffTracker, BluffstoppTracker
from kortbord.envs.tensors.tracker import Observation, Tracker
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bloff import BloffRules
from kortbord.games.bluffstopp import BluffstoppRules

__all__ = ["Observation", "tracker_for"]

_TRACKERS: dict[type[Rules], type[Tracker[Any]]] = {
    BloffRules: BloffTracker,
    BluffstoppRules: BluffstoppTracker,
    BismarckRules: BismarckTracker,
}


def tracker_for(rules: Rules) -> Tracker[Any]:
    """A tracker for the game that has these rules, which has been told nothing yet."""
    return _TRACKERS[type(rules)](rules)
