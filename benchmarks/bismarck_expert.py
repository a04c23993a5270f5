"""How well the Bismarck expert plays: ``python -m benchmarks.bismarck_expert PART``.

``strength`` seats one expert among ``normal`` bots, ``cards`` compares card play alone on fixed
contracts, and ``tables`` lets experts play each other. ``chances`` holds the chances that experts
give their bids against the results, at mixed tables. Under several ways of scoring, ``levels``
compares each level with the one below it, and ``openings`` shows how each bids the same hands.
Intervals are 95%, over deals.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from time import process_time

import kortbord
from kortbord.bots import Bot
from kortbord.bots.bismarck.expert import Expert
from kortbord.bots.bismarck.stakes import Scoring
from kortbord.core.actions import Action, Bid
from kortbord.core.options import Value
from kortbord.core.shuffling import RandomShuffler
from kortbord.games.bismarck import Bismarck, BismarckRules, BismarckView
from kortbord.games.bismarck.events import DealBegan

VARIANTS = (
    "4",
    "3",
    "4 goal=points",
    "3 goal=points",
    "4 partner=known",
    "4 partner=secret",
    "4 partner=secret goal=points",
    "4 auction=open",
    "4 all_pass=forced",
    "4 all_pass=lowered",
    "3 three_deal=11-11-10",
    "4 min_bid=3",
    "4 blind=true",
    "3 blind=true",
)
_EXTREMES = ("1/0/10/0", "10/10/1/10", "1/1/1/1", "10/1/10/5", "1/5/2/0", "10/0/1/0")
_ONE_CHANGED = ("2/1/3/1", "2/1/10/1", "2/0/3/1", "2/5/3/1")
OWN_VARIANTS = {
    "chances": ["4", "3", "4 goal=points", "3 goal=points", "4 partner=secret"],
    "levels": [
        *(f"4 {scoring}" for scoring in _EXTREMES),
        "3 1/5/2/0 goal=points",
        "4 1/0/10/0 partner=secret",
    ],
    "openings": [f"4 {scoring}" for scoring in _ONE_CHANGED],
}
_CHEAP_DEALS = 10
"""How many deals ``normal`` plays against ``easy`` for each that an expert plays."""


@dataclass
class Watched:
    """An expert whose thinking time and bids are noted."""

    effort: float
    seed: int = 0
    milliseconds: list[float] = field(default_factory=list)
    chance: float | None = None
    """What it gave its latest bid."""

    def act(self, view: BismarckView) -> Action:
        """The expert's action. One that was the only legal one is not timed."""
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        start = process_time()
        best = Expert(self.seed, self.effort).weigh(view)[0]
        self.milliseconds.append(1000 * (process_time() - start))
        if isinstance(best.action, Bid):
            self.chance = best.chance
        return best.action

    @property
    def timing(self) -> str:
        """Table cells: the mean and the 99th percentile."""
        times = sorted(self.milliseconds)
        return f"{mean(times):.0f} | {times[len(times) * 99 // 100]:.0f}"


def new_game(variant: str, seed: int) -> Bismarck:
    """A new game of a variant written as ``4 goal=points``. It has one round by default.

    A setting such as ``2/1/3/1`` gives the four scoring options.
    """
    players, *settings = variant.split()
    options: dict[str, Value] = {"rounds": 1}
    for setting in settings:
        if "/" in setting:
            options |= Scoring(*map(int, setting.split("/")))._asdict()
        else:
            name, text = setting.split("=")
            options[name] = int(text) if text.isdigit() else text == "true" or text
    return Bismarck(BismarckRules(int(players), options), RandomShuffler(seed))


def finish(game: Bismarck, bots: Sequence[Bot]) -> BismarckView:
    """Play a copy to the end."""
    game = game.copy()
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].act(game.view(seat)))
    return game.view(None)


def table(game: Bismarck, seed: int, expert: Bot, seats: Sequence[int | None]) -> list[Bot]:
    """The expert in these seats, and ``normal`` in the others."""
    normal = kortbord.bots.create("normal", seed)
    return [expert if seat in seats else normal for seat in range(game.players)]


