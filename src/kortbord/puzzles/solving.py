"""Somebody's try at a puzzle, as functions of plain data that can run in a worker."""

from dataclasses import replace

from kortbord.coach.words import cards_in
from kortbord.core.actions import ACCEPT, Action
from kortbord.core.records import Record
from kortbord.games import GAMES, AnyGame, replay
from kortbord.i18n import Audience, language_named
from kortbord.i18n.by_game import tactic_headings
from kortbord.protocol.errors import BadRequest
from kortbord.protocol.puzzles import Ending, Findings, PuzzleShown, Solving
from kortbord.puzzles.collection import find_puzzle, no_such_puzzle
from kortbord.puzzles.progress import level_of
from kortbord.puzzles.puzzle import Kind, Proof, Puzzle, kinds_of
from kortbord.table.names import BOT_NAMES


def needs_solver(puzzle: Puzzle) -> bool:
    """Whether trying it loads NumPy."""
    return kinds_of(puzzle.record.game)[puzzle.kind].needs_solver


def try_listed(puzzle_id: str, solving: Solving, lang: str) -> PuzzleShown:
    """Raises `NotFound`, or another `KortbordError` for an action that is not legal."""
    puzzle = find_puzzle(puzzle_id)
    return _try(puzzle, level_of(puzzle.difficulty), solving, lang)


def try_own(record: bytes, move: int, seat: int, solving: Solving, lang: str) -> PuzzleShown:
    """The same for a finding of a review."""
    if puzzle := _of_mistake(Record.from_bytes(record), move, seat):
        return _try(puzzle, None, solving, lang)
    raise no_such_puzzle()


def provable(record: bytes, asked: Findings) -> Findings:
    """Those of a review's findings that can be tried again as a puzzle."""
    read = Record.from_bytes(record)
    return Findings([it for it in asked.findings if _of_mistake(read, *it)])


def _of_mistake(record: Record, move: int, seat: int) -> Puzzle | None:
    """The puzzle that a seat got wrong at a move: by making it, or by letting it stand."""
    if not 1 <= move <= len(record.moves) or seat >= record.players:
        return None
    mover, action = record.moves[move - 1]
    game = replay(replace(record, moves=record.moves[: move - (mover == seat)]))
    for kind in kinds_of(record.game).values():
        proof = kind.prove(game, seat)
        if proof and (action if mover == seat else ACCEPT) not in proof.answers:
            position = replace(kind.record_of(game), names=record.names)
            return Puzzle("", kind.name, proof.theme, position, seat, proof.answers)
    return None


def _try(puzzle: Puzzle, level: int | None, solving: Solving, lang: str) -> PuzzleShown:
    game, seat, kind = replay(puzzle.record), puzzle.seat, kinds_of(puzzle.record.game)[puzzle.kind]
    to = Audience(language_named(lang), game.rules, puzzle.record.names or BOT_NAMES, seat)
    first, first_proof = game.copy(), Proof(puzzle.theme, puzzle.answers)
    proof, frames, ending = first_proof, [kind.draw(game, to)], None
    for typed in solving.actions:
        if ending:
            raise BadRequest("puzzle_over", "The puzzle has ended.")
        before, action = game.copy(), Action.parse(typed)
        game.apply(seat, action)
        if action not in proof.answers:
            game, frames = before, [kind.draw(before, to)]
            ending = _ending(kind, before, proof, to, is_solved=False)
            continue
        frames = [kind.draw(game if kind.is_played_out else before, to)]
        for move in kind.replies(game, seat):
            game.apply(*move)
            frames.append(kind.draw(game, to))
        if following := kind.next_answers(game, seat):
            proof = following
        else:
            ending = _ending(kind, first, first_proof, to, is_solved=True)
    if solving.gives_up and not ending:
        # Where any move would do, it is the first position that has something to explain.
        if not kind.prove(game, seat):
            game, proof = first, first_proof
        frames, ending = [kind.draw(game, to)], _ending(kind, game, proof, to, is_solved=False)
    question = kind.ask(first if ending else game, to)
    return PuzzleShown(game.name, level, tuple(frames), question, ending)


def _ending(kind: Kind, game: AnyGame, proof: Proof, to: Audience, is_solved: bool) -> Ending:
    theme, number = kind.theme(proof.theme, to)
    shown = [list(cards_in(action)) for action in proof.answers]
    cards = shown[0] if any(len(it) > 1 for it in shown) else [it for some in shown for it in some]
    return Ending(
        is_solved,
        tuple(map(str, proof.answers)),
        tuple(map(str, cards)),
        theme,
        tuple(kind.explain(game, proof, to)),
        (number, tactic_headings(GAMES[game.name], to.language)[number - 1]),
    )
