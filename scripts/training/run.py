"""One run of training, which can be saved and go on."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from random import Random

import numpy as np

from kortbord.bots.network import Network
from kortbord.core.options import Rules
from scripts.training.league import BEST_RESPONSE, SELF_PLAY, League
from scripts.training.learner import Learner, Lesson
from scripts.training.rollout import Results, gather
from scripts.training.task import Task
from scripts.training.time_cost import give_up_long_games

_TABLES = 256
_DECISIONS_A_ROUND = 64 * _TABLES
_ROUNDS_A_PAUSE = 60
_PAUSES_AN_EXPLOITER = 20
_RATE = 0.002
_LEAD_REWARD, _DECISIONS_WITH_LEAD_REWARD = 0.25, 3_000_000
"""At first the learner seldom wins, so getting ahead is a reward too."""


@dataclass
class Plan:
    """What a run is to do."""

    decisions: int
    mixing: float
    """The mean reward for entropy. It falls from one and a half times this to a half."""
    time_cost: float
    is_response: bool
    keeps_exploiter: bool
    """Whether the exploiter is never replaced by a copy of the learner."""

    def lesson(self, made: int) -> Lesson:
        """The learner's, after it has made so many decisions."""
        left = 1 - made / self.decisions
        return Lesson(
            rate=_RATE * (0.02 + left),
            mixing=self.mixing * (0.5 + left),
            is_patient=self.is_response,
            lead_reward=_LEAD_REWARD * max(1 - made / _DECISIONS_WITH_LEAD_REWARD, 0),
            time_cost=self.time_cost,
        )


class Run:
    """All that training has learned so far."""

    def __init__(self, task: Task, fixed: Network, seed: int) -> None:
        self.rng, self.fixed = np.random.default_rng(seed), fixed
        self.learner, self.exploiter = Learner(task, self.rng), Learner(task, self.rng)
        self.earlier = [deepcopy(self.learner.network)]
        """The exploiter at each pause, and so also the learner each time that it was copied."""
        self.made = self.rounds = 0

    def train(self, task: Task, rules: Sequence[Rules], plan: Plan) -> Iterator[Results]:
        """Go on to the plan's end, pausing now and then with the results since the last pause."""
        dice, results = Random(int(self.rng.integers(1 << 62))), Results()
        shares = BEST_RESPONSE if plan.is_response else SELF_PLAY
        league = League(task, rules, shares, _TABLES, dice)
        if plan.time_cost and not plan.is_response:
            give_up_long_games(league)
        while self.made < plan.decisions:
            self._play_round(league, plan, dice, results)
            pauses, rest = divmod(self.rounds, _ROUNDS_A_PAUSE)
            if not rest and not plan.is_response:
                is_due = pauses % _PAUSES_AN_EXPLOITER == 0 or pauses in (1, 2, 4, 8)
                if is_due and not plan.keeps_exploiter:
                    # It sees fewer games than the learner, and would fall behind in plain skill.
                    self.exploiter = deepcopy(self.learner)
                self.earlier.append(deepcopy(self.exploiter.network))
            if not rest or self.made >= plan.decisions:
                yield results
                results = Results()

    def _play_round(self, league: League, plan: Plan, dice: Random, results: Results) -> None:
        # Later networks are likelier, as the earliest are too weak to learn from.
        [earlier] = dice.choices(self.earlier, range(1, len(self.earlier) + 1))
        networks = self.learner.network, self.exploiter.network, self.fixed, earlier
        own, exploiters = gather(league, networks, _DECISIONS_A_ROUND, self.rng, results)
        lesson = plan.lesson(self.made)
        if own:
            self.learner.learn(own, lesson, self.rng)
            self.made += len(own.rewards)
        if exploiters:
            eager = lesson._replace(rate=_RATE, mixing=plan.mixing)
            self.exploiter.learn(exploiters, eager, self.rng)
        self.rounds += 1
