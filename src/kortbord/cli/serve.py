"""``kortbord serve``: the card table in the browser."""

import gc
import os
import sys
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from typer import Option

from kortbord.cli.browser import has_screen, open_browser
from kortbord.cli.files import DataFolder, database_in, make_data_folder
from kortbord.core.errors import KortbordError
from kortbord.core.words import printable

if TYPE_CHECKING:
    from kortbord.cli.running import Running

_EVERYWHERE = ("0.0.0.0", "::")
_LOOPBACK = "127.0.0.1"
_GC_THRESHOLDS = (30_000, 1, 2)
"""The first is above what the moves under way hold, so that only lasting growth starts a
collection. A full one, which alone frees a table that has left memory, comes every few minutes on
a busy server."""


def serve(
    port: Annotated[
        int | None,
        Option(envvar="KORTBORD_PORT", min=0, max=65535, help="[default: first free from 8000]"),
    ] = None,
    lan: Annotated[
        bool, Option("--lan", envvar="KORTBORD_LAN", help="Let phones on this network in.")
    ] = False,
    host: Annotated[
        str | None, Option(envvar="KORTBORD_HOST", help="Listen on this address alone.")
    ] = None,
    data: DataFolder = None,
    database: Annotated[
        str | None, Option(envvar="KORTBORD_DATABASE", help="A database URL, in place of --data.")
    ] = None,
    redis: Annotated[
        str | None, Option(envvar="KORTBORD_REDIS", help="A Redis URL, to be one of many nodes.")
    ] = None,
    public_url: Annotated[
        str | None, Option(envvar="KORTBORD_PUBLIC_URL", help="The address for invitations.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(envvar="KORTBORD_TRUSTED_PROXY", help="Believe this proxy's X-Forwarded-For."),
    ] = None,
    site: Annotated[
        Path | None,
        Option(envvar="KORTBORD_SITE", help='What "make site" has built, for phones to keep.'),
    ] = None,
    json_logs: Annotated[
        bool, Option("--json-logs", envvar="KORTBORD_JSON_LOGS", help="Log JSON lines.")
    ] = False,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="KORTBORD_NO_BROWSER", help="Open no browser.")
    ] = False,
) -> None:
    """Play in the browser, against bots or with friends.

    \b
    Examples:
      kortbord serve          on this computer
      kortbord serve --lan    with phones on the same Wi-Fi
    """
    from kortbord.cli.running import Running, leave_note, lock_or_find
    from kortbord.server.app import create_app
    from kortbord.server.http.wifi_routes import offer_wifi
    from kortbord.server.log_format import start_logging
    from kortbord.server.runner import Server, listen, make_room_for
    from kortbord.server.settings import Settings, limits_from
    from kortbord.server.storage.database import open_database, sqlite_file
    from kortbord.server.storage.locks import postgresql_lock

    start_logging(json_logs)
    is_plain = not (lan or host or public_url or trusted_proxy or redis)
    has_button = is_plain and not no_browser and has_screen()
    host = host or (_EVERYWHERE[0] if lan else _LOOPBACK)
    settings = Settings(
        limits_from(os.environ),
        public_url,
        trusted_proxies=tuple(trusted_proxy or ()),
        redis_url=redis,
        site=site,
        warms_up=True,
    )
    location = database or database_in(data)
    if isinstance(location, Path):
        make_data_folder(location.parent)
    file = sqlite_file(location)
    with ExitStack() as held:
        if file and (first := lock_or_find(file, bool(redis), held)):
            _refer_to(first, no_browser)
            _check_it_will_do(first, host, port, public_url)
            return
        listener = held.enter_context(listen(host, port))
        here = Running(os.getpid(), host, listener.getsockname()[1], public_url)
        settings = replace(settings, lan_url=next(iter(_shared_urls(here)), None))
        make_room_for(settings.limits.max_sockets)
        _give_numba_a_cache(file.parent if file else os.environ.get("STATE_DIRECTORY"))
        engine = open_database(location, holds_lock=not redis)
        held.callback(engine.dispose)
        if engine.dialect.name == "postgresql":
            held.enter_context(postgresql_lock(engine, is_shared=bool(redis)))
        app = create_app(engine, settings)

        def on_ready() -> None:
            if file:
                leave_note(file, here)
            print(f"Kortbord is at {_own_url(here)}")
            if has_button:
                print('To let phones in, press "Open to the Wi-Fi" at a table, or use --lan.')
            else:
                _tell_how_to_join(here)
            # A database URL may hold a password.
            place = f", in {location}" if isinstance(location, Path) else ""
            print(f"Games are saved as they are played{place}")
            print("Press Ctrl-C to stop.", flush=True)
            if not no_browser:
                Thread(target=open_browser, args=[_own_url(here) + secret], daemon=True).start()

        server = Server(app, settings, on_ready)
        on_change = partial(_tell_of_wifi, here, file)
        secret = offer_wifi(app, server, here.port, on_change) if has_button else ""

        # A collection stops every table. Frozen, the loaded code is left out of it.
        gc.freeze()
        gc.set_threshold(*_GC_THRESHOLDS)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _tell_of_wifi(here: "Running", database: Path | None, urls: tuple[str, ...]) -> None:
    from msgspec import structs

    from kortbord.cli.running import leave_note

    now = structs.replace(here, wifi_urls=urls)
    if database:
        leave_note(database, now)
    # The change has been made, so output that nobody reads any more must not fail the request.
    with suppress(OSError):
        if urls:
            print("Opened to the Wi-Fi, until it is closed in the browser or Kortbord stops.")
            _tell_how_to_join(now)
        else:
            print("Closed to the Wi-Fi. Only this computer can reach Kortbord now.")
        sys.stdout.flush()


