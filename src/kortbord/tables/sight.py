"""A table as one person, or a spectator, may see it. Nothing else leaves for a client."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from operator import attrgetter, ne
from typing import Any

from msgspec.structs import asdict

from kortbord.core.actions import NO_ACTIONS
from kortbord.core.encoding import to_plain
from kortbord.core.events import Event, SecretEvent
from kortbord.core.view import View
from kortbord.games import AnyGame
from kortbord.games.claims import Accepted
from kortbord.i18n import Audience, Language, narrate
from kortbord.i18n.texts.table import tell_notice
from kortbord.protocol.replies import SeatInfo, Standing, TableInfo
from kortbord.tables.log import Notice, Person
from kortbord.tables.state import TableState

_ACTION_FIELDS = ("legal_actions", "upcoming_actions")


def describe(code: str, state: TableState, person: Person | None) -> dict[str, Any]:
    """The table's state and the seat's view in one, ready to encode."""
    setup, winners = state.setup, state.winners
    seat = setup.seat_of(person)
    seated = {seat.person for seat in setup.seats}
    info = TableInfo(
        code=code,
        status=state.status,
        game=setup.game,
        players=len(setup.seats),
        rules=setup.rules,
        pace=setup.pace,
        turn_clock=setup.turn_clock,
        seats=tuple(
            SeatInfo(
                setup.name_at(n),
                it.person,
                it.bot,
                it.extra_time,
                it.wins + (n in winners),
                it.hints,
            )
            for n, it in enumerate(setup.seats)
        ),
        standing=tuple(
            Standing(it.id, it.name, it.wants) for it in setup.people if it.id not in seated
        ),
        host=setup.host,
        person=person.id if person else None,
        seat=seat,
        ended_early=setup.ended_early,
        rematch=setup.rematch,
        may_react=state.may_react,
        may_have_hints=setup.may_have_hints(seat),
        version=state.version,
    )
    return asdict(info) | _view_fields(state, seat)


def _view_fields(state: TableState, seat: int | None) -> dict[str, Any]:
    if state.game is None:
        return {}
    view = state.game.view(seat)
    fields = asdict(view)
    del fields["events"], fields["rules"]
    stopped = state.setup.ended_early
    for name in fields.keys() & _ACTION_FIELDS:
        fields[name] = (NO_ACTIONS if stopped else fields[name]).to_json()
    if stopped:
        fields |= {"to_act": (), "is_over": True, "winners": state.winners}
    elif forced := view.forced_action:
        fields["forced_action"] = str(forced)
    return fields


class Onlooker:
    """Follows a table for one person or the spectators, and says what changes in `describe`."""

    def __init__(self, code: str, key: str | None, state: TableState) -> None:
        self._code, self._key, self._state = code, key, state
        self._values: tuple[Any, ...] = ()
        """The last view's, while only moves have been made since the one before."""
        self.seat = state.setup.seat_of(state.setup.bearer(key))

    def changes(self, state: TableState) -> dict[str, Any]:
        """The fields that differ from the last state's. Raises `WrongToken` for a revoked key."""
        before, game = self._state, state.game
        if state.setup is before.setup and before.game and game and not game.is_over:
            self._state = state
            return self._changes_in_play(before.game, game)
        person = state.bearer(self._key) if self._key else None
        told = describe(self._code, before, before.setup.bearer(self._key))
        now = describe(self._code, state, person)
        self._state, self._values, self.seat = state, (), now["seat"]
        del now["version"]
        return {name: it for name, it in now.items() if name not in told or told[name] != it}

    def _changes_in_play(self, before: AnyGame, game: AnyGame) -> dict[str, Any]:
        """The same, at a fraction of the cost, since it runs for every seat at every move."""
        view = game.view(self.seat)
        names, read = _reader_of(type(view))
        old = self._values or (*read(before.view(self.seat)), before.allows_talk)
        self._values = new = (*read(view), game.allows_talk)
        changes = dict(compress(zip(names, new, strict=True), map(ne, old, new)))
        for name in _ACTION_FIELDS:
            if name in changes:
                changes[name] = changes[name].to_json()
        if changes.get("forced_action"):
            changes["forced_action"] = str(changes["forced_action"])
        return changes


@cache
def _reader_of(kind: type[View]) -> tuple[tuple[str, ...], Callable[[View], tuple[Any, ...]]]:
    """The names of what a move can change, and what reads all but the last from a view."""
    fixed = ("events", "rules", "players", "seat")
    names = (*(it for it in kind.__struct_fields__ if it not in fixed), "forced_action")
    return (*names, "may_react"), attrgetter(*names)


class News:
    """The `happenings` of a state's last version, worked out once for all who only watched."""

    def __init__(self, state: TableState) -> None:
        self._state = state
        self._first = state.steps[-2].event_count
        self._public = public = state.game.events(None)[self._first :] if state.game else ()
        # A sentence says "you" only to its subject. A secret, or no subject, may concern anybody.
        self._concerned = {
            None if isinstance(event, SecretEvent) else getattr(event, "seat", None)
            for event in public
        }
        self._shared: dict[Language | None, list[dict[str, Any]]] = {}

    def for_seat(self, seat: int | None, language: Language | None) -> list[dict[str, Any]]:
        """What one seat is told."""
        state = self._state
        if seat is not None and state.game and not self._concerned.isdisjoint((seat, None)):
            events = state.game.events(seat)[self._first :]
            is_named = any(getattr(event, "seat", seat) == seat for event in events)
            if is_named or events != self._public:
                return _told(state, state.steps[-1].notices, events, seat, language)
        if language not in self._shared:
            notices = state.steps[-1].notices
            self._shared[language] = _told(state, notices, self._public, None, language)
        return self._shared[language]


def happenings(
    state: TableState, version: int, seat: int | None, language: Language | None
) -> list[dict[str, Any]]:
    """The notices and events of one version, each in words as well if a language is given."""
    step = state.steps[version]
    first = state.steps[version - 1].event_count
    events = state.game.events(seat)[first : step.event_count] if state.game else ()
    return _told(state, step.notices, events, seat, language)


def _told(
    state: TableState,
    notices: Sequence[Notice],
    events: Sequence[Event],
    seat: int | None,
    language: Language | None,
) -> list[dict[str, Any]]:
    told: list[dict[str, Any]] = to_plain([*notices, *events])
    # Three moves in four of a bluffing game are accepts, which have no words.
    if language and (notices or any(type(it) is not Accepted for it in events)):
        audience = Audience(language, state.rules, state.setup.names, seat)
        texts = [tell_notice(notice.type, notice.name, language) for notice in notices]
        for it, text in zip(told, [*texts, *(narrate(e, audience) for e in events)], strict=True):
            if text:
                it["text"] = text
    return told


def missed(
    state: TableState, after: int, seat: int | None, language: Language | None, most: int | None
) -> list[dict[str, Any]]:
    """What has happened since a version, each marked with its own: all, or the `most` latest."""
    told: list[dict[str, Any]] = []
    for version in range(state.version, after, -1):
        if most is not None and len(told) >= most:
            break
        latest = happenings(state, version, seat, language)
        told += [{**it, "version": version} for it in reversed(latest)]
    return told[:most][::-1]
