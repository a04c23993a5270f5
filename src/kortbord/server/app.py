"""Putting the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from kortbord import __version__
from kortbord.core.error_log import log
from kortbord.core.errors import KortbordError, needs_extra
from kortbord.core.shuffling import Shuffler
from kortbord.protocol.errors import BadRequest, WrongMethod, no_such_page
from kortbord.server.clock import Clock
from kortbord.server.community import Community
from kortbord.server.http import (
    coach_routes,
    monitoring_routes,
    pad_routes,
    page_routes,
    player_routes,
    puzzle_routes,
    room_routes,
    site_routes,
    static_routes,
    table_routes,
    websocket,
    wifi_routes,
)
from kortbord.server.http.links import RepairLinks
from kortbord.server.http.messages import language_of, refusal
from kortbord.server.http.openapi import description_of
from kortbord.server.http.origin_check import OriginCheck
from kortbord.server.http.rate_limits import RateLimits
from kortbord.server.live.registry import Registry
from kortbord.server.settings import BadSetting, Settings
from kortbord.server.storage import Store, players

if TYPE_CHECKING:
    from kortbord.server.cluster.bus import Bus


def create_app(
    database: Engine,
    settings: Settings,
    clock: Clock | None = None,
    shuffler: Shuffler | None = None,
) -> FastAPI:
    """The server as an ASGI application, which closes the database when it stops."""

    bus = _bus_at(settings.redis_url) if settings.redis_url else None

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        registry = Registry(Store(database), settings.limits, clock or Clock(), shuffler, bus)
        app.state.rate_limits = RateLimits(registry)
        app.state.community = Community(registry)
        # A moment later, so that it does not slow the first page.
        warming = registry.clock.call_later(1, registry.warm_up) if settings.warms_up else None
        log.info("Serving, version %s.", __version__)
        yield
        if warming:
            warming.cancel()
        await registry.close()
        log.info("Stopped, with everything saved.")

    # FastAPI's own documentation pages load scripts from a CDN.
    app = FastAPI(
        title="Kortbord",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={
            KortbordError: _refuse,
            HTTPException: _refuse_route,
            RequestValidationError: _refuse_query,
        },
    )
    app.state.settings = settings
    app.state.wifi_right = None
    with database.connect() as connection:
        app.state.cookie_name = f"kortbord_{players.installation_id(connection)}"
    app.add_middleware(RepairLinks)
    app.add_middleware(OriginCheck, public_url=settings.public_url)
    for module in (
        websocket,
        table_routes,
        coach_routes,
        pad_routes,
        player_routes,
        puzzle_routes,
        room_routes,
        wifi_routes,
        monitoring_routes,
        page_routes,
        site_routes,
        static_routes,
    ):
        app.include_router(module.router)
    app.openapi = cache(partial(description_of, app))  # type: ignore[method-assign]
    return app


def _bus_at(url: str) -> "Bus":
    try:
        from kortbord.server.cluster.bus import Bus

        return Bus(url)
    except ImportError:
        raise needs_extra("--redis", "cluster") from None
    except ValueError:
        # Not quoted, since it may hold a password.
        raise BadSetting("bad_redis_url", "Give --redis a URL like redis://host:6379.") from None


async def _refuse(request: Request, error: KortbordError) -> Response:
    is_for_a_program = request.scope["path"].startswith(("/api/", "/ui/", "/healthz"))
    if is_for_a_program or request.method != "GET":
        return refusal(error, language_of(request))
    return page_routes.error_page(request, error)


async def _refuse_route(request: Request, error: HTTPException) -> Response:
    if error.status_code != WrongMethod.status:
        return await _refuse(request, no_such_page())
    response = await _refuse(request, WrongMethod("wrong_method", "That method is not allowed."))
    response.headers.update(error.headers or {})
    return response


async def _refuse_query(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    cause = f"{fault['msg']} - at `{fault['loc'][-1]}`"
    return await _refuse(
        request, BadRequest("bad_request", "The request cannot be read: {cause}.", cause=cause)
    )
