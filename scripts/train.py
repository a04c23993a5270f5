"""Train a network for any of the games by self-play, or a best response to one bot.

    python -m scripts.train GAME FOLDER [--decisions N] [--against BOT] [--install]

FOLDER gets the network as weights.npz, and a checkpoint from which the same command goes on.
Use only checkpoints of your own, since reading one can run code.
"""

import os

# The matrices are small, so more threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import pickle
import shutil
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from kortbord.bots.network import Network
from kortbord.bots.outside import maker_of
from kortbord.core.errors import KortbordError
from kortbord.core.options import Rules
from kortbord.core.writing import whole_or_not_at_all
from kortbord.games import GAMES
from scripts.training.imitation import imitate
from scripts.training.learner import Learner
from scripts.training.run import Plan, Run
from scripts.training.task import Task, task_of

_CHECKPOINT = "checkpoint.pickle"
_SETS_OF_RULES = 400
_STARTING_ARGUMENTS = ("game", "against", "seed", "examples")


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--decisions", type=positive, default=40_000_000, help="the learner's, in all"
    )
    parser.add_argument(
        "--against",
        metavar="BOT",
        help="meet only three of this bot, under the usual preset: a level or module:factory",
    )
    parser.add_argument(
        "--exploiter", type=Path, metavar="FOLDER", help="meet this best response, which learns on"
    )
    parser.add_argument("--examples", type=positive, default=40_000, help="to imitate a bot from")
    parser.add_argument("--entropy", type=float, default=0.03, help="its mean weight")
    parser.add_argument("--time-cost", type=float, help="of a late decision, when it plays itself")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--install", action="store_true", help="make the result the game's expert")
    return parser


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def rules_for(task: Task, args: argparse.Namespace) -> list[Rules]:
    kind, dice = GAMES[task.game].rules_type, Random(args.seed)
    others = [task.draw_rules(dice) for _ in range(0 if args.against else _SETS_OF_RULES)]
    return [kind(4, task.fixed_rules, kind.usual_preset), *others]


def fixed_opponent(task: Task, rules: list[Rules], args: argparse.Namespace) -> Network:
    """The network that stands for the bot to meet."""
    if args.against == "expert" and task.weights:
        return Network.load(task.weights)
    teacher = args.against or "normal"
    print(f"Imitating {teacher}", flush=True)
    rng = np.random.default_rng(args.seed)
    return imitate(task, maker_of(teacher), rules, args.examples, rng)


def save(run: Run, started_with: dict[str, object], folder: Path) -> None:
    with whole_or_not_at_all(folder / _CHECKPOINT) as draft:
        draft.write_bytes(pickle.dumps((started_with, run)))
    with whole_or_not_at_all(folder / "weights.npz") as draft, draft.open("wb") as file:
        np.savez(file, *(array.astype(np.float16) for array in run.learner.network.arrays))


def load(folder: Path) -> tuple[dict[str, object], Run]:
    started_with, run = pickle.loads((folder / _CHECKPOINT).read_bytes())
    return started_with, run


def response_in(folder: Path, game: str) -> Learner:
    started_with, run = load(folder)
    if started_with["game"] != game:
        raise SystemExit(f"{folder} holds a run of another game.")
    return run.learner


def train(args: argparse.Namespace) -> None:
    task = task_of(args.game)
    if args.install and (args.against or not task.weights):
        raise SystemExit("Only self-play of a game whose expert is a network can be installed.")
    rules, wanted = rules_for(task, args), {name: vars(args)[name] for name in _STARTING_ARGUMENTS}
    if (args.folder / _CHECKPOINT).exists():
        started_with, run = load(args.folder)
        if started_with != wanted:
            raise SystemExit(f"{args.folder} holds another run, which began with {started_with}.")
    else:
        args.folder.mkdir(parents=True, exist_ok=True)
        run = Run(task, fixed_opponent(task, rules, args), args.seed)
        save(run, wanted, args.folder)
    if args.exploiter:
        run.exploiter = response_in(args.exploiter, args.game)
    time_cost = task.time_cost if args.time_cost is None else args.time_cost
    plan = Plan(args.decisions, args.entropy, time_cost, bool(args.against), bool(args.exploiter))
    for results in run.train(task, rules, plan):
        save(run, wanted, args.folder)
        print(f"{run.made:,} decisions, {process_time():.0f} s. Against {results}", flush=True)
    if args.install and task.weights:
        shutil.copyfile(args.folder / "weights.npz", task.weights)


if __name__ == "__main__":
    try:
        train(parser().parse_args())
    except (KortbordError, OSError) as error:
        raise SystemExit(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last line above.") from None
