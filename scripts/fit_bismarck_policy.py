"""Fit the card play that the Bismarck expert expects of each seat, and rewrite its `policy.npz`.

    python scripts/fit_bismarck_policy.py

The plain style imitates ``normal``. The skilled style starts from it, and learns by policy gradient
to take more, at tables where each seat has either style. Run this after a change to `policy`.
"""

import argparse
from itertools import product

import numba
import numpy as np
from numpy.typing import NDArray

import kortbord
from kortbord.bots.bismarck.expert.evaluator import POLICY_FILE, WEIGHT_STEP, Contract
from kortbord.bots.bismarck.expert.hand_value import NO_CARD, value_by_trump, value_unit
from kortbord.bots.bismarck.expert.playouts import choose_card, finish, play_out
from kortbord.bots.bismarck.expert.policy import (
    PATTERNS,
    SLOTS,
    card_facts,
    friends_of,
    merit,
    turn_facts,
)
from kortbord.bots.bismarck.expert.position import SIDE, SKILLED, Position, after, first_lead
from kortbord.bots.bismarck.valuation import table_kind
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.backend import compiled, count, lowest
from kortbord.compiled.bismarck.bits import PLACE, SUIT_NUMBER, to_bits
from kortbord.compiled.bismarck.tricks import playable
from kortbord.core.actions import Play
from kortbord.core.shuffling import RandomShuffler
from kortbord.games.bismarck import Bismarck, BismarckRules

_TABLES = ((3, "off"), (4, "off"), (4, "secret"))
_FIRST_SEED = 1_000_000
"""Far from the seeds of the benchmark, which thus tests the fit on other deals."""
_BATCH = 50_000
_TEMPERATURE = 0.02
"""In tricks. A card that takes so much less is played e times less often in the skilled style."""
_PLAIN, _SKILLED = range(2)


@compiled
def _list_options(
    deal: Ints, position: Position, style: Floats, options: Ints, odds: NDArray[np.float64]
) -> int:
    """Write each legal card with its facts, and the chance of playing it. Returns their number."""
    legal = playable(deal[position.seat] & position.held, position.trick)
    friends, size, total = friends_of(deal, position), count(legal), 0.0
    turn = turn_facts(deal, position, friends)
    for index in range(size):
        card = lowest(legal)
        legal &= legal - 1
        options[index, 0], options[index, 1] = (
            card,
            turn | card_facts(deal, position, friends, card),
        )
        odds[index] = np.exp(merit(options[index, 1], style))
        total += odds[index]
    for index in range(size):
        odds[index] /= total
    return size


@compiled
def _step(facts: int, gradient: float, style: Floats, squares: Floats, rate: float) -> None:
    """Move the weights of one card's merit by AdaGrad."""
    for pattern in PATTERNS:
        slot = ((facts & pattern) + pattern) % SLOTS
        squares[slot] += gradient * gradient
        style[slot] += rate * gradient / np.sqrt(squares[slot])


@numba.njit(error_model="numpy")
def imitate(deals: Ints, plays: Ints, style: Floats, squares: Floats) -> float:
    """One pass of maximum likelihood. Returns the mean chance given to the cards chosen."""
    options, odds, total, choices = np.zeros((10, 2), np.int64), np.zeros(10), 0.0, 0
    for row, deal in enumerate(deals):
        position = first_lead(deal)
        for card in plays[row]:
            size = _list_options(deal, position, style, options, odds)
            for index in range(size if size > 1 else 0):
                is_chosen = options[index, 0] == card
                _step(options[index, 1], is_chosen - odds[index], style, squares, 0.25)
                total, choices = total + is_chosen * odds[index], choices + is_chosen
            position = after(deal, position, card)
    return total / choices


@numba.njit(error_model="numpy")
def improve(
    deals: Ints, noise: Floats, weights: Floats, squares: Floats, unit: float, rate: float
) -> None:
    """At each turn of a skilled seat, play out every legal card, and favour the better ones."""
    options, odds, gains = np.zeros((10, 2), np.int64), np.zeros(10), np.zeros(10)
    style, no_noise = weights[_SKILLED], np.zeros_like(noise[0])
    for row, deal in enumerate(deals):
        position = first_lead(deal)
        while position.held:
            is_skilled = deal[SKILLED] >> position.seat & 1
            size = _list_options(deal, position, style, options, odds) if is_skilled else 0
            if size > 1:
                sign, mean = 1 if deal[SIDE] >> position.seat & 1 else -1, 0.0
                for index in range(size):
                    taken = finish(
                        deal, after(deal, position, options[index, 0]), weights, no_noise
                    )
                    gains[index] = sign * taken / unit - _TEMPERATURE * np.log(odds[index])
                    mean += odds[index] * gains[index]
                for index in range(size):
                    gradient = odds[index] * (gains[index] - mean)
                    _step(options[index, 1], gradient, style, squares, rate)
            position = after(deal, position, choose_card(deal, position, weights, noise[row]))


