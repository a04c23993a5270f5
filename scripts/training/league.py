"""Who sits at each table."""

from collections.abc import Sequence
from enum import Enum
from random import Random

import numpy as np

from kortbord.compiled.bluffing.terms import NOBODY
from kortbord.core.options import Rules
from scripts.training.tables import NEW_GAME, SCRIPT, Tables
from scripts.training.task import Task

LEARNER = 0
"""The numbers of the networks: the learner, then the fixed opponents, then its earlier selves."""
_SCRIPTS = 2000


class Opponents(Enum):
    """Whom the learner meets at a table."""

    ITSELF = "itself"
    EARLIER = "earlier selves"
    SCRIPTS = "scripts"
    FIXED = "fixed"
    EXPLOITER = "an exploiter"
    """The learner in every seat, but told in one that it is there only to beat the others."""


SELF_PLAY = {
    Opponents.ITSELF: 3,
    Opponents.EXPLOITER: 2,
    Opponents.EARLIER: 1,
    Opponents.SCRIPTS: 6,
    Opponents.FIXED: 2,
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
        networks: dict[Opponents, range],
        size: int,
        dice: Random,
    ) -> None:
        self.tables = Tables(
            task, rules, size, networks[Opponents.EARLIER].stop, dice.getrandbits(63)
        )
        kinds = [kind for kind, share in shares.items() for _ in range(share)]
        self.kinds = [kinds[table % len(kinds)] for table in range(size)]
        self._rules, self._networks, self._dice = rules, networks, dice
        self.exploiters = np.full(size, NOBODY)
        """For each table, the seat that has that role."""
        self._scripts = [task.script(dice) for _ in range(_SCRIPTS)]
        for table in range(size):
            self.seat(table)

    def usual_seats(self, table: int) -> list[int]:
        """The seats that the learner has at a table, other than as the exploiter."""
        seating = self.tables.seating
        seats = range(self._rules[int(seating.rules[table])].players)
        own = [seat for seat in seats if seating.networks[table, seat] == LEARNER]
        return [seat for seat in own if seat != self.exploiters[table]]

    def seat(self, table: int) -> None:
        """Choose the rules and the players of a table's next game."""
        dice, seating, kind = self._dice, self.tables.seating, self.kinds[table]
        rules = seating.rules[table] = dice.randrange(len(self._rules))
        self.tables.progress.chosen[table] = NEW_GAME
        players = self._rules[rules].players
        if kind is Opponents.SCRIPTS:
            seating.networks[table] = SCRIPT
            styles = players if dice.random() < 0.3 else 1
            seating.scripts[table, :players] = dice.choices(self._scripts, k=styles)
        elif kind in (Opponents.ITSELF, Opponents.EXPLOITER):
            seating.networks[table] = LEARNER
        else:
            seating.networks[table] = dice.choice(self._networks[kind])
        if kind is Opponents.EXPLOITER:
            self.exploiters[table] = dice.randrange(players)
        # With several seats, the learner has to keep one opponent from profiting by its habits.
        has_several = kind is Opponents.EARLIER or (
            kind is Opponents.SCRIPTS and dice.random() < 0.1
        )
        own = dice.randint(1, players - 1) if has_several else 1
        seating.networks[table, dice.sample(range(players), own)] = LEARNER
