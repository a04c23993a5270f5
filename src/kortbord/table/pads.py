"""What a request makes of a score pad, which stands in for a table when the cards are real."""

from msgspec.structs import asdict, replace

from kortbord.coach.bismarck.score_pad import Pad, Round
from kortbord.games.bismarck.options import BismarckRules
from kortbord.protocol.errors import NotNow, WrongToken
from kortbord.protocol.pads import PadEntry, PadSetup, PutBack
from kortbord.table.names import clean_name

BLANK = Pad((), {})


def set_up(pad: Pad, setup: PadSetup, longest_name: int) -> Pad:
    """The pad with other names, and with any rules that are given."""
    # A room's member can have a longer name, with the number that sets it apart.
    names = tuple(
        name if name in pad.names else clean_name(name, longest_name) for name in setup.names
    )
    keeps_rules = setup.rules is None and setup.preset is None and len(names) == len(pad.names)
    rules = BismarckRules(len(names), pad.rules if keeps_rules else setup.rules, setup.preset)
    return replace(pad, names=names, rules=dict(rules))


def entered(pad: Pad, version: int, request: PadEntry | PutBack) -> Pad:
    """The pad with a round written, struck out or put back. Raises `NotNow` if overtaken."""
    if isinstance(request, PutBack):
        if request.version == version:
            return pad.with_round_put_back()
        raise changed_meanwhile()
    played = Round(**asdict(request.round)) if request.round else None
    if request.version == version:
        return pad.with_round(request.number, played)
    if played and pad.rounds[request.number - 1 : request.number] == (played,):
        return pad
    raise changed_meanwhile()


def changed_meanwhile() -> NotNow:
    """The refusal of a change to a version that is no longer the latest."""
    return NotNow("pad_changed", "The pad has just been changed elsewhere. Look, and try again.")


def not_scorer() -> WrongToken:
    """The refusal of somebody who does not have the pad's key."""
    return WrongToken("not_scorer", "Only the device that made the pad can write on it.")
