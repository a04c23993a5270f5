"""The rules and the tensor of Bluffstopp, step by step."""

from kortbord.compiled.arrays import Flags, Floats
from kortbord.compiled.bluffing import game as claims
from kortbord.compiled.bluffing.events import MOVED, OPENED, PASSED
from kortbord.compiled.bluffing.game import ClaimGame, score
from kortbord.compiled.bluffing.terms import (
    ACCEPT,
    ANSWERING,
    ASIDE,
    CALL,
    CARDS,
    FIRST_CLAIM,
    NOBODY,
    OPENING,
    PASS,
    PILE,
    RANK_COUNT,
    STOCK,
    after,
    may_call,
)
from kortbord.compiled.bluffstopp import settings
from kortbord.compiled.bluffstopp.settings import Settings, card_at, lowest_claim
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import put, put_bits, put_flag
from kortbord.games.bluffstopp import BluffstoppRules
from kortbord.games.bluffstopp.game import HAND_SIZE, PENALTY_CARDS

__all__ = ["Game", "allow", "deal", "observe", "score", "take"]

also_compile(settings)

_NO_CARD = -1


class Game(ClaimGame):
    """A game of Bluffstopp before its deal."""

    rules: Settings

    def __init__(self, rules: BluffstoppRules, remembers: bool = False) -> None:
        self.opened = self.top = _NO_CARD
        self.claimed_in_pile = self.passes = 0
        super().__init__(Settings(rules), remembers)
        self.phase = OPENING


@compiled
def deal(game: Game) -> None:
    """Begin the game."""
    claims.deal_cards(game, HAND_SIZE * game.rules.players)
    claims.tell_memories(game)


@compiled
def take(game: Game, step: int) -> None:
    """Take a legal step."""
    game.event_count = 0
    if step == ACCEPT:
        # The claim stays open until it is covered or the pile goes.
        if claims.accept(game):
            claims.give_turn(game, after(game.rules, game.claimant))
    elif step == CALL:
        _call(game)
    elif step == PASS:
        _pass(game)
    elif step >= FIRST_CLAIM:
        claims.make_claim(game, game.top - game.top % RANK_COUNT + step - FIRST_CLAIM)
        game.top, game.passes = game.claim, 0
        game.claimed_in_pile |= game.claimed
    elif game.phase == OPENING:
        claims.move_card(game, OPENED, step, PILE)
        game.opened = game.top = step
        game.turns += 1
        claims.end_if_out(game, game.seat)
        claims.give_turn(game, after(game.rules, game.seat))
    else:
        claims.pick(game, step)
    claims.tell_memories(game)


@compiled
def _pass(game: Game) -> None:
    claims.new_event(game, PASSED, game.seat, game.seat, 0)
    game.turns += 1
    game.passes += 1
    _draw(game, game.seat, 1)
    if game.passes < game.rules.players - 1:
        claims.give_turn(game, after(game.rules, game.seat))
    else:
        _remove_pile(game, ASIDE)
        _give_opening(game, after(game.rules, game.seat))


@compiled
def _call(game: Game) -> None:
    winner = game.claimant if claims.show_claim(game) else game.seat
    _remove_pile(game, game.loser if game.rules.loser_takes_pile else ASIDE)
    if not game.rules.loser_takes_pile:
        _draw(game, game.loser, PENALTY_CARDS)
    claims.end_if_out(game, winner)
    _give_opening(game, winner)


@compiled
def _remove_pile(game: Game, target: int) -> None:
    claims.remove_pile(game, target)
    game.opened = game.top = _NO_CARD
    game.claimed_in_pile = game.passes = 0


@compiled
def _give_opening(game: Game, seat: int) -> None:
    opener = seat
    if game.rules.hides_last_card:
        # Round the table once, so that the seat itself opens if all are down to a last card.
        for _ in range(game.rules.players):
            if game.sizes[opener] <= 1:
                opener = after(game.rules, opener)
    claims.give_turn(game, opener)
    game.phase = OPENING


@compiled
def _draw(game: Game, seat: int, wanted: int) -> None:
    while wanted:
        if not game.sizes[STOCK]:
            if not (game.rules.restocks and game.sizes[ASIDE]):
                return
            claims.move_all(game, ASIDE, STOCK)
            claims.shuffle_stock(game)
        event = claims.new_event(game, MOVED, STOCK, seat, min(wanted, game.sizes[STOCK]))
        for place in range(event.count):
            event.cards[place] = game.deck[game.drawn + place]
        claims.carry_out(game, event)
        game.drawn += event.count
        wanted -= event.count


@compiled
def allow(game: Game, mask: Flags) -> None:
    """Set the legal steps in a mask of zeros."""
    if game.phase == ANSWERING:
        mask[CALL] = mask[ACCEPT] = 1
        return
    lowest = lowest_claim(game.rules, game.top, game.sizes[PILE] == 1)
    if game.picked_count:
        for height in range(lowest, RANK_COUNT):
            mask[FIRST_CLAIM + card_at(game.rules, 0, height)] = 1
        return
    if game.phase == OPENING or lowest < RANK_COUNT:
        claims.allow_hand(game, mask)
    mask[PASS] = game.phase != OPENING
    mask[CALL] = game.claimant != NOBODY and may_call(game.rules, game.seat, game.claimant)


@compiled
def observe(game: Game, row: Floats) -> None:
    """Write the tensor of the seat that is asked into a row of zeros."""
    at = claims.observe_claims(game, row)
    at = put_flag(row, at, game.opened, CARDS)
    at = put_bits(row, at, game.claimed_in_pile, CARDS)
    at = put_flag(row, at, game.top, CARDS)
    at = put(row, at, (game.passes,))
    claims.observe_memory(game, row, at)
