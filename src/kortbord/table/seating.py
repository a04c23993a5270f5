"""Who sits where. Each function gives a new setup, or raises a refusal that names the cause."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from kortbord import bots
from kortbord.core.words import quote, suggest
from kortbord.games import GAMES, find_game
from kortbord.protocol.errors import BadRequest, NotNow
from kortbord.protocol.requests import NewTable
from kortbord.table.entries import Person, Seat, Setup
from kortbord.table.names import BOT_NAMES, bot_name, unused_name

HUMAN = "human"
STAND_IN_LEVEL = "normal"


def empty_setup(request: NewTable) -> Setup:
    """A table with its rules and pace, and nobody at it."""
    game = find_game(request.game)
    rules = game.rules_type(len(request.seats), request.rules, request.preset)
    return Setup(
        game=game.name,
        rules=dict(rules),
        seats=(Seat(),) * rules.players,
        people=(),
        host=None,
        next_id=1,
        pace=request.pace,
        turn_clock=request.turn_clock,
        bot_seed=secrets.token_hex(16),
    )


def new_setup(request: NewTable, name: str, key: str) -> Setup:
    """A table with its host, who is seated unless they ask not to be."""
    setup, host = add_person(empty_setup(request), name, key)
    for number, player in enumerate(request.seats):
        setup = set_player(setup, number, player)
    if HUMAN not in request.seats:
        raise BadRequest("no_human_seat", 'At least one seat must be "human".')
    seat = request.seats.index(HUMAN) if request.seat is UNSET else request.seat
    if seat is None:
        return setup
    if not seat_at(setup, seat).is_free:
        raise BadRequest("bot_seat", "Seat {seat} is a bot's.", seat=seat)
    return change_seat(setup, seat, person=host.id)


def name_bots_after(setup: Setup, earlier: Sequence[str]) -> Setup:
    """Let a bot keep the name that its seat had in an earlier game, and never get another's."""
    taken = [person.name for person in setup.people]
    for number, name in enumerate(earlier):
        if setup.seats[number].bot:
            keeps = name in BOT_NAMES and name not in taken
            taken.append(name if keeps else bot_name([*taken, *earlier]))
            setup = change_seat(setup, number, bot_name=taken[-1])
    return setup


def seat_at(setup: Setup, number: int) -> Seat:
    """The seat that a request names."""
    if number >= len(setup.seats):
        raise BadRequest(
            "no_such_seat",
            "There is no seat {seat}. The seats are 0 to {last}.",
            seat=number,
            last=len(setup.seats) - 1,
        )
    return setup.seats[number]


def person_with(setup: Setup, person_id: int) -> Person:
    """The person that a request names."""
    if person := setup.person(person_id):
        return person
    raise NotNow("no_such_person", "That person is not at the table.")


def put_seat(setup: Setup, number: int, seat: Seat) -> Setup:
    """Replace one seat."""
    seat_at(setup, number)
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))


def change_seat(setup: Setup, number: int, **changes: Any) -> Setup:
    """Change some fields of one seat."""
    return put_seat(setup, number, replace(seat_at(setup, number), **changes))


def change_person(setup: Setup, person: Person, **changes: Any) -> Setup:
    """Change some fields of one person."""
    people = (
        replace(other, **changes) if other.id == person.id else other for other in setup.people
    )
    return replace(setup, people=tuple(people))


def add_person(
    setup: Setup, name: str, key: str, beside: Person | None = None
) -> tuple[Setup, Person]:
    """Add somebody without a seat, on a device of their own or on that of `beside`."""
    device = beside.device if beside else setup.next_id
    person = Person(setup.next_id, unused_name(name, names_taken(setup)), key, device)
    people = (*setup.people, person)
    host = setup.host or person.id
    return replace(setup, people=people, host=host, next_id=person.id + 1), person


def join(setup: Setup, name: str, key: str, beside: Person | None) -> tuple[Setup, Person]:
    """Seat somebody new in the lowest free seat."""
    if setup.dealt:
        raise NotNow("already_dealt", "The game has begun, but you can watch.")
    if free_seat(setup) is None and can_grow(setup):
        rules = GAMES[setup.game].rules_type.best_fit(len(setup.seats) + 1, setup.rules)
        setup = replace(with_seat_count(setup, rules.players), rules=dict(rules))
    if (free := free_seat(setup)) is None:
        raise NotNow("table_full", "The table is full, but you can watch.")
    setup, person = add_person(setup, name, key, beside)
    return untimed_if_shared(change_seat(setup, free, person=person.id), person.device), person


def can_grow(setup: Setup) -> bool:
    """Whether a newcomer may add a seat. In a room the host cannot know how many will come."""
    is_open = setup.room is not None and not setup.dealt and not any(it.bot for it in setup.seats)
    return is_open and len(setup.seats) + 1 in GAMES[setup.game].rules_type.player_counts


def free_seat(setup: Setup) -> int | None:
    """The lowest free seat, if there is one."""
    return next((number for number, seat in enumerate(setup.seats) if seat.is_free), None)


def untimed_if_shared(setup: Setup, device: int) -> Setup:
    """Stop the clocks if a device has several seats, since passing it round takes too long."""
    seats = sum(person.device == device and person.id in setup.seated for person in setup.people)
    if seats < 2 or setup.pace == "daily":
        return setup
    return replace(setup, pace="untimed", turn_clock=None)


