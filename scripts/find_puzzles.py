"""Write a game's puzzles: ``python scripts/find_puzzles.py GAME [--rate]``.

Simple bots play seeded games, and each position is offered to the game's kinds of puzzle, which
prove their answers. A game gives at most one puzzle, and each theme has its number. With
``--rate`` the puzzles stay, and only their difficulty is estimated again.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

import kortbord
from kortbord import bots
from kortbord.core.actions import Lay
from kortbord.games import GAMES, AnyGame
from kortbord.games.claims import Laid
from kortbord.puzzles import Puzzle, all_puzzles
from kortbord.puzzles.bismarck.themes import THEMES
from kortbord.puzzles.bluffing.seen import possible_places
from kortbord.puzzles.collection import as_line, file_of
from kortbord.puzzles.puzzle import Kind, Proof, kinds_of

_TRIES = {"easy": 6, "normal": 3, "expert": 2}
"""Each level has the same weight."""


class Search(NamedTuple):
    """Where to look for puzzles of one kind, and how many of each theme to keep."""

    kind: str
    players: tuple[int, ...]
    rules: Mapping[str, Any]
    wanted: Mapping[str, int]
    is_in_reach: Callable[[Any], bool]
    """Given the seat's view, before anything is proved."""
    is_telling: Callable[[Any, Proof], bool] = lambda _view, _proof: True
    most_turns: int = 150
    least_difficulty: int = 0


def _is_narrow(view: Any, proof: Proof) -> bool:
    """A guess should fail at least as often as it works."""
    return 2 * len(proof.answers) <= len(view.legal_actions)


def _is_close(view: Any, proof: Proof) -> bool:
    """A claim that can be true should look as if it might not be."""
    if proof.theme != "possible":
        return True
    if view.game == "bloff":
        known = {
            *view.hand,
            *(card for it in view.events if isinstance(it, Laid) for card in it.cards or ()),
        }
        return bool(sum(card.rank is view.claim.claim for card in known) + view.claim.count >= 4)
    return "stock" not in possible_places(view.events)[view.claim.claim] or view.turns % 12 == 0


def _keeps_several(view: Any, proof: Proof) -> bool:
    laid = [set(it.cards) for it in proof.answers if isinstance(it, Lay)]
    return len({card.rank for card in view.hand if card not in laid[0]}) > 1 and len(laid) <= 4


def _takes_a_small_lie(view: Any, proof: Proof) -> bool:
    first = proof.answers[0]
    return isinstance(first, Lay) and len(first.cards) <= 2 and len(proof.answers) <= 4


def _has_five(view: Any) -> bool:
    return len(view.hand) > 4


def _each_theme(number: int) -> dict[str, int]:
    return dict.fromkeys(THEMES, number)


def _tricks(*left: int) -> Callable[[Any], bool]:
    return lambda view: view.phase == "play" and len(view.hand) in left


_ROUND = {"rounds": 1}
_OF_ONE_SEAT = {
    "lead_trumps": 3,
    "side_suit": 1,
    "ruff": 8,
    "discard": 12,
    "duck": 8,
    "rise": 6,
    "count": 22,
}
SEARCHES = {
    "bismarck": [
        # Most positions are plain to every bot, so only the shortest may be.
        Search("open", (4, 4, 3), _ROUND, _each_theme(4), _tricks(3), _is_narrow),
        Search("open", (4, 4, 3), _ROUND, _each_theme(8), _tricks(3, 4), _is_narrow, 150, 15),
        Search("open", (4, 4, 3), _ROUND, _each_theme(7), _tricks(5), _is_narrow, 150, 30),
        Search("open", (4,), _ROUND, _each_theme(2), _tricks(6), _is_narrow, 150, 30),
        Search("one_seat", (4,), _ROUND, dict.fromkeys(_OF_ONE_SEAT, 3), _tricks(3), _is_narrow),
        Search("one_seat", (4,), _ROUND, _OF_ONE_SEAT, _tricks(3), _is_narrow, 150, 15),
    ],
    "bloff": [
        Search(
            "claim",
            (3, 4, 5),
            {},
            {"own_hand": 20, "in_pile": 30, "picked_up": 35, "possible": 55},
            lambda view: view.turns > 2,
            _is_close,
            most_turns=12,
        ),
        Search("keep", (3, 4, 5), {}, {"finish": 40}, _has_five, _takes_a_small_lie, 60),
        Search("keep", (3, 4, 5), {}, {"finish": 30}, _has_five, _keeps_several, 60),
    ],
    "bluffstopp": [
        Search(
            "claim",
            (3, 4),
            {},
            {"own_hand": 10, "set_aside": 25, "picked_up": 25, "possible": 45},
            lambda view: view.turns > 3,
            _is_close,
            most_turns=16,
        ),
        Search(
            "keep",
            (2,),
            {},
            {"ace": 6, "top_card": 24},
            lambda view: len(view.hand) == 2,
            most_turns=40,
        ),
        Search(
            "keep",
            (2,),
            {},
            {"ace": 5, "top_card": 20},
            lambda view: len(view.hand) == 3,
            most_turns=40,
        ),
    ],
}
_MOST_GAMES = 6000


