"""The requests and replies of a player, who is known by a cookie."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from kortbord.protocol.replies import Status
from kortbord.protocol.requests import HouseRules, Number, Pace

Word = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]+$", max_length=32)]
Date = Annotated[int, Meta(ge=0, le=2**40, description="Seconds since 1970.")]


class NewPlayer(Struct, frozen=True):
    """Make a player. Any that the cookie knows already stay on the device."""

    name: str


class PlayerMade(Struct, frozen=True):
    """The id is no secret. The key is in the cookie."""

    id: str


class Choices(Struct, frozen=True, omit_defaults=True):
    """What a player last chose for one game."""

    players: Number | None = None
    preset: Word | None = None
    rules: HouseRules | None = None
    level: Word | None = None
    pace: Pace | None = None


class ChangePlayer(Struct, frozen=True):
    """Replace the name, or the choices for some games."""

    name: str | None = None
    choices: dict[str, Choices] = {}


class Named(Struct, frozen=True):
    """A player or a member."""

    id: str
    name: str


class RoomLink(Struct, frozen=True):
    """A room that the player is a member of."""

    code: str
    name: str


class OwnTable(Struct, frozen=True):
    """A table at which the player has a place."""

    code: str
    game: str
    status: Status
    your_turn: bool
    others: tuple[str, ...]
    """The names of the other people, or else of the bots."""
    at: Date
    is_hidden: bool


class Me(Struct, frozen=True):
    """A player. Tables that wait for them come first."""

    id: str
    name: str
    rooms: list[RoomLink]
    tables: list[OwnTable]
    choices: dict[str, Choices]
    on_this_device: list[Named]
    """The other players that the device can switch to."""


class Choose(Struct, frozen=True):
    """Name one of the device's players, or one of the player's devices."""

    id: Word


class HideTable(Struct, frozen=True):
    """Hide a table on the home page, or show it again."""

    code: Word
    is_hidden: bool


class Device(Struct, frozen=True):
    """A browser or an app that has one of the player's keys."""

    id: str
    label: str
    added_at: Date
    seen_at: Date
    is_this: bool


class Devices(Struct, frozen=True):
    """All the ways in to a player."""

    devices: list[Device]
    has_recovery_code: bool


class Secret(Struct, frozen=True):
    """A code that is shown only now, with a link and a QR code if other devices could use them."""

    code: str
    expires_in: int | None
    url: str | None = None
    qr: tuple[str, ...] = ()


class UseCode(Struct, frozen=True):
    """Add this device to a player, by a pairing code or the recovery code."""

    code: Annotated[str, Meta(max_length=200)]


class OwnResult(Struct, frozen=True):
    """How one game went for the player."""

    code: Word
    game: Word
    at: Date
    against: Word
    """The strongest bot's level, or ``people``."""
    won: Annotated[float, Meta(ge=0, le=1)]
    """1, 0, or a share of a win."""
    habits: Annotated[dict[Word, int], Meta(max_length=20)] = {}
    opponents: Annotated[tuple[Word, ...], Meta(max_length=9)] = ()
    """In a game alone with bots, each one's character or else its level."""


class OwnPad(Struct, frozen=True):
    """A score pad that the player can write on."""

    id: str
    names: tuple[str, ...]
    at: Date


class HeldToken(Struct, frozen=True):
    """A table's code or a pad's id, with a token for it."""

    code: Word
    token: Annotated[str, Meta(max_length=100)]
    at: Date = 0
    is_hidden: bool = False


class CarryOver(Struct, frozen=True):
    """What a browser has kept by itself. Anything that the player has already is left as it is."""

    tables: Annotated[list[HeldToken], Meta(max_length=100)] = []
    pads: Annotated[list[HeldToken], Meta(max_length=100)] = []
    results: Annotated[list[OwnResult], Meta(max_length=2000)] = []
    choices: dict[str, Choices] = {}


class Export(Struct, frozen=True):
    """All that the server has on a player."""

    id: str
    name: str
    choices: dict[str, Choices]
    devices: list[Device]
    tables: list[dict[str, Any]]
    results: list[OwnResult]
    pads: list[dict[str, Any]]
    rooms: list[dict[str, Any]]
    progress: list[dict[str, Any]]
    """Puzzles and daily deals."""
