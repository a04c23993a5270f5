"""What people do to a table, apart from playing: each command as the entry that it makes."""

from collections.abc import Callable, Sequence
from typing import assert_never

from msgspec.structs import replace

from kortbord.protocol import requests
from kortbord.protocol.errors import NotNow
from kortbord.table import departures, seat_requests, seating
from kortbord.table.entries import Entry, Notice, Person, Seat, Setup
from kortbord.table.moves import entry_for_the_rest
from kortbord.table.presence import Presence
from kortbord.table.state import TableState
from kortbord.table.timing import GRACE, Wait

_LobbyCommand = requests.SetRules | requests.SetSeat | requests.MovePerson | requests.ShuffleSeats


def change(state: TableState, setup: Setup, *notices: Notice) -> Entry | None:
    """A person's entry for a new setup, with what follows from it; none if nothing changes."""
    if setup == state.setup:
        return None
    if setup.room and state.status == "playing" and not setup.people:
        # Nobody is left to finish it, and tables with the same deals would wait for it.
        setup = replace(setup, ended_early=True, closed="void")
    is_over = state.status == "over" or setup.ended_early
    setup, admitted = (setup, []) if is_over else seat_requests.settle(setup)
    return Entry("person", setup, (*notices, *consequences(state, setup, admitted)))


def consequences(state: TableState, setup: Setup, admitted: Sequence[Person]) -> list[Notice]:
    """The notices about those who have been given a seat, and about a new host."""
    notices = [Notice("took_over", person.name) for person in admitted]
    if setup.host != state.setup.host and (host := setup.person(setup.host)):
        notices.append(Notice("new_host", host.name))
    return notices


def join(state: TableState, name: str, key: str, neighbour: Person | None) -> Entry | None:
    """Somebody sits down, on a device of their own or on a neighbour's."""
    setup, person = seating.join(state.setup, name, key, neighbour)
    return change(state, setup, Notice("joined", person.name))


def ask_for_seat(
    state: TableState, name: str, key: str, seat: int, neighbour: Person | None
) -> Entry | None:
    """Somebody asks for a bot's seat."""
    state.require_unfinished()
    if state.setup.day:
        raise NotNow("daily_alone", "The daily deal is played alone.")
    setup, person = seat_requests.ask(state.setup, name, key, seat, neighbour)
    return change(state, setup, Notice("asked_for_seat", person.name))


def start(state: TableState, key: str | None) -> Entry | None:
    """The host deals."""
    state.host(key)
    _require_lobby(state)
    return change(state, seating.deal(state.setup))


def entry_for_command(
    state: TableState,
    key: str | None,
    command: requests.TableCommand,
    wait: Wait,
    presence: Presence,
    now: float,
) -> Entry | None:
    """The entry that carries out a command of the bearer of a key, unless it changes nothing."""
    match command:
        case requests.Leave():
            return _leave(state, state.bearer(key), presence)
        case requests.Admit() | requests.Decline():
            return _answer_request(state, key, command)
        case requests.TakeBack():
            return take_back(state, state.bearer(key).id)
        case requests.StandIn(seat):
            return _stand_in(state, key, seat, wait, presence, now)
        case requests.SetOwnClock(own_clock):
            setup = seating.change_seat(state.setup, state.seat(key), own_clock=own_clock)
            return change(state, setup)
        case requests.TakeTheRest(version):
            return entry_for_the_rest(state, state.seat(key), version)
        case _:
            return _by_host(state, key, command, presence)


def _by_host(
    state: TableState, key: str | None, command: requests.HostCommand, presence: Presence
) -> Entry | None:
    """A command that only the host may give."""
    host, setup = state.host(key), state.setup
    if isinstance(command, _LobbyCommand):
        return _in_lobby(state, host, command)
    match command:
        case requests.SetPace(pace, turn_clock):
            setup = replace(setup, pace=pace, turn_clock=turn_clock)
            return change(state, setup, Notice("pace_changed", host.name))
        case requests.SetExtraTime(seat, extra_time):
            return change(state, seating.change_seat(setup, seat, extra_time=extra_time))
        case requests.SetHints(hints, seat):
            for number in range(len(setup.seats)) if seat is None else [seat]:
                setup = seating.change_seat(setup, number, hints=hints)
            return change(state, setup, Notice("hints_changed", host.name))
        case requests.SetHost(person_id):
            if person_id not in setup.seated:
                raise NotNow("no_such_person", "That person is not at the table.")
            return change(state, replace(setup, host=person_id))
        case requests.Remove(person_id):
            return _remove(state, seating.person_with(setup, person_id), presence)
        case requests.BringBack(person_id):
            state.require_unfinished()
            setup, person = departures.bring_back(setup, person_id)
            return change(state, setup, Notice("brought_back", person.name))
        case requests.EndGame():
            state.game_in_play()
            return change(state, replace(setup, ended_early=True), Notice("ended_early", host.name))
        case _:
            assert_never(command)


