"""People who leave or are removed, the hosting that they pass on, and undoing a removal."""

from collections.abc import Collection

from msgspec.structs import replace

from kortbord.protocol.errors import NotNow
from kortbord.table import seating
from kortbord.table.entries import Person, Revocation, RevocationCause, Seat, Setup
from kortbord.table.names import ERASED_NAME, unused_name
from kortbord.table.presence import Presence

_REVOCATIONS_KEPT = 10


def note_revoked(setup: Setup, person: Person, cause: RevocationCause) -> Setup:
    """Remember why somebody's token stops working, so that their device can be told."""
    number = setup.seat_of(person)
    seat = Seat() if number is None else setup.seats[number]
    # A seat held before the deal gives no right to the hand that is later dealt to it.
    revocation = Revocation(person, cause, number if setup.dealt else None, seat)
    return replace(setup, revoked=(*setup.revoked, revocation)[-_REVOCATIONS_KEPT:])


def without(setup: Setup, person: Person) -> Setup:
    """Take somebody off the list of people."""
    return replace(setup, people=tuple(other for other in setup.people if other.id != person.id))


def remove(setup: Setup, person: Person, is_over: bool, presence: Presence) -> Setup:
    """Take somebody away. A bot gets their seat during a game; after it, their name stays."""
    number = setup.seat_of(person)
    setup = without(setup, person)
    if number is not None:
        setup = seating.put_seat(setup, number, _vacated(setup, number, person, is_over))
    if setup.host == person.id:
        setup = replace(setup, host=next_host(setup, presence))
    return setup


def _vacated(setup: Setup, number: int, person: Person, is_over: bool) -> Seat:
    seat = setup.seats[number]
    if is_over:
        return Seat(bot_name=person.name, wins=seat.wins)
    if not setup.dealt:
        return Seat()
    return seating.bot_seat(setup, seat.replaced_bot or seating.STAND_IN_LEVEL, seat.bot_name)


def next_host(setup: Setup, presence: Presence) -> int | None:
    """The seated person best placed to host: one who is here, and not resting."""
    candidates = [
        (not presence.is_here(seat.person), seat.bot is not None, number, seat.person)
        for number, seat in enumerate(setup.seats)
        if seat.person is not None
    ]
    return min(candidates)[-1] if candidates else None


def bring_back(setup: Setup, person_id: int) -> tuple[Setup, Person]:
    """Make a removed person's token work again: at their own hand, or in a lobby's free seat."""
    removals = (revoked for revoked in setup.revoked if revoked.cause == "removed")
    removal = next((revoked for revoked in removals if revoked.person.id == person_id), None)
    if removal is None:
        raise NotNow("no_such_person", "That person is not at the table.")
    number = removal.number if setup.dealt else seating.free_seat(setup)
    if number is None or setup.seats[number].person is not None:
        raise NotNow("seat_taken", "There is no seat for {name} now.", name=removal.person.name)
    name = unused_name(removal.person.name, seating.names_taken(setup))
    person = replace(removal.person, name=name, transfer_key=None)
    setup = replace(
        setup,
        people=(*setup.people, person),
        revoked=tuple(revoked for revoked in setup.revoked if revoked != removal),
    )
    seat = replace(removal.seat, person=person.id)
    return seating.end_stand_in(seating.put_seat(setup, number, seat), number), person


def with_names_erased(setup: Setup, ids: Collection[int], names: Collection[str]) -> Setup:
    """Take some people's names out, also from a seat that they have left."""

    def person(known: Person) -> Person:
        return replace(known, name=ERASED_NAME) if known.id in ids else known

    def seat(known: Seat) -> Seat:
        return replace(known, bot_name=ERASED_NAME) if known.bot_name in names else known

    return replace(
        setup,
        people=tuple(map(person, setup.people)),
        seats=tuple(map(seat, setup.seats)),
        revoked=tuple(replace(it, person=person(it.person)) for it in setup.revoked),
    )
