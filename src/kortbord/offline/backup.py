"""Reading in the file that ``site/backup.js`` saves everything to. It only ever adds."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from kortbord.coach import jobs
from kortbord.core.errors import KortbordError
from kortbord.core.text import decode
from kortbord.core.words import printable
from kortbord.offline import pads, progress
from kortbord.offline.device import Device, Store
from kortbord.offline.log import Log
from kortbord.offline.messages import Response, reply
from kortbord.protocol.errors import BadRequest
from kortbord.puzzles.progress import read_mark
from kortbord.table.keys import CODE_LENGTH, CODE_LETTERS

FORMAT = "kortbord-site"
VERSION = 1

_CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}"
_ID = "[0-9a-f]{32}"
_LogName = Annotated[str, Meta(pattern=rf"\A(table/{_CODE}|(pad|review)/{_ID}|{progress.LOG})\Z")]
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
    opponents: list[str] = []


class _ReliedOn(Struct):
    """The parts of the browser's data that a page would fail on, if they had another shape."""

    places: dict[str, _Place] = {}
    pads: dict[str, _PadKey] = {}
    results: dict[str, _Result] = {}
    choices: dict[str, dict[str, Any]] = {}
    prefs: dict[str, str | bool] = {}


async def bring_in(device: Device, content: bytes) -> Response:
    """Store what a file has and this device lacks. Doing it again changes nothing.

    The answer has the file's browser data, for the page to add, and how many logs were
    ``added`` to or left out as ``damaged``.
    """
    backup, counts = _read(content), {"added": 0, "damaged": 0}
    try:
        marks = list(map(read_mark, backup.logs.pop(progress.LOG, ())))
    except msgspec.DecodeError:
        marks, counts["damaged"] = [], 1
    await progress.add_marks(device.store, marks)
    for name, rows in backup.logs.items():
        place, known = await _place_for(device.store, name, rows)
        is_damaged = known < len(rows) and not _is_sound(device, name, rows)
        if known < len(rows) and not is_damaged:
            counts["added"] += await device.store.append(place, known, rows[known:])
        counts["damaged"] += is_damaged
        old, new = name.partition("/")[2], place.partition("/")[2]
        for by_id in backup.browser.values():
            if (value := by_id.pop(old, None)) and not is_damaged:
                by_id[new] = value
    return reply({"browser": backup.browser, **counts})


def is_backup(content: bytes) -> bool:
    """Whether a file at least begins as one."""
    return FORMAT.encode() in content[:100]


def _read(content: bytes) -> _Backup:
    try:
        data = json.loads(decode(content, json.detect_encoding(content)))
    except (ValueError, RecursionError):
        data = None
        if is_backup(content):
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


async def _place_for(store: Store, name: str, rows: Sequence[str]) -> tuple[str, int]:
    """The log that the rows belong in, and how many it has.

    A game that has gone on differently here and in the file is kept twice.
    """
    own = await store.read(name)
    parting = next((row for row, mine in zip(rows, own, strict=False) if row != mine), None)
    if parting is None:
        return name, len(own)
    # The copy's name follows from where the two part, so that a later file finds it again.
    digest, kind = sha256(f"{name}{parting}".encode()), name.partition("/")[0]
    letters = (CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest.digest()[:CODE_LENGTH])
    copy = "".join(letters) if kind == "table" else digest.hexdigest()[:32]
    return await _place_for(store, f"{kind}/{copy}", rows)


def _is_sound(device: Device, name: str, rows: Sequence[str]) -> bool:
    kind, _, key = name.partition("/")
    try:
        if kind == "table":
            Log.of_rows(key, device, rows)
        elif kind == "pad":
            pads.read_row(rows[-1])
    except (KortbordError, msgspec.DecodeError):
        return False
    return kind != "review" or jobs.id_of(rows[0].encode()) == key
