"""What the tasks of Bløff and Bluffstopp share."""

from collections.abc import Callable
from math import log
from random import Random
from types import ModuleType
from typing import Any

from kortbord.bots.base import Seed
from kortbord.bots.bluffing.expert import beliefs, features, habits, mind
from kortbord.bots.bluffing.expert.features import CARD_BITS, CallTraits, Choice
from kortbord.bots.bluffing.expert.player import NetworkExpert
from kortbord.bots.network import Network
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.bluffing.events import is_lie
from kortbord.compiled.bluffing.game import pick, score
from kortbord.compiled.bluffing.terms import ANSWERING, MOST_SEATS
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import put
from kortbord.core.options import Rules
from scripts.training.task import UNKNOWN, Task, draw_move

also_compile(beliefs, features, habits, mind)

_SURE = 30.0
"""A weight that outweighs all others."""
_NEVER = -99.0


class Table:
    """A game, and each seat's mind."""

    def __init__(self, game: Any, minds: list[Any]) -> None:
        self.game, self.minds = game, minds


def functions_of(
    rules: ModuleType, expert: type[NetworkExpert[Any]], put_secrets: Callable[..., None]
) -> tuple[Callable[..., Any], ...]:
    """The compiled ``deal``, ``list_moves``, ``describe`` and ``play``. `rules` is the game's."""
    _, note, list_own_moves, describe_own, _, _ = expert.features

    @compiled
    def tell_minds(table: Table) -> None:
        for number in range(table.game.event_count):
            for seat in range(table.game.rules.players):
                note(table.minds[seat], table.game.events[number])

    @compiled
    def deal(table: Table) -> None:
        rules.deal(table.game)
        tell_minds(table)

    @compiled
    def list_moves(table: Table, moves: Ints, rows: Floats) -> int:
        return list_own_moves(table.minds[table.game.seat], table.game.phase, Choice(moves, rows))

    @compiled
    def describe(table: Table, position: Floats, secrets: Floats) -> None:
        game, own = table.game, table.minds[table.game.seat]
        describe_own(own, game.phase, position)
        is_false = is_lie(game.picked, game.claim_size, game.claimed)
        lead = log((game.sizes[features.leader_of(own)] + 1) / (game.sizes[game.seat] + 1))
        at = put(secrets, 0, (lead, is_false if game.phase == ANSWERING else UNKNOWN))
        put_secrets(table, secrets, at)

    @compiled
    def play(table: Table, move: Ints) -> None:
        cards = move[1]
        while cards:
            pick(table.game, (cards & (1 << CARD_BITS) - 1) - 1)
            cards >>= CARD_BITS
        rules.take(table.game, move[0])
        tell_minds(table)

    return deal, list_moves, describe, play


@compiled
def reward(table: Table, seat: int) -> float:
    """The seat's share of the win."""
    return score(table.game, seat) / max(table.game.winners.bit_count(), 1)


@compiled
def scripted(table: Table, weights: Floats, rows: Floats, count: int, key: int) -> int:
    """A script's move. It may accept where the expert would not, and one kind never calls."""
    game = table.game
    if game.phase != ANSWERING:
        return draw_move(weights, rows, count, key)
    answers = 1 if features.has_to_call(table.minds[game.seat]) else 2
    return 1 if weights[0] == _NEVER else draw_move(weights, rows, answers, key)


def bluffing_task(
    name: str,
    rules: ModuleType,
    expert: type[NetworkExpert[Any]],
    of_secrets: int,
    draw_rules: Callable[[Random], Rules],
    draw_laying: Callable[[Random], dict[int, float]],
    time_cost: float,
) -> Task:
    """`of_secrets` counts those of the game's own."""
    inputs = expert.features

    def new_table(chosen: Rules) -> Table:
        minds = [inputs.new_mind(chosen, seat) for seat in range(MOST_SEATS)]
        return Table(rules.Game(chosen), minds)

    def draw_script(dice: Random) -> dict[int, float]:
        laying = {place + features.CALL_TRAITS: it for place, it in draw_laying(dice).items()}
        return dict(enumerate(_draw_calling(dice))) | laying

    def bot(seed: Seed, network: Network | None) -> NetworkExpert[Any]:
        return expert(seed, network=network)

    sizes = inputs.of_position, inputs.of_move, 2 + of_secrets
    return Task(name, new_table, *sizes, draw_rules, draw_script, bot, time_cost, expert.weights)


def _draw_calling(dice: Random) -> CallTraits:
    """Mostly card counters and players who go by the odds, and now and then an extreme."""
    kind = dice.random()
    if kind < 0.2:
        return CallTraits(dice.choice((_NEVER, -1.4, 0.5, _SURE, _SURE)), *[0.0] * 8)
    proofs = [_SURE * (depth <= dice.choice((0, 1, 1, 2, 2))) for depth in range(3)]
    whim = dice.choice((-12, -12, -4, -3, -2.4, -2, -1.4))
    if kind < 0.7:
        wariness, grudge = dice.choice((0, 0, 3)), dice.choice((0, 0, 2))
        return CallTraits(
            whim, proofs[0], proofs[1], proofs[2], 0, wariness, wariness / 3, grudge, 0
        )
    return CallTraits(dice.uniform(-3, 0), _SURE, _SURE, proofs[2], dice.uniform(2, 6), 5, 0, 1, -1)
