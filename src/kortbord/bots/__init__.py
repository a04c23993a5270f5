"""Players that see only a view."""

import random
from typing import Protocol

from kortbord.core.actions import ACCEPT, CALL, PASS, Action, Lay
from kortbord.core.errors import InvalidRules
from kortbord.core.view import View
from kortbord.core.words import quote, suggest
from kortbord.games.bloff import BloffView
from kortbord.games.claims import ClaimView

__all__ = ["LEVELS", "Bot", "create"]

LEVELS = ("easy", "normal")
"""The built-in levels, weakest first."""


class Bot(Protocol):
    """Anything that can play one seat of one game."""

    def act(self, view: View) -> Action:
        """A legal action for the view's seat, which the game is waiting for."""


class _Plain:
    def __init__(self, seed: int | str) -> None:
        self._seed = seed

    def act(self, view: View) -> Action:
        dice = random.Random(f"{self._seed}/{view.seat}/{len(view.events)}")
        if isinstance(view, ClaimView) and view.claim and ACCEPT in view.legal_actions:
            return CALL if view.claim.is_last or dice.random() < 0.05 else ACCEPT
        if isinstance(view, BloffView) and view.phase == "lay":
            rank = dice.choice(view.due)
            cards = tuple(card for card in view.hand if card.rank == rank)
            return Lay(cards[: view.rules.max_cards] or (dice.choice(view.hand),), rank)
        if view.game == "bismarck" and PASS in view.legal_actions:
            return dice.choice(view.legal_actions[:2])
        honest = [it for it in view.legal_actions if isinstance(it, Lay) and it.claim in it.cards]
        return dice.choice(honest or view.legal_actions)


def create(level: str, seed: int | str | None = None) -> Bot:
    """A bot for one seat of any game. Raises `InvalidRules` for an unknown level."""
    if level not in LEVELS:
        raise InvalidRules(
            "unknown_level",
            "There is no level {level}. {advice}",
            level=quote(level),
            advice=suggest(level, LEVELS),
        )
    return _Plain(random.SystemRandom().getrandbits(128) if seed is None else seed)
