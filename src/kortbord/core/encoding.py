"""JSON for views and events, with cards in their notation."""

from collections.abc import Mapping
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from kortbord.core.cards import NOTATION, Card
from kortbord.core.history import History

T = TypeVar("T")


def _write_custom(value: object) -> object:
    if type(value) is Card:
        return NOTATION[value.index]
    if isinstance(value, History):
        return list(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise NotImplementedError(type(value))


def _read_custom(kind: Any, data: Any) -> object:
    if kind is Card:
        return Card(data)
    if get_origin(kind) is History:
        (item,) = get_args(kind)
        return History(from_plain(data, list[item]))  # type: ignore[valid-type]
    return data


encode = msgspec.json.Encoder(enc_hook=_write_custom).encode
"""A value as compact JSON in UTF-8."""


def to_plain(value: object) -> Any:
    """A value as the dicts, lists, text and numbers that reading its JSON would give."""
    return msgspec.json.decode(encode(value))


def from_plain(data: object, kind: type[T]) -> T:
    """Undo `to_plain`. Raises ``msgspec.ValidationError``."""
    return msgspec.convert(data, kind, dec_hook=_read_custom)
