"""Bluffstopp as a task."""

from random import Random

from kortbord.bots.bluffing.expert.features import CALL_TRAITS, watched_rivals
from kortbord.bots.bluffstopp.expert import Expert, mind, moves, outlook, position
from kortbord.bots.bluffstopp.expert.moves import LayTraits
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bluffing.memory import proves_lie
from kortbord.compiled.bluffing.terms import ANSWERING, OPENING, SUIT_COUNT
from kortbord.compiled.bluffstopp import game as rules
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import put
from kortbord.core.options import Rules
from kortbord.games.bluffstopp import BluffstoppRules
from scripts.training.bluffing import Table, bluffing_task, functions_of, reward, scripted
from scripts.training.task import varied

__all__ = ["TASK", "deal", "describe", "list_moves", "play", "reward", "scripted"]

also_compile(mind, moves, outlook, position)

_SECRETS = 4 * 5 + 1
"""Five for each watched rival, and one for the proof."""


@compiled
def _put_secrets(table: Table, row: Floats, at: int) -> None:
    """The rivals' real strength, and whether another of them can prove the claim false."""
    game, own = table.game, table.minds[table.game.seat]
    for seat in watched_rivals(own):
        hand, best, total = table.minds[seat].memory.possible[0][seat], 0.0, 0.0
        for suit in range(SUIT_COUNT):
            power = outlook.best_power(own, hand, suit, 0)
            best, total = max(best, power), total + power
        follows = (
            0.0 if game.phase == OPENING else outlook.best_power(own, hand, own.suit, own.lowest)
        )
        size = max(game.sizes[seat], 1)
        at = put(row, at, (best, total / 2, best / size, follows, (follows > 0) / size))
    for seat in range(game.rules.players):
        if game.phase == ANSWERING and seat != game.seat and seat != game.claimant:
            row[at] = max(row[at], proves_lie(table.minds[seat].memory))


def _draw_rules(dice: Random) -> Rules:
    players = dice.choices(range(2, 7), (2, 2, 4, 1.5, 1.5))[0]
    usual = BluffstoppRules.presets(players)["showdown" if dice.random() < 0.55 else "classic"]
    return varied(BluffstoppRules, dice, usual, players)


def _draw_laying(dice: Random) -> dict[int, float]:
    """The truth if it can, or else a bluff or a pass. A pass has the weight 0."""
    low_first = dice.choice((0, 6, 15, 15))
    skipped = dice.choice((-20, -10, -10, 8))
    truth = 45 + low_first
    traits = LayTraits(
        is_truth=truth,
        is_cover=truth - low_first * 0.5 - dice.choice((30, 30, 4, 2, 0)),
        is_bluff=dice.choice((-30, 0, 3, 8, 8, 14)) + low_first * 0.2,
        is_last_lie=-99,
        skipped=skipped,
        proof=dice.choice((0, -3, -8)),
        stake=dice.choice((0, 0, -4)),
    )
    return dict(enumerate(traits)) | {moves.CARD_HEIGHT - CALL_TRAITS: -low_first}


deal, list_moves, describe, play = functions_of(rules, Expert, _put_secrets)
TASK = bluffing_task("bluffstopp", rules, Expert, _SECRETS, _draw_rules, _draw_laying, 0)
