"""Who sits at each table."""

from collections.abc import Sequence
from enum import Enum
from random import Random

from kortbord.core.options import Rules
from scripts.training.tables import NEW_GAME, SCRIPT, Tables
from scripts.training.task import Task

LEARNER, EXPLOITER, FIXED, EARLIER = _NETWORKS = range(4)
"""The numbers of the networks."""
_USUAL = 0
"""The place of the usual table among the rules."""
_SCRIPTS = 2000
_WITH_ONE_FIXED = 0.4
"""How often a table of the learner's own has one fixed opponent, who stands for a person."""
_MOST_MOVES_A_GAME = 8000


class Opponents(Enum):
    """Whom the learner meets at a table: their network, and how often the rules are the usual."""

    ITSELF = LEARNER, 0.55
    EXPLOITER = EXPLOITER, 0.75
    """One seat, whose network is trained only to beat the learner in the others."""
    EARLIER = EARLIER, 0.7
    SCRIPTS = SCRIPT, 0.45
    FIXED = FIXED, 0.55

    def __init__(self, network: int, usual_share: float) -> None:
        self.network, self.usual_share = network, usual_share


SELF_PLAY = {
    Opponents.ITSELF: 5,
    Opponents.EXPLOITER: 6,
    Opponents.EARLIER: 1,
    Opponents.SCRIPTS: 6,
    Opponents.FIXED: 6,
}
BEST_RESPONSE = {Opponents.FIXED: 1}
"""The shares of the tables."""


class League:
    """Seats each new game. A table keeps its kind of opponent, so that the shares hold."""

    def __init__(
        self,
        task: Task,
        rules: Sequence[Rules],
        shares: dict[Opponents, int],
        size: int,
        dice: Random,
    ) -> None:
        """The first of the `rules` are the usual ones."""
        self.tables = Tables(task, rules, size, len(_NETWORKS), dice.getrandbits(63))
        self.tables.seating.longest[:] = _MOST_MOVES_A_GAME
        kinds = [kind for kind, share in shares.items() for _ in range(share)]
        self.kinds = [kinds[table % len(kinds)] for table in range(size)]
        self._rules, self._dice = rules, dice
        self._scripts = [task.script(dice) for _ in range(_SCRIPTS)]
        for table in range(size):
            self.seat(table)

    def usual_reward(self, table: int) -> float | None:
        """The mean reward of the learner's seats in a finished game, if it had the usual rules."""
        if self.tables.seating.rules[table] != _USUAL:
            return None
        seats = table, slice(self._rules[_USUAL].players)
        is_own = self.tables.seating.networks[seats] == LEARNER
        return float(self.tables.progress.rewards[seats][is_own].mean())

    def seat(self, table: int) -> None:
        """Choose the rules and the players of a table's next game."""
        dice, seating, kind = self._dice, self.tables.seating, self.kinds[table]
        is_usual = dice.random() < kind.usual_share
        rules = seating.rules[table] = _USUAL if is_usual else dice.randrange(len(self._rules))
        self.tables.progress.chosen[table] = NEW_GAME
        players, own = self._rules[rules].players, 1
        seating.networks[table] = kind.network
        if kind is Opponents.SCRIPTS:
            styles = players if dice.random() < 0.3 else 1
            seating.scripts[table, :players] = dice.choices(self._scripts, k=styles)
            own = dice.randint(1, players - 1) if dice.random() < 0.1 else 1
        elif kind is not Opponents.FIXED:
            own = players - 1
        if kind is Opponents.ITSELF and players > 2 and dice.random() < _WITH_ONE_FIXED:
            seating.networks[table] = FIXED
        seating.networks[table, dice.sample(range(players), own)] = LEARNER
