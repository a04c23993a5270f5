"""Playing a tournament's games. Each depends only on the seed and its number."""

import random
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from kortbord import bots
from kortbord.arena.timing import Timings
from kortbord.bots.outside import cause_of, maker_of
from kortbord.coach.by_game import habits_of
from kortbord.core.errors import IllegalAction
from kortbord.core.options import Value
from kortbord.core.words import printable, quote
from kortbord.games import AnyGame, new_game


@dataclass(frozen=True)
class Tournament:
    """Each deal is played once from every seat, with the bots in the same order round the table."""

    game: str
    rules: Mapping[str, Value]
    bots: tuple[str, ...]
    games: int
    seed: int
    keeps_records: bool = False


class Forfeit(NamedTuple):
    """Which of the tournament's bots forfeited a game, and why."""

    entrant: int
    cause: str


@dataclass
class Outcome:
    """One game. The lists are in the order of the tournament's bots, not of the seats."""

    number: int
    win_shares: list[float]
    scores: list[int]
    habits: list[Counter[str]]
    timings: list[Timings]
    winning_seats: tuple[int, ...]
    moves: int
    events: Counter[str]
    """How often each kind of event happened, and each kind of ending."""
    forfeit: Forfeit | None = None
    record: dict[str, Any] | None = field(default=None, repr=False)


class _BotFailed(Exception):
    def __init__(self, seat: int, cause: str) -> None:
        self.seat, self.cause = seat, cause


def play_games(tournament: Tournament, numbers: range) -> list[Outcome]:
    """Some of the games, which any process can play."""
    # What a bot prints must not get into the results.
    with _one_game_at_a_time, redirect_stdout(sys.stderr):
        for name in set(tournament.bots):
            maker_of(name)  # A worker that lacks a bot is an error, and no forfeit.
            if name in bots.NAMES:
                _warm_up(name, tournament.game)
        return [_play(tournament, number) for number in numbers]


# A Dask worker's threads would otherwise share the global generator and the CPU clock.
_one_game_at_a_time = threading.Lock()
# Done ahead of the games, so that loading compiled code does not count as thinking.
_warm_up = cache(bots.warm_up)


def _play(tournament: Tournament, number: int) -> Outcome:
    players = len(tournament.bots)
    deal, turn = divmod(number, players)
    seats = [(entrant + turn) % players for entrant in range(players)]
    game = new_game(tournament.game, players, tournament.rules, seed=f"{tournament.seed}/{deal}")
    game.names = tuple(tournament.bots[seats.index(seat)] for seat in range(players))
    timings = [Timings() for _ in seats]
    # Seeded for bots that use the global generator. The seed tells them nothing of the shuffles.
    random.seed(f"{tournament.seed}/{number}/bots")
    try:
        _play_out(game, timings)
        winners, forfeit = game.winners, None
    except _BotFailed as lost:
        winners = tuple(seat for seat in range(players) if seat != lost.seat)
        forfeit = Forfeit(seats.index(lost.seat), lost.cause)

    record, seen = game.record(), game.events(None)
    events = Counter(str(event.__struct_config__.tag) for event in seen)
    if game.is_over:
        events[getattr(seen[-1], "reason", "")] += 1
    return Outcome(
        number,
        win_shares=[(seat in winners) / len(winners) for seat in seats],
        scores=[game.scores[seat] for seat in seats],
        habits=[habits_of(game, seat) for seat in seats],
        timings=[timings[seat] for seat in seats],
        winning_seats=winners,
        moves=len(record.moves),
        events=events,
        forfeit=forfeit,
        record=record.to_json() if forfeit or tournament.keeps_records else None,
    )


def _play_out(game: AnyGame, timings: list[Timings]) -> None:
    seeds = [random.getrandbits(31) for _ in timings]
    seated = [_make(name, seeds[seat], seat) for seat, name in enumerate(game.names or ())]
    while not game.is_over:
        seat = game.to_act[0]
        view, began = game.view(seat), time.process_time()
        try:
            # As text, since a bot of one's own can put anything inside an action.
            action = str(seated[seat].act(view))
        except (Exception, SystemExit) as error:
            raise _BotFailed(seat, _raised(error)) from None
        timings[seat].add(time.process_time() - began)
        try:
            game.apply(seat, action)
        except IllegalAction as refusal:
            raise _BotFailed(seat, f"chose {quote(action)}: {refusal}") from None


def _make(name: str, seed: int, seat: int) -> bots.Bot:
    try:
        return maker_of(name)(seed)
    except (Exception, SystemExit) as error:
        raise _BotFailed(seat, _raised(error)) from None


def _raised(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"raised {cause_of(error)} ({printable(place.filename)}, line {place.lineno})"