def positions(name: str, search: Search, seed: str) -> Iterator[tuple[AnyGame, int]]:
    """Those of one game between simple bots that are worth a look, each with its seat."""
    rng = Random(seed)
    game = kortbord.new_game(name, rng.choice(search.players), search.rules, seed=seed)
    players = [bots.create(rng.choice(["easy", "normal"]), seed) for _ in range(game.players)]
    # A second shuffle would be a redeal or a new stock, which only lengthens the record.
    while not game.is_over and len(game.decks) == 1:
        seat = rng.choice(game.to_act)
        view = game.view(seat)
        if getattr(view, "turns", 0) > search.most_turns:
            return
        if search.is_in_reach(view):
            yield game, seat
        game.apply(seat, players[seat].act(view))


def find(name: str, search: Search, number: int) -> Iterator[Puzzle]:
    """Puzzles, until each theme has its number or the games run out."""
    kind, left = kinds_of(name)[search.kind], Counter(search.wanted)
    for attempt in range(_MOST_GAMES):
        for game, seat in positions(name, search, f"puzzle {number}/{attempt}"):
            proof = kind.prove(game, seat)
            if proof and left[proof.theme] > 0 and search.is_telling(game.view(seat), proof):
                record = kind.record_of(game)
                puzzle_id = sha256(f"{record.to_json()} {seat}".encode()).hexdigest()[:6]
                puzzle = rated(
                    Puzzle(puzzle_id, kind.name, proof.theme, record, seat, proof.answers)
                )
                if puzzle.difficulty >= search.least_difficulty:
                    left[proof.theme] -= 1
                    yield puzzle
                    break
        if not +left:
            return
    print(f"Too few of {dict(+left)} for {search.kind}.", flush=True)


def is_solved_by(bot: bots.Bot, puzzle: Puzzle, kind: Kind) -> bool:
    """The bot gets its seat's view alone, also where the puzzle shows all cards."""
    game, seat = kortbord.replay(puzzle.record), puzzle.seat
    proof: Proof | None = Proof(puzzle.theme, puzzle.answers)
    while proof:
        action = bot.act(game.view(seat))
        if action not in proof.answers:
            return False
        game.apply(seat, action)
        for move in kind.replies(game, seat):
            game.apply(*move)
        proof = kind.next_answers(game, seat)
    return True


def rated(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its difficulty."""
    kind = kinds_of(puzzle.record.game)[puzzle.kind]
    shares = [
        sum(is_solved_by(bots.create(level, seed), puzzle, kind) for seed in range(tries)) / tries
        for level, tries in _TRIES.items()
    ]
    return replace(puzzle, difficulty=round(100 * (1 - sum(shares) / len(shares))))


def main() -> None:
    """Find, rate and write."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rate", action="store_true")
    name, only_rates = (options := parser.parse_args()).game, options.rate
    if only_rates:
        puzzles = [rated(puzzle) for puzzle in all_puzzles() if puzzle.record.game == name]
    else:
        puzzles = [
            it for number, search in enumerate(SEARCHES[name]) for it in find(name, search, number)
        ]
    lines = "".join(f"{as_line(puzzle)}\n" for puzzle in puzzles)
    file_of(name).write_text(lines, encoding="utf-8", newline="\n")
    for (kind, theme), number in sorted(Counter((it.kind, it.theme) for it in puzzles).items()):
        some = sorted(it.difficulty for it in puzzles if (it.kind, it.theme) == (kind, theme))
        print(
            f"{kind:9} {theme:12} {number:3}, difficulty {some[0]}, {some[number // 2]}, {some[-1]}"
        )


if __name__ == "__main__":
    main()
