"""A server's score pads. Each change is read from and saved to the database, so none is held."""

from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from kortbord.coach.score_pad import Pad, Round
from kortbord.games.bismarck.options import BismarckRules
from kortbord.protocol.errors import NotFound, NotNow, WrongToken
from kortbord.protocol.pads import PadEntry, PadMade, PadSetup
from kortbord.tables import keys
from kortbord.tables.drawer import Drawer
from kortbord.tables.limits import Limits
from kortbord.tables.names import clean_name


class _Saved(Struct, frozen=True):
    key: str
    """The fingerprint of the scorer's token."""
    pad: Pad


class Pads:
    """A `key` is the fingerprint of the token that came with a request."""

    def __init__(self, drawer: Drawer, limits: Limits) -> None:
        self._drawer = drawer
        self._limits = limits

    async def create(self, setup: PadSetup) -> PadMade:
        """Make an empty pad."""
        pad = self._set_up(Pad((), {}), setup)
        pad.check()
        made = PadMade(keys.new_id(), keys.new_token())
        await self._drawer.save(made.id, 1, _Saved(keys.fingerprint(made.token), pad))
        return made

    async def read(self, pad_id: str) -> tuple[int, Pad]:
        """A pad's version, and the pad."""
        version, saved = await self._load(pad_id)
        return version, saved.pad

    async def change_setup(self, pad_id: str, key: str | None, setup: PadSetup) -> tuple[int, Pad]:
        """Replace the names and the rules, if the rounds so far fit them."""
        return await self._change(pad_id, key, lambda _version, pad: self._set_up(pad, setup))

    async def enter(self, pad_id: str, key: str | None, entry: PadEntry) -> tuple[int, Pad]:
        """Write a round. Writing what stands there already is harmless, so a retry is too."""
        played = Round(**asdict(entry.round)) if entry.round else None

        def change(version: int, pad: Pad) -> Pad:
            if version == entry.version:
                return pad.with_round(entry.number, played)
            if played and pad.rounds[entry.number - 1 : entry.number] == (played,):
                return pad
            raise _changed_meanwhile()

        return await self._change(pad_id, key, change)

    def _set_up(self, pad: Pad, setup: PadSetup) -> Pad:
        names = tuple(clean_name(it, self._limits.max_name_length) for it in setup.names)
        rules = BismarckRules(len(names), setup.rules, setup.preset)
        return replace(pad, names=names, rules=dict(rules))

    async def _load(self, pad_id: str) -> tuple[int, _Saved]:
        if paper := await self._drawer.load(pad_id):
            return paper.version, msgspec.json.decode(paper.body, type=_Saved)
        raise NotFound("no_such_pad", "There is no score pad at this address.")

    async def _change(
        self, pad_id: str, key: str | None, change: Callable[[int, Pad], Pad]
    ) -> tuple[int, Pad]:
        version, saved = await self._load(pad_id)
        if key != saved.key:
            raise WrongToken("not_scorer", "Only the device that made the pad can write on it.")
        pad = change(version, saved.pad)
        if pad == saved.pad:
            return version, pad
        pad.check()
        if not await self._drawer.save(pad_id, version + 1, replace(saved, pad=pad)):
            raise _changed_meanwhile()
        return version + 1, pad


def _changed_meanwhile() -> NotNow:
    return NotNow("pad_changed", "The pad has just been changed elsewhere. Look, and try again.")
