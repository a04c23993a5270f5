"""Sentences for what happens round a table, outside the game."""

from kortbord.core.words import N_
from kortbord.i18n.language import Language

_NOTICES = {
    "joined": N_("{name} sat down."),
    "left": N_("{name} left the table."),
    "asked_for_seat": N_("{name} asked for a seat."),
    "took_over": N_("{name} took over from a bot."),
    "stood_in": N_("A bot is playing for {name}."),
    "took_back": N_("{name} is back."),
    "changed_device": N_("{name} moved to another device."),
    "new_host": N_("{name} is now the host."),
    "rules_changed": N_("{name} changed the rules."),
    "ended_early": N_("{name} ended the game."),
    "hints_changed": N_("{name} changed who may have hints."),
    "pace_changed": N_("{name} changed the pace."),
    "brought_back": N_("{name} has been brought back to the table."),
    "took_the_rest": N_("{name} took the rest."),
    "closed": N_("An organiser closed the table."),
    "rematch": N_("{name} asked for another game."),
}


def tell_notice(kind: str, name: str, language: Language) -> str:
    """A notice about the person with this name."""
    return language.gettext(_NOTICES[kind], name=name)
