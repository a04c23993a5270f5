"""The table that follows a finished one, which starts with a copy of its people and tokens."""

import secrets

from msgspec.structs import replace

from kortbord import bots
from kortbord.games import find_game
from kortbord.protocol.requests import AskForRematch
from kortbord.table import commands, departures, seating
from kortbord.table.entries import Entry, Notice, Person, Seat, Setup
from kortbord.table.presence import Presence
from kortbord.table.receipts import Receipts
from kortbord.table.state import TableState

_EARLIER_CODES_KEPT = 5


def next_setup(
    code: str, state: TableState, asker: Person, presence: Presence, wish: AskForRematch
) -> Setup:
    """The same company, moved round so that the next player starts, with the wins counted."""
    setup = state.setup
    # Others may watch the rematch while they have yet to play the same deals.
    winners = () if setup.same_deals else state.winners
    seats = [_carried(seat, number in winners) for number, seat in enumerate(setup.seats)]
    people = tuple(
        replace(
            person,
            wants=None if person.wants is None else (person.wants - 1) % len(seats),
            agreed=(),
            deferred=(),
            transfer_key=None,
            transfer_until=0,
        )
        for person in setup.people
    )
    following = replace(
        setup,
        seats=(*seats[1:], seats[0]),
        people=people,
        # Only the host can deal, so it must be somebody who is there.
        host=setup.host if setup.host and presence.is_here(setup.host) else asker.id,
        bot_seed=secrets.token_hex(16),
        dealt=False,
        ended_early=False,
        rematch=None,
        follows=(code, *setup.follows)[:_EARLIER_CODES_KEPT],
        revoked=(),
        is_practice=False,
        is_retry=False,
        sitting=None,
        table_number=None,
        same_deals=None,
        closed=None,
        day=None,
    )
    if wish.game is not None:
        following = _at_game(following, wish.game, wish)
    # On a single device nobody else has to find the new table first.
    is_one_device = len({person.device for person in people}) == 1
    return seating.deal(following) if is_one_device and setup.seated else following


def lead_on(state: TableState, following: str, asker: Person) -> Entry | None:
    """Name the next table. When two ask at once, the first that is saved is the one for both."""
    setup = replace(state.setup, rematch=state.setup.rematch or following)
    return commands.change(state, setup, Notice("rematch", asker.name))


def _at_game(setup: Setup, name: str, wish: AskForRematch) -> Setup:
    """The same company at another game, with as many seats as that allows."""
    game = find_game(name)
    counts = game.rules_type.player_counts
    count = max(counts[0], min(len(setup.seats), counts[-1]))
    is_unchosen = wish.preset is None and wish.rules is None
    preset = game.rules_type.usual_preset if is_unchosen else wish.preset
    rules = game.rules_type.best_fit(count, wish.rules or {}, preset)
    people = tuple(person for person in setup.people if person.wants is None)
    resized = seating.with_seat_count(setup, count)
    return replace(resized, game=game.name, rules=dict(rules), people=people)


def _carried(seat: Seat, has_won: bool) -> Seat:
    if seat.is_free:
        return Seat()
    bot = seat.bot if seat.is_bots_own else None
    # The frozen bot knows only the daily deal's rules.
    character = seat.character if seat.character in bots.CHARACTERS else None
    return replace(seat, wins=seat.wins + has_won, bot=bot, is_resting=False, character=character)


def without_departed(
    state: TableState, earlier: Setup, receipts: Receipts, presence: Presence
) -> Entry | None:
    """Take away those who have left the earlier table, unless they have played at this one."""
    setup, notices = state.setup, []
    for person in state.setup.people:
        number = setup.seat_of(person)
        has_left = person.id < earlier.next_id and earlier.person(person.id) is None
        if has_left and (number is None or not receipts.has_moved(number)):
            setup = departures.remove(setup, person, state.status == "over", presence)
            notices += [Notice("left", person.name)] if person.wants is None else []
    return commands.change(state, setup, *notices)