def replace_bot(setup: Setup, person: Person, number: int) -> Setup:
    """Seat somebody where a bot sits, and remember the bot in case they leave."""
    earlier = setup.seats[number]
    seat = Seat(person.id, bot_name=earlier.bot_name, replaced_bot=earlier.character or earlier.bot)
    setup = change_person(setup, person, wants=None, agreed=(), deferred=())
    # Those who were removed have not agreed to this, so their hands are no longer kept for them.
    revoked = tuple(replace(revocation, number=None) for revocation in setup.revoked)
    setup = replace(put_seat(setup, number, seat), host=setup.host or person.id, revoked=revoked)
    return untimed_if_shared(setup, person.device)


def end_stand_in(setup: Setup, number: int) -> Setup:
    """Let a seat's owner play it again."""
    return change_seat(setup, number, bot=None, is_resting=False)


def as_member(setup: Setup, key: str, member: str | None) -> Setup:
    """Note who the bearer of a key is in the table's room, unless that member is here already."""
    person = setup.bearer(key)
    if person is None or person.member or any(member == other.member for other in setup.people):
        return setup
    return change_person(setup, person, member=member)


def move_to_device(setup: Setup, person: Person, key: str, beside: Person | None) -> Setup:
    """Give somebody a new token, on a device of their own or on that of `beside`."""
    device = beside.device if beside else setup.next_id
    setup = change_person(
        setup, person, key=key, device=device, transfer_key=None, transfer_until=0
    )
    if (number := setup.seat_of(person)) is not None:
        setup = change_seat(setup, number, own_clock=False)
    return untimed_if_shared(replace(setup, next_id=setup.next_id + 1), device)


def set_player(setup: Setup, number: int, player: str) -> Setup:
    """Give a seat that is no person's to a bot, or free it."""
    seat = seat_at(setup, number)
    if player not in (HUMAN, *bots.NAMES):
        raise BadRequest(
            "unknown_player",
            "A seat cannot be {player}. {advice}",
            player=quote(player),
            advice=suggest(player, (HUMAN, *bots.LEVELS)),
        )
    if seat.person is not None:
        raise NotNow("seat_taken", "Somebody sits there.")
    if player == HUMAN:
        return put_seat(setup, number, Seat())
    if seat.bot and not seat.character and player in bots.LEVELS:
        return change_seat(setup, number, bot=player)
    return put_seat(setup, number, bot_seat(put_seat(setup, number, Seat()), player))


def move_person(setup: Setup, person: Person, number: int | None) -> Setup:
    """Move somebody to a seat, trading places with whoever is there, or let the host stand."""
    origin = setup.seat_of(person)
    if number is None:
        if person.id != setup.host:
            raise BadRequest("guest_must_sit", "Only the host can be at the table without a seat.")
        return setup if origin is None else put_seat(setup, origin, Seat())
    target = seat_at(setup, number)
    if origin is not None:
        return put_seat(put_seat(setup, number, setup.seats[origin]), origin, target)
    if target.person is not None:
        raise NotNow("seat_taken", "Somebody sits there.")
    return replace_bot(setup, person, number)


def shuffle_seats(setup: Setup) -> Setup:
    """Draw the seats by lot."""
    return replace(setup, seats=tuple(secrets.SystemRandom().sample(setup.seats, len(setup.seats))))


def set_rules(
    setup: Setup, players: int | None, preset: str | None, chosen: Mapping[str, Any] | None
) -> Setup:
    """Replace the rules, and perhaps the number of players."""
    count = len(setup.seats) if players is None else players
    rules = GAMES[setup.game].rules_type(count, chosen, preset)
    return replace(with_seat_count(setup, count), rules=dict(rules))


def with_seat_count(setup: Setup, count: int) -> Setup:
    """Add free seats, or take away first free seats and then bots."""
    seats = [*setup.seats, *[Seat()] * (count - len(setup.seats))]
    while len(seats) > count:
        spare = [number for number, seat in enumerate(seats) if seat.person is None]
        if not spare:
            raise NotNow("too_many_seated", "More than {count} people are seated.", count=count)
        del seats[max(spare, key=lambda number: (seats[number].is_free, number))]
    return replace(setup, seats=tuple(seats))


def deal(setup: Setup) -> Setup:
    """Give the free seats to bots, and begin."""
    if not setup.seated:
        raise NotNow("nobody_seated", "At least one person must sit down first.")
    for number, seat in enumerate(setup.seats):
        if seat.is_free:
            setup = set_player(setup, number, STAND_IN_LEVEL)
    return replace(setup, dealt=True)


def bot_seat(setup: Setup, player: str, name: str | None = None) -> Seat:
    """A seat for a level or a character, with a name that is new here unless one is given."""
    if character := bots.CHARACTERS.get(player):
        name = name or unused_name(character.name, names_taken(setup))
        return Seat(bot=character.level, bot_name=name, character=player)
    name = name or bot_name(names_taken(setup))
    if player == bots.FROZEN:
        return Seat(bot=STAND_IN_LEVEL, bot_name=name, character=player)
    return Seat(bot=player, bot_name=name)


def names_taken(setup: Setup) -> list[str]:
    """The names of the people and the bots, also of bots that may return."""
    bot_names = (seat.bot_name for seat in setup.seats if seat.bot_name)
    return [*bot_names, *(person.name for person in setup.people)]
