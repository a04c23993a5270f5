"""Bayesian opponent modelling: how the others lie and call, over a grid of player types."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from operator import mul
from typing import NamedTuple

_SWITCH_CHANCE = 0.01
"""The chance after each piece of evidence that a player has taken up other habits."""


class TypePosterior:
    """A probability for each type of player."""

    def __init__(self, prior: Iterable[float]) -> None:
        weights = list(prior)
        total = sum(weights)
        self._prior = self._weights = [weight / total for weight in weights]

    def mean(self, values: Iterable[float]) -> float:
        """The average of one value for each type."""
        total: float = sum(map(mul, self._weights, values))
        return total

    def learn(self, likelihoods: Iterable[float], trust: float = 1.0) -> None:
        """Weigh each type by how well it explains what happened."""
        weights = [
            weight * (likelihood + 1e-6) ** trust
            for weight, likelihood in zip(self._weights, likelihoods, strict=True)
        ]
        scale = (1 - _SWITCH_CHANCE) / sum(weights)
        self._weights = [
            weight * scale + prior * _SWITCH_CHANCE
            for weight, prior in zip(weights, self._prior, strict=True)
        ]


class LiarModel:
    """A posterior for each seat. One seat's move is weak evidence about the others too."""

    def __init__(self, players: int, prior: Sequence[float]) -> None:
        self.by_seat = [TypePosterior(prior) for _ in range(players)]

    def learn(self, seat: int, likelihoods: Sequence[float]) -> None:
        """Take in how well each type explains a seat's move."""
        for other, posterior in enumerate(self.by_seat):
            posterior.learn(likelihoods, 1.0 if other == seat else 0.8 / len(self.by_seat))


class _CallerType(NamedTuple):
    alertness: float
    """How often the player calls a lie that it can prove."""
    insight: float
    """How often the player calls a lie that it cannot prove."""
    random_calls: float
    """How often the player calls with neither proof nor insight."""
    is_wary: bool
    """Whether its random calls come more often when a claim looks bad or dangerous."""


# The prior chances of each pair of alertness and insight, and of each rate of random calls.
_SKILL_PRIOR = {(0.0, 0.0): 0.08, (0.6, 0.0): 0.17, (1.0, 0.0): 0.55, (1.0, 0.35): 0.2}
_RANDOM_CALL_PRIOR = {
    0.001: 0.3,
    0.02: 0.17,
    0.05: 0.17,
    0.1: 0.16,
    0.22: 0.1,
    0.5: 0.05,
    0.98: 0.05,
}
_CALLER_TYPES = [
    _CallerType(*skill, random_calls, wary)
    for skill, random_calls, wary in product(_SKILL_PRIOR, _RANDOM_CALL_PRIOR, (False, True))
]
_CALLER_PRIOR = [
    _SKILL_PRIOR[caller.alertness, caller.insight] * _RANDOM_CALL_PRIOR[caller.random_calls]
    for caller in _CALLER_TYPES
]


class Exposure(NamedTuple):
    """The public facts that decide how likely a claim is to be called."""

    callers: int
    suspicion: float
    """How many times likelier a wary seat is to call this claim than a plain one."""
    is_last: bool = False


class CallRisk(NamedTuple):
    """The chance that a claim is called."""

    if_true: float
    if_hidden_lie: float
    if_provable_lie: float

    def of_lie(self, proof: float) -> float:
        """The chance for a lie that somebody can prove with the chance `proof`."""
        return self.if_hidden_lie + proof * (self.if_provable_lie - self.if_hidden_lie)


class CallerModel:
    """How the rest of the table calls. One call is enough, so the seats are judged together."""

    def __init__(self) -> None:
        self._posterior = TypePosterior(_CALLER_PRIOR)
        self._calls_last_lays = False
        self._risks: dict[Exposure, CallRisk] = {}

    def risk(self, exposure: Exposure) -> CallRisk:
        """The chance that such a claim is called."""
        if exposure.is_last and self._calls_last_lays:
            return CallRisk(1.0, 1.0, 1.0)
        if exposure not in self._risks:
            self._risks[exposure] = CallRisk(*map(self._posterior.mean, _risks_by_type(exposure)))
        return self._risks[exposure]

    def learn(self, exposure: Exposure, lie: float, proof: float, called: bool, own: bool) -> None:
        """Learn from whether a claim was called, given its chances of being a lie, and provable."""
        # Even a table that lets most things go calls a last lay, if it calls at all.
        self._calls_last_lays |= called
        if not exposure.callers:
            return
        calls = [
            true + lie * (hidden + proof * (provable - hidden) - true)
            for true, hidden, provable in zip(*_risks_by_type(exposure), strict=True)
        ]
        # The table may treat this seat differently from how it treats the others.
        self._posterior.learn(
            calls if called else [1 - chance for chance in calls], 1.0 if own else 0.7
        )
        self._risks.clear()


@cache
def _risks_by_type(exposure: Exposure) -> tuple[list[float], list[float], list[float]]:
    true, hidden, provable = [], [], []
    for caller in _CALLER_TYPES:
        tries = exposure.callers * (exposure.suspicion if caller.is_wary else 1)
        spared = (1 - caller.random_calls) ** tries * (not exposure.is_last or not caller.alertness)
        true.append(1 - spared)
        hidden.append(1 - spared * (1 - caller.insight))
        provable.append(1 - spared * (1 - caller.alertness))
    return true, hidden, provable
