"""A network that plays like a given bot, and so can stand in for it at the compiled tables."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from numpy.random import Generator

from kortbord.bots import Bot
from kortbord.bots.network import Decision, Network
from kortbord.core.actions import Action, Lay
from kortbord.core.options import Rules
from kortbord.games import new_game
from scripts.training import learning
from scripts.training.optimiser import Optimiser
from scripts.training.rollout import Decisions
from scripts.training.task import UNKNOWN, Task

_PASSES = 24
_BATCH = 512
_MOST_MOVES_A_GAME = 1000
_STRAY = 0.03
"""How often any move is played instead, so that the network also sees what the bot avoids."""


def imitate(
    task: Task, teacher: Callable[[int], Bot], rules: Sequence[Rules], examples: int, rng: Generator
) -> Network:
    """Fit a new network to so many of the bot's decisions in games against itself."""
    shown = _watch(task, teacher, rules, examples, Random(int(rng.integers(1 << 62))))
    network = learning.new_network(task, rng)
    optimiser = Optimiser(network.arrays)
    for done in range(_PASSES):
        for span, batch in learning.batches(shown, _BATCH, rng):
            gains = np.ones(span.stop - span.start, np.float32)
            gradient = learning.policy_gradient(network, batch, gains, 0.0)
            optimiser.step(gradient, 0.002 * (1 - done / _PASSES))
    return network


def _watch(
    task: Task, teacher: Callable[[int], Bot], rules: Sequence[Rules], examples: int, dice: Random
) -> Decisions:
    seen: list[tuple[Decision, int]] = []
    while len(seen) < examples:
        chosen, seed = dice.choice(rules), dice.getrandbits(32)
        game = new_game(task.game, chosen.players, chosen, seed=f"imitation/{seed}")
        seats = [(teacher(seed), task.bot(seed, None)) for _ in range(chosen.players)]
        for _ in range(_MOST_MOVES_A_GAME):
            if game.is_over:
                break
            view = game.view(game.to_act[0])
            bot, reader = seats[game.to_act[0]]
            action, decision = bot.act(view), reader.decision(view)
            options = [reader.action(view, move) for move in decision.moves]
            if len(options) > 1:
                likeness = [_likeness(option, action) for option in options]
                seen.append((decision, likeness.index(max(likeness))))
            game.apply(game.to_act[0], dice.choice(options) if dice.random() < _STRAY else action)
    dice.shuffle(seen)
    return Decisions(
        np.array([decision.position for decision, _ in seen]),
        np.full((len(seen), task.of_secrets), UNKNOWN, np.float32),
        np.concatenate([decision.features for decision, _ in seen]),
        np.array([len(decision.moves) for decision, _ in seen]),
        np.array([chosen for _, chosen in seen]),
        np.zeros(len(seen), np.float32),
    )


def _likeness(option: Action, action: Action) -> tuple[float, ...]:
    """Higher for a candidate that is more like the bot's move, which may not be among them."""
    if not (isinstance(option, Lay) and isinstance(action, Lay)):
        return (option == action, str(option)[:-1] == str(action)[:-1])
    true = [sum(lay.claim in (card, card.rank) for card in lay.cards) for lay in (option, action)]
    ranks = [Counter(card.rank for card in lay.cards) for lay in (option, action)]
    return (
        1 + (option.claim == action.claim),
        -abs(len(option.cards) - len(action.cards)),
        -abs(true[0] - true[1]),
        (ranks[0] & ranks[1]).total(),
    )
