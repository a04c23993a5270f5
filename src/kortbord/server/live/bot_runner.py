"""The bots that play at one table."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from time import perf_counter

from kortbord import bots
from kortbord.bots.base import plain_legal_move
from kortbord.core.actions import Action
from kortbord.core.error_log import log, log_fault
from kortbord.server import metrics
from kortbord.server.workers.pool import LONG_GAME, Workers
from kortbord.server.workers.remote_bot import RemoteBot
from kortbord.table.schedule import bots_moves
from kortbord.table.seating import STAND_IN_LEVEL
from kortbord.table.state import TableState


class BotRunner:
    """Keeps each seat's bot, and never lets one stop the game or hold it up.

    Experts think in `workers` while the table waits. One that is late plays as a normal bot.
    """

    def __init__(self, workers: Workers | None = None) -> None:
        self._workers = workers
        self._bots: dict[tuple[int, str], bots.Bot] = {}
        self._experts: dict[int, RemoteBot] = {}
        self._moment: tuple[int, bool] | None = None
        self.pending: dict[int, Future[Action | None]] = {}

    @property
    def is_thinking(self) -> bool:
        """Whether an expert has yet to choose a move that the table waits for."""
        return not all(future.done() for future in self.pending.values())

    def think_ahead(self, state: TableState) -> None:
        """Start the experts whose moves the table waits for, unless they have been started."""
        if _moment_of(state) != self._moment:
            self.cancel_pending()
            self._moment = _moment_of(state)
        for seat in state.to_act:
            level = state.setup.seats[seat].bot
            if self._workers and level in bots.HEAVY_LEVELS and seat not in self.pending:
                if seat not in self._experts:
                    is_long = state.last_step.event_count >= LONG_GAME
                    worker = self._workers.for_long_games if is_long else self._workers.least_busy()
                    self._experts[seat] = RemoteBot(worker, level, state.setup.seed_at(seat))
                self.pending[seat] = self._experts[seat].think(state.game_in_play().view(seat))
                self.pending[seat].add_done_callback(partial(_note_time, level, perf_counter()))

    def cancel_pending(self) -> None:
        """Drop all thinking that has not begun."""
        for future in self.pending.values():
            future.cancel()
        self.pending, self._moment = {}, None

    def moves(self, state: TableState, seats: Sequence[int]) -> tuple[str, ...]:
        """The table's `RunBots`."""
        return bots_moves(seats, partial(self._choose, state))

    def _choose(self, state: TableState, seat: int) -> Action:
        view = state.game_in_play().view(seat)
        level = state.setup.seats[seat].bot or STAND_IN_LEVEL
        light_level = STAND_IN_LEVEL if level in bots.HEAVY_LEVELS else level
        name = state.setup.seats[seat].character or light_level
        try:
            if (seat, name) not in self._bots:
                self._bots[seat, name] = bots.create(name, seed=state.setup.seed_at(seat))
            action = self._experts_choice(state, seat)
            if action is None:  # The seat has no expert, or the expert is late.
                metrics.LATE_EXPERTS.inc(light_level != level)
                with metrics.BOT_SECONDS.labels(light_level).time():
                    action = self._bots[seat, name].act(view)
            if isinstance(action, Action) and action in view.legal_actions:
                return action
            log.error("A bot (%s, %s) chose an illegal action.", view.game, level)
        except Exception as error:
            log_fault(f"A bot ({view.game}, {level})", error)
        self._bots.pop((seat, name), None)
        return plain_legal_move(view)

    def _experts_choice(self, state: TableState, seat: int) -> Action | None:
        future = self.pending.get(seat) if _moment_of(state) == self._moment else None
        if future is None or not future.done():
            return None
        if error := future.exception():
            log_fault(f"An expert ({state.setup.game})", error)
            return None
        return future.result()


def _note_time(level: str, began: float, future: Future[Action | None]) -> None:
    if not future.cancelled():
        metrics.BOT_SECONDS.labels(level).observe(perf_counter() - began)


def _moment_of(state: TableState) -> tuple[int, bool]:
    """The same throughout one wait: other seats' accepts do not change an answer."""
    return state.move_version, state.awaits_answers
