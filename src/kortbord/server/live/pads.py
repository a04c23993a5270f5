"""A server's score pads. Each change is read from and saved to the database, so none is held."""

from collections.abc import Collection
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from kortbord.coach.bismarck.score_pad import Pad
from kortbord.games.bismarck.game import Bismarck
from kortbord.protocol.errors import NotNow, no_such_pad
from kortbord.protocol.pads import PadEntry, PadMade, PadSetup, PutBack
from kortbord.rooms.results import Result, result_of_scores
from kortbord.server.clock import Clock
from kortbord.server.limits import Limits
from kortbord.server.live.document_store import DocumentStore
from kortbord.server.storage import places, room_results
from kortbord.server.storage.places import Place
from kortbord.table import keys, pads
from kortbord.table.names import ERASED_NAME, unused_name

PAD_GAME = Bismarck.name


class RoomSeats(Struct, frozen=True):
    """The table of a room's sitting that a pad keeps the score of."""

    room: str
    sitting: int
    table: str
    members: tuple[str, ...]


class SavedPad(Struct, frozen=True):
    key: str
    """The fingerprint of the scorer's token."""
    pad: Pad
    last_request: str | None = None
    """A digest of the request that last changed the rounds, by which its retry is known."""
    seats: RoomSeats | None = None


class Pads:
    """A `key` is the fingerprint of the token that came with a request."""

    def __init__(self, documents: DocumentStore, limits: Limits, clock: Clock) -> None:
        self._clock = clock
        self._documents = documents
        self._limits = limits

    async def create(self, setup: PadSetup, player: str | None = None) -> PadMade:
        """Make an empty pad, which a player's cookie can also write on."""
        pad = pads.set_up(pads.BLANK, setup, self._limits.max_name_length)
        pad.check()
        made = PadMade(keys.new_id(), keys.new_token())
        key = keys.fingerprint(made.token)
        held = [Place(player, made.id, key, "pad", self._clock.date())] if player else []
        await self._documents.save(made.id, 1, SavedPad(key, pad), partial(places.add, new=held))
        return made

    async def create_for_room(self, pad: Pad, seats: RoomSeats) -> tuple[str, str]:
        """Make a pad that has no token, and give its id and its key."""
        pad_id, key = keys.new_id(), keys.unheld_key()
        await self._documents.save(pad_id, 1, SavedPad(key, pad, seats=seats))
        return pad_id, key

    async def find(self, pad_id: str) -> tuple[int, SavedPad] | None:
        """A pad as it is saved, with its version."""
        if document := await self._documents.load(pad_id):
            return document.version, msgspec.json.decode(document.body, type=SavedPad)
        return None

    async def read(self, pad_id: str) -> tuple[int, SavedPad]:
        """The same. Raises `NotFound`."""
        if found := await self.find(pad_id):
            return found
        raise no_such_pad()

    async def change_key(self, pad_id: str) -> None:
        """End a pad's token, and leave the pad to the players who have it."""
        new = keys.unheld_key()
        while found := await self.find(pad_id):
            version, saved = found
            passing_on = partial(places.change_key, code=pad_id, old=saved.key, new=new)
            if await self._documents.save(pad_id, version + 1, replace(saved, key=new), passing_on):
                return

    async def erase_name(self, pad_id: str, member_ids: Collection[str]) -> None:
        """Take a member's name off a room's pad, and delete a pad that is no room's."""
        while found := await self.find(pad_id):
            version, saved = found
            if saved.seats is None:
                return await self._documents.remove(pad_id)
            names = list(saved.pad.names)
            for seat, member in enumerate(saved.seats.members):
                if member in member_ids:
                    names[seat] = unused_name(ERASED_NAME, names)
            erased = replace(saved, pad=replace(saved.pad, names=tuple(names)))
            if await self._documents.save(pad_id, version + 1, erased):
                break
        return None

    async def change_setup(self, pad_id: str, key: str | None, setup: PadSetup) -> tuple[int, Pad]:
        """Replace the names, and any rules that are given, if the rounds so far fit them."""
        version, saved = await self._load_for_scorer(pad_id, key)
        if saved.seats and tuple(setup.names) != saved.pad.names:
            raise NotNow("drawn_players", "The draw has decided who plays at this table.")
        pad = pads.set_up(saved.pad, setup, self._limits.max_name_length)
        return await self._save(pad_id, version, saved, pad)

    async def enter(
        self, pad_id: str, key: str | None, request: PadEntry | PutBack
    ) -> tuple[int, Pad]:
        """Write, strike out or put back a round. Sending the same request again is harmless."""
        version, saved = await self._load_for_scorer(pad_id, key)
        digest = keys.fingerprint(repr(request))
        if digest == saved.last_request:
            return version, saved.pad
        pad = pads.entered(saved.pad, version, request)
        return await self._save(pad_id, version, replace(saved, last_request=digest), pad)

    async def _load_for_scorer(self, pad_id: str, key: str | None) -> tuple[int, SavedPad]:
        version, saved = await self.read(pad_id)
        if key != saved.key:
            raise pads.not_scorer()
        return version, saved

    async def _save(self, pad_id: str, version: int, saved: SavedPad, pad: Pad) -> tuple[int, Pad]:
        if pad == saved.pad:
            return version, pad
        pad.check()
        result = partial(_save_result, saved.seats, saved.pad, pad, self._clock.date())
        if not await self._documents.save(pad_id, version + 1, replace(saved, pad=pad), result):
            raise pads.changed_meanwhile()
        return version + 1, pad


def _save_result(
    seats: RoomSeats | None, before: Pad, after: Pad, now: int, connection: Connection
) -> None:
    """A room's pad has a result while all its rounds are filled in."""
    totals = _final_totals(after)
    if seats is None or totals == _final_totals(before):
        return

    def decide(earlier: Result | None) -> Result | None:
        if earlier and not earlier.follows_pad:
            return earlier
        if not totals:
            return replace(earlier, is_struck=True) if earlier else None
        scores = list(zip(seats.members, totals, strict=True))
        return result_of_scores(seats.table, PAD_GAME, seats.sitting, scores, now)

    room_results.change(connection, seats.room, seats.table, decide)


def _final_totals(pad: Pad) -> list[int]:
    sheet = pad.sheet()
    return list(sheet["totals"]) if sheet["winners"] else []