def lead(end: BismarckView, seat: int) -> float:
    """A seat's score less the others' mean."""
    return end.scores[seat] - (sum(end.scores) - end.scores[seat]) / (end.players - 1)


def interval(values: Sequence[float], decimals: int = 2) -> str:
    """The mean with its 95% interval."""
    margin = 1.96 * stdev(values) / sqrt(len(values))
    return f"{mean(values):+.{decimals}f} ± {margin:.{decimals}f}"


def share(count: int, total: int) -> str:
    """A percentage with its 95% interval."""
    rate = count / total
    return f"{100 * rate:.0f} ± {196 * sqrt(rate * (1 - rate) / total):.0f}%"


def promises(bids: Sequence[tuple[float, bool]]) -> str:
    """How many contracts were bid, the mean chance given to them, and the share made."""
    if not bids:
        return "0 | |"
    given, made = zip(*bids, strict=True)
    return f"{len(bids)} | {mean(given):.0%} | {mean(made):.0%}"


def strength(variant: str, seeds: range, expert: Watched) -> str:
    """Lead a round; its own contracts, their promised and real success; CPU mean and p99."""
    leads = []
    bids: list[tuple[float, bool]] = []
    for expert.seed in seeds:
        game, rotation = new_game(variant, expert.seed), []
        for seat in range(game.players):
            expert.chance = None
            end = finish(game, table(game, expert.seed, expert, [seat]))
            rotation.append(lead(end, seat))
            if end.soloist == seat and expert.chance is not None:
                bids.append((expert.chance, end.results[0].taken >= end.results[0].bid))
        leads.append(mean(rotation))
    row = f"{interval(leads)} | {promises(bids)} | {expert.timing}"
    if len(bids) >= 200:
        for low in (0.0, 0.2, 0.4, 0.6, 0.8):
            band = [bid for bid in bids if low <= bid[0] < low + 0.2]
            row += f" |\n| given {low:.0%} to {low + 0.2:.0%} | | {promises(band)} | |"
    return row


def cards(variant: str, seeds: range, expert: Watched) -> str:
    """The lead gained by an expert as soloist, and as one defender, on ``normal``'s contracts."""
    as_soloist, as_defender = [], []
    for expert.seed in seeds:
        game = new_game(variant, expert.seed)
        normals = table(game, expert.seed, expert, [])
        while (view := game.view(game.to_act[0])).phase != "play":
            game.apply(game.to_act[0], normals[0].act(view))
        usual = finish(game, normals)
        gains = {
            seat: lead(finish(game, table(game, expert.seed, expert, [seat])), seat)
            - lead(usual, seat)
            for seat in range(game.players)
            if seat != usual.results[0].partner
        }
        as_soloist.append(gains.pop(usual.results[0].soloist))
        as_defender.append(mean(gains.values()))
    return f"{interval(as_soloist)} | {interval(as_defender)}"


def tables(variant: str, seeds: range, expert: Watched) -> str:
    """Experts: deals passed out; contracts, promised and real success; median deals and moves."""
    rounds, deals, moves = 0, [], []
    bids: list[tuple[float, bool]] = []
    for expert.seed in seeds:
        game, count = new_game(variant, expert.seed), 0
        for played in range(game.rules.rounds):
            expert.chance = None
            while len(game.view(None).results) == played:
                game.apply(game.to_act[0], expert.act(game.view(game.to_act[0])))
                count += 1
            result = game.view(None).results[played]
            if expert.chance is not None:
                bids.append((expert.chance, result.taken >= result.bid))
        rounds += game.rules.rounds
        deals.append(sum(isinstance(event, DealBegan) for event in game.events(None)))
        moves.append(count)
    length = f"{median(deals):.0f} | {median(moves):.0f}"
    return f"{1 - rounds / sum(deals):.0%} | {promises(bids)} | {length}"