def _refer_to(first: "Running", no_browser: bool) -> None:
    print(f"Kortbord is already running on these saved games, at {_own_url(first)}", flush=True)
    if first.public_url or first.wifi_urls or first.host != _LOOPBACK:
        _tell_how_to_join(first)
    if not no_browser:
        open_browser(_own_url(first))


def _check_it_will_do(
    first: "Running", host: str, port: int | None, public_url: str | None
) -> None:
    """Raise `KortbordError` if the running server cannot be reached in the way that was asked."""
    is_opened = host == _EVERYWHERE[0] and first.wifi_urls
    if first.host not in (host, *_EVERYWHERE) and host != _LOOPBACK and not is_opened:
        option = "--lan" if host == _EVERYWHERE[0] else f"--host {host}"
    elif port and port != first.port:
        option = f"--port {port}"
    elif public_url and public_url != first.public_url:
        option = f"--public-url {public_url}"
    else:
        return
    raise KortbordError(
        "running_otherwise",
        "It runs without {option}. Stop it first (Ctrl-C in its window, or end process {process}),"
        " or give this one another --data.",
        option=printable(option),
        process=str(first.process),
    )


def _give_numba_a_cache(own_folder: Path | str | None) -> None:
    """A service's user may have no home, and the experts would then be compiled at every start."""
    if own_folder and not os.access(os.path.expanduser("~"), os.W_OK):  # noqa: PTH111
        os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(own_folder, "cache")))


def _own_url(server: "Running") -> str:
    return _url(_LOOPBACK if server.host in _EVERYWHERE else server.host, server.port)


def _shared_urls(server: "Running") -> list[str]:
    from kortbord.server.http.invitations import is_loopback, lan_addresses

    if server.wifi_urls:
        return list(server.wifi_urls)
    if server.host in _EVERYWHERE:
        return [_url(address, server.port) for address in lan_addresses()]
    return [] if is_loopback(server.host) else [_url(server.host, server.port)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _tell_how_to_join(server: "Running") -> None:
    from kortbord.cli.qr_code import print_qr_code

    if server.public_url:
        print(f"Invitations lead to {server.public_url}")
    elif shared_urls := _shared_urls(server):
        first, *others = shared_urls
        print(f"Phones on the same network can open {first}")
        print_qr_code(first)
        if others:
            print(f"If that does not open, try {' or '.join(others)}")
    elif server.host in _EVERYWHERE:
        print("This computer is on no network, so no phone can reach it.")
    else:
        print("To let phones on the same Wi-Fi in, start it with --lan.")