def normal_round(rules: BismarckRules, seed: int) -> tuple[Ints, list[int]]:
    """A deal and its cards in order, as ``normal`` bids and plays them."""
    game, bot = Bismarck(rules, RandomShuffler(seed)), kortbord.bots.create("normal", seed)
    while (view := game.view(game.to_act[0])).phase != "play":
        game.apply(game.to_act[0], bot.act(view))
    assert view.soloist is not None
    hands = np.array([[to_bits(game.hand(seat)) for seat in range(game.players)]])
    called = PLACE[view.called_card] if view.called_card else NO_CARD
    plays = []
    while not game.is_over:
        action = bot.act(game.view(game.to_act[0]))
        assert isinstance(action, Play)
        plays.append(PLACE[action.card])
        game.apply(game.to_act[0], action)
    return Contract(view.soloist, SUIT_NUMBER[view.trump], called).deals(rules, hands)[0], plays


def random_deals(rules: BismarckRules, rng: np.random.Generator) -> Ints:
    """A batch with random styles, in which a good hand plays one of its better trumps."""
    cards = 1 << rng.permuted(np.tile(np.arange(len(PLACE)), (_BATCH, 1)), axis=1)
    starts = (0, 10, 20) if rules.players == 3 else (0, 8, 16, 24)
    hands = rng.permuted(np.add.reduceat(cards, starts, axis=1), axis=1)
    values = value_by_trump(hands, table_kind(rules), rules.tricks)
    best = (values + rng.normal(0, 0.3, values.shape)).reshape(_BATCH, -1).argmax(axis=1)
    contract = Contract.usual(rules, hands, *np.divmod(best, values.shape[-1]))
    return contract.deals(rules, hands, rng.integers(1, 1 << rules.players, _BATCH))


def gains_over_plain(rules: BismarckRules, weights: Floats) -> str:
    """The tricks that the skilled style gains as the declaring side, and as the whole defence."""
    deals, means = random_deals(rules, np.random.default_rng(0)), []
    for skilled in (0, deals[:, SIDE], ~deals[:, SIDE]):
        deals[:, SKILLED], taken = skilled, np.zeros(_BATCH, np.int64)
        play_out(deals, taken[:0], weights, np.zeros((_BATCH, len(PLACE)), np.float32), taken)
        means.append(taken.mean() / value_unit(rules))
    return f"{means[1] - means[0]:+.3f} declaring, {means[0] - means[2]:+.3f} defending"


def fit_table(rules: BismarckRules, rounds: int, batches: int) -> Floats:
    """The weights of both styles."""
    rng, weights = np.random.default_rng(_FIRST_SEED), np.zeros((2, SLOTS), np.float32)
    played = [normal_round(rules, _FIRST_SEED + index) for index in range(rounds)]
    deals, plays = map(np.array, zip(*played, strict=True))
    squares = np.full(SLOTS, 0.5, np.float32)
    for _ in range(6):
        likeness = imitate(deals, plays, weights[_PLAIN], squares)
    weights[_SKILLED], squares[:] = 0.2 * weights[_PLAIN], 0.1
    for batch in range(batches):
        noise = rng.standard_normal((_BATCH, len(PLACE)), np.float32)
        rate = 0.3 * (1 - batch / batches)
        improve(random_deals(rules, rng), noise, weights, squares, value_unit(rules), rate)
    print(f"{table_kind(rules)}: {likeness:.0%} like normal; {gains_over_plain(rules, weights)}")
    return weights


def main() -> None:
    """Fit every kind of table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8000, help="of normal's, to imitate")
    parser.add_argument("--batches", type=int, default=14, help=f"of {_BATCH} deals, to improve on")
    given, fitted = parser.parse_args(), {}
    for (players, partner), goal in product(_TABLES, ("tricks", "points")):
        rules = BismarckRules(players, {"rounds": 1, "partner": partner, "goal": goal})
        steps = fit_table(rules, given.rounds, given.batches) / WEIGHT_STEP
        fitted[table_kind(rules)] = steps.round().clip(-127, 127).astype(np.int8)
    np.savez_compressed(POLICY_FILE, allow_pickle=False, **fitted)


if __name__ == "__main__":
    main()
