"""The HTTP routes of the score pad."""

from fastapi import APIRouter, Request, Response

from kortbord.coach.bismarck.score_pad import Pad
from kortbord.protocol.pads import PadEntry, PadMade, PadSetup, PadSheet, PutBack
from kortbord.server.http.cookie import community_of, player_of, sender_of
from kortbord.server.http.messages import body_of, download, key_of, language_of, registry_of, reply
from kortbord.server.http.openapi import described
from kortbord.server.http.rate_limits import address_of, rate_limits_of
from kortbord.server.live.pads import SavedPad

router = APIRouter(prefix="/api/pads")


async def open_pad(request: Request, pad_id: str) -> tuple[int, SavedPad, str | None]:
    """A pad's version, the pad, and the sender's key to it, by their token or their cookie.

    Raises `NotFound`, or `NotAllowed` if the pad is a room's and the sender no member.
    """
    community, key, player = community_of(request), key_of(request), await player_of(request)
    version, saved = await registry_of(request).pads.read(pad_id)
    if saved.seats:
        await community.rooms.admit(saved.seats.room, player)
    if key is None and player and saved.key in await community.belongings.keys_at(player, pad_id):
        key = saved.key
    return version, saved, key


async def _visit_pad(request: Request, pad_id: str) -> tuple[int, SavedPad, str | None]:
    """The same, with the request counted against a valid token, a player or else the address."""
    rate_limits, key = rate_limits_of(request), key_of(request)
    account = sender_of(request, await player_of(request)).account
    if key is not None:
        async with rate_limits.registry.workload.queue(("database", address_of(request))):
            found = await rate_limits.registry.pads.find(pad_id)
        account = key if found and found[1].key == key else account
    rate_limits.count_request(account)
    return await open_pad(request, pad_id)


def _sheet(version: int, pad: Pad) -> Response:
    return reply(PadSheet(version, **pad.sheet()))


@router.post("", **described(PadSetup, PadMade, status=201))
async def create_pad(request: Request) -> Response:
    """Make a score pad for Bismarck."""
    setup: PadSetup = await body_of(request, PadSetup)
    rate_limits, address = rate_limits_of(request), address_of(request)
    rate_limits.count_request(address)
    with rate_limits.making(address):
        player = await player_of(request)
        return reply(
            await rate_limits.registry.pads.create(setup, player.id if player else None), 201
        )


@router.get("/{pad_id}", **described(None, PadSheet, token="optional"))
async def get_pad(request: Request, pad_id: str) -> Response:
    """The rounds, the totals, who deals and who has won."""
    version, saved, _ = await _visit_pad(request, pad_id)
    return _sheet(version, saved.pad)


@router.post("/{pad_id}/rounds", **described(PadEntry, PadSheet, token="required"))
async def enter_round(request: Request, pad_id: str) -> Response:
    """Enter, correct or strike out a round."""
    entry: PadEntry = await body_of(request, PadEntry)
    *_, key = await _visit_pad(request, pad_id)
    return _sheet(*await registry_of(request).pads.enter(pad_id, key, entry))


@router.post("/{pad_id}/put-back", **described(PutBack, PadSheet, token="required"))
async def put_round_back(request: Request, pad_id: str) -> Response:
    """Undo the latest strike-out."""
    wish: PutBack = await body_of(request, PutBack)
    *_, key = await _visit_pad(request, pad_id)
    return _sheet(*await registry_of(request).pads.enter(pad_id, key, wish))


@router.post("/{pad_id}/setup", **described(PadSetup, PadSheet, token="required"))
async def change_pad(request: Request, pad_id: str) -> Response:
    """Replace the names and the rules."""
    setup: PadSetup = await body_of(request, PadSetup)
    *_, key = await _visit_pad(request, pad_id)
    return _sheet(*await registry_of(request).pads.change_setup(pad_id, key, setup))


@router.get("/{pad_id}/csv", **described(None, "text/csv", token="optional"))
async def export_pad(request: Request, pad_id: str) -> Response:
    """The pad for a spreadsheet."""
    _, saved, _ = await _visit_pad(request, pad_id)
    return download(saved.pad.to_csv(language_of(request)), "bismarck.csv", "text/csv")
