"""The OpenAPI description, made from the wire types and the declared options."""

from typing import Any, Literal

import msgspec
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from kortbord import bots
from kortbord.core.options import Option
from kortbord.games import GAMES
from kortbord.protocol.replies import Error
from kortbord.table.seating import HUMAN

_REFERENCE = "#/components/schemas/{name}"
_SECURITY: dict[str | None, list[dict[str, list[str]]]] = {
    None: [],
    "optional": [{"token": []}, {"player": []}, {}],
    "required": [{"token": []}, {"player": []}],
    "cookie": [{"player": []}],
}
_schemas: dict[str, Any] = {}


def described(
    body: Any,
    answer: Any,
    status: int = 200,
    token: Literal["optional", "required", "cookie"] | None = None,
    needs_body: bool = True,
) -> dict[str, Any]:
    """A route's arguments for FastAPI, which cannot read msgspec's types by itself."""
    extra: dict[str, Any] = {"security": _SECURITY[token]}
    if body is not None:
        extra["requestBody"] = {"required": needs_body, "content": _content(body)}
    responses = {
        status: {"description": "Done.", "content": _content(answer)},
        "4XX": {"description": "Refused, and nothing has changed.", "content": _content(Error)},
        503: {"description": "The database cannot be used now.", "content": _content(Error)},
    }
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


def description_of(app: FastAPI) -> dict[str, Any]:
    """The whole description."""
    description = get_openapi(title=app.title, version=app.version, routes=app.routes)
    new_table = _schemas["NewTable"]["properties"]
    new_table["game"]["examples"] = list(GAMES)
    new_table["seats"]["items"]["enum"] = [HUMAN, *bots.NAMES]
    description["components"] = {
        "schemas": {**_schemas, "HouseRules": _house_rules()},
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer"},
            "player": {"type": "apiKey", "in": "cookie", "name": app.state.cookie_name},
        },
    }
    return description


def _content(kind: Any) -> dict[str, Any]:
    if isinstance(kind, str):  # The media type of text that is not JSON.
        return {kind: {"schema": {"type": "string"}}}
    (schema,), named = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
    _schemas.update(named)
    return {"application/json": {"schema": schema}}


def _house_rules() -> dict[str, Any]:
    return {
        "anyOf": [
            {
                "title": game.title,
                "type": "object",
                "properties": {
                    name: _option(option) for name, option in game.rules_type.options.items()
                },
                "additionalProperties": False,
            }
            for game in GAMES.values()
        ]
    }


def _option(option: Option[Any]) -> dict[str, Any]:
    values = option.values
    if isinstance(values, range):
        limits = {"minimum": values[0], "maximum": values[-1]}
        return {"description": option.label, "type": "integer", **limits}
    return {"description": option.label, "enum": list(values)}
