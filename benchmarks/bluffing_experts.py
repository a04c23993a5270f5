"""How the experts of Bløff and Bluffstopp do against other players, and what a decision costs.

    python -m benchmarks.bluffing_experts [targets] [unseen] [variants] [length] [stalls] [patient]
        [blocking] [--deals N] [--only TEXT] [--against KIND]

`length` is tables of experts under the presets, also with one `normal`, and `stalls` is tables of
experts under the variants. `patient` seats among three experts of Bløff one who never lets a proven
lie go, one who waits for them to tire, and one who lies with all the cards it may. `blocking` seats
one, and then four, who stop every rival that seems about to go out.
One player plays each deal once from every seat, and a deal's mean is one sample of the 95%
interval. Everything is seeded and runs in one process. Training used none of these deals.
"""

import argparse
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import Any, NamedTuple

import kortbord
from benchmarks import baselines, population
from benchmarks.population import Factory, Player
from kortbord.bots.bloff import expert as bloff
from kortbord.bots.bluffstopp import expert as bluffstopp
from kortbord.core.actions import Action
from kortbord.games import AnyGame

EXPERTS: Mapping[str, Factory] = {"bloff": bloff.Expert, "bluffstopp": bluffstopp.Expert}
TARGETS: dict[str, Factory] = {
    "normal": population.normal,
    "counter": baselines.counter,
    "noisy counter": baselines.noisy_counter,
    "always calls": baselines.always_calls,
    "never calls": baselines.never_calls,
}
UNSEEN: dict[str, Factory] = {
    "deducer": population.Deducer,
    "grudging": population.Grudging,
    "wild liar": population.wild_liar,
    "passer": population.Passer,
    "random": baselines.RandomPlayer,
    "easy": lambda seed: kortbord.bots.create("easy", seed),
}


class Table(NamedTuple):
    """A game, a player count and rules."""

    game: str
    players: int = 4
    rules: Mapping[str, object] = {}
    preset: str = "quick"

    def __str__(self) -> str:
        rules = (f"{name}={value}" for name, value in self.rules.items())
        return " ".join([self.game, str(self.players), self.preset, *rules])

    def play(self, players: Sequence[Player], deal: int | str) -> AnyGame:
        game = kortbord.new_game(self.game, self.players, self.rules, preset=self.preset, seed=deal)
        while not game.is_over:
            seat = game.to_act[0]
            game.apply(seat, players[seat].act(game.view(seat)))
        return game


PARTS = ("targets", "unseen", "variants", "length", "stalls", "patient", "blocking")
USUAL = [Table("bloff"), Table("bluffstopp", preset="showdown")]
PRESETS = [*USUAL, *(Table(game, preset="classic") for game in EXPERTS)]
VARIANTS = [
    *(Table("bloff", players) for players in (2, 3, 5, 6, 7, 8, 9, 10)),
    *(Table("bloff", players, preset="classic") for players in (3, 4, 6)),
    Table("bloff", 2, {"after_call": "taker"}),
    Table("bloff", 2, {"order": "free"}),
    Table("bloff", 2, {"order": "up_down"}),
    Table("bloff", 4, {"after_call": "next"}),
    Table("bloff", 4, {"order": "up_down"}),
    Table("bloff", 4, {"order": "free"}),
    Table("bloff", 4, {"packs": 2}),
    Table("bloff", 4, {"max_cards": 1}),
    Table("bloff", 4, {"max_cards": 8}),
    Table("bloff", 4, {"four_clears": "actual"}),
    Table("bloff", 4, {"four_clears": "claimed", "order": "free"}),
    Table("bloff", 4, {"double_penalty": True}),
    Table("bloff", 4, {"turn_limit": 20}),
    *(Table("bluffstopp", players, preset="showdown") for players in (2, 3, 5, 6)),
    Table("bluffstopp", 4, {"ace": "low"}, "showdown"),
    Table("bluffstopp", 4, {"ace": "both"}, "showdown"),
    Table("bluffstopp", 4, {"penalty": "three"}, "showdown"),
    Table("bluffstopp", 4, {"callers": "next"}, "showdown"),
    Table("bluffstopp", 4, {"turn_limit": 20}, "showdown"),
    Table("bluffstopp", 4, {}, "classic"),
    Table("bluffstopp", 4, {"last_card": "hidden"}, "classic"),
    Table("bluffstopp", 4, {"restock": False}, "classic"),
]


