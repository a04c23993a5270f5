"""The characters' habits and all the bots' ratings, from games at tables of four.

    python -m benchmarks.characters GAME [--games 2000] [--expert-games 150] [--write]

Seats are drawn by lot from the characters and the simple levels, under the game's usual preset.
In some more games one seat is an expert's. A rating R stands for a strength of 10^(R/400), and a
seat's chance to win is its share of the table's strength. The ratings are those that make the
wins likeliest, with `normal` at 1500. ``--write`` makes them the ladder's anchors.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log10
from pathlib import Path
from random import Random
from typing import NamedTuple

import kortbord
from kortbord import bots, solver
from kortbord.coach.by_game import habits_of
from kortbord.core.actions import Lay, Play
from kortbord.games import GAMES, AnyGame, game_module
from kortbord.games.bismarck.view import BismarckView

PLAYERS = 4
SIMPLE = [name for name in bots.NAMES if name != "expert"]
RATES = {
    "lies": ("lies", "claims"),
    "lies in lays of several": ("large_lies", "large_lays"),
    "calls": ("calls", "answers"),
    "plays alone": ("contracts", "rounds"),
    "bids made": ("contracts_made", "contracts"),
    "tricks given": ("slips", "cards"),
    "wins": ("wins", "games"),
}


class Table(NamedTuple):
    """Who played a game, and who won it."""

    names: Sequence[str]
    winners: Sequence[int]


def play(name: str, seats: Sequence[str], seed: int, counts: dict[str, Counter[str]]) -> Table:
    """Play a game, and add each bot's habits to its counts."""
    game = kortbord.new_game(name, PLAYERS, preset=GAMES[name].rules_type.usual_preset, seed=seed)
    players = [bots.create(bot, seed=seed) for bot in seats]
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        action = players[seat].act(view)
        if isinstance(view, BismarckView) and view.phase == "play":
            counts[seats[seat]].update(cards=1, slips=_gives_a_trick_away(game, view, action))
        if isinstance(action, Lay) and len(action.cards) > 1:
            is_lie = any(card.rank != action.claim for card in action.cards)
            counts[seats[seat]].update(large_lays=1, large_lies=is_lie)
        game.apply(seat, action)
    for seat, bot in enumerate(seats):
        counts[bot].update(habits_of(game, seat), games=1, wins=seat in game.winners)
    return Table(seats, game.winners)


def _gives_a_trick_away(game: AnyGame, view: BismarckView, action: kortbord.Action) -> bool:
    """Whether another card would have done better with all hands open."""
    assert view.seat is not None
    side = [it for it in range(PLAYERS) if (it == view.soloist) == (view.seat == view.soloist)]
    hands, trick = [game.hand(it) for it in range(PLAYERS)], [it.card for it in view.trick]
    leader = view.trick[0].seat if trick else view.seat
    values = solver.card_values(hands, view.trump, leader, side, trick=trick)
    assert isinstance(action, Play)
    return values[action.card] < max(values.values())


def ratings(tables: Sequence[Table]) -> dict[str, int]:
    """Hunter's iteration for the Plackett–Luce model, on first places alone."""
    wins: defaultdict[str, float] = defaultdict(float)
    for names, winners in tables:
        for seat in winners:
            wins[names[seat]] += 1 / len(winners)
    strength = dict.fromkeys(bots.NAMES, 1.0)
    for _ in range(200):
        exposure: defaultdict[str, float] = defaultdict(float)
        for names, _winners in tables:
            share = 1 / sum(strength[name] for name in names)
            for name in names:
                exposure[name] += share
        # Half a win more, so that a bot which never wins still has a rating.
        strength = {name: (wins[name] + 0.5) / exposure[name] for name in strength}
    return {it: round(1500 + 400 * log10(strength[it] / strength["normal"])) for it in strength}


def main() -> None:
    """Play, and print a row for each bot."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--expert-games", type=int, default=150)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    counts: dict[str, Counter[str]] = {name: Counter() for name in bots.NAMES}
    tables = []
    for seed in range(options.games + options.expert_games):
        seats = Random(seed).sample(SIMPLE, PLAYERS)
        if seed >= options.games:
            seats[seed % PLAYERS] = "expert"
        tables.append(play(options.game, seats, seed, counts))
    rated = ratings(tables)
    rates = {name: pair for name, pair in RATES.items() if counts["normal"][pair[1]]}
    print("| |", " | ".join(rates), "| rating |")
    for name, own in counts.items():
        shares = (f"{own[part] / own[whole]:.0%}" for part, whole in rates.values())
        print(f"| `{name}` |", " | ".join(shares), f"| {rated[name]} |")
    if options.write:
        folder = Path(game_module(options.game, "bots").__path__[0])
        (folder / "ratings.json").write_text(f"{json.dumps(rated, indent=2)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