def _in_lobby(state: TableState, host: Person, command: _LobbyCommand) -> Entry | None:
    _require_lobby(state)
    setup = state.setup
    match command:
        case requests.SetRules(players, preset, rules):
            changed = seating.set_rules(setup, players, preset, rules)
            return change(state, changed, Notice("rules_changed", host.name))
        case requests.SetSeat(seat, player):
            return change(state, seating.set_player(setup, seat, player))
        case requests.MovePerson(person_id, seat):
            person = seating.person_with(setup, person_id)
            return change(state, seating.move_person(setup, person, seat))
        case requests.ShuffleSeats():
            return change(state, seating.shuffle_seats(setup))
        case _:
            assert_never(command)


def _answer_request(
    state: TableState, key: str | None, answer: requests.Admit | requests.Decline
) -> Entry | None:
    """An answer to a request for a seat: the host's, or once dealt also any player's."""
    answerer = state.member(key) if state.setup.dealt else state.host(key)
    state.require_unfinished()
    asker = seat_requests.asker_with(state.setup, answer.person)
    if isinstance(answer, requests.Decline):
        return change(state, seat_requests.turn_down(state.setup, asker))
    return change(state, seat_requests.agree(state.setup, asker, answerer, answer.next_deal))


def _leave(state: TableState, person: Person, presence: Presence) -> Entry | None:
    """Somebody leaves, or takes back their request for a seat."""
    setup = departures.remove(state.setup, person, state.status == "over", presence)
    notices = [Notice("left", person.name)] if person.wants is None else []
    return change(state, setup, *notices)


def _remove(state: TableState, person: Person, presence: Presence) -> Entry | None:
    if person.wants is not None:
        return change(state, seat_requests.turn_down(state.setup, person))
    setup = departures.note_revoked(state.setup, person, "removed")
    setup = departures.remove(setup, person, state.status == "over", presence)
    return change(state, setup, Notice("left", person.name))


def _stand_in(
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
    is_own = seat.person == asker.id
    if state.setup.pace == "daily" and not is_own:
        raise NotNow("no_hurry", "At a move a day, nobody is replaced for being away.")
    if not (holds_up or is_gone or is_own):
        raise NotNow("too_soon", "Give them a little longer.")
    setup = seating.change_seat(state.setup, number, bot=seating.STAND_IN_LEVEL, is_resting=is_own)
    return change(state, setup, Notice("stood_in", setup.names[number]))


def take_back(state: TableState, person_id: int) -> Entry | None:
    """Somebody takes their seat back from the bot that stands in, if one does."""
    number = state.setup.seat_of(state.setup.person(person_id))
    if number is None:
        return None
    setup = seating.end_stand_in(state.setup, number)
    return change(state, setup, Notice("took_back", setup.names[number]))


def close(state: TableState, counts: bool) -> Entry | None:
    """A room's organiser ends a game, or empties a table that has not been dealt."""
    setup = state.setup
    if state.status == "over":
        return None
    if state.status == "waiting":
        setup = replace(setup, people=(), host=None, seats=(Seat(),) * len(setup.seats))
    else:
        setup = replace(setup, ended_early=True, closed="counted" if counts else "void")
    return change(state, setup, Notice("closed", ""))


def forget(state: TableState, is_own: Callable[[Person], bool], presence: Presence) -> Entry | None:
    """Somebody who is being forgotten leaves, and the setup loses their name."""
    known = (*state.setup.people, *(revocation.person for revocation in state.setup.revoked))
    own = {person.id: person.name for person in known if is_own(person)}
    setup = departures.with_names_erased(state.setup, own.keys(), own.values())
    leavers = [person for person in setup.people if person.id in own]
    for person in leavers:
        setup = departures.remove(setup, person, state.status == "over", presence)
    return change(state, setup, *(Notice("left", person.name) for person in leavers))


def change_key(state: TableState, old: str, new: str) -> Entry | None:
    """End a person's token, and leave their place to whoever knows the new key."""
    if (person := state.setup.bearer(old)) is None:
        return None
    setup = departures.note_revoked(state.setup, person, "device_removed")
    return change(state, seating.change_person(setup, person, key=new, transfer_key=None))


def _require_lobby(state: TableState) -> None:
    if state.status != "waiting":
        raise NotNow("already_dealt", "The cards have been dealt.")
