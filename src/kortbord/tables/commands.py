"""What people do to a table, apart from playing: each command as the entry that it makes."""

from typing import assert_never

from msgspec.structs import replace

from kortbord.protocol import requests
from kortbord.protocol.errors import NotNow
from kortbord.tables import seating
from kortbord.tables.log import Entry, Notice, NoticeKind, Person, Setup
from kortbord.tables.pacing import GRACE, Wait
from kortbord.tables.presence import Presence
from kortbord.tables.state import TableState

_LobbyCommand = requests.SetRules | requests.SetSeat | requests.MovePerson | requests.ShuffleSeats


def change(
    state: TableState, setup: Setup, kind: NoticeKind | None = None, name: str = ""
) -> Entry | None:
    """A person's entry for a new setup, with a notice about `name`; none if nothing changes."""
    if setup == state.setup:
        return None
    notices = [Notice(kind, name)] if kind else []
    if setup.host != state.setup.host and (host := setup.person(setup.host)):
        notices.append(Notice("new_host", host.name))
    return Entry("person", setup, tuple(notices))


def start(state: TableState, key: str | None) -> Entry | None:
    """The host deals."""
    state.host(key)
    _require_lobby(state)
    return change(state, seating.deal(state.setup))


def by_host(state: TableState, key: str | None, command: requests.HostCommand) -> Entry | None:
    """A command that only the host may give."""
    host, setup = state.host(key), state.setup
    if isinstance(command, _LobbyCommand):
        return _in_lobby(state, host, command)
    match command:
        case requests.SetPace(pace, turn_clock):
            return change(state, replace(setup, pace=pace, turn_clock=turn_clock))
        case requests.SetExtraTime(seat, extra_time):
            return change(state, seating.change_seat(setup, seat, extra_time=extra_time))
        case requests.SetHints(hints, seat):
            for number in range(len(setup.seats)) if seat is None else [seat]:
                setup = seating.change_seat(setup, number, hints=hints)
            return change(state, setup, "hints_changed", host.name)
        case requests.Admit(person_id):
            state.require_unfinished()
            person = seating.person_with(setup, person_id)
            return change(state, seating.admit(setup, person), "took_over", person.name)
        case requests.Remove(person_id):
            return leave(state, seating.person_with(setup, person_id))
        case requests.EndGame():
            state.game_in_play()
            return change(state, replace(setup, ended_early=True), "ended_early", host.name)
        case _:
            assert_never(command)


def _in_lobby(state: TableState, host: Person, command: _LobbyCommand) -> Entry | None:
    _require_lobby(state)
    setup = state.setup
    match command:
        case requests.SetRules(players, preset, rules):
            changed = seating.set_rules(setup, players, preset, rules)
            return change(state, changed, "rules_changed", host.name)
        case requests.SetSeat(seat, player):
            return change(state, seating.set_player(setup, seat, player))
        case requests.MovePerson(person_id, seat):
            person = seating.person_with(setup, person_id)
            return change(state, seating.move_person(setup, person, seat))
        case requests.ShuffleSeats():
            return change(state, seating.shuffle_seats(setup))
        case _:
            assert_never(command)


def leave(state: TableState, person: Person) -> Entry | None:
    """Somebody leaves, or is sent away."""
    setup = seating.remove(state.setup, person, is_over=state.status == "over")
    return change(state, setup, "left" if person.wants is None else None, person.name)


def stand_in(
    state: TableState, key: str | None, number: int, wait: Wait, presence: Presence, now: float
) -> Entry | None:
    """A bot plays for somebody: at their own wish, or once they have had their grace."""
    asker = state.member(key)
    state.game_in_play()
    seat = seating.seat_at(state.setup, number)
    if seat.bot or seat.person is None:
        return None
    holds_up = number in state.to_act and now - wait.since >= wait.grace(state, number)
    is_gone = now - presence.away_since(seat.person) >= GRACE
    if not (holds_up or is_gone or seat.person == asker.id):
        raise NotNow("too_soon", "Give them a little longer.")
    setup = seating.change_seat(state.setup, number, bot=seating.STAND_IN_LEVEL)
    return change(state, setup, "stood_in", setup.names[number])


def take_back(state: TableState, person_id: int) -> Entry | None:
    """Somebody takes their seat back from the bot that stands in, if one does."""
    number = state.setup.seat_of(state.setup.person(person_id))
    if number is None:
        return None
    setup = seating.change_seat(state.setup, number, bot=None)
    return change(state, setup, "took_back", setup.names[number])


def _require_lobby(state: TableState) -> None:
    if state.status != "waiting":
        raise NotNow("already_dealt", "The cards have been dealt.")
