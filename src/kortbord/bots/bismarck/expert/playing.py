"""Weighing the cards to play or discard, by how the round ends in each guessed deal."""

from dataclasses import replace
from random import Random

import numpy as np

from kortbord.bots.bismarck.expert.effort import Thinking
from kortbord.bots.bismarck.expert.guessing import guess_hands
from kortbord.bots.bismarck.expert.prospects import sides_with
from kortbord.bots.bismarck.expert.stakes import Stakes, Weighed, score_and_lead, stakes
from kortbord.bots.bismarck.expert.worth import after_discards, discards_by_cost, unit
from kortbord.bots.bismarck.memory import Memory
from kortbord.bots.bismarck.style import NORMAL
from kortbord.bots.bismarck.tricks import choose_card
from kortbord.core.actions import Action, Discard, Play
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT
from kortbord.solver.batch import Situation
from kortbord.solver.bits import CARD_AT, PLACE, Ints, to_bits

_DEALS_FOR_PLAY = 80
_DEALS_FOR_DISCARD = 40
_TOTAL_RECALL = replace(NORMAL, memory=10)
_HABIT = 0.02
"""The lead by which a card must beat the rule of thumb's. Open-hand search assumes that every
later guess is right, so it sees no harm in putting off a sure trick."""
_MARGIN = 0.1
"""The lead that a trick's worth is counted as, beside the score: points short of ten add up."""


def weigh_plays(view: BismarckView, seat: int, thinking: Thinking) -> list[Weighed]:
    """Every legal card, best first."""
    assert view.soloist is not None
    hands = guess_hands(view, thinking.deals(_DEALS_FOR_PLAY), thinking.dice)
    sides = sides_with(hands, view.soloist, view.called_card)
    if view.partner is not None:
        sides |= 1 << view.partner
    leader, trick = view.trick[0].seat if view.trick else seat, [it.card for it in view.trick]
    situation = Situation(view.trump, leader, trick, view.rules.goal == "points")
    solved = thinking.solve(hands, sides, situation)
    habit = choose_card(view, Memory(view, seat, _TOTAL_RECALL), _TOTAL_RECALL, Random(0))

    ranked = []
    plays = [action for action in view.legal_actions if isinstance(action, Play)]
    for play in sorted(plays, key=lambda it: HEIGHT[it.card]):
        values = np.where(solved.values < 0, -1, solved.by_card[:, PLACE[play.card]])
        merit, weighed = _judge(view, seat, play, sides, values)
        ranked.append((merit + _HABIT * (play.card is habit), weighed))
    return _best_first(ranked)


def weigh_discards(view: BismarckView, seat: int, thinking: Thinking) -> list[Weighed]:
    """The lowest card of each suit, best first."""
    assert view.soloist is not None
    for_points = view.rules.goal == "points"
    hands = guess_hands(view, thinking.deals(_DEALS_FOR_DISCARD), thinking.dice)
    sides = sides_with(hands, view.soloist, None)
    situation = Situation(view.trump, view.soloist, for_points=for_points)
    places = discards_by_cost(to_bits(view.hand), view.trump, for_points)
    trials = []
    for place in places:
        kept = after_discards(hands & ~(1 << place), view.trump, view.rules)
        trials.append(thinking.solve(kept, sides, situation, len(places)).values)
    # Only deals that were solved for every discard compare them fairly.
    is_common = np.min(trials, axis=0) >= 0
    return _best_first(
        [
            _judge(view, seat, Discard(CARD_AT[place]), sides, np.where(is_common, values, -1))
            for place, values in zip(places, trials, strict=True)
        ]
    )


def _judge(
    view: BismarckView, seat: int, action: Action, sides: Ints, values: Ints
) -> tuple[float, Weighed]:
    """An action's merit and report, from what each deal's declaring side goes on to take."""
    assert view.bid is not None
    rules = view.rules
    if values.max() < 0:
        # No deal was solved within the budget. Even shares leave the choice to rules of thumb.
        values = np.full_like(values, (rules.max_bid - sum(view.taken)) // 2)
    sides, values = sides[values >= 0], values[values >= 0]
    members = sides[:, None] >> np.arange(view.players) & 1
    taken = values + members @ np.array(view.taken)
    scores = Stakes(*(table[view.bid, taken] for table in stakes(rules)))
    declares = members[:, seat]
    score, lead = score_and_lead(scores, declares, members.sum(axis=1), view.players)
    margin = np.where(declares, taken, -taken).mean() / unit(rules)
    chance = float((taken >= view.bid).mean())
    weighed = Weighed(
        action, float(score.mean()), float(lead.mean()), chance, view.trump, view.called_card
    )
    return weighed.lead + _MARGIN * float(margin), weighed


def _best_first(ranked: list[tuple[float, Weighed]]) -> list[Weighed]:
    return [weighed for _, weighed in sorted(ranked, key=lambda pair: -pair[0])]
