"""Everything that the site has stored, as one file. Reading one in only ever adds."""

import json
from collections.abc import Sequence
from datetime import date
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from kortbord.core.encoding import encode
from kortbord.core.errors import KortbordError
from kortbord.core.words import printable
from kortbord.offline import pads
from kortbord.offline.device import Device, Store
from kortbord.offline.log import Log
from kortbord.offline.messages import Response, reply
from kortbord.protocol.errors import BadRequest
from kortbord.table.keys import CODE_LENGTH, CODE_LETTERS

FORMAT = "kortbord-site"
VERSION = 1

_CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}"
_ID = "[0-9a-f]{32}"
_LogName = Annotated[str, Meta(pattern=rf"\A(table/{_CODE}|(pad|review)/{_ID})\Z")]
_Time = Annotated[float, Meta(ge=0, le=1e15)]

BrowserData = dict[str, dict[str, Any]]
"""What the pages keep in ``localStorage``, by name."""


class _Backup(Struct):
    format: str
    version: int
    logs: dict[_LogName, Annotated[list[str], Meta(min_length=1)]]
    browser: BrowserData


class _Place(Struct):
    tokens: list[str]
    game: str
    at: _Time


class _PadKey(Struct):
    token: str
    names: list[str]
    at: _Time


class _Result(Struct):
    game: str
    at: _Time
    against: str
    won: float
    habits: dict[str, float]


class _ReliedOn(Struct):
    """The parts of the browser's data that a page would fail on, if they had another shape."""

    places: dict[str, _Place] = {}
    pads: dict[str, _PadKey] = {}
    results: dict[str, _Result] = {}
    choices: dict[str, dict[str, Any]] = {}
    prefs: dict[str, str | bool] = {}


async def export(store: Store, browser: BrowserData) -> Response:
    """The file."""
    logs = {name: list(await store.read(name)) for name in await store.names()}
    content = encode(_Backup(FORMAT, VERSION, logs, browser))
    return Response(content, file_name=f"kortbord-{date.today()}.json")


async def bring_in(device: Device, content: bytes) -> Response:
    """Store what a file has and this device lacks. Doing it again changes nothing.

    The answer has the file's browser data, for the page to add, and how many logs have grown.
    """
    backup, grown = _read(content), 0
    for name, rows in backup.logs.items():
        stored_as, has_grown = await _merge(device, name, rows)
        grown += has_grown
        old, new = name.partition("/")[2], stored_as.partition("/")[2]
        for by_id in backup.browser.values():
            if old in by_id:
                by_id[new] = by_id.pop(old)
    return reply({"browser": backup.browser, "added": grown})


def _read(content: bytes) -> _Backup:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
        if FORMAT.encode() in content[:100]:
            raise BadRequest("cut_backup", "The file is cut short or damaged.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadRequest("not_backup", "This is not a file from “Save everything to a file”.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise BadRequest("newer_backup", "The file is from a newer Kortbord. Update this one.")
    try:
        # By way of JSON, which refuses text that could not be stored.
        backup = msgspec.json.decode(json.dumps(data), type=_Backup)
        msgspec.convert(backup.browser, _ReliedOn)
    except msgspec.DecodeError as error:
        cause = printable(str(error)[:200])
        raise BadRequest("bad_backup", "The file is damaged: {cause}.", cause=cause) from None
    return backup


async def _merge(device: Device, name: str, rows: Sequence[str]) -> tuple[str, bool]:
    """A game that has gone on differently here and in the file is kept twice.

    Gives the name that the rows are under, and whether any were new.
    """
    while True:
        own = list(await device.store.read(name))
        if own[: len(rows)] == rows or (own and name.startswith("review/")):
            return name, False
        if not own or (own == rows[: len(own)] and _is_sound(device, name, rows)):
            if await device.store.append(name, len(own), rows[len(own) :]):
                return name, True
        else:
            name = _name_of_copy(name, rows, own)


def _is_sound(device: Device, name: str, rows: Sequence[str]) -> bool:
    """A damaged file must not make a good log unreadable."""
    kind, _, code = name.partition("/")
    try:
        if kind == "table":
            Log.of_rows(code, device, rows)
        else:
            pads.read_row(rows[-1])
    except (KortbordError, msgspec.DecodeError):
        return False
    return True


def _name_of_copy(name: str, rows: Sequence[str], own: Sequence[str]) -> str:
    """It follows from where the two part, so that a later file of the same game finds the copy."""
    parting = next((row for row, mine in zip(rows, own, strict=False) if row != mine), rows[-1])
    digest = sha256(f"{name}{parting}".encode())
    if name.startswith("pad/"):
        return f"pad/{digest.hexdigest()[:32]}"
    letters = (CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest.digest()[:CODE_LENGTH])
    return f"table/{''.join(letters)}"
