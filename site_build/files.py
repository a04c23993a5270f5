"""Every file of the site, by its path."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256

from kortbord.core.encoding import encode
from kortbord.games import GAMES
from kortbord.i18n import ENGLISH, Language, languages
from kortbord.pages import catalogue
from kortbord.pages.catalogue import Page
from kortbord.pages.game_pages import game_pages
from kortbord.pages.rendering import render_page
from kortbord.pages.static_files import edition, static_files, stripped
from site_build.engine import PACKAGE, Files

SERVICE_WORKER = "service-worker.js"
_WORKERS = PACKAGE / "offline" / "workers"
_PIECE_BYTES = 1_500_000
_ONLY_FOR_A_SERVER = ("js/room/", "js/player/", "css/pages/room.css")


def site_files(parts: Files, licences: bytes) -> dict[str, bytes]:
    """Only a page's path stays when its content changes, so that versions cannot mix."""
    pieces = {name: _pieces_of(name, content) for name, content in parts.items()}
    listed = {name: [(path, len(it)) for path, it in some.items()] for name, some in pieces.items()}
    scripts = {it.name: stripped(it.read_bytes()) for it in sorted(_WORKERS.glob("*.js"))}
    service_worker = scripts.pop(SERVICE_WORKER)
    # Pages share a worker by its address, so that must change with the Python too.
    workers = f"workers/{_short_hash(*scripts.values(), encode(listed))}"
    engine = {"worker": f"{workers}/engine.js", "parts": listed}
    files = {path: content for some in pieces.values() for path, content in some.items()}
    files |= {f"{workers}/{name}": content for name, content in scripts.items()}
    files |= {
        f"static/{edition()}/{name}": content
        for name, content in static_files().items()
        if not name.startswith(_ONLY_FOR_A_SERVER)
    }
    for language in languages().values():
        files |= _pages_in(language, engine)
    files["licences.txt"] = licences
    return files | {SERVICE_WORKER: service_worker + _call_of_keep(files)}


@cache
def _pieces_of(name: str, content: bytes) -> Files:
    """In pieces, so that a download which is cut off, or a change of page, loses little."""
    starts = range(0, len(content), _PIECE_BYTES)
    pieces = (gzip.compress(content[it : it + _PIECE_BYTES], mtime=0) for it in starts)
    # Not ".gz", which some hosts unpack or label, and browsers then unpack.
    return {f"engine/{name}-{number}-{_short_hash(it)}.bin": it for number, it in enumerate(pieces)}


def _pages_in(language: Language, engine: Mapping[str, object]) -> dict[str, bytes]:
    pages = {
        "": catalogue.HOME,
        "t/": catalogue.table_page(*game_pages()),
        "review/": catalogue.REVIEW,
        "score/": catalogue.PAD,
        "daily/": catalogue.DAILY,
        "puzzles/": catalogue.PUZZLES,
        "ladder/": catalogue.LADDER,
        "games/": catalogue.OWN_GAMES,
        "privacy/": Page("site_privacy.html", ("js/common/main.js",)),
    }
    for game in game_pages():
        pages[f"rules/{game}/"] = catalogue.rules_page(GAMES[game], language)
        pages[f"learn/{game}/"] = catalogue.lesson_page(game, language)
    folder = "" if language is ENGLISH else f"{language.code}/"
    files = {f"{folder}manifest.webmanifest": encode(catalogue.manifest(_way_up(folder)))}
    for path, page in pages.items():
        site = {"top": _way_up(folder + path), "path": path, **engine}
        html = render_page(page, language, _way_up(path), {"hasCookie": False}, site)
        files[f"{folder}{path}index.html"] = html.encode()
    return files


def _call_of_keep(files: Files) -> bytes:
    listed = [
        (
            path.removesuffix("index.html"),
            b64encode(sha256(content).digest()).decode(),
            len(content),
        )
        for path, content in files.items()
    ]
    return f"keep({json.dumps(listed, separators=(',', ':'))});\n".encode()


def _way_up(folder: str) -> str:
    return "../" * folder.count("/") or "./"


def _short_hash(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]
