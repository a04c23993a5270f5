"""The flags that choose a game's rules."""

from collections.abc import Sequence
from typing import Annotated

import typer

from kortbord.core.errors import InvalidRules
from kortbord.core.options import Value
from kortbord.core.words import quote

GameName = Annotated[str, typer.Argument(metavar="GAME", help="bloff, bluffstopp or bismarck.")]
Preset = Annotated[str, typer.Option(help="The rules to start from: quick or classic.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="OPTION=VALUE", help="A house rule. Can be repeated."),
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
