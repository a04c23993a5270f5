"""Whether a person's move still stands, when it arrives later than what they saw."""

from kortbord.core.actions import ACCEPT, CALL, Action, Move
from kortbord.core.events import Event
from kortbord.core.words import N_, Phrase
from kortbord.games.claims import Accepted, Called
from kortbord.protocol.errors import NotNow
from kortbord.protocol.requests import MakeMove
from kortbord.tables import seating
from kortbord.tables.log import Entry, Notice
from kortbord.tables.state import TableState


def entry_for_move(state: TableState, seat: int, request: MakeMove) -> Entry | None:
    """The entry that makes a move, or ``None`` for one that has been made already.

    The rules have their say when the entry is applied. Raises `NotNow` for a move that
    has been overtaken.
    """
    action = Action.parse(request.action)
    if request.version > state.version:
        raise NotNow("unknown_version", "The table has not come that far.")
    # An answer is aimed at one claim, so other seats' accepts and passes leave it standing.
    if request.version < (state.claim_at if action in (CALL, ACCEPT) else state.moved_at):
        raise _overtaken(state, seat, request.version)
    legal = state.game_in_play().legal_actions(seat)
    if action == ACCEPT and state.claim and ACCEPT not in legal and CALL in legal:
        return None

    moves = (str(Move(seat, action)),)
    if state.setup.seats[seat].bot is None:
        return Entry("person", moves=moves, move_id=request.id)
    setup = seating.change_seat(state.setup, seat, bot=None)
    back = Notice("took_back", setup.names[seat])
    return Entry("person", setup, (back,), moves, move_id=request.id)


def _overtaken(state: TableState, seat: int, seen_version: int) -> NotNow:
    seen = state.steps[seen_version].event_count
    missed = state.game.events(seat)[seen:] if state.game else ()
    mover, reason = _reason(missed, seat) if seen else (None, N_("The cards have been dealt."))
    name = "" if mover is None else state.setup.names[mover]
    return NotNow("overtaken", "Too late. {reason}", reason=Phrase(reason, name=name), by=mover)


def _reason(missed: tuple[Event, ...], seat: int) -> tuple[int | None, str]:
    first = next((event for event in missed if not isinstance(event, Accepted)), None)
    mover: int | None = getattr(first, "seat", None)
    if mover is None:
        return None, N_("The time to call had run out.")
    if mover == seat:
        return mover, N_("Your move had been made already.")
    if isinstance(first, Called):
        return mover, N_("{name} called first.")
    return mover, N_("{name} had moved already.")
