"""A table as one person, or a spectator, may see it. An update is the difference of two views."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from kortbord.bots.characters import CHARACTERS
from kortbord.core.actions import NO_ACTIONS
from kortbord.core.encoding import to_plain
from kortbord.core.events import Event, SecretEvent
from kortbord.core.view import forced_among, lists_actions
from kortbord.i18n import Audience, Language, narrate
from kortbord.i18n.notices import tell_notice
from kortbord.protocol.replies import Removed, SeatInfo, Standing, TableInfo
from kortbord.table.entries import Notice, Person
from kortbord.table.moves import sure_finish
from kortbord.table.state import TableState

Fields = dict[str, Any]

_CHANGED_BY_MOVES = (
    "version",
    "may_react",
    "to_act",
    "hand",
    "legal_actions",
    "forced_action",
    "may_take_the_rest",
)


class PublicView(Struct, frozen=True):
    """The part of a view that is the same for everybody, so a table works it out once."""

    fields: Fields

    @staticmethod
    def of(state: TableState) -> "PublicView":
        """What everybody may know of the game at one version."""
        fields: Fields = state.game.open_facts() if state.game else {"to_act": ()}
        if state.game and state.setup.ended_early:
            fields |= {"to_act": (), "is_over": True, "winners": state.winners}
        fields["may_react"] = state.may_react
        return PublicView(fields)

    def changes_since(self, earlier: "PublicView") -> Fields:
        """The fields that differ from an earlier view's, ready to encode."""
        return _difference(earlier.fields, self.fields)


class PersonalView(Struct, frozen=True):
    """The rest of what the bearer of one token may know, or with no token a spectator."""

    version: int
    key: str | None
    seat: int | None
    table_fields: Fields
    """Those that change only with the setup, or when the game ends."""
    game_fields: Fields

    @staticmethod
    def of(code: str, state: TableState, key: str | None) -> "PersonalView":
        """Raises `WrongToken` for a key that is not valid."""
        person = state.bearer(key) if key else None
        seat, table_fields = state.setup.seat_of(person), _table_fields(code, state, person)
        return PersonalView(state.version, key, seat, table_fields, _game_fields(state, seat))

    def at(self, state: TableState) -> "PersonalView":
        """The same person's view of a later version. Raises `WrongToken` once that is revoked."""
        key, seat, table_fields = self.key, self.seat, self.table_fields
        if state.setup_version > self.version or state.status != table_fields["status"]:
            return PersonalView.of(table_fields["code"], state, key)
        return PersonalView(state.version, key, seat, table_fields, _game_fields(state, seat))

    def changes_since(self, earlier: "PersonalView") -> Fields:
        """The fields that differ from an earlier view's, ready to encode."""
        changes = _difference(earlier.game_fields, self.game_fields)
        if self.table_fields is not earlier.table_fields:
            changes = _difference(earlier.table_fields, self.table_fields) | changes
        return changes and _encodable(changes)


def whole_view(code: str, state: TableState, key: str | None) -> Fields:
    """The protocol's state, ready to encode. Raises `WrongToken` for a key that is not valid."""
    personal = PersonalView.of(code, state, key)
    fields = personal.table_fields | PublicView.of(state).fields | personal.game_fields
    return _encodable(fields | {"version": state.version})


def closed_view(code: str, state: TableState, shows_names: bool) -> Fields:
    """The state for somebody who may not watch: nothing of the cards, and perhaps no names."""
    seats = (
        SeatInfo(name if shows_names and name else None, seat.person, seat.bot)
        for seat, name in zip(state.setup.seats, state.setup.names, strict=True)
    )
    hidden = {"seats": tuple(seats), "standing": (), "removed": (), "may_react": False}
    return _table_fields(code, state, None) | hidden | {"version": state.version}


def _difference(before: Fields, after: Fields) -> Fields:
    if before == after:
        return {}
    return {name: value for name, value in after.items() if before.get(name, ...) != value}


def _encodable(fields: Fields) -> Fields:
    return {
        name: value.to_json() if lists_actions(name) else value for name, value in fields.items()
    }


