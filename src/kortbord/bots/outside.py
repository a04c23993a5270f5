"""Bots that other people have written, named as ``module:factory``."""

import inspect
import sys
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from kortbord import bots
from kortbord.core.errors import KortbordError
from kortbord.core.words import printable, quote, suggest


class BadBot(KortbordError):
    """A name that leads to no bot."""


@cache
def maker_of(name: str) -> Callable[[int], bots.Bot]:
    """What makes a bot from a seed, for a level, ``module:factory`` or ``file.py:factory``."""
    if name in bots.NAMES:
        return partial(bots.create, name)
    place, _, attribute = name.rpartition(":")
    if not (place and attribute):
        raise BadBot(
            "unknown_bot",
            "There is no bot {bot}. {advice} Name one of your own as module:factory.",
            bot=quote(name),
            advice=suggest(name, bots.LEVELS),
        )
    try:
        factory = attrgetter(attribute)(_load(place))
        parameters = inspect.signature(factory).parameters
    except (Exception, SystemExit) as error:
        raise BadBot(
            "bad_bot",
            "The bot {bot} cannot be loaded: {cause}",
            bot=quote(name),
            cause=cause_of(error),
        ) from None
    if "seed" in parameters:
        return lambda seed: factory(seed=seed)
    return lambda _seed: factory()


def cause_of(error: BaseException) -> str:
    """An error from somebody's code, on one line."""
    return printable(f"{type(error).__name__}: {error}"[:300])


def _load(place: str) -> ModuleType:
    is_file = place.endswith(".py")
    # As for "python bot.py" and "python -m bot", which an installed command does not do by itself.
    folder = str(Path(place).parent.resolve() if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    if not is_file:
        return import_module(place)
    # Named by its whole path, or "old/bot.py" and "new/bot.py" would be one module.
    file = Path(place).resolve(strict=True)
    name = f"_kortbord_bot_{sha256(bytes(file)).hexdigest()[:12]}"
    spec = spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
