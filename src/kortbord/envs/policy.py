"""A policy as a bot, for the arena and for live tables."""

from collections.abc import Callable

from kortbord.core.actions import Action
from kortbord.core.game import not_your_turn
from kortbord.core.view import View
from kortbord.envs.encoder import Encoder
from kortbord.envs.spec import spec_of
from kortbord.envs.step_numbers import AnyStep
from kortbord.envs.tracker import Observation

Policy = Callable[[Observation], AnyStep]
"""Takes an observation as the environments give it, and gives a step that its mask allows."""


class PolicyBot:
    """Asks a policy for steps until they make a move."""

    def __init__(self, policy: Policy, *, memory: bool = False) -> None:
        """With `memory`, the policy gets the fuller tensor."""
        self._policy, self._memory = policy, memory
        self._encoder: Encoder | None = None

    def act(self, view: View) -> Action:
        """The policy's move. Raises `IllegalAction` if it takes a step that the mask rules out."""
        if view.seat not in view.to_act:
            raise not_your_turn()
        if self._encoder is None or not self._encoder.fits(view):
            self._encoder = Encoder.for_view(view, memory=self._memory)
            self._steps = spec_of(view.game).steps(view.rules)
        draft, move = self._steps.draft(view.legal_actions), None
        while move is None:
            move = draft.take(self._policy(self._encoder.encode(view, draft.picked)))
        return move
