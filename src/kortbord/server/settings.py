"""What a server is told about its place in the world."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_network
from pathlib import Path
from typing import Any, get_args, get_type_hints
from urllib.parse import urlsplit

import msgspec

from kortbord.core.errors import KortbordError
from kortbord.core.words import quote
from kortbord.server.limits import Limits

_LONGEST_ADDRESS = 200


class BadSetting(KortbordError):
    """A setting with which the server cannot start."""


@dataclass(frozen=True)
class Settings:
    """The defaults suit a server that only its own machine can reach."""

    limits: Limits = field(default_factory=Limits)
    public_url: str | None = None
    """The home page's address for everybody, which invitations then use."""
    lan_url: str | None = None
    """The home page's address on the local network, while the server listens there."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses and networks whose ``X-Forwarded-For`` is believed."""
    redis_url: str | None = field(default=None, repr=False)
    """Where the nodes that share a database tell each other the news."""
    site: Path | None = None
    """The folder that ``make site`` has built, which is then served under ``offline/``."""
    warms_up: bool = False
    """Whether the experts' code is compiled at the start, and not when it is first needed."""

    def __post_init__(self) -> None:
        if self.public_url is not None and not is_web_address(self.public_url):
            raise _bad("--public-url", self.public_url, "an address like https://example.org/cards")
        if self.site is not None and not (self.site / "service-worker.js").is_file():
            raise _bad("--site", str(self.site), 'the folder that "make site" has built')
        for proxy in self.trusted_proxies:
            try:
                ip_network(proxy)
            except ValueError:
                raise _bad("--trusted-proxy", proxy, "an IP address or network") from None


def is_web_address(url: str) -> bool:
    """Whether text is the plain address of a page."""
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    is_plain = len(url) <= _LONGEST_ADDRESS and url.isprintable() and not set(url) & set(" ?#@")
    return parts.scheme in ("http", "https") and has_host and is_plain


def limits_from(environment: Mapping[str, str]) -> Limits:
    """The limits, with those that the environment sets. Raises `BadSetting`."""
    chosen: dict[str, Any] = {}
    for name in Limits.__struct_fields__:
        variable = f"KORTBORD_{name.upper()}"
        if text := environment.get(variable, "").strip():
            try:
                chosen[name] = getattr(msgspec.convert({name: text}, Limits, strict=False), name)
            except msgspec.ValidationError:
                raise _bad(variable, text, _range_of(name)) from None
    return Limits(**chosen)


def _range_of(limit: str) -> str:
    kind, bounds = get_args(get_type_hints(Limits, include_extras=True)[limit])
    return f"a {'whole ' if kind is int else ''}number from {bounds.ge} to {bounds.le:,}"


def _bad(setting: str, value: str, wanted: str) -> BadSetting:
    return BadSetting(
        "bad_setting",
        "{setting} cannot be {value}. It must be {wanted}.",
        setting=setting,
        value=quote(value),
        wanted=wanted,
    )
