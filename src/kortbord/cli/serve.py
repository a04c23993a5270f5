"""``kortbord serve``: the card table in the browser."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Option

from kortbord.cli.files import DataFolder, database_in
from kortbord.core.errors import KortbordError
from kortbord.core.words import printable

_EVERYWHERE = ("0.0.0.0", "::")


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
    from kortbord.cli.allocator import restart_with_malloc

    restart_with_malloc()

    from kortbord.storage import open_database
    from kortbord.web import Settings, create_app
    from kortbord.web.collector import Collector
    from kortbord.web.invitations import is_loopback, lan_addresses
    from kortbord.web.logs import start_logging
    from kortbord.web.server import Server, listen, make_room_for
    from kortbord.web.settings import limits_from

    start_logging(json_logs)
    host = host or (_EVERYWHERE[0] if lan else "127.0.0.1")
    is_open = host in _EVERYWHERE
    with listen(host, port) as listener:
        port = listener.getsockname()[1]
        shared = lan_addresses() if is_open else [] if is_loopback(host) else [host]
        shared_urls = [_url(address, port) for address in shared]
        own_url = _url("127.0.0.1" if is_open else host, port)
        settings = Settings(
            limits_from(os.environ),
            public_url,
            lan_url=next(iter(shared_urls), None),
            trusted_proxies=tuple(trusted_proxy or ()),
            redis_url=redis,
            warms_up=True,
        )
        make_room_for(settings.limits.max_sockets)
        location = database or _with_its_folder(database_in(data))
        app = create_app(open_database(location), settings)

        def on_ready() -> None:
            print(f"Kortbord is at {own_url}")
            _tell_how_to_join(public_url, shared_urls, is_open)
            # A database URL may hold a password.
            place = f", in {location}" if isinstance(location, Path) else ""
            print(f"Games are saved as they are played{place}")
            print("Press Ctrl-C to stop.", flush=True)
            if not no_browser:
                _open_browser(own_url)

        collector = Collector(lambda: len(app.state.door.hall.tables))
        with suppress(KeyboardInterrupt):
            Server(app, settings, on_ready, collector).run([listener])


def _url(host: str, port: int | None) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _with_its_folder(file: Path) -> Path:
    try:
        # For the owner alone, since the database holds everybody's cards.
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise KortbordError(
            "bad_data_folder",
            "The folder {path} cannot be used: {cause}.",
            path=printable(str(file.parent)),
            cause=error.strerror,
        ) from None
    return file


def _tell_how_to_join(public_url: str | None, shared_urls: list[str], is_open: bool) -> None:
    import segno

    if public_url:
        print(f"Invitations lead to {public_url}")
    elif shared_urls:
        first, *others = shared_urls
        print(f"Phones on the same network can open {first}")
        can_draw_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(first).terminal(sys.stdout, border=2, compact=can_draw_blocks)
        if others:
            print(f"If that does not open, try {' or '.join(others)}")
    elif is_open:
        print("This computer is on no network, so no phone can reach it.")
    else:
        print("To let phones on the same Wi-Fi in, start it with --lan.")


def _open_browser(url: str) -> None:
    import webbrowser

    # Without a screen, `webbrowser` would start a text browser on top of the server's output.
    has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if has_screen:
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
