"""The flags that choose a game's rules."""

from collections.abc import Sequence
from typing import Annotated

import typer

from kortbord.core.errors import InvalidRules
from kortbord.core.options import Value
from kortbord.core.words import quote
from kortbord.games import GAMES


def game_names() -> list[str]:
    """For the shell to complete."""
    return list(GAMES)


def preset_names() -> list[str]:
    """For the shell to complete."""
    return ["quick", "classic"]


def _rule_flags(context: typer.Context) -> list[str]:
    # While a flag lacks its value, the parser leaves the game among the spare arguments.
    named = [GAMES[it] for it in (context.params.get("game"), *context.args) if it in GAMES]
    return [
        f"{name}={str(value).lower()}"
        for game in named or GAMES.values()
        for name, option in game.rules_type.options.items()
        for value in ([""] if isinstance(option.values, range) else option.values)
    ]


GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="bloff, bluffstopp or bismarck.", autocompletion=game_names
    ),
]
Preset = Annotated[
    str,
    typer.Option(help="The rules to start from: quick or classic.", autocompletion=preset_names),
]
HouseRules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="OPTION=VALUE",
        help="A house rule. Can be repeated.",
        autocompletion=_rule_flags,
    ),
]

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def read_rules(typed: Sequence[str] | None) -> dict[str, Value]:
    """The options in ``--rule`` flags. The game checks their names and values."""
    rules: dict[str, Value] = {}
    for rule in typed or ():
        name, has_value, value = (part.strip().lower() for part in rule.partition("="))
        if not has_value:
            raise InvalidRules(
                "bad_rule_flag", "Write a rule as option=value, not {rule}.", rule=quote(rule)
            )
        is_number = value.isdecimal() and len(value) < 10
        rules[name.replace("-", "_")] = int(value) if is_number else _TRUTHS.get(value, value)
    return rules
