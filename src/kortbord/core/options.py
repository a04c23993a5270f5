"""House rules. Each is declared once, and forms, flags and rule pages are made from that."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar, overload

from kortbord.core.errors import InvalidRules
from kortbord.core.words import Phrase, quote, suggest

Value = str | int | bool
V = TypeVar("V", bound=Value)


@dataclass(kw_only=True)
class Option(Generic[V]):
    """One house rule, declared as an attribute of a `Rules` class.

    `default`, `allowed` and `matters` may look at the player count and at the options
    declared before this one.
    """

    label: str
    values: Mapping[V, str] | range
    """All values that it can ever have, each choice with its plain words."""
    default: V | Callable[[Any], V]
    allowed: Callable[[Any], Sequence[V]] | None = None
    """The values left at a given table, where they are fewer than `values`."""
    matters: Callable[[Any], bool] = lambda _rules: True
    """Whether the option has any effect at a given table."""
    is_advanced: bool = False
    """Whether few families would ask about it, so that a form folds it away."""
    name: str = field(init=False)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, rules: None, owner: type) -> Self: ...
    @overload
    def __get__(self, rules: Rules, owner: type) -> V: ...
    def __get__(self, rules: Rules | None, owner: type) -> Self | V:
        # Only reached on the class: an instance's own value hides the declaration.
        return self

    def default_for(self, rules: Rules) -> V:
        """The value when none is chosen."""
        return self.default(rules) if callable(self.default) else self.default

    def values_for(self, rules: Rules) -> Sequence[Any]:
        """The values that may be chosen at this table."""
        if self.allowed:
            return self.allowed(rules)
        return self.values if isinstance(self.values, range) else tuple(self.values)

    def check(self, value: object, rules: Rules) -> None:
        """Raise `InvalidRules` unless `value` may be chosen at this table."""
        values = self.values_for(rules)
        # The types must match too, since True == 1 == 1.0.
        right_type = type(value) is type(values[0])
        if right_type and value in values:
            return
        if isinstance(values, range):
            advice = Phrase("Choose a number from {low} to {high}.", low=values[0], high=values[-1])
        elif right_type and value in self.values:
            advice = Phrase("That does not work with {players} players.", players=rules.players)
        else:
            advice = suggest(value, (str(choice).lower() for choice in values))
        raise InvalidRules(
            "bad_option_value",
            "The option {option} cannot be {value}. {advice}",
            option=self.name,
            value=quote(value),
            advice=advice,
        )


class Rules(Mapping[str, Value]):
    """Every option of one game, checked and fixed: ``rules["order"]`` or ``rules.order``."""

    player_counts: ClassVar[range]
    usual_preset: ClassVar[str] = "quick"
    """What the lobby and ``play`` start from. The library starts from ``classic``."""
    options: ClassVar[Mapping[str, Option[Any]]]
    players: int

    def __init_subclass__(cls) -> None:
        cls.options = {
            name: value for name, value in vars(cls).items() if isinstance(value, Option)
        }

    def __init__(
        self, players: int, chosen: Mapping[str, object] | None = None, preset: str | None = None
    ) -> None:
        """Fill in what `chosen` and `preset` leave open. Raises `InvalidRules`."""
        players = _native(players)
        self._check_players(players)
        wanted = {**self._preset(preset, players), **self._known(chosen)}
        values = vars(self)
        values["players"] = players
        for name, option in self.options.items():
            if name in wanted:
                option.check(wanted[name], self)
            values[name] = wanted[name] if name in wanted else option.default_for(self)

    @classmethod
    def presets(cls, players: int) -> dict[str, dict[str, Value]]:
        """The named sets of options. ``classic`` is the defaults."""
        return {"quick": {}, "classic": {}}

    @classmethod
    def distinct_presets(
        cls, players: int, chosen: Mapping[str, object] | None = None
    ) -> list[str]:
        """The presets to offer, the usual one first.

        One is left out if it is the same as ``classic``, given the options that no preset sets.
        """
        presets = cls.presets(players)
        others = {
            name: value
            for name, value in (chosen or {}).items()
            if not any(name in preset for preset in presets.values())
        }
        return [
            name
            for name in dict.fromkeys([cls.usual_preset, *presets])
            if name == "classic" or cls(players, others, name) != cls(players, others)
        ]

    @classmethod
    def best_fit(
        cls, players: int, chosen: Mapping[str, object], preset: str | None = None
    ) -> Self:
        """The chosen rules, less those that do not suit the players or an earlier option."""
        kept: dict[str, object] = {}
        for name in (name for name in cls.options if name in chosen):
            with suppress(InvalidRules):
                cls(players, {**kept, name: chosen[name]}, preset)
                kept[name] = chosen[name]
        return cls(players, kept, preset)

    @classmethod
    def usual_players(cls) -> int:
        """The player count when none is chosen: four, or the nearest that the game allows."""
        return min(cls.player_counts, key=lambda count: abs(count - 4))

    def _check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.player_counts:
            raise InvalidRules(
                "bad_player_count",
                "This game is for {low} to {high} players, not {players}.",
                low=self.player_counts[0],
                high=self.player_counts[-1],
                players=quote(players),
            )

    def _preset(self, preset: object, players: int) -> Mapping[str, object]:
        presets = self.presets(players)
        if preset is None:
            return {}
        if not isinstance(preset, str) or preset not in presets:
            raise InvalidRules(
                "unknown_preset",
                "There is no preset {preset}. {advice}",
                preset=quote(preset),
                advice=suggest(preset, presets),
            )
        return presets[preset]

    def _known(self, chosen: Mapping[str, object] | None) -> Mapping[str, object]:
        if chosen is None:
            return {}
        if not isinstance(chosen, Mapping):
            raise InvalidRules("bad_rules", "The rules must be options with their values.")
        for name in chosen:
            if name not in self.options:
                raise InvalidRules(
                    "unknown_option",
                    "This game has no option {option}. {advice}",
                    option=quote(name),
                    advice=suggest(name, self.options),
                )
        return {name: _native(value) for name, value in chosen.items()}

    def __getitem__(self, name: str) -> Value:
        if name not in self.options:
            raise KeyError(name)
        value: Value = vars(self)[name]
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self.options)

    def __len__(self) -> int:
        return len(self.options)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("The rules of a game cannot be changed.")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.players}, {dict(self)})"


def _native(value: Any) -> Any:
    """A NumPy scalar, as a sweep over options gives, as Python's own value."""
    return value.item() if getattr(value, "shape", None) == () else value
