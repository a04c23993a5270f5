"""The bots that play at one table."""

import random
from collections.abc import Sequence

from kortbord import bots
from kortbord.core.actions import ACCEPT, PASS, Action, Move
from kortbord.core.view import View
from kortbord.tables.faults import log, log_fault
from kortbord.tables.seating import STAND_IN_LEVEL
from kortbord.tables.state import TableState


class HouseBots:
    """Keeps each seat's bot, and never lets one stop the game."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], bots.Bot] = {}

    def moves(self, state: TableState, seats: Sequence[int]) -> tuple[str, ...]:
        """One seat's move, or several seats' answers to a claim up to the first call."""
        moves = []
        # In no fixed order, or one seat would make all the calls that several had in mind.
        for seat in random.sample(seats, len(seats)):
            action = self._choose(state, seat)
            moves.append(str(Move(seat, action)))
            if action != ACCEPT:
                break
        return tuple(moves)

    def _choose(self, state: TableState, seat: int) -> Action:
        view = state.game_in_play().view(seat)
        level = state.setup.seats[seat].bot or STAND_IN_LEVEL
        try:
            if (seat, level) not in self._bots:
                self._bots[seat, level] = bots.create(level, seed=f"{state.setup.bot_seed}/{seat}")
            action = self._bots[seat, level].act(view)
            if isinstance(action, Action) and action in view.legal_actions:
                return action
            log.error("A bot (%s, %s) chose an illegal action.", view.game, level)
        except Exception as error:
            log_fault(f"A bot ({view.game}, {level})", error)
        self._bots.pop((seat, level), None)
        return _fallback(view)


def _fallback(view: View) -> Action:
    legal = view.legal_actions
    return next((action for action in (ACCEPT, PASS) if action in legal), legal[0])