def chances(variant: str, seeds: range, expert: Watched) -> str:
    """Mixed tables: experts' contracts, promised and real success, the gap; below 50%; above."""
    bids: list[tuple[float, bool]] = []
    for seed in seeds:
        game, dice = new_game(variant, seed), Random(f"seats {seed}")
        seats = range(game.players)
        experts = {seat: Watched(expert.effort, seed) for seat in seats if dice.random() < 0.5}
        bots = [experts.get(seat) or kortbord.bots.create("normal", seed) for seat in seats]
        while (view := game.view(game.to_act[0])).phase == "bid":
            game.apply(game.to_act[0], bots[game.to_act[0]].act(view))
        # A soloist that never bid was forced, and promised nothing.
        if view.soloist in experts and (chance := experts[view.soloist].chance) is not None:
            result = finish(game, bots).results[0]
            bids.append((chance, result.taken >= result.bid))

    def gap(band: Sequence[tuple[float, bool]]) -> str:
        return interval([100 * (made - given) for given, made in band], 0) if band[1:] else ""

    bands = [bid for bid in bids if bid[0] < 0.5], [bid for bid in bids if bid[0] >= 0.5]
    return " | ".join([promises(bids), gap(bids), *(f"{len(it)} | {gap(it)}" for it in bands)])


def duel(variant: str, seed: int, one: Bot, rest: str) -> float:
    """The mean lead of one bot among bots of the level `rest`, over a deal's seats."""
    game, other = new_game(variant, seed), kortbord.bots.create(rest, seed)
    seats = range(game.players)
    return mean(
        lead(finish(game, [one if each == seat else other for each in seats]), seat)
        for seat in seats
    )


def levels(variant: str, seeds: range, expert: Watched) -> str:
    """Lead a round: an expert among normal bots; normal among easy, on ten times the deals."""
    upper = [duel(variant, seed, Expert(seed, expert.effort), "normal") for seed in seeds]
    lower = [
        duel(variant, seed, kortbord.bots.create("normal", seed), "easy")
        for seed in range(seeds.start, seeds.start + _CHEAP_DEALS * len(seeds))
    ]
    return f"{interval(upper)} | {interval(lower)}"


def openings(variant: str, seeds: range, expert: Watched) -> str:
    """For easy, normal and expert: hands bid on when first; mean bid when last, from two tricks."""

    def bids_by(level: str, variant: str, is_last: bool) -> list[int]:
        actions = []
        for seed in seeds:
            game = new_game(variant, seed)
            speaker = game.players - 1 if is_last else 0
            for seat in range(speaker):
                game.apply(seat, "pass")
            actions.append(kortbord.bots.create(level, seed, expert.effort).act(game.view(speaker)))
        return [action.amount for action in actions if isinstance(action, Bid)]

    # With a low limit and nobody left to outbid it, only the scoring decides a bid's height.
    low = f"{variant} min_bid={2 * new_game(variant, 0).rules.trick_worth}"
    shares = [share(len(bids_by(it, variant, False)), len(seeds)) for it in kortbord.bots.LEVELS]
    heights = [interval(bids_by(it, low, True)).lstrip("+") for it in kortbord.bots.LEVELS]
    return " | ".join(shares + heights)


def main() -> None:
    """Print a row for each variant."""
    parts = {part.__name__: part for part in (strength, cards, tables, chances, levels, openings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("variants", nargs="*", help='such as "4 goal=points"')
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--effort", type=float, default=1.0)
    given = parser.parse_args()
    finish(new_game("4", 0), [Expert(0)] * 4)  # so that compiling is not timed
    print(parts[given.part].__doc__)
    for variant in given.variants or OWN_VARIANTS.get(given.part, VARIANTS):
        seeds = range(given.seed, given.seed + given.deals)
        row = parts[given.part](variant, seeds, Watched(given.effort))
        print(f"| {variant} | {given.deals} | {row} |", flush=True)


if __name__ == "__main__":
    main()
