"""One learner against bots, as a Gymnasium environment.

Importing this registers an id for each game, such as ``kortbord/Bloff-v0``.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from kortbord.bots import Bot
from kortbord.bots.outside import maker_of
from kortbord.core.words import quote
from kortbord.envs.extra import needs_rl
from kortbord.envs.spec import games_with_envs
from kortbord.envs.step_numbers import AnyStep, IllegalStep, step_number
from kortbord.envs.tracker import Observation
from kortbord.games import AnyGame

with needs_rl():
    import gymnasium

    from kortbord.envs.episode import RENDER_MODES, Episode, game_over

__all__ = ["SeatEnv", "env"]

_log = logging.getLogger(__name__)

Opponent = str | Callable[[int], Bot]
"""A level, ``module:factory``, or a function from a seed to a bot."""


class SeatEnv(gymnasium.Env[Observation, AnyStep]):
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
        illegal_reward: float | Literal["worst"] | None = None,
        render_mode: str | None = None,
        memory: bool = False,
    ) -> None:
        """`opponents` is one kind for all other seats, or a list clockwise from the learner.

        Without `seat`, one is drawn for each game. A step that the mask rules out ends the
        episode with `illegal_reward`, or raises if that is ``None``. ``"worst"`` is less than any
        way of playing on gives, so that a learner that is losing does not learn to give up.
        `memory` chooses the fuller tensor.
        """
        if players is None:
            players = 4 if isinstance(opponents, str) or callable(opponents) else len(opponents) + 1
        self._episode = Episode(game, players, rules, render_mode, memory)
        if isinstance(opponents, str) or callable(opponents):
            opponents = [opponents] * (players - 1)
        if len(opponents) != players - 1:
            raise ValueError(f"{players} players need {players - 1} opponents.")
        if seat is not None and seat not in range(players):
            raise ValueError(f"The seats are 0 to {players - 1}, not {seat!r}.")
        self._makers = [maker_of(kind) if isinstance(kind, str) else kind for kind in opponents]
        self._fixed_seat = None if seat is None else int(seat)
        self.seat = self._fixed_seat or 0
        self._must_explain_forfeit = illegal_reward == "worst"
        if illegal_reward == "worst":
            illegal_reward = self._episode.lowest_score - 1
        if not isinstance(illegal_reward, Real | None):
            raise ValueError(
                f'illegal_reward is a number, "worst" or None, not {illegal_reward!r}.'
            )
        self._illegal_reward = None if illegal_reward is None else float(illegal_reward)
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

    def step(self, action: AnyStep) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take a step, and let the bots play until the learner is asked again."""
        game, episode, info = self.game, self._episode, {"seat": self.seat}
        if game.is_over:
            raise game_over()
        before, step = game.scores[self.seat], step_number(action, len(episode.draft.mask))
        if not episode.draft.mask[step]:
            if self._illegal_reward is None:
                raise IllegalStep(
                    "masked_action",
                    "The action mask rules out {action}. For a learner or a checker that ignores"
                    ' the mask, set illegal_reward="worst".',
                    action=quote(str(step)),
                )
            self._explain_forfeit(step)
            forfeit = info | {"masked_action": step}
            return episode.observe(self.seat), self._illegal_reward, True, False, forfeit
        if move := episode.draft.take(step):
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

    def _explain_forfeit(self, step: int) -> None:
        if self._must_explain_forfeit:
            self._must_explain_forfeit = False
            _log.warning(
                "The action mask rules out step %d. Such a step ends the episode with the reward "
                "%g. Use action_masks(), or set illegal_reward: a number, or None to raise.",
                step,
                self._illegal_reward,
            )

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

# Trainers' helpers make an environment by its id alone, and then step without the mask.
for _name in games_with_envs():
    gymnasium.register(
        f"kortbord/{_name.title()}-v0",
        f"{__name__}:env",
        kwargs={"game": _name, "illegal_reward": "worst"},
    )
