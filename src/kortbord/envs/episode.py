"""A game played step by step, with every seat's observation kept up to date."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kortbord.core.actions import Action
from kortbord.core.events import Ended, Event
from kortbord.envs.spec import spec_of
from kortbord.envs.step_numbers import IllegalStep
from kortbord.envs.tracker import Observation
from kortbord.games import AnyGame, find_game, new_game
from kortbord.i18n import ENGLISH, Audience
from kortbord.i18n.story import names_in, tell_openly, tell_whole_game

RENDER_MODES = ["ansi", "human", "rgb_array"]
Rendering = str | NDArray[np.uint8] | None


def game_over() -> IllegalStep:
    """The error for a step after the end."""
    return IllegalStep("game_over", "The game is over.")


class Episode:
    """What the PettingZoo and Gymnasium environments share. It asks ``to_act[0]``."""

    def __init__(
        self,
        game: str,
        players: int,
        rules: Mapping[str, object] | None,
        render_mode: str | None,
        memory: bool = False,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}.")
        game_type = find_game(game)
        self.name, self._rules = game_type.name, game_type.rules_type(players, rules)
        self._render_mode = render_mode
        spec = spec_of(self.name)
        self._steps, self.tracker = spec.steps(self._rules), spec.tracker_for(self._rules, memory)
        self.lowest_score, _ = spec.score_range(self._rules)
        """No seat can lose more than this, from the deal or from any later moment."""
        self._step_count = len(self._steps.names)
        self.draft = self._no_choice = self._steps.draft(())
        """The move that is being made. Once it is finished, `apply` it."""
        self.asked: int | None = None
        """The seat that is making it."""
        self._game: AnyGame | None = None
        self.hit_turn_limit = False
        """Once the game is over, whether it was cut short."""

    @property
    def game(self) -> AnyGame:
        """The game in progress, with every hidden card."""
        if self._game is None:
            raise RuntimeError("Call reset() first.")
        return self._game

    def action_space(self) -> spaces.Space[Any]:
        """A new space, with a generator of its own."""
        return spaces.Discrete(self._step_count)

    def observation_space(self) -> spaces.Space[Any]:
        """A new space, with a generator of its own."""
        tensor = spaces.Box(self.tracker.low, self.tracker.high)
        mask = spaces.MultiBinary(self._step_count)
        return spaces.Dict({"observation": tensor, "action_mask": mask})

    def deal(self, seed: int) -> None:
        """Begin a new game."""
        game = self._game = new_game(self.name, self._rules.players, self._rules, seed=seed)
        self.tracker.reset()
        self._follow(game, game._log.news)

    def observe(self, seat: int) -> Observation:
        """A seat's observation. The mask is empty unless the seat is being asked."""
        is_asked = self.game.to_act[:1] == (seat,)
        return self.tracker.observe(seat, self.draft if is_asked else self._no_choice)

    def apply(self, action: Action | str) -> tuple[int, ...]:
        """Make a whole move for the seat that is asked, and give the scores."""
        game = self._game or self.game  # The property is only there to raise.
        # Read from the log before it is split by seat, which would cost more than the whole step.
        news = game._log.news
        earlier = len(news)
        game.apply(game.to_act[0], action)
        self._follow(game, news[earlier:])
        return game.scores

    def render(self) -> Rendering:
        """The game as text or as a picture, with nothing hidden. ``human`` prints as it goes."""
        if self._render_mode == "rgb_array":
            # Imported here, since trainers ask for this mode whether or not they ever draw.
            from kortbord.envs.picture import picture_of

            return picture_of(self.game)
        if self._render_mode != "ansi":
            return None
        return "\n".join(tell_whole_game(self.game, ENGLISH))

    def _follow(self, game: AnyGame, events: list[Event]) -> None:
        self.tracker.note(events)
        if game.is_over:
            self.hit_turn_limit = events[-1] == Ended(game.winners, "turn_limit")
            self.asked, self.draft = None, self._no_choice
        else:
            self.asked, self.draft = game.to_act[0], self._steps.draft_in(game)
        if self._render_mode == "human":
            self._print(events)

    def _print(self, events: Iterable[Event]) -> None:
        audience = Audience(ENGLISH, self._rules, names_in(self.game, ENGLISH))
        for line in filter(None, (tell_openly(event, audience) for event in events)):
            print(line)
