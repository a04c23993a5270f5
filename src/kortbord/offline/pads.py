"""The score pads on this device. Each version of a pad is a row of its log."""

import msgspec
from msgspec import Struct

from kortbord.coach.bismarck.score_pad import Pad
from kortbord.core.encoding import encode
from kortbord.offline.device import Store
from kortbord.offline.messages import Request, Response, reply
from kortbord.protocol.errors import no_such_pad, no_such_page
from kortbord.protocol.pads import PadEntry, PadMade, PadSetup, PadSheet, PutBack
from kortbord.table import keys, pads
from kortbord.table.names import LONGEST_NAME


class StoredPad(Struct, frozen=True):
    """It is stored as JSON, so fields are only ever added, with a default."""

    key: str
    """The fingerprint of the scorer's token."""
    pad: Pad


def read_row(row: str) -> StoredPad:
    """One version of a pad. Raises ``msgspec.DecodeError`` or `KortbordError`."""
    stored = msgspec.json.decode(row, type=StoredPad)
    stored.pad.check()
    return stored


async def create(store: Store, setup: PadSetup) -> Response:
    """Make an empty pad."""
    made = PadMade(keys.new_id(), keys.new_token())
    pad = pads.set_up(pads.BLANK, setup, LONGEST_NAME)
    await _append(store, made.id, 0, StoredPad(keys.fingerprint(made.token), pad))
    return reply(made, 201)


async def answer(store: Store, pad_id: str, what: list[str], request: Request) -> Response:
    """Answer a request under a pad's path."""
    rows = await store.read(f"pad/{pad_id}")
    if not rows:
        raise no_such_pad()
    version, stored = len(rows), read_row(rows[-1])
    match request.method, *what:
        case ["GET"]:
            pad = stored.pad
        case "GET", "csv":
            return Response(stored.pad.to_csv(request.language), 200, "text/csv", "bismarck.csv")
        case "POST", "rounds":
            pad = pads.entered(stored.pad, version, request.body(PadEntry))
        case "POST", "put-back":
            pad = pads.entered(stored.pad, version, request.body(PutBack))
        case "POST", "setup":
            pad = pads.set_up(stored.pad, request.body(PadSetup), LONGEST_NAME)
        case _:
            raise no_such_page()
    if pad != stored.pad:
        if request.key != stored.key:
            raise pads.not_scorer()
        await _append(store, pad_id, version, StoredPad(stored.key, pad))
        version += 1
    return reply(PadSheet(version, **pad.sheet()))


async def _append(store: Store, pad_id: str, after: int, stored: StoredPad) -> None:
    stored.pad.check()
    if not await store.append(f"pad/{pad_id}", after, [encode(stored).decode()]):
        raise pads.changed_meanwhile()
