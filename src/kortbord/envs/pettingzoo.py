"""The games as PettingZoo AEC environments."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kortbord.envs.extra import needs_rl
from kortbord.envs.step_numbers import AnyStep
from kortbord.envs.tracker import Observation
from kortbord.games import AnyGame

with needs_rl():
    from gymnasium.spaces import Space
    from pettingzoo import AECEnv

    from kortbord.envs.episode import RENDER_MODES, Episode, Rendering, game_over

__all__ = ["TableEnv", "env"]


def env(
    game: str,
    players: int = 4,
    rules: Mapping[str, object] | None = None,
    *,
    render_mode: str | None = None,
    memory: bool = False,
) -> "TableEnv":
    """An environment whose agents are ``player_0`` and so on, by seat. Raises `InvalidRules`."""
    return TableEnv(Episode(game, players, rules, render_mode, memory), players, render_mode)


class TableEnv(AECEnv):  # type: ignore[misc]
    """An agent for each seat. Its reward is the change in its score."""

    def __init__(self, episode: Episode, players: int, render_mode: str | None) -> None:
        super().__init__()
        self._episode, self.render_mode = episode, render_mode
        self.metadata = {
            "name": f"kortbord_{episode.name}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: episode.observation_space() for agent in self._seats}
        self.action_spaces = {agent: episode.action_space() for agent in self._seats}
        self._deals = Random()

    @property
    def game(self) -> AnyGame:
        """The game in progress, for its record and its views. Make moves only through `step`."""
        return self._episode.game

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal. A seed gives the deal of ``new_game`` with it, and settles the later ones too."""
        if seed is not None:
            self._deals.seed(int(seed))
        self._episode.deal(self._deals.getrandbits(128) if seed is None else int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_act[0]]
        self._scores, self._has_rewards = self.game.scores, False

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self._seats[agent])

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """As in the base class, but with fewer calls, since a learner asks at every step."""
        agent, episode = self.agent_selection, self._episode
        return (
            episode.tracker.observe(self._seats[agent], episode.draft) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: AnyStep | None) -> None:
        """Raises `IllegalAction` for anything but a step in the mask, and then changes nothing."""
        episode = self._episode
        if episode.asked is None:
            if self.game.is_over and not self.agents:
                raise game_over()
            self._was_dead_step(action)
            return
        move = episode.draft.take(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self._has_rewards:
            self.rewards, self._has_rewards = dict.fromkeys(self.agents, 0.0), False
        if move is None:
            return
        if (scores := episode.apply(move)) is not self._scores:
            self._reward(scores)
        if episode.asked is None:
            ending = self.truncations if episode.hit_turn_limit else self.terminations
            ending.update(dict.fromkeys(self.agents, True))
        else:
            self.agent_selection = self.possible_agents[episode.asked]

    def _reward(self, scores: tuple[int, ...]) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent] = float(scores[seat] - self._scores[seat])
        self._accumulate_rewards()
        self._scores, self._has_rewards = scores, True

    def render(self) -> Rendering:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""
