"""What a finished game leaves for each person who played it."""

from kortbord import bots
from kortbord.coach.by_game import habits_of
from kortbord.coach.key_moment import key_moment
from kortbord.i18n import Audience, Language
from kortbord.protocol.players import OwnResult
from kortbord.protocol.puzzles import KeyMoment
from kortbord.table.state import TableState


def moment_for(state: TableState, key: str | None, language: Language) -> KeyMoment | None:
    """The finished game's key moment for the bearer's seat. It goes through the whole game."""
    to = Audience(language, state.rules, state.setup.names, state.seat(key))
    found = key_moment(state.finished_game().copy().record(), to)
    return KeyMoment(*found) if found else None


def own_results(code: str, state: TableState, at: int) -> dict[str, OwnResult]:
    """By key. An early end, a retry, practice, a daily deal and a shared device give none."""
    setup = state.setup
    if setup.ended_early or setup.is_practice or setup.is_retry or setup.day:
        return {}
    # A copy, since reading a game tidies its lists, which two threads must not do at once.
    game, winners = state.finished_game().copy(), state.winners
    levels = [level for level in bots.LEVELS if any(seat.bot == level for seat in setup.seats)]
    against = levels[-1] if setup.is_one_person and levels else "people"
    opponents = tuple(it.character or it.bot or "" for it in setup.seats if it.is_bots_own)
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
            opponents=opponents if setup.is_one_person else (),
        )
        for person, seat in seats.items()
        if devices.count(person.device) == 1
    }
