"""Train a network for any of the games by self-play, or a best response to one bot.

    python -m scripts.train GAME FOLDER [--decisions N] [--against BOT] [--install]

FOLDER gets the network as weights.npz, and a checkpoint from which the same command goes on.
Use only checkpoints of your own, since reading one can run code.
"""

import os

# The matrices are small, so more threads would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from kortbord.bots.network import Network
from kortbord.bots.outside import maker_of
from kortbord.core.errors import KortbordError
from kortbord.core.options import Rules
from kortbord.games import GAMES
from scripts.training import checkpoint
from scripts.training.checkpoint import Checkpoint
from scripts.training.imitation import imitate
from scripts.training.learner import Learner
from scripts.training.run import Plan, Run
from scripts.training.task import Task, task_of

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
    parser.add_argument("--entropy", type=weight, default=0.03, help="its mean weight")
    parser.add_argument("--time-cost", type=weight, help="of a late decision against itself")
    parser.add_argument("--seed", type=seed, default=0)
    parser.add_argument("--install", action="store_true", help="make the result the game's expert")
    return parser


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def seed(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError(f"{text} is less than 0")
    return int(text)


def weight(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 1")
    return float(text)


def rules_for(task: Task, args: argparse.Namespace) -> list[Rules]:
    kind, dice = GAMES[task.game].rules_type, Random(args.seed)
    others = [task.draw_rules(dice) for _ in range(0 if args.against else _SETS_OF_RULES)]
    return [kind(4, task.fixed_rules, kind.usual_preset), *others]


def fixed_opponent(task: Task, rules: list[Rules], args: argparse.Namespace) -> Network:
    """The network that stands for the bot to meet."""
    if args.against == "expert" and task.weights:
        return Network.load(task.weights)
    name = args.against or "normal"
    teacher = maker_of(name)
    print(f"Imitating {name}", flush=True)
    return imitate(task, teacher, rules, args.examples, np.random.default_rng(args.seed))


def exploiter_in(folder: Path, game: str) -> Learner:
    started_with, run = checkpoint.load(folder)
    if started_with["game"] != game:
        raise SystemExit(f"{folder} holds a run of another game.")
    return run.learner


def run_in_folder(task: Task, rules: list[Rules], args: argparse.Namespace) -> Checkpoint:
    """The folder's run, which is begun if it has none."""
    wanted = {name: vars(args)[name] for name in _STARTING_ARGUMENTS}
    if (args.folder / checkpoint.CHECKPOINT).exists():
        saved = checkpoint.load(args.folder)
        for name, value in saved.started_with.items():
            if value != wanted[name]:
                began = f"without {name}" if value is None else f"with {name} {value}"
                raise SystemExit(f"{args.folder} holds another run, which began {began}.")
        return saved
    if (args.folder / checkpoint.WEIGHTS).exists():
        raise SystemExit(f"{args.folder} has weights but no checkpoint. Name another folder.")
    begun = Checkpoint(wanted, Run(task, fixed_opponent(task, rules, args), args.seed))
    checkpoint.save(begun, args.folder)
    return begun


def train(args: argparse.Namespace) -> None:
    task = task_of(args.game)
    if args.install and (args.against or not task.weights):
        raise SystemExit("Only self-play of a game whose expert is a network can be installed.")
    if args.against and (args.exploiter or args.time_cost):
        raise SystemExit("--exploiter and --time-cost are for self-play, and not for --against.")
    exploiter = exploiter_in(args.exploiter, args.game) if args.exploiter else None
    rules = rules_for(task, args)
    saved = run_in_folder(task, rules, args)
    run = saved.run
    run.exploiter = exploiter or run.exploiter
    if run.made >= args.decisions:
        print(f"The run has made {run.made:,} decisions. To go on, ask for more with --decisions.")
    time_cost = task.time_cost if args.time_cost is None else args.time_cost
    plan = Plan(args.decisions, args.entropy, time_cost, bool(args.against), bool(exploiter))
    for results in run.train(task, rules, plan):
        checkpoint.save(saved, args.folder)
        print(f"{run.made:,} decisions, {process_time():.0f} s. Against {results}", flush=True)
    if args.install and task.weights:
        shutil.copyfile(args.folder / checkpoint.WEIGHTS, task.weights)


if __name__ == "__main__":
    try:
        train(parser().parse_args())
    except (KortbordError, OSError) as error:
        raise SystemExit(str(error)) from None
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last line above.") from None
