"""One run of training, which can be saved and go on."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random

import numpy as np

from kortbord.bots.network import Network, activations
from kortbord.core.options import Rules
from scripts.training import learning
from scripts.training.league import BEST_RESPONSE, SELF_PLAY, League, Opponents
from scripts.training.rollout import OPEN_ENDED, Results, Rollout, estimate_gains, gather
from scripts.training.task import LEAD, Task

_TABLES = 256
_BATCH = 1024
_DECISIONS_A_TABLE = 128
_TRACE = 0.85
_SELVES_AT_ONCE = 1
_ROUNDS_A_SELF = 30
_LEAD_REWARD = 0.25
_SHARE_WITH_LEAD_REWARD = 0.1


@dataclass
class Plan:
    """What a run is to do."""

    decisions: int
    mixing: float
    """The mean reward for entropy. It falls from one and a half times this to a half."""
    time_cost: float
    """What each decision costs where the learner meets only itself, so that such games end."""
    is_response: bool

    @property
    def kept(self) -> float:
        """What is left of a reward that comes one decision later. A response can afford to wait."""
        return 0.9995 if self.is_response else 0.998

    @property
    def longest(self) -> int:
        """After how many moves a game is given up. A response may play on to the turn limit."""
        return 10_000 if self.is_response else 2_000


class Run:
    """All that training has learned so far. A checkpoint is this, pickled."""

    def __init__(self, task: Task, fixed: tuple[Network, float], seed: int) -> None:
        self.rng, self.fixed = np.random.default_rng(seed), fixed
        self.player = learning.Adam(learning.new_network(task, self.rng, more_inputs=1).arrays)
        inputs = task.of_position + 1 + task.of_secrets + len(Opponents)
        self.critic = learning.Adam(learning.new_critic(inputs, self.rng))
        self.selves = [deepcopy(self.network)]
        self.made = self.rounds = 0

    @property
    def learner(self) -> Network:
        """The network in training. Its last input says whether it plays the exploiter."""
        return Network.of(self.player.arrays)

    @property
    def network(self) -> Network:
        """The learner as it is now, in its usual role."""
        first, *rest = self.player.arrays
        return Network.of([first[:-1], *rest])

    def train(self, task: Task, rules: Sequence[Rules], plan: Plan) -> Iterator[Results]:
        """Go on to the plan's end, pausing now and then with the results since the last pause."""
        dice, results = Random(int(self.rng.integers(1 << 62))), Results()
        selves = 0 if plan.is_response else _SELVES_AT_ONCE
        numbers = {Opponents.FIXED: range(1, 2), Opponents.EARLIER: range(2, 2 + selves)}
        shares = BEST_RESPONSE if plan.is_response else SELF_PLAY
        league = League(task, rules, shares, numbers, _TABLES, dice)
        while self.made < plan.decisions:
            # Later selves are likelier, as the earliest are too weak to learn from.
            weights = range(1, len(self.selves) + 1)
            earlier = dice.choices(self.selves, [weight**2 for weight in weights], k=selves)
            networks = [(self.learner, 1.0), self.fixed, *((it, 1.0) for it in earlier)]
            rollout = gather(
                league, networks, _DECISIONS_A_TABLE * _TABLES, plan.longest, self.rng, results
            )
            self._learn(rollout, plan)
            self.made, self.rounds = self.made + len(rollout.rewards), self.rounds + 1
            if self.rounds % _ROUNDS_A_SELF == 0 or self.made >= plan.decisions:
                self.selves.append(deepcopy(self.network))
                yield results
                results = Results()

    def _learn(self, rollout: Rollout, plan: Plan) -> None:
        decisions, following, left = (
            rollout.decisions,
            rollout.following,
            1 - self.made / plan.decisions,
        )
        kinds = np.eye(len(Opponents), dtype=np.float32)[rollout.opponents]
        inputs = np.hstack([decisions.positions, decisions.secrets, kinds])
        runs = np.array_split(inputs, max(len(inputs) // _BATCH, 1))
        values = np.concatenate([activations(self.critic.arrays, run)[-1][:, 0] for run in runs])
        # At first the learner seldom wins, so getting ahead is a reward too.
        for_lead = _LEAD_REWARD * max(1 - (1 - left) / _SHARE_WITH_LEAD_REWARD, 0)
        leads = decisions.secrets[:, LEAD]
        rewards = rollout.rewards + for_lead * (leads[following] - leads) * (following >= 0)
        rewards -= plan.time_cost * kinds[:, list(Opponents).index(Opponents.ITSELF)]
        gains = np.empty_like(values)
        estimate_gains(following, rewards.astype(np.float32), values, plan.kept, _TRACE, gains)
        scaled = gains / (gains[following != OPEN_ENDED].std() + np.float32(1e-6))
        rate = 0.00002 + 0.0007 * left
        for span, batch in learning.batches(decisions, _BATCH, self.rng):
            targets = values[span] + gains[span]
            self.critic.step(
                learning.critic_gradient(self.critic.arrays, inputs[span], targets), rate
            )
            mixing = plan.mixing * (0.5 + left)
            self.player.step(
                learning.policy_gradient(self.learner, batch, scaled[span], mixing), rate
            )
