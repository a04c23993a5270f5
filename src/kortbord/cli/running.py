"""Finding the server that already runs on a SQLite file, by a note that it keeps beside it."""

from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec

from kortbord.core.errors import KortbordError
from kortbord.core.writing import write_json
from kortbord.server.storage.locks import InUse, file_lock, note_of

_TRIES = 150
_TRY_SECONDS = 0.2


class Running(msgspec.Struct, frozen=True):
    """A server that answers, and the options that say who can reach it."""

    process: int
    host: str
    port: int
    public_url: str | None
    wifi_urls: tuple[str, ...] = ()
    """Where the network finds it, while the button has opened it to the Wi-Fi."""


def lock_or_find(database: Path, is_shared: bool, held: ExitStack) -> Running | None:
    """Take the database's lock until `held` closes, or else give the server that has it.

    A holder without a note is starting, or restoring a backup. Raises `InUse` if that never ends.
    """
    tries = 0
    while True:
        try:
            held.enter_context(file_lock(database, is_shared, _TRY_SECONDS))
        except InUse:
            with suppress(OSError, msgspec.DecodeError):
                return msgspec.json.decode(note_of(database).read_bytes(), type=Running)
            tries += 1
            if tries == _TRIES:
                raise
        else:
            held.callback(note_of(database).unlink, missing_ok=True)
            return None


def leave_note(database: Path, server: Running) -> None:
    """Tell later servers where this one is. A full disk must not stop it, so this may fail."""
    with suppress(KortbordError):
        write_json(note_of(database), msgspec.to_builtins(server))
