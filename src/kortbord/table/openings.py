"""The first entries of a new table: one that is asked for, or one at an earlier game's position."""

from msgspec.structs import replace

from kortbord.coach.jobs import Position
from kortbord.protocol.coaching import TryAgain
from kortbord.protocol.requests import NewTable
from kortbord.table import practice, seating
from kortbord.table.entries import Entry, Setup


def first_entry(request: NewTable, setup: Setup) -> Entry:
    """A lobby, or for practice a table that is dealt. Raises `KortbordError`."""
    return practice.first_entry(setup) if request.practice else Entry("person", setup)


def entries_up_to(position: Position, wish: TryAgain, name: str, key: str) -> list[Entry]:
    """A table against bots, played as far as a position."""
    seats = [seating.HUMAN if seat == wish.seat else wish.level for seat in range(position.players)]
    request = NewTable(position.game, seats, name, None, position.rules, wish.pace)
    setup = replace(seating.new_setup(request, name, key), is_retry=True)
    setup = seating.deal(seating.name_bots_after(setup, position.names))
    deal, *later = (
        Entry("person", moves=stretch.moves, decks=stretch.decks) for stretch in position.stretches
    )
    return [replace(deal, setup=setup), *later]
