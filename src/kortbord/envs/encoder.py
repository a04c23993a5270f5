"""From a view to the arrays that a policy takes, and from its choice back to a move."""

from collections.abc import Mapping, Sequence
from typing import Self

from kortbord.core.actions import Action
from kortbord.core.cards import Card
from kortbord.core.events import Event
from kortbord.core.view import View
from kortbord.envs.spec import spec_of
from kortbord.envs.tracker import Observation
from kortbord.games import find_game


class Encoder:
    """Turns views into the observations of the environments for one game, size and set of rules.

    It remembers the last view's events, so following one seat through a game is cheap.
    """

    def __init__(
        self,
        game: str,
        players: int = 4,
        rules: Mapping[str, object] | None = None,
        *,
        memory: bool = False,
    ) -> None:
        """`memory` chooses the fuller tensor. Raises `InvalidRules`."""
        game_type = find_game(game)
        self.game, self.rules = game_type.name, game_type.rules_type(players, rules)
        spec = spec_of(self.game)
        self._steps, self._tracker = spec.steps(self.rules), spec.tracker_for(self.rules, memory)
        self._noted: tuple[Event, ...] = ()
        self.step_names = self._steps.names
        """What each number of the action space stands for."""
        self.parts: Mapping[str, slice] = self._tracker.parts
        """Where each part is in the tensor."""
        self.low, self.high = self._tracker.low, self._tracker.high

    @classmethod
    def for_view(cls, view: View, *, memory: bool = False) -> Self:
        """The encoder for the table that a view is of."""
        return cls(view.game, view.players, view.rules, memory=memory)

    def fits(self, view: View) -> bool:
        """Whether the view is of this encoder's game, size and rules."""
        return vars(view.rules) == vars(self.rules)

    def encode(self, view: View, picked: Sequence[Card] = ()) -> Observation:
        """A seat's observation, once it has picked these cards for a lay."""
        if view.seat is None or not self.fits(view):
            raise ValueError(f"This encoder takes a seat's view of a game with {self.rules!r}.")
        events = tuple(view.events)
        if events[: len(self._noted)] != self._noted:
            self._tracker.reset()
            self._noted = ()
        self._tracker.note(events[len(self._noted) :])
        self._noted = events
        draft = self._steps.draft(view.legal_actions if view.seat in view.to_act else ())
        if any(draft.take(card.index) for card in picked):
            raise ValueError("Cards are picked only for a lay.")
        return self._tracker.observe(view.seat, draft)

    def steps_of(self, action: Action | str) -> list[int]:
        """The steps that make one of this game's moves, as for learning from a record."""
        return self._steps.spell(action if isinstance(action, Action) else Action.parse(action))
