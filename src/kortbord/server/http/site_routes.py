"""For when the server is out of reach: its service worker, and the static site if it has that."""

import json
import re
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, RedirectResponse

from kortbord.pages.rendering import render_unreachable
from kortbord.pages.static_files import MEDIA_TYPES, static_files
from kortbord.server.http.messages import language_of

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_MEDIA_TYPES = {
    **MEDIA_TYPES,
    ".html": "text/html",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".bin": "application/octet-stream",
}
# Wider than the server's own policy, for Pyodide. Each page narrows it again for itself.
_HEADERS = {
    "Content-Security-Policy": "default-src 'self' blob:; script-src 'self' blob: 'unsafe-eval';"
    " frame-ancestors 'none'",
    "Cache-Control": "no-cache",
}
_FOR_EVER = {**_HEADERS, "Cache-Control": "public, max-age=31536000, immutable"}


@router.api_route("/service-worker.js", methods=_READ)
async def service_worker(request: Request) -> Response:
    """It holds the page that it shows, so that it needs no cache."""
    page = json.dumps(render_unreachable(language_of(request)))
    script = static_files()["js/service-worker.js"] + f"showWhenUnreachable({page});\n".encode()
    return Response(script, headers={"Cache-Control": "no-cache"}, media_type="text/javascript")


@router.api_route("/offline", methods=_READ)
@router.api_route("/offline/{path:path}", methods=_READ)
def site_file(request: Request, path: str = "") -> Response:
    """A file of the static site, or a folder's page."""
    site: Path | None = request.app.state.settings.site
    parts = path.removesuffix("/").split("/") if path else []
    if site is None or not all(_is_plain(part) for part in parts):
        raise HTTPException(404)
    file = site.joinpath(*parts)
    if file.is_dir():
        if not request.url.path.endswith("/"):
            # Relative, so that any sub-path is kept.
            query = request.url.query and f"?{request.url.query}"
            return RedirectResponse(f"{parts[-1] if parts else 'offline'}/{query}")
        file /= "index.html"
    if file.suffix not in _MEDIA_TYPES or not file.is_file():
        raise HTTPException(404)
    headers = _FOR_EVER if path.startswith(("static/", "workers/", "engine/")) else _HEADERS
    return FileResponse(file, headers=headers, media_type=_MEDIA_TYPES[file.suffix])


def _is_plain(name: str) -> bool:
    """Whether a part of a path can only lead further into a folder."""
    return re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,60}", name) is not None
