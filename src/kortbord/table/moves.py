"""Whether a person's move still stands, when it arrives later than what they saw."""

from collections.abc import Iterator
from functools import lru_cache

from kortbord.core.actions import ACCEPT, CALL, Action, Move
from kortbord.core.events import Event
from kortbord.core.words import N_, Phrase
from kortbord.games.claims import Accepted, Called, Laid, PileSetAside
from kortbord.protocol.errors import NotNow
from kortbord.protocol.requests import MakeMove
from kortbord.table import seating
from kortbord.table.entries import Entry, Notice
from kortbord.table.receipts import Receipts
from kortbord.table.state import TableState

_REASONS = {
    "dealt": N_("The cards have been dealt."),
    "claim_closed": N_("The time to call had run out."),
    "own_move": N_("Your move had been made already."),
    "called": N_("{name} called first."),
    "moved": N_("{name} had moved already."),
}


def entry_for_move(state: TableState, seat: int, request: MakeMove) -> Entry | None:
    """The entry that makes a move, or ``None`` for one that has been made already.

    The rules have their say when the entry is applied. Raises `NotNow` for a move that
    has been overtaken.
    """
    action, move = _read(seat, request.action)
    if request.version > state.version:
        raise NotNow("unknown_version", "The table has not come that far.")
    # A call or an accept is aimed at one claim, so others' accepts and passes leave it standing.
    is_call_or_accept = action in (CALL, ACCEPT)
    if request.version < (state.claim_version if is_call_or_accept else state.move_version):
        raise _overtaken(state, seat, request.version, is_call_or_accept)
    game = state.game_in_play()
    is_awaited = state.awaits_answers and seat in game.to_act
    if action == ACCEPT and not is_awaited and CALL in game.legal_actions(seat):
        return None

    moves = (move,)
    if state.setup.seats[seat].bot is None:
        return Entry("person", moves=moves, move_id=request.id)
    setup = seating.end_stand_in(state.setup, seat)
    back = Notice("took_back", setup.names[seat])
    return Entry("person", setup, (back,), moves, move_id=request.id)


def entry_unless_repeated(
    state: TableState, key: str | None, request: MakeMove, receipts: Receipts
) -> Entry | None:
    """`entry_for_move` for the bearer of a key, or ``None`` if the move's id has had an answer."""
    seat = state.seat(key)
    if receipts.find(seat, request.id):
        return None
    entry = entry_for_move(state, seat, request)
    if entry is None:
        receipts.note_repeat(seat, request.id, state.version)
    return entry


def sure_finish(state: TableState, seat: int | None) -> tuple[Move, ...]:
    """The moves that end the round for a person who is alone with bots, and sure of the rest."""
    if seat is None or not state.setup.is_one_person or seat not in state.people_to_act:
        return ()
    return state.game_in_play().sure_finish(seat)


def entry_for_the_rest(state: TableState, seat: int, seen_version: int) -> Entry:
    """The entry that plays a round out. Raises `NotNow` unless the seat is sure of the rest."""
    if seen_version < state.move_version:
        raise _overtaken(state, seat, seen_version, is_call_or_accept=False)
    if not (moves := sure_finish(state, seat)):
        raise NotNow("not_certain", "The rest are not sure to be yours.")
    notice = Notice("took_the_rest", state.setup.names[seat])
    return Entry("person", notices=(notice,), moves=tuple(map(str, moves)))


@lru_cache(maxsize=4096)
def _read(seat: int, typed: str) -> tuple[Action, str]:
    """An action, and the move in its clean notation."""
    action = Action.parse(typed)
    return action, str(Move(seat, action))


def _overtaken(state: TableState, seat: int, seen_version: int, is_call_or_accept: bool) -> NotNow:
    seen = state.steps[seen_version].event_count
    missed = state.game.events(seat)[seen:] if state.game else ()
    cause, mover = _cause(missed, seat, is_call_or_accept) if seen else ("dealt", None)
    reason = Phrase(_REASONS[cause], name="" if mover is None else state.setup.names[mover])
    return NotNow("overtaken", "Too late. {reason}", reason=reason, cause=cause, by=mover)


def _cause(missed: tuple[Event, ...], seat: int, is_call_or_accept: bool) -> tuple[str, int | None]:
    overtaking: Iterator[Event]
    if is_call_or_accept:
        overtaking = (event for event in missed if isinstance(event, Called | Laid | PileSetAside))
    else:
        overtaking = (event for event in missed if not isinstance(event, Accepted))
    first = next(overtaking, None)
    mover: int | None = getattr(first, "seat", None)
    if mover is None:
        return "claim_closed", None
    if mover == seat:
        return "own_move", mover
    return "called" if isinstance(first, Called) else "moved", mover
