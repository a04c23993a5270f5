"""The web front end: pages, the HTTP API and the WebSocket."""

from kortbord.web.app import create_app
from kortbord.web.settings import Settings

__all__ = ["Settings", "create_app"]
