"""How a network from ``scripts/train.py`` does against three real bots of one kind.

    python -m benchmarks.trained_network GAME FOLDER [--against BOT] [--deals N]

It plays each deal from every seat, under the usual preset, through `games` and views. A deal's mean
is one sample of the 95% interval. Bismarck is one round a game, and is measured in points.
"""

import argparse
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import kortbord
from kortbord.bots.outside import maker_of
from kortbord.core.errors import KortbordError
from kortbord.games import GAMES
from scripts.training.checkpoint import load_network
from scripts.training.task import task_of

PLAYERS = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--against", default="expert", help="a level or module:factory")
    parser.add_argument("--deals", type=int, default=100)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    task, opponent = task_of(args.game), maker_of(args.against)
    network, preset = load_network(args.folder, task), GAMES[args.game].rules_type.usual_preset
    wins, leads = [], []
    for deal in range(args.deals):
        for seat in range(PLAYERS):
            game = kortbord.new_game(
                args.game, PLAYERS, task.fixed_rules, preset=preset, seed=f"benchmark/{deal}"
            )
            players = [opponent(deal * 100 + other) for other in range(PLAYERS)]
            players[seat] = task.bot(deal, network)
            while not game.is_over:
                game.apply(game.to_act[0], players[game.to_act[0]].act(game.view(game.to_act[0])))
            wins.append(100 * (seat in game.winners) / len(game.winners))
            leads.append((PLAYERS * game.scores[seat] - sum(game.scores)) / (PLAYERS - 1))
    for name, results in (("% won", wins), ("points ahead", leads)):
        means = [
            fmean(results[start : start + PLAYERS]) for start in range(0, len(results), PLAYERS)
        ]
        print(f"{fmean(means):.2f} ± {1.96 * stdev(means) / sqrt(len(means)):.2f} {name}")


if __name__ == "__main__":
    try:
        main()
    except KortbordError as error:
        raise SystemExit(str(error)) from None