class Timed:
    """Keeps the CPU time of each of a player's decisions."""

    def __init__(self, player: Player, times: list[float]) -> None:
        self._player, self._times = player, times

    def act(self, view: Any) -> Action:
        start = process_time()
        action = self._player.act(view)
        self._times.append(process_time() - start)
        return action


def strength(
    table: Table, name: str, opponent: Factory, deals: int, one: Factory | None = None
) -> None:
    """Print how `one`, which is the expert unless given, does among opponents of a kind."""
    means, turns = [], []
    times: list[float] = []
    for deal in range(deals):
        wins = 0.0
        for seat in range(table.players):
            players = [opponent(deal * 100 + other) for other in range(table.players)]
            players[seat] = Timed((one or EXPERTS[table.game])(deal), times)
            game = table.play(players, f"benchmark/{deal}")
            wins += (seat in game.winners) / len(game.winners)
            turns.append(game.view(None).turns)
        means.append(wins / table.players)
    print(
        f"{table!s:48} {name:14} {fmean(means):4.0%} ± {1.96 * stdev(means) / sqrt(deals):3.0%}"
        f"  even {1 / table.players:3.0%}  {median(turns):4.0f} turns"
        f"  {1000 * fmean(times):.2f} ms, p99 {1000 * quantiles(times, n=100)[-1]:.1f}",
        flush=True,
    )


def length(table: Table, deals: int, kind: Factory | None = None, normals: int = 0) -> None:
    """Print how long games last between experts, or players of `kind`, and so many ``normal``."""
    turns, others = [], table.players - normals
    for deal in range(deals):
        kinds = [population.normal] * normals + [kind or EXPERTS[table.game]] * others
        game = table.play([it(deal) for it in kinds], f"benchmark/{deal}")
        turns.append(game.view(None).turns)
    stopped = turns.count(game.rules.turn_limit)
    print(
        f"{table!s:48} {normals} normal: median {median(turns):.0f} turns, most {max(turns)},"
        f" {stopped} of {deals} at the limit",
        flush=True,
    )


def patient(only: str, deals: int) -> None:
    for table in PRESETS:
        if table.game == "bloff" and only in str(table):
            for one in (population.Unrelenting, population.Waiting, population.Flooding):
                strength(table, one.__name__.lower(), bloff.Expert, deals, one)


def blocking(only: str, deals: int) -> None:
    if only in str(table := Table("bloff")):
        strength(table, "blocking", bloff.Expert, deals, population.Blocking)
        length(table, deals, population.Blocking)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--deals", type=int, default=100, help="for a table of four")
    parser.add_argument("--only", default="", help="the tables whose name has this text")
    parser.add_argument(
        "--against", default="normal", choices=TARGETS | UNSEEN, help="in the variants"
    )
    args = parser.parse_args()
    if not set(args.parts) <= set(PARTS) or args.deals < 2:
        parser.error(f"choose parts from {', '.join(PARTS)}, and at least 2 deals")
    usual = [table for table in USUAL if args.only in str(table)]
    variants = [table for table in VARIANTS if args.only in str(table)]
    for part, opponents in (("targets", TARGETS), ("unseen", UNSEEN)):
        for table in usual if part in args.parts else ():
            for name, opponent in opponents.items():
                strength(table, name, opponent, args.deals)
    for table in variants if "variants" in args.parts else ():
        deals = max(args.deals * 4 // table.players, 2)
        strength(table, args.against, (TARGETS | UNSEEN)[args.against], deals)
    for table in PRESETS if "length" in args.parts else ():
        if args.only in str(table):
            length(table, args.deals)
            length(table, args.deals, normals=1)
    for table in variants if "stalls" in args.parts else ():
        length(table, args.deals)
    if "patient" in args.parts:
        patient(args.only, args.deals)
    if "blocking" in args.parts:
        blocking(args.only, args.deals)


if __name__ == "__main__":
    main()
