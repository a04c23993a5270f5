"""The base of every bluffing bot, and the style and rules of thumb of the simple ones."""

from dataclasses import dataclass
from math import exp
from random import Random
from typing import TypeVar

from kortbord.bots.base import SeededBot, Settings, Style
from kortbord.core.actions import ACCEPT, CALL, Action
from kortbord.games.claims import ClaimView

V = TypeVar("V", bound=ClaimView)


class ClaimBot(SeededBot[V, Style]):
    """A bot whose answer to a claim is the same whoever has accepted it already."""

    def _decision_key(self, view: V) -> str:
        is_answer = ACCEPT in view.legal_actions
        return f"{view.turns}/{is_answer}"


@dataclass(frozen=True, kw_only=True)
class ClaimStyle:
    """What sets the simple levels apart."""

    memory: int
    """How many turns back the bot remembers."""
    weighs_odds: bool
    """Whether the bot judges a risk by the cards and the pile, and not by a hunch."""
    plans: bool
    """Whether the bot saves the cards that it will need to go out, and sheds the others first."""
    lies_by_choice: bool = True
    """Whether it ever lies when the rules leave it another way."""
    needless_lies: float = 0
    """How often it lies where it had meant not to."""
    calls_kept: float = 1
    """The share that it makes of the calls that it has in mind."""
    needless_calls: float = 0
    """How often it calls where it had meant to accept."""


HABITS: Settings = {
    "seldom_lies": {"lies_by_choice": False},
    "often_lies": {"needless_lies": 0.4},
    "seldom_calls": {"calls_kept": 0.25},
    "often_calls": {"needless_calls": 0.2},
}
_TURNS_OF_EAGERNESS = 80
"""Needless calls then fade, since a table that calls everything never ends."""


def answer(view: ClaimView, would_call: bool, style: ClaimStyle, rng: Random) -> Action:
    """A call or an accept, as the style's habits bend it. Only a call can stop a last claim."""
    if view.claim and view.claim.is_last:
        return CALL
    fading = min(1.0, _TURNS_OF_EAGERNESS / view.turns) ** 4
    chance = style.calls_kept if would_call else style.needless_calls * fading
    return CALL if rng.random() < chance else ACCEPT


def leans_to(gain: float, doubt: float, rng: Random) -> bool:
    """Mostly yes when `gain` is above zero. Within about `doubt` of zero it can go either way."""
    return rng.random() < 1 / (1 + exp(min(-gain / doubt, 50)))


def threat(hand_size: int) -> float:
    """How much more it is worth to stop a seat that is close to going out."""
    return 1 + 3 / max(hand_size, 1) ** 2
