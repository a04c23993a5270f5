"""The games for OpenSpiel, with the steps and the tensors of the other environments.

Importing this registers each game, under a name such as ``kortbord_bloff``.
Their parameters are ``players`` and the options.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from kortbord.core.cards import PACK, sort_cards, write_cards
from kortbord.core.encoding import encode
from kortbord.core.options import Option, Rules, Value
from kortbord.core.view import View
from kortbord.envs.encoder import Encoder
from kortbord.envs.extra import needs_rl
from kortbord.envs.position import Position
from kortbord.envs.spec import games_with_envs, sample_world, spec_of
from kortbord.envs.step_numbers import AnyStep, step_number
from kortbord.games import GAMES

with needs_rl():
    import pyspiel

__all__ = ["SpielGame", "SpielState"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One of the games, at one size and with one set of rules."""

    name: ClassVar[str]

    def __init__(self, params: Mapping[str, Value] | None = None) -> None:
        params = {name: _spelled(value) for name, value in (params or {}).items()}
        self.rules = _rules_from(self.name, params)
        spec = spec_of(self.name)
        self.steps = spec.steps(self.rules)
        lowest, highest = spec.score_range(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.steps.names),
            max_chance_outcomes=len(PACK),
            num_players=self.rules.players,
            min_utility=float(lowest),
            max_utility=float(highest),
            max_game_length=spec.most_steps(self.rules),
        )
        super().__init__(_game_type(self.name), info, params)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        is_own = not kind or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not is_own:
            raise ValueError("The only observation is one seat's, and it has no parameters.")
        return _Observer(self, has_perfect_recall=bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.name, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Asks ``to_act[0]``. A shuffle is one chance node a card, whose outcome is `Card.index`."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.position = Position(game.name, game.rules, game.steps)

    def view(self, player: int) -> View:
        """A seat's view, as a Kortbord bot takes it."""
        if self.position.game is None:
            raise ValueError("The cards have not been dealt yet.")
        view: View = self.position.game.view(player)
        return view

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one, made from its view alone."""
        if self.position.unshuffled:
            raise ValueError("A state cannot be resampled during a shuffle.")
        record = sample_world(self.view(player), Random(sampler()))
        twin: SpielState = self.get_game().new_initial_state()
        for step in twin.position.steps_to(record):
            twin.apply_action(step)
        for card in self.position.picked_by(player):
            twin.apply_action(card.index)
        return twin

    def apply_action(self, action: AnyStep) -> None:
        """As in the base class, but it takes an action in any form that the environments do."""
        is_shuffling = self.position.unshuffled
        steps = len(PACK) if is_shuffling else self.num_distinct_actions()
        super().apply_action(step_number(action, steps))

    def current_player(self) -> int:
        game = self.position.game
        if game is None or self.position.unshuffled:
            return _CHANCE
        return game.to_act[0] if game.to_act else _TERMINAL

    def is_terminal(self) -> bool:
        return self.position.game is not None and self.position.game.is_over

    def returns(self) -> list[float]:
        game = self.position.game
        return (
            list(map(float, game.scores)) if game and game.is_over else [0.0] * self.num_players()
        )

    def chance_outcomes(self) -> list[tuple[int, float]]:
        cards = self.position.unshuffled
        return [(card.index, copies / len(cards)) for card, copies in Counter(cards).items()]

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.draft.steps

    def _apply_action(self, action: int) -> None:
        self.position.take(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"deal {PACK[action]}" if player == _CHANCE else self.get_game().steps.names[action]

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    """A seat's tensor. The information state has the fuller one, and the events as its text."""

    def __init__(self, game: SpielGame, has_perfect_recall: bool) -> None:
        self._has_perfect_recall = has_perfect_recall
        players = game.rules.players
        self._encoders = [
            Encoder(game.name, players, game.rules, memory=has_perfect_recall)
            for _ in range(players)
        ]
        self.tensor = np.zeros_like(self._encoders[0].low)
        self.dict = {name: self.tensor[span] for name, span in self._encoders[0].parts.items()}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor.fill(0)
        if state.position.game:
            picked = state.position.picked_by(player)
            self.tensor[:] = self._encoders[player].encode(state.view(player), picked)[
                "observation"
            ]

    def string_from(self, state: SpielState, player: int) -> str:
        if not self._has_perfect_recall:
            self.set_from(state, player)
            filled = (
                f"{name} " + " ".join(f"{cell}={part[cell]:g}" for cell in part.nonzero()[0])
                for name, part in self.dict.items()
                if part.any()
            )
            return "\n".join([f"seat {player}", *filled])
        game = state.position.game
        events = encode(game.events(player) if game else []).decode()
        picked = write_cards(sort_cards(state.position.picked_by(player)))
        return f"seat {player}\n{events}\npicked {picked}"


def _spelled(value: Value) -> Value:
    # In a game's name, OpenSpiel would read 10-10-12 as a number.
    return value.replace("-", "_") if isinstance(value, str) else value


def _default(option: Option[Any]) -> Value:
    """A parameter's default is fixed, so one that depends on the table is 0 or ``auto``."""
    if callable(option.default):
        return 0 if isinstance(option.values, range) else "auto"
    return _spelled(option.default)


def _rules_from(name: str, params: Mapping[str, Any]) -> Rules:
    rules_type, chosen = GAMES[name].rules_type, {}
    for key, option in rules_type.options.items():
        if (value := params.get(key, _default(option))) != _default(option):
            chosen[key] = next(
                (allowed for allowed in option.values if _spelled(allowed) == value), value
            )
    return rules_type(params.get("players", 4), chosen)


def _game_type(name: str) -> Any:
    rules_type, kind = GAMES[name].rules_type, pyspiel.GameType
    defaults = {key: _default(option) for key, option in rules_type.options.items()}
    return kind(
        short_name=f"kortbord_{name}",
        long_name=f"Kortbord {GAMES[name].title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=rules_type.player_counts[-1],
        min_num_players=rules_type.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 4, **defaults},
    )


def _load(name: str, params: Mapping[str, Value]) -> Any:
    return pyspiel.load_game(f"kortbord_{name}", params)


for _name in games_with_envs():
    pyspiel.register_game(_game_type(_name), type("SpielGame", (SpielGame,), {"name": _name}))
