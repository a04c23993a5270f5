"""A view: all that one seat has been allowed to see."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, get_type_hints

from msgspec import Struct, ValidationError
from msgspec.structs import asdict, replace

from kortbord.core.actions import NO_ACTIONS, PASS, Action, Actions
from kortbord.core.cards import Card
from kortbord.core.encoding import from_plain, to_plain
from kortbord.core.errors import InvalidRecord, KortbordError
from kortbord.core.history import History
from kortbord.core.options import Rules
from kortbord.core.words import printable

_VIEW_TYPES: dict[str, type[View]] = {}


class View(Struct, frozen=True, kw_only=True):
    """One seat's knowledge at one moment. Each game's view adds its own public facts."""

    game: ClassVar[str]

    players: int
    rules: Rules
    seat: int | None
    """Whose view it is; ``None`` for a spectator."""
    hand: tuple[Card, ...]
    """The seat's cards, sorted. Empty for a spectator, and while bidding blind."""
    hand_sizes: tuple[int, ...]
    to_act: tuple[int, ...]
    legal_actions: Sequence[Action] = NO_ACTIONS
    is_over: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    events: History[Any]
    """Everything that has happened, as this seat saw it."""

    def __init_subclass__(cls) -> None:
        if "game" in vars(cls):
            _VIEW_TYPES[cls.game] = cls

    @property
    def forced_action(self) -> Action | None:
        """The seat's only move, if the whole table can tell that it has no other.

        Such a move can be made without asking. Making any other at once would show the
        table that the hand left no choice.
        """
        return forced_among(self.legal_actions, self.hand) if self.seat in self.to_act else None

    def to_json(self) -> dict[str, Any]:
        """The view as plain JSON data."""
        fields = {"game": self.game, **asdict(self)}
        for name in filter(lists_actions, fields):
            fields[name] = getattr(self, name).to_json()
        data: dict[str, Any] = to_plain(fields)
        return data

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> View:
        """Undo `to_json`. Raises `InvalidRecord` for anything that is not a view."""
        try:
            return _VIEW_TYPES[data["game"]]._read(dict(data))
        except (KortbordError, ValidationError, LookupError, TypeError, ValueError) as error:
            raise InvalidRecord(
                "bad_view", "This is not a view of a game: {cause}", cause=printable(str(error))
            ) from error

    @classmethod
    def _read(cls, data: dict[str, Any]) -> View:
        described = {name: data.pop(name) for name in filter(lists_actions, cls.__struct_fields__)}
        data["rules"] = _rules_type(cls)(data["players"], data["rules"])
        view = from_plain(data, cls)
        return replace(
            view, **{name: view._read_actions(actions) for name, actions in described.items()}
        )

    def _read_actions(self, described: Any) -> Sequence[Action]:
        return Actions(map(Action.parse, described))


def lists_actions(field: str) -> bool:
    """Whether a field of a view holds actions, which describe themselves with ``to_json``."""
    return field.endswith("_actions")


def forced_among(
    actions: Sequence[Action], hand: Sequence[Card], among_people: bool = True
) -> Action | None:
    """`View.forced_action`, for a seat that owes a move.

    Bots learn nothing from how fast a move comes, so unless it is made `among_people`, any
    only move will do.
    """
    tells_nothing = not among_people or len(hand) == 1 or actions == (PASS,)
    # In this order, since counting Bløff's lays takes a while. They can be too many for ``len``.
    return actions[0] if tells_nothing and len(actions[:2]) == 1 else None


@cache
def _rules_type(view_type: type) -> type[Rules]:
    rules_type: type[Rules] = get_type_hints(view_type)["rules"]
    return rules_type
