"""Links that work on somebody else's device."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno

from kortbord.core.encoding import encode
from kortbord.core.words import quote
from kortbord.protocol.errors import BadRequest
from kortbord.protocol.replies import Invitation
from kortbord.server.live.workload import Sender, Workload
from kortbord.server.settings import Settings, is_web_address

# Containers, virtual machines and VPNs have private addresses that no phone can reach.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "lxc", "lxd", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg", "zt"),
)
_WORK_PER_BYTE = 10
"""A byte of a QR code takes about as long as so many past moves."""


def link_to(path: str, home: str, settings: Settings) -> str | None:
    """A page's link, if it can have one, for somebody who sees the home page at `home`."""
    if not is_web_address(home):
        raise BadRequest("bad_address", "{address} is not a web address.", address=quote(home))
    for base in (settings.public_url, home, settings.lan_url):
        if base and not is_loopback(urlsplit(base).hostname or ""):
            return f"{base.rstrip('/')}/{path}"
    return None


async def invitation(url: str | None, workload: Workload, sender: Sender) -> bytes:
    """The invitation with a link, as JSON. Raises `TooMany`."""

    async def draw() -> bytes:
        return encode(Invitation(url, await qr_code(url, workload, sender)))

    return await workload.cached(("invitation", url), draw)


async def qr_code(url: str | None, workload: Workload, sender: Sender) -> tuple[str, ...]:
    """The rows of a link's QR code, if there is a link. Raises `TooMany`."""
    if url is None:
        return ()
    workload.charge(sender, len(url.encode()) * _WORK_PER_BYTE)
    return await workload.in_thread(lambda: _qr_code(url))


def _qr_code(url: str) -> tuple[str, ...]:
    rows = segno.make_qr(url, error="m").matrix
    return tuple("".join(map(str, row)) for row in rows)


def is_loopback(host: str) -> bool:
    """Whether a name or address means "this machine" to whoever uses it."""
    with suppress(ValueError):
        address = ip_address(host)
        address = getattr(address, "ipv4_mapped", None) or address
        return address.is_loopback or address.is_unspecified
    return host.rstrip(".").rpartition(".")[2] == "localhost"


def lan_addresses() -> list[str]:
    """This machine's addresses, from its interfaces, the likeliest for home Wi-Fi first."""
    return [text for _, text in _ranked_addresses()]


def home_network_addresses() -> list[str]:
    """The same, less those of virtual interfaces and those that the internet can reach."""
    return [
        text
        for (is_virtual, *_), text in _ranked_addresses()
        if not (is_virtual or IPv4Address(text).is_global)
    ]


def _ranked_addresses() -> list[tuple[tuple[bool, ...], str]]:
    ranked: list[tuple[tuple[bool, ...], str]] = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = IPv4Address(text)
            if not (address.is_loopback or address.is_link_local):
                doubts = (is_virtual, not address.is_private, not text.startswith("192.168."))
                ranked.append((doubts, text))
    return sorted(ranked)
