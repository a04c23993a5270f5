"""Bismarck as a task: one round for four, under the default rules, from the fuller observation."""

from random import Random
from typing import Any

import numpy as np

from kortbord.bots.base import Seed, SeededBot
from kortbord.bots.network import Decision, Network
from kortbord.compiled.arrays import Flags, Floats, Ints
from kortbord.compiled.bismarck import game as rules
from kortbord.compiled.bismarck.state import CARDS, FIRST_TRUMP, NONE, PASS
from kortbord.compiled.compiling import compiled
from kortbord.compiled.rows import put
from kortbord.core.actions import Action
from kortbord.core.options import Rules
from kortbord.envs import Encoder
from kortbord.games.bismarck import BismarckRules, BismarckView
from scripts.training.task import UNKNOWN, Task, draw_move

_PLAYERS = 4
_RULES = BismarckRules(_PLAYERS, {"rounds": 1})
_ENCODER = Encoder("bismarck", _PLAYERS, _RULES, memory=True)
_SCALE: Floats = np.reciprocal(np.minimum(_ENCODER.high, 8))
_STEPS = len(_ENCODER.step_names)
_HAND, _TRUMP, _PLAYED, _TRICK = (
    _ENCODER.parts[name].start for name in ("hand", "trump", "played", "trick")
)
_IS_PASS, _BID, _LENGTH, _HEIGHT = range(4)
_OF_MOVE = 12
_POINTS_IN_A_REWARD = 10
_SOLOISTS_LEAD = 4.0
"""A beginner's contracts fail, so without an early reward for one it would never bid again."""


class Table:
    """A game, and room for the seat that is asked."""

    def __init__(self, chosen: Any) -> None:
        self.game = rules.Game(chosen, remembers=True)
        self.tensor = np.zeros_like(_ENCODER.high)
        self.mask = np.zeros(_STEPS, np.int8)


@compiled
def _list_steps(tensor: Floats, mask: Flags, moves: Ints, rows: Floats) -> int:
    count = 0
    for step in range(_STEPS):
        if mask[step]:
            moves[count, 0] = step
            rows[count].fill(0)
            put(rows[count], _IS_PASS, (step == PASS, max(step - PASS, 0) / 4))
            if step < NONE:
                _put_card(rows[count], tensor, step if step < CARDS else 8 * (step - FIRST_TRUMP))
            count += 1
    return count


@compiled
def _put_card(row: Floats, tensor: Floats, card: int) -> None:
    """How a card stands in its suit. For a trump suit, that is its ace."""
    height, suit = (card - 1) % 8, card // 8
    length = strength = held_above = out = out_above = in_trick = in_trick_above = 0.0
    for other in range(8 * suit, 8 * suit + 8):
        is_above, held, unseen = (other - 1) % 8 > height, tensor[_HAND + other], 1.0
        for seat in range(_PLAYERS):
            unseen -= tensor[_PLAYED + seat * CARDS + other]
            in_trick += tensor[_TRICK + seat * CARDS + other]
            in_trick_above += tensor[_TRICK + seat * CARDS + other] * is_above
        length, strength = length + held, strength + held * 0.6 ** (7 - (other - 1) % 8)
        out, out_above = out + unseen - held, out_above + (unseen - held) * is_above
        held_above += held * is_above
    at = put(
        row, _LENGTH, (length / 4, height / 7, strength, held_above / 2, tensor[_TRUMP + suit])
    )
    put(row, at, (out / 4, out_above / 3, out_above == 0, in_trick > 0, in_trick_above > 0))


@compiled
def deal(table: Table) -> None:
    rules.deal(table.game)


@compiled
def list_moves(table: Table, moves: Ints, rows: Floats) -> int:
    table.tensor.fill(0)
    table.mask.fill(0)
    rules.observe(table.game, table.tensor)
    rules.allow(table.game, table.mask)
    return _list_steps(table.tensor, table.mask, moves, rows)


@compiled
def describe(table: Table, position: Floats, secrets: Floats) -> None:
    for place in range(len(position)):
        position[place] = table.tensor[place] * _SCALE[place]
    is_soloist = table.game.deals[0].soloist == table.game.seat
    put(secrets, 0, (_SOLOISTS_LEAD * is_soloist, UNKNOWN))


@compiled
def play(table: Table, move: Ints) -> None:
    rules.take(table.game, move[0])


@compiled
def reward(table: Table, seat: int) -> float:
    """The seat's lead over the others' mean."""
    lead = 0.0
    for other in range(_PLAYERS):
        lead += (rules.score(table.game, seat) - rules.score(table.game, other)) / (_PLAYERS - 1)
    return lead / _POINTS_IN_A_REWARD


@compiled
def scripted(table: Table, weights: Floats, rows: Floats, count: int, key: int) -> int:
    return draw_move(weights, rows, count, key)


class NetworkBot(SeededBot[BismarckView, Network | None]):
    """Plays a network's likeliest move, at a table like the one it was trained at."""

    def __init__(self, seed: Seed, network: Network | None) -> None:
        super().__init__(network, seed)
        self._encoder = Encoder("bismarck", _PLAYERS, _RULES, memory=True)

    def decision(self, view: BismarckView) -> Decision:
        seen = self._encoder.encode(view)
        moves, rows = np.zeros((_STEPS, 2), np.int64), np.zeros((_STEPS, _OF_MOVE), np.float32)
        count = _list_steps(seen["observation"], seen["action_mask"], moves, rows)
        return Decision(seen["observation"] * _SCALE, rows[:count], moves[:count])

    def action(self, view: BismarckView, move: Ints) -> Action:
        return next(it for it in view.legal_actions if _ENCODER.steps_of(it) == [move[0]])

    def _choose(self, view: BismarckView, seat: int, rng: Random) -> Action:
        assert self.style
        decision = self.decision(view)
        return self.action(view, decision.moves[self.style.judge_one(decision).logits.argmax()])


def _draw_rules(dice: Random) -> Rules:
    return _RULES


def _draw_script(dice: Random) -> dict[int, float]:
    """It bids low now and then, names its longest suit, and plays high, low or anyhow."""
    return {_IS_PASS: dice.uniform(-20, -17), _BID: -16, _LENGTH: 12, _HEIGHT: dice.uniform(-6, 6)}


TASK = Task(
    "bismarck",
    Table,
    len(_SCALE),
    _OF_MOVE,
    2,
    _draw_rules,
    _draw_script,
    NetworkBot,
    fixed_rules={"rounds": 1},
)
