"""What a finished game leaves for each person who played it."""

from kortbord import bots
from kortbord.coach.by_game import habits_of
from kortbord.protocol.players import OwnResult
from kortbord.table.state import TableState


def own_results(code: str, state: TableState, at: int) -> dict[str, OwnResult]:
    """By key. An early end, a retry, practice and a shared device give none."""
    setup = state.setup
    if setup.ended_early or setup.is_practice or setup.is_retry:
        return {}
    # A copy, since reading a game tidies its lists, which two threads must not do at once.
    game, winners = state.finished_game().copy(), state.winners
    levels = [level for level in bots.LEVELS if any(seat.bot == level for seat in setup.seats)]
    against = levels[-1] if setup.is_one_person and levels else "people"
    seats = {person: seat for person in setup.people if (seat := setup.seat_of(person)) is not None}
    devices = [person.device for person in seats]
    return {
        person.key: OwnResult(
            code,
            setup.game,
            at,
            against,
            won=1 / len(winners) if seat in winners else 0,
            habits=dict(habits_of(game, seat)),
        )
        for person, seat in seats.items()
        if devices.count(person.device) == 1
    }
