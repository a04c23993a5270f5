"""The requests that people make of a live table, apart from their moves."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from kortbord.protocol import requests
from kortbord.protocol.errors import NotFound, NotNow
from kortbord.protocol.replies import Seated, Transfer
from kortbord.server.live.session import Session
from kortbord.server.storage import places
from kortbord.table import commands, departures, keys, seating
from kortbord.table.entries import Entry, Notice, Person
from kortbord.table.names import clean_name
from kortbord.table.state import TableState

TRANSFER_SECONDS = 300


class Holder(NamedTuple):
    """The player whom a new place is for, and who they are in the table's room."""

    player: str | None = None
    member: str | None = None
    room: str | None = None


NO_PLAYER = Holder()


async def join(
    table: Session, request: requests.Join, beside: str | None, holder: Holder = NO_PLAYER
) -> Seated:
    """Seat somebody new. With the key of somebody at the table, the two share a device."""
    name = clean_name(request.name, table.limits.max_name_length)

    def add(state: TableState, key: str, neighbour: Person | None) -> Entry | None:
        return commands.join(state, name, key, neighbour)

    return await _give_place(table, request.token, beside, holder, add)


async def ask_for_seat(
    table: Session, request: requests.AskForSeat, beside: str | None, holder: Holder = NO_PLAYER
) -> Seated:
    """Let somebody watch, with a token that becomes a bot's seat once that is agreed."""
    name = clean_name(request.name, table.limits.max_name_length)

    def add(state: TableState, key: str, neighbour: Person | None) -> Entry | None:
        return commands.ask_for_seat(state, name, key, request.seat, neighbour)

    return await _give_place(table, request.token, beside, holder, add)


async def offer_transfer(table: Session, key: str | None) -> Transfer:
    """Make a code that moves the bearer's place to another device. It replaces any earlier."""
    secret = keys.new_code()

    def decide(state: TableState) -> Entry | None:
        _require_latest_table(state)
        setup = seating.change_person(
            state.setup,
            state.bearer(key),
            transfer_key=keys.fingerprint(secret),
            transfer_until=table.clock.date() + TRANSFER_SECONDS,
        )
        return commands.change(state, setup)

    await table.save_setup_change(key, decide)
    # It begins with the table's code, so that the home page can find the table by it.
    return Transfer(table.code + secret, TRANSFER_SECONDS)


async def redeem_transfer(
    table: Session, request: requests.Redeem, beside: str | None, holder: Holder = NO_PLAYER
) -> Seated:
    """Trade a transfer code for a new token. The old one stops working."""
    secret = keys.letters_in(request.transfer_code)[-keys.CODE_LENGTH :]
    offered = keys.fingerprint(secret)

    def move(state: TableState, key: str, neighbour: Person | None) -> Entry | None:
        _require_latest_table(state)
        for person in state.setup.people:
            if person.transfer_key == offered and table.clock.date() <= person.transfer_until:
                setup = departures.note_revoked(state.setup, person, "moved")
                setup = seating.move_to_device(setup, person, key, neighbour)
                return commands.change(state, setup, Notice("changed_device", person.name))
        raise NotFound("wrong_transfer_code", "That code is wrong, used or too old.")

    return await _give_place(table, request.token, beside, holder, move)


async def _give_place(
    table: Session,
    own_token: str | None,
    beside: str | None,
    holder: Holder,
    place: Callable[[TableState, str, Person | None], Entry | None],
) -> Seated:
    """Save the entry that `place` makes for a new key, unless an earlier try has done so."""
    token = own_token or keys.new_token()
    key = keys.fingerprint(token)

    def decide(state: TableState) -> Entry | None:
        known = [*state.setup.people, *(revoked.person for revoked in state.setup.revoked)]
        if any(person.key == key for person in known):
            return None
        entry = place(state, key, state.bearer(beside) if beside else None)
        if entry and entry.setup and holder.member:
            return replace(entry, setup=seating.as_member(entry.setup, key, holder.member))
        return entry

    await table.save_setup_change(beside, decide, places.held_by({key: holder.player}))
    return welcome(table, token)


async def command(table: Session, key: str | None, order: requests.Command) -> int:
    """Carry out a command, and give the version after it."""
    if isinstance(order, requests.React):
        table.react(key, order.reaction)
        return table.state.version

    def decide(state: TableState) -> Entry | None:
        presence, now = table.presence.current, table.clock.now()
        return commands.entry_for_command(state, key, order, table.wait, presence, now)

    return (await table.save_setup_change(key, decide)).version


async def start(table: Session, key: str | None) -> int:
    """Deal, and give the version after it."""
    return (await table.log_writer.write(lambda state: commands.start(state, key))).version


def _require_latest_table(state: TableState) -> None:
    # The rematch has its own copy of the tokens, where the old one would go on working.
    if state.setup.rematch:
        raise NotNow("moved_on", "The players have moved on to a new table. Do that there.")


def welcome(table: Session, token: str) -> Seated:
    """Note that a new token's bearer is here, and tell them their place."""
    person = table.visitor(keys.fingerprint(token))
    return Seated(table.code, table.state.setup.seat_of(person), token)
