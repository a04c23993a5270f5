"""How does the rule for who lays after a call change the length of a game of Bløff?

pip install matplotlib
python examples/house_rule_study.py [--games 100] [--players 3 4 5 6] [--plot FILE]
"""

import argparse
from pathlib import Path
from statistics import quantiles

from matplotlib.figure import Figure

import kortbord

CHOICES = ("taker", "after_taker", "next")

Quartiles = dict[str, list[list[float]]]
"""For each choice and each size of table, the three quartiles of the turns in a game."""


def turns_in_game(after_call: str, players: int, seed: int) -> int:
    game = kortbord.new_game("bloff", players, {"after_call": after_call}, seed=seed)
    bots = [kortbord.bots.create("normal", seed=f"{seed}/{seat}") for seat in range(players)]
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].act(game.view(seat)))
    return int(game.view(None).turns)


def study(sizes: list[int], games: int) -> Quartiles:
    # Each choice gets the same deals.
    return {
        choice: [
            quantiles([turns_in_game(choice, players, seed) for seed in range(games)])
            for players in sizes
        ]
        for choice in CHOICES
    }


def plot(sizes: list[int], results: Quartiles, file: Path) -> None:
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    for choice, rows in results.items():
        lower, medians, upper = zip(*rows, strict=True)
        axes.plot(sizes, medians, marker="o", label=choice)
        axes.fill_between(sizes, lower, upper, alpha=0.15)
    axes.set(title="Bløff between normal bots", xlabel="Players", xticks=sizes)
    axes.set(ylabel="Turns: median and middle half", ylim=0)
    axes.legend(title="after_call")
    figure.savefig(file)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Study a house rule of Bløff.")
    parser.add_argument("--games", type=int, default=100, help="for each point; at least 2")
    parser.add_argument("--players", type=int, nargs="+", default=[3, 4, 5, 6])
    parser.add_argument("--plot", type=Path, default=Path("after_call.png"))
    options = parser.parse_args(arguments)
    results = study(options.players, options.games)
    print(f"{'Median turns':14}", *(f"{players:2} players" for players in options.players))
    for choice, rows in results.items():
        print(f"{choice:14}", *(f"{median:10.0f}" for _, median, _ in rows))
    plot(options.players, results, options.plot)
    print(f"Saved {options.plot}")


if __name__ == "__main__":
    main()
