"""The house rules as the pages show and edit them, made from the declared options."""

from typing import Any

from msgspec import Struct

from kortbord.core.options import Option, Rules
from kortbord.games import find_game
from kortbord.i18n import Language
from kortbord.pages.game_pages import pages_of


class Draft(Struct):
    """A form as somebody has filled it in so far."""

    game: str
    players: int
    preset: str | None = None
    rules: dict[str, Any] = {}


def rules_form(draft: Draft, language: Language) -> dict[str, Any]:
    """The `Form` of ``static/js/lib/rules-form.js``. Raises `InvalidRules`."""
    game = find_game(draft.game)
    rules = game.rules_type.best_fit(draft.players, draft.rules, draft.preset)
    pages = pages_of(game.name)
    offered = rules.distinct_presets(rules.players, rules)
    named = {name: game.rules_type(rules.players, preset=name) for name in offered}
    presets = [
        {
            "name": name,
            "minutes": pages.minutes[name][str(rules.players)],
            "rules": dict(preset),
            "is_chosen": preset == rules,
        }
        for name, preset in named.items()
    ]
    options = [
        _field(option, rules, language)
        for option in rules.options.values()
        if option.matters(rules)
    ]
    departure = pages.departure(rules)
    return {
        "rules": dict(rules),
        "presets": presets,
        "options": options,
        "departure": departure and language.gettext(departure),
    }


def _field(option: Option[Any], rules: Rules, language: Language) -> dict[str, Any]:
    value, allowed = rules[option.name], option.values_for(rules)
    field = {"name": option.name, "label": language.gettext(option.label), "value": value}
    field["is_advanced"] = option.is_advanced
    if isinstance(option.values, range):
        return field | {"words": str(value), "min": allowed[0], "max": allowed[-1]}
    words = {choice: language.gettext(option.values[choice]) for choice in allowed}
    return field | {"words": words[value], "choices": list(words.items())}
