"""A network in training, with its critic."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from kortbord.bots.network import Network, activations
from scripts.training import learning, time_cost
from scripts.training.league import Opponents
from scripts.training.optimiser import Optimiser
from scripts.training.rollout import Rollout, estimate_gains
from scripts.training.task import LEAD, Task

_BATCH = 1024
_TRACE = 0.85
_PATIENT, _BRISK = 0.9995, 0.998
"""What is left of a reward one decision later. Against weaker players a game need not drag."""
_WEAKER = Opponents.SCRIPTS, Opponents.FIXED


class Lesson(NamedTuple):
    """How one rollout is learned from."""

    rate: float
    mixing: float
    """The reward for entropy."""
    is_patient: bool
    """Whether a late win is nearly as good as an early one against all opponents."""
    lead_reward: float
    time_cost: float
    """What each late decision costs where the learner meets itself, so that games end."""


class Learner:
    """Begins knowing nothing."""

    def __init__(self, task: Task, rng: Generator) -> None:
        self._player = Optimiser(learning.new_network(task, rng).arrays)
        inputs = task.of_position + task.of_secrets + len(Opponents) + 1
        self._critic = Optimiser(learning.new_critic(inputs, rng))

    @property
    def network(self) -> Network:
        """It changes as it learns."""
        return Network.of(self._player.arrays)

    def learn(self, rollout: Rollout, lesson: Lesson, rng: Generator) -> None:
        """Make one pass over the decisions."""
        decisions, following, critic = rollout.decisions, rollout.following, self._critic
        kinds = np.eye(len(Opponents), dtype=np.float32)[rollout.opponents]
        lateness = time_cost.lateness(rollout)
        inputs = np.column_stack([decisions.positions, decisions.secrets, kinds, lateness])
        runs = np.array_split(inputs, max(len(inputs) // _BATCH, 1))
        values = np.concatenate([activations(critic.arrays, run)[-1][:, 0] for run in runs])
        leads = decisions.secrets[:, LEAD]
        gained = (leads[following] - leads) * (following >= 0)
        rewards = rollout.rewards + lesson.lead_reward * gained
        rewards -= time_cost.costs(rollout, lesson.time_cost)
        by_kind = [
            _BRISK if it in _WEAKER and not lesson.is_patient else _PATIENT for it in Opponents
        ]
        kept, gains = kinds @ np.array(by_kind, np.float32), np.empty_like(values)
        estimate_gains(following, rewards.astype(np.float32), values, kept, _TRACE, gains)
        # Where the learner seldom wins its gains are small, and would be lost among the others.
        spreads = np.sqrt(gains**2 @ kinds / (kinds.sum(axis=0) + 1) + np.float32(1e-6))
        scaled = gains / spreads[rollout.opponents]
        for span, batch in learning.batches(decisions, _BATCH, rng):
            targets = values[span] + gains[span]
            critic.step(learning.critic_gradient(critic.arrays, inputs[span], targets), lesson.rate)
            slope = learning.policy_gradient(self.network, batch, scaled[span], lesson.mixing)
            self._player.step(slope, lesson.rate)
