"""One learner against bots, as a Gymnasium environment.

Importing this registers ``kortbord/Bloff-v0``, ``kortbord/Bluffstopp-v0`` and
``kortbord/Bismarck-v0``.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from kortbord.bots import Bot
from kortbord.bots.outside import maker_of
from kortbord.core.errors import IllegalAction
from kortbord.envs.extra import needs_rl
from kortbord.envs.tensors import Observation
from kortbord.games import GAMES, AnyGame

with needs_rl():
    import gymnasium

    from kortbord.envs.episode import RENDER_MODES, Episode

__all__ = ["SeatEnv", "env"]

Opponent = str | Callable[[int], Bot]
"""A level, ``module:factory``, or a function from a seed to a bot."""


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The learner has one seat, and its reward is the change in its score."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        rules: Mapping[str, object] | None = None,
        *,
        opponents: Opponent | Sequence[Opponent] = "normal",
        seat: int | None = None,
        illegal_reward: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`opponents` is one kind for all other seats, or a list clockwise from the learner.

        Without `seat`, one is drawn for each game. With `illegal_reward`, a step that the mask
        rules out ends the episode with that reward, and does not raise.
        """
        if isinstance(opponents, str) or callable(opponents):
            players = 4 if players is None else players
            self._episode = Episode(game, players, rules, render_mode)
            opponents = [opponents] * (players - 1)
        else:
            players = len(opponents) + 1 if players is None else players
            self._episode = Episode(game, players, rules, render_mode)
        if len(opponents) != players - 1:
            raise ValueError(f"{players} players need {players - 1} opponents.")
        if seat is not None and seat not in range(players):
            raise ValueError(f"The seats are 0 to {players - 1}, not {seat!r}.")
        self._makers = [maker_of(it) if isinstance(it, str) else it for it in opponents]
        self._fixed_seat, self._illegal_reward = seat, illegal_reward
        self.seat = seat or 0
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
        self.action_space = self._episode.action_space()

    @property
    def game(self) -> AnyGame:
        """The game in progress, for its record and its views. Make moves only through `step`."""
        return self._episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal, and let the bots play until the learner is asked."""
        super().reset(seed=seed)
        self._deal()
        # At a large table a game can be won before the learner has had a say.
        while self.game.is_over:
            self._deal()
        return self._episode.observe(self.seat), {"seat": self.seat}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take a step, and let the bots play until the learner is asked again."""
        game, episode, info = self.game, self._episode, {"seat": self.seat}
        before = game.scores[self.seat]
        try:
            move = episode.draft.take(action)
        except IllegalAction:
            if self._illegal_reward is None:
                raise
            return episode.observe(self.seat), self._illegal_reward, True, False, info
        if move:
            episode.apply(move)
            self._let_bots_play()
        is_cut = game.is_over and episode.hit_turn_limit
        reward = float(game.scores[self.seat] - before)
        return episode.observe(self.seat), reward, game.is_over and not is_cut, is_cut, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners look for."""
        return self._episode.observe(self.seat)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return self._episode.render()

    def _deal(self) -> None:
        players = len(self._makers) + 1
        seat, deal, *seeds = self.np_random.integers(2**31, size=players + 1).tolist()
        self.seat = seat % players if self._fixed_seat is None else self._fixed_seat
        self._bots = {
            (self.seat + place + 1) % players: make(seeds[place])
            for place, make in enumerate(self._makers)
        }
        self._episode.deal(deal)
        self._let_bots_play()

    def _let_bots_play(self) -> None:
        game = self.game
        while game.to_act and (seat := game.to_act[0]) != self.seat:
            self._episode.apply(self._bots[seat].act(game.view(seat)))


env = SeatEnv

for _name in GAMES:
    gymnasium.register(f"kortbord/{_name.title()}-v0", f"{__name__}:env", kwargs={"game": _name})
