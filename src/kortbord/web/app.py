"""Putting the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from kortbord import __version__
from kortbord.core.errors import KortbordError
from kortbord.core.shuffling import Shuffler
from kortbord.protocol.errors import BadRequest, NotFound, WrongMethod
from kortbord.storage import Store
from kortbord.tables import Clock, Hall
from kortbord.web import api, assets, coaching, pads, pages, rules_form, sockets
from kortbord.web.door import Door, door_of
from kortbord.web.guard import Guard
from kortbord.web.http import language_of, refusal, reply
from kortbord.web.openapi import described, description_of
from kortbord.web.settings import Settings


def create_app(
    database: Engine,
    settings: Settings,
    clock: Clock | None = None,
    shuffler: Shuffler | None = None,
) -> FastAPI:
    """The server as an ASGI application, which closes the database when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = Hall(Store(database), settings.limits, clock or Clock(), shuffler)
        app.state.door = Door(hall)
        # A moment later, so that it does not slow the first page.
        warming = hall.clock.call_later(1, hall.warm_up) if settings.warms_up else None
        yield
        if warming:
            warming.cancel()
        await hall.close()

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
    app.add_middleware(Guard, public_url=settings.public_url)
    for module in (sockets, api, coaching, pads, rules_form, pages, assets):
        app.include_router(module.router)
    app.get("/healthz", **described(None, dict))(health)
    app.get("/metrics", response_class=PlainTextResponse)(metrics)
    app.openapi = cache(partial(description_of, app))  # type: ignore[method-assign]
    return app


async def health() -> Response:
    """Whether the server is up."""
    return reply({"status": "ok", "version": __version__})


async def metrics(request: Request) -> Response:
    """Counts in Prometheus's text format, none of which tells of any one table."""
    door = door_of(request)
    counts = (
        ("tables", "gauge", "Tables in memory.", len(door.hall.tables)),
        ("sockets", "gauge", "Open WebSockets.", door.socket_count),
        ("entries_total", "counter", "Log entries saved.", door.hall.store.saved),
        ("entries_failed_total", "counter", "Log entries not saved.", door.hall.store.failed),
    )
    lines = (
        f"# HELP kortbord_{name} {about}\n# TYPE kortbord_{name} {kind}\nkortbord_{name} {count}\n"
        for name, kind, about, count in counts
    )
    return PlainTextResponse("".join(lines), media_type="text/plain; version=0.0.4")


async def _refuse(request: Request, error: KortbordError) -> Response:
    is_for_a_program = request.scope["path"].startswith(("/api/", "/ui/"))
    if is_for_a_program or request.method != "GET":
        return refusal(error, language_of(request))
    return pages.error_page(request, error)


async def _refuse_route(request: Request, error: HTTPException) -> Response:
    if error.status_code != WrongMethod.status:
        return await _refuse(request, NotFound("no_such_page", "There is nothing at this address."))
    response = await _refuse(request, WrongMethod("wrong_method", "That method is not allowed."))
    response.headers.update(error.headers or {})
    return response


async def _refuse_query(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    cause = f"{fault['msg']} - at `{fault['loc'][-1]}`"
    return await _refuse(
        request, BadRequest("bad_request", "The request cannot be read: {cause}.", cause=cause)
    )
