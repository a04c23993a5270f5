"""Opening a page in the user's browser."""

import os
import subprocess
import sys
from contextlib import suppress

_OPEN = "import webbrowser; webbrowser.open(input())"


def has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def open_browser(url: str) -> None:
    """Open an address that may hold a secret, if there is a screen."""
    if has_screen():
        # In a silenced process, since launchers such as xdg-open print the address when they fail.
        with suppress(OSError):
            subprocess.run(
                [sys.executable, "-I", "-c", _OPEN],
                input=url.encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                check=False,
            )