def _table_fields(code: str, state: TableState, person: Person | None) -> Fields:
    setup, winners = state.setup, state.winners
    own_seat = setup.seat_of(person)
    info = TableInfo(
        code=code,
        status=state.status,
        game=setup.game,
        players=len(setup.seats),
        rules=dict(state.rules),
        pace=setup.pace,
        turn_clock=setup.turn_clock,
        seats=tuple(
            SeatInfo(
                name=setup.name_at(number),
                person=seat.person,
                bot=seat.bot,
                extra_time=seat.extra_time,
                wins=seat.wins + (number in winners),
                hints=seat.hints,
                own_clock=seat.own_clock,
                character=seat.character if seat.character in CHARACTERS else None,
            )
            for number, seat in enumerate(setup.seats)
        ),
        standing=tuple(
            Standing(other.id, other.name, other.wants, other.agreed, other.deferred)
            for other in setup.people
            if other.id not in setup.seated
        ),
        removed=tuple(
            Removed(revocation.person.id, revocation.person.name)
            for revocation in setup.revoked
            if revocation.cause == "removed" and (revocation.number is not None or not setup.dealt)
        ),
        follows=setup.follows,
        host=setup.host,
        person=person.id if person else None,
        seat=own_seat,
        ended_early=setup.ended_early,
        rematch=setup.rematch,
        may_react=state.may_react,
        may_have_hints=setup.may_have_hints(own_seat),
        version=state.version,
        practice=setup.is_practice,
        in_room=setup.room is not None,
        drawn=setup.sitting is not None,
        table_number=setup.table_number,
        same_deals=setup.same_deals is not None,
        day=setup.day,
    )
    return {name: value for name, value in asdict(info).items() if name not in _CHANGED_BY_MOVES}


def _game_fields(state: TableState, seat: int | None) -> Fields:
    game = state.game
    fields: Fields = game.own_facts(seat) if game else {"hand": (), "legal_actions": NO_ACTIONS}
    if state.setup.ended_early:
        fields |= dict.fromkeys(filter(lists_actions, fields), NO_ACTIONS)
    forced = None
    if game and seat in game.to_act:
        among_people = not state.setup.is_one_person
        forced = forced_among(fields["legal_actions"], fields["hand"], among_people)
    fields["forced_action"] = str(forced) if forced else None
    fields["may_take_the_rest"] = bool(sure_finish(state, seat))
    return fields


def versions_to_tell(state: TableState, after: int, most_events: int | None) -> range:
    """The versions after one, or only enough of the latest to hold so many events."""
    if most_events is not None:
        unwanted = state.last_step.event_count - most_events
        after = max(after, bisect_right(state.steps, unwanted, key=attrgetter("event_count")) - 1)
    return range(after + 1, state.version + 1)


def events_of_version(
    state: TableState, version: int, seat: int | None, language: Language | None
) -> list[Fields]:
    """The notices and a seat's events of one version, with a ``text`` if a language is given."""
    step, first = state.steps[version], state.steps[version - 1].event_count
    events = state.game.events(seat)[first : step.event_count] if state.game else ()
    return _told(state, step.notices, events, seat, language)


def latest_events(state: TableState, seat: int | None, language: Language | None) -> list[Fields]:
    """`events_of_version` for the state's own version."""
    events, step = state.last_public_events, state.last_step
    if state.game and any(isinstance(event, SecretEvent) for event in events):
        events = state.game.events_since(step.event_count - len(events), seat)
    return _told(state, step.notices, events, seat, language)


def _told(
    state: TableState,
    notices: Sequence[Notice],
    events: Sequence[Event],
    seat: int | None,
    language: Language | None,
) -> list[Fields]:
    plain: list[Fields] = to_plain([*notices, *events])
    if language:
        audience = Audience(language, state.rules, state.setup.names, seat)
        for number, notice in enumerate(notices):
            plain[number]["text"] = tell_notice(notice.type, notice.name, language)
        for number, event in enumerate(events, len(notices)):
            if text := narrate(event, audience):
                plain[number]["text"] = text
    return plain
