"""The results of a game, which are saved with its last entry and so are recorded exactly once."""

from sqlalchemy import Connection

from kortbord.puzzles import daily
from kortbord.rooms.results import result_of_table
from kortbord.server.storage import Extra, Row, own_results, places, progress, room_results
from kortbord.table import outcomes
from kortbord.table.state import TableState


def results_of(code: str, state: TableState, at: int) -> Extra:
    """Saves each player's result and the room's. Making it goes through the whole game."""
    setup, by_key = state.setup, outcomes.own_results(code, state, at)
    in_room = result_of_table(code, state, at) if setup.room else None
    of_day = daily.result_of(state, at)

    def save(connection: Connection, _row: Row) -> None:
        held = [place for place in places.at(connection, code) if place.key in by_key]
        own_results.add(connection, [(place.player, by_key[place.key]) for place in held])
        if of_day:
            for place in places.at(connection, code):
                progress.finish_day(connection, place.player, code, of_day)
        if setup.room:
            sharing = setup.same_deals.tables if setup.same_deals else ()
            room_results.record(connection, setup.room, in_room, waits_for=sharing)

    return save
