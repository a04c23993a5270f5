"""A table as one person, or a spectator, may see it. Nothing else leaves for a client."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress
from operator import attrgetter, ne
from typing import Any

from msgspec.structs import asdict

from kortbord.core.actions import NO_ACTIONS
from kortbord.core.encoding import to_plain
from kortbord.core.events import Event
from kortbord.core.view import View
from kortbord.games.claims import Accepted
from kortbord.i18n import Audience, Language, narrate
from kortbord.i18n.texts.table import tell_notice
from kortbord.protocol.replies import SeatInfo, Standing, TableInfo
from kortbord.tables.log import Notice, Person
from kortbord.tables.state import TableState

_ACTION_FIELDS = ("legal_actions", "upcoming_actions")
_UNTOLD = object()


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
        self._code, self._key = code, key
        self._setup = state.setup
        self._told = describe(code, state, state.setup.bearer(key))
        self._compared: tuple[Any, ...] = ()
        self.seat: int | None = self._told["seat"]

    def changes(self, state: TableState) -> dict[str, Any]:
        """The fields that differ from the last state's. Raises `WrongToken` for a revoked key."""
        game = state.game
        if state.setup is self._setup and game and not game.is_over:
            now = self._changes_in_play(state, game.view(self.seat))
        else:
            now = describe(self._code, state, state.bearer(self._key) if self._key else None)
            del now["version"]
            self._setup, self._compared, self.seat = state.setup, (), now["seat"]
        told = self._told
        changes = {name: it for name, it in now.items() if told.get(name, _UNTOLD) != it}
        told.update(changes)
        return changes

    def _changes_in_play(self, state: TableState, view: View) -> dict[str, Any]:
        """All that a move can have changed. This runs for every seat at every move."""
        names, read = _reader_of(type(view))
        before, values = self._compared, read(view)
        fields = zip(names, values, strict=True)
        now = dict(compress(fields, map(ne, before, values)) if before else fields)
        self._compared = values
        for name in _ACTION_FIELDS:
            if name in now:
                now[name] = now[name].to_json()
        forced = view.forced_action
        now["forced_action"], now["may_react"] = forced and str(forced), state.may_react
        return now


@cache
def _reader_of(kind: type[View]) -> tuple[tuple[str, ...], Callable[[View], tuple[Any, ...]]]:
    names = tuple(name for name in kind.__struct_fields__ if name not in ("events", "rules"))
    return names, attrgetter(*names)


class News:
    """The `happenings` of a state's last version, worked out once for all who only watched."""

    def __init__(self, state: TableState) -> None:
        self._state = state
        self._first = state.steps[-2].event_count
        self._public = public = state.game.events(None)[self._first :] if state.game else ()
        # A sentence says "you" only to its subject, and an event without one may name anybody.
        self._subjects = {getattr(event, "seat", None) for event in public}
        self._shared: dict[Language | None, list[dict[str, Any]]] = {}

    def for_seat(self, seat: int | None, language: Language | None) -> list[dict[str, Any]]:
        """What one seat is told."""
        state = self._state
        if seat is not None and state.game:
            is_named = seat in self._subjects or None in self._subjects
            events = state.game.events(seat)[self._first :]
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
