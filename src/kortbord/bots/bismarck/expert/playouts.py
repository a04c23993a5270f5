"""Runs the policy on sampled deals: on to the end, or over the cards that were really played."""

from math import exp

from kortbord.bots.bismarck.expert.policy import card_facts, friends_of, merit, turn_facts
from kortbord.bots.bismarck.expert.position import SKILLED, Position, after, first_lead
from kortbord.bots.bismarck.expert.weighted_deal import Floats as Chances
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.backend import compiled, count, entry_point, lowest
from kortbord.compiled.bismarck.tricks import playable

_WHIM = 0.03
"""The share of its cards that a seat is taken to choose at random, so that no deal is ruled out."""


@compiled
def choose_card(deal: Ints, position: Position, weights: Floats, noise: Floats) -> int:
    """The card with the most merit in the seat's style, after each card's noise is added."""
    legal = playable(deal[position.seat] & position.held, position.trick)
    choice, most = lowest(legal), -1e9
    if count(legal) == 1:
        return choice
    friends, style = friends_of(deal, position), weights[deal[SKILLED] >> position.seat & 1]
    turn = turn_facts(deal, position, friends)
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        value = merit(turn | card_facts(deal, position, friends, card), style) + noise[card]
        if value > most:
            choice, most = card, value
    return choice


@compiled
def finish(deal: Ints, position: Position, weights: Floats, noise: Floats) -> int:
    """What the declaring side ends with, if everybody plays on by the policy."""
    while position.held:
        position = after(deal, position, choose_card(deal, position, weights, noise))
    return position.taken


@entry_point
def play_out(deals: Ints, played: Ints, weights: Floats, noise: Floats, taken: Ints) -> None:
    """Write what the declaring side ends with in each deal, when play begins with `played`."""
    for row in range(len(deals)):
        deal = deals[row]
        position = first_lead(deal)
        for card in played:
            position = after(deal, position, card)
        taken[row] = finish(deal, position, weights, noise[row])


@entry_point
def replay(deals: Ints, played: Ints, weights: Floats, chances: Chances) -> None:
    """Multiply `chances`, by deal, seat and style, by the chance of playing as that seat did.

    A seat whose chances are 0 is skipped.
    """
    for row in range(len(deals)):
        deal = deals[row]
        position = first_lead(deal)
        for card in played:
            legal = playable(deal[position.seat] & position.held, position.trick)
            if count(legal) > 1 and chances[row, position.seat, 0]:
                _weigh_choice(deal, position, legal, card, weights, chances[row, position.seat])
            position = after(deal, position, card)


@compiled
def _weigh_choice(
    deal: Ints, position: Position, legal: int, chosen: int, weights: Floats, chances: Chances
) -> None:
    friends, at_random = friends_of(deal, position), _WHIM / count(legal)
    turn, all_plain, all_skilled = turn_facts(deal, position, friends), 0.0, 0.0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        facts = turn | card_facts(deal, position, friends, card)
        plain, skilled = exp(merit(facts, weights[0])), exp(merit(facts, weights[1]))
        all_plain, all_skilled = all_plain + plain, all_skilled + skilled
        if card == chosen:
            chosen_plain, chosen_skilled = plain, skilled
    chances[0] *= chosen_plain / all_plain + at_random
    chances[1] *= chosen_skilled / all_skilled + at_random
