"""The requests that people make of a live table, apart from their moves."""

from kortbord.protocol import requests
from kortbord.protocol.errors import NotFound, NotNow
from kortbord.protocol.replies import Seated, Transfer
from kortbord.tables import commands, keys, seating
from kortbord.tables.log import Entry
from kortbord.tables.names import clean_name
from kortbord.tables.state import TableState
from kortbord.tables.table import Table

TRANSFER_SECONDS = 300


async def join(table: Table, typed_name: str, beside: str | None) -> Seated:
    """Seat somebody new. With the key of somebody at the table, the two share a device."""
    name, token = clean_name(typed_name, table.limits.max_name_length), keys.new_token()

    def decide(state: TableState) -> Entry | None:
        neighbour = state.bearer(beside) if beside else None
        setup, person = seating.join(state.setup, name, keys.fingerprint(token), neighbour)
        return commands.change(state, setup, "joined", person.name)

    await table.arrange(beside, decide)
    return welcome(table, token)


async def ask_for_seat(table: Table, request: requests.AskForSeat) -> Seated:
    """Let somebody watch, with a token that becomes a bot's seat if the host agrees."""
    name, token = clean_name(request.name, table.limits.max_name_length), keys.new_token()

    def decide(state: TableState) -> Entry | None:
        state.require_unfinished()
        key = keys.fingerprint(token)
        setup, person = seating.ask_for_seat(state.setup, name, key, request.seat)
        return commands.change(state, setup, "asked_for_seat", person.name)

    await table.arrange(None, decide)
    return welcome(table, token)


async def offer_transfer(table: Table, key: str | None) -> Transfer:
    """Make a code that moves the bearer's place to another device. It replaces any earlier."""
    code = keys.new_code()

    def decide(state: TableState) -> Entry | None:
        _require_latest_table(state)
        setup = seating.change_person(
            state.setup,
            state.bearer(key),
            transfer_key=keys.fingerprint(code),
            transfer_until=table.clock.date() + TRANSFER_SECONDS,
        )
        return commands.change(state, setup)

    await table.arrange(key, decide)
    return Transfer(code, TRANSFER_SECONDS)


async def redeem_transfer(table: Table, typed_code: str) -> Seated:
    """Trade a transfer code for a new token. The old one stops working."""
    offered, token = keys.fingerprint(keys.read_code(typed_code) or ""), keys.new_token()

    def decide(state: TableState) -> Entry | None:
        _require_latest_table(state)
        for person in state.setup.people:
            if person.transfer_key == offered and table.clock.date() <= person.transfer_until:
                setup = seating.move_to_new_device(state.setup, person, keys.fingerprint(token))
                return commands.change(state, setup, "changed_device", person.name)
        raise NotFound("wrong_transfer_code", "That code is wrong, used or too old.")

    await table.ledger.write(decide)
    return welcome(table, token)


async def command(table: Table, key: str | None, order: requests.Command) -> int:
    """Carry out a command, and give the version after it."""
    if isinstance(order, requests.React):
        table.react(key, order.reaction)
        return table.state.version

    def decide(state: TableState) -> Entry | None:
        match order:
            case requests.Leave():
                return commands.leave(state, state.bearer(key))
            case requests.TakeBack():
                return commands.take_back(state, state.bearer(key).id)
            case requests.StandIn(seat):
                now = table.clock.now()
                return commands.stand_in(state, key, seat, table.wait, table.presence, now)
            case _:
                return commands.by_host(state, key, order)

    return (await table.arrange(key, decide)).version


async def start(table: Table, key: str | None) -> int:
    """Deal, and give the version after it."""
    return (await table.ledger.write(lambda state: commands.start(state, key))).version


def _require_latest_table(state: TableState) -> None:
    # The rematch has its own copy of the tokens, where the old one would go on working.
    if state.setup.rematch:
        raise NotNow("moved_on", "The players have moved on to a new table. Do that there.")


def welcome(table: Table, token: str) -> Seated:
    """Note that a new token's bearer is here, and tell them their place."""
    person = table.visitor(keys.fingerprint(token))
    return Seated(table.code, table.state.setup.seat_of(person), token)
