"""The routes behind the button that opens the server to the Wi-Fi. They are no part of the API."""

from collections.abc import Callable
from dataclasses import replace

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from msgspec import Struct

from kortbord.server.http.invitations import home_network_addresses, is_loopback
from kortbord.server.http.messages import body_of, reply
from kortbord.server.http.rate_limits import wait_for_turn
from kortbord.server.http.wifi_right import WifiRight, has_wifi_right, no_wifi_right
from kortbord.server.runner import Server
from kortbord.server.settings import Settings
from kortbord.server.wifi import Wifi
from kortbord.table.keys import new_token

router = APIRouter(
    prefix="/ui/wifi", include_in_schema=False, dependencies=[Depends(wait_for_turn)]
)


def offer_wifi(
    app: FastAPI, server: Server, port: int, on_change: Callable[[tuple[str, ...]], object]
) -> str:
    """Turn the routes on. Gives the ``#`` part of the address for the browser that may press."""

    def changed(urls: tuple[str, ...]) -> None:
        app.state.settings = replace(app.state.settings, lan_url=next(iter(urls), None))
        on_change(urls)

    secret = new_token()
    app.state.wifi = Wifi(server, port, home_network_addresses, changed)
    app.state.wifi_right = WifiRight(port, secret)
    return f"#wifi={secret}"


def sharing(request: Request) -> dict[str, str | bool | None]:
    """Where other devices find the home page, if not where this one does, and who decides that."""
    settings: Settings = request.app.state.settings
    is_local = is_loopback(request.url.hostname or "")
    return {
        "sharedHome": settings.public_url or (settings.lan_url if is_local else None),
        "mayOpenWifi": has_wifi_right(request),
    }


class _Trade(Struct):
    secret: str


class _Switch(Struct):
    open: bool


@router.post("/right")
async def trade_secret(request: Request) -> Response:
    """Give the right, once, for the secret."""
    right: WifiRight | None = request.app.state.wifi_right
    if right is None:
        raise no_wifi_right()
    trade: _Trade = await body_of(request, _Trade)
    response = reply({})
    right.trade(trade.secret, request, response)
    return response


@router.get("")
async def get_sharing(request: Request) -> Response:
    """What a page was told when it was served, as it is now."""
    return reply(sharing(request))


@router.post("")
async def switch_wifi(request: Request) -> Response:
    """Open or close. Asking again is harmless."""
    if not has_wifi_right(request):
        raise no_wifi_right()
    switch: _Switch = await body_of(request, _Switch)
    wifi: Wifi = request.app.state.wifi
    await (wifi.open() if switch.open else wifi.close())
    return reply(sharing(request))
