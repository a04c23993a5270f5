"""The rules and the tensor of Bløff, step by step."""

import numpy as np

from kortbord.compiled.arrays import Flags, Floats
from kortbord.compiled.bloff import settings
from kortbord.compiled.bloff.settings import NO_RANK, Settings, first_after_call, ranks_due
from kortbord.compiled.bluffing import game as claims
from kortbord.compiled.bluffing.events import MOVED
from kortbord.compiled.bluffing.game import ClaimGame, score
from kortbord.compiled.bluffing.terms import (
    ACCEPT,
    ANSWERING,
    ASIDE,
    CALL,
    CARDS,
    FIRST_CLAIM,
    GIVING,
    PILE,
    RANK_COUNT,
    after,
)
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import put_all, put_bits, put_flag
from kortbord.games.bloff import BloffRules

__all__ = ["Game", "allow", "deal", "observe", "score", "take"]

also_compile(settings)


class Game(ClaimGame):
    """A game of Bløff before its deal."""

    rules: Settings

    def __init__(self, rules: BloffRules, remembers: bool = False) -> None:
        self.claimed_in_pile = np.zeros(RANK_COUNT, np.int8)
        self.run_rank = self.run_size = 0
        """The rank of the latest whole lays on the pile, and how many cards they are."""
        super().__init__(Settings(rules), remembers)
        self.claim = NO_RANK


@compiled
def deal(game: Game) -> None:
    """Begin the game."""
    claims.deal_cards(game, CARDS * game.rules.packs)
    claims.tell_memories(game)


@compiled
def take(game: Game, step: int) -> None:
    """Take a legal step."""
    game.event_count = 0
    if step == ACCEPT:
        _accept(game)
    elif step == CALL:
        _call(game)
    elif step >= FIRST_CLAIM:
        claims.make_claim(game, step - FIRST_CLAIM)
        game.claimed_in_pile[game.claim] += game.claim_size
        _extend_run(game)
    elif game.phase == GIVING:
        claims.move_card(game, MOVED, step, game.loser)
        _go_on_after_call(game, game.seat)
    else:
        claims.pick(game, step)
    claims.tell_memories(game)


@compiled
def _extend_run(game: Game) -> None:
    rank, size = game.claim, game.claim_size
    if game.rules.actual_fours_clear:
        rank = game.picked[0] % RANK_COUNT
        for place in range(game.claim_size):
            if game.picked[place] % RANK_COUNT != rank:
                size = game.run_size = 0
    elif not game.rules.claimed_fours_clear:
        return
    game.run_rank, game.run_size = rank, size + game.run_size * (game.run_rank == rank)


@compiled
def _remove_pile(game: Game, target: int) -> None:
    claims.remove_pile(game, target)
    game.claimed_in_pile.fill(0)
    game.run_size = 0


@compiled
def _accept(game: Game) -> None:
    if claims.accept(game):
        claims.give_turn(game, after(game.rules, game.claimant))
        claims.close_claim(game)
        if game.run_size >= 4:
            _remove_pile(game, ASIDE)


@compiled
def _call(game: Game) -> None:
    claimant = game.claimant
    was_true = claims.show_claim(game)
    _remove_pile(game, game.loser)
    if was_true and game.rules.double_penalty and game.sizes[claimant]:
        game.phase, game.seat = GIVING, claimant
    else:
        _go_on_after_call(game, claimant)


@compiled
def _go_on_after_call(game: Game, claimant: int) -> None:
    claims.end_if_out(game, claimant)
    claims.give_turn(game, first_after_call(game.rules, claimant, game.loser))


@compiled
def allow(game: Game, mask: Flags) -> None:
    """Set the legal steps in a mask of zeros."""
    if game.phase == ANSWERING:
        mask[CALL] = mask[ACCEPT] = 1
        return
    if game.picked_count < game.rules.max_cards:
        claims.allow_hand(game, mask)
    if game.picked_count:
        due = ranks_due(game.rules, game.claim, game.sizes[PILE] == 0)
        put_bits(mask, FIRST_CLAIM, due, RANK_COUNT)


@compiled
def observe(game: Game, row: Floats) -> None:
    """Write the tensor of the seat that is asked into a row of zeros."""
    at = claims.observe_claims(game, row)
    at = put_all(row, at, game.claimed_in_pile, RANK_COUNT)
    at = put_flag(row, at, game.claim, RANK_COUNT)
    at = put_bits(row, at, ranks_due(game.rules, game.claim, game.sizes[PILE] == 0), RANK_COUNT)
    claims.observe_memory(game, row, at)
