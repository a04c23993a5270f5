"""Bløff as a task."""

from random import Random

from kortbord.bots.bloff.expert import Expert, mind, moves, outlook, position
from kortbord.bots.bloff.expert.moves import LayTraits
from kortbord.bots.bluffing.expert.features import watched_rivals
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bloff import game as rules
from kortbord.compiled.bluffing.memory import at_most, proves_lie
from kortbord.compiled.bluffing.terms import ACES, ANSWERING, RANK_COUNT, after
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import put
from kortbord.core.options import Rules
from kortbord.games.bloff import BloffRules
from scripts.training.bluffing import Table, bluffing_task, functions_of, reward, scripted
from scripts.training.task import varied

__all__ = ["TASK", "deal", "describe", "list_moves", "play", "reward", "scripted"]

also_compile(mind, moves, outlook, position)

_SECRETS = 5 * 6 + 1
"""Six for the seat and for each watched rival, and one for the proof."""


@compiled
def _put_secrets(table: Table, row: Floats, at: int) -> None:
    """The seats' real prospects, and whether another rival can prove the claim false."""
    game, own = table.game, table.minds[table.game.seat]
    first = after(game.rules, game.claimant) if game.phase == ANSWERING else game.seat
    for seat in (game.seat, *watched_rivals(own)):
        ranks = 0
        for rank in range(RANK_COUNT):
            own.kept[rank] = at_most(table.minds[seat].memory, seat, ACES << rank)
            ranks += own.kept[rank] > 0
        wait = (seat - first) % game.rules.players
        due = outlook.rank_at(game.rules, game.claim, wait, 0)
        at = put(row, at, (3 / (2 + ranks), outlook.chance_of_truth(own, game.claim, wait)))
        if game.rules.goes_up:
            put(row, at, outlook.plan(game.rules, own.kept, own.risks, due, 0)[:3])
            put(row, at + 3, outlook.plan(game.rules, own.kept, own.risks, due, 1)[:1])
        at += 4
    for seat in range(game.rules.players):
        if game.phase == ANSWERING and seat != game.seat and seat != game.claimant:
            row[at] = max(row[at], proves_lie(table.minds[seat].memory))


def _draw_rules(dice: Random) -> Rules:
    players = dice.choices(range(2, 11), (3, 3, 8, 2, 2, 1, 0.7, 0.5, 0.5))[0]
    return varied(
        BloffRules, dice, {"after_call": "after_taker"} if dice.random() < 0.6 else {}, players
    )


def _draw_laying(dice: Random) -> dict[int, float]:
    """All the true cards, and false ones as needed or on a whim. A few lay anything."""
    if dice.random() < 0.08:
        return dict(enumerate(LayTraits(0, dice.choice((0, 3, 6)), 0, 0, 0, 0)))
    planning = dice.choice((0, 8, 20))
    traits = LayTraits(
        true_cards=dice.choice((10, 16, 30)) + 2 * planning,
        false_cards=dice.choice((-14, -10, -6, -3, 0)),
        is_lie=dice.choice((-20, -2, 0, 2)) - planning,
        proof=dice.choice((0, 0, -4)),
        spare_lateness=planning,
        spare_loneliness=dice.choice((0, 0, 3)),
    )
    return dict(enumerate(traits))


deal, list_moves, describe, play = functions_of(rules, Expert, _put_secrets)
TASK = bluffing_task("bloff", rules, Expert, _SECRETS, _draw_rules, _draw_laying, 0.012)
