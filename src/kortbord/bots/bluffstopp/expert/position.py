"""The features that all the moves of a decision in Bluffstopp share."""

from math import exp

from kortbord.bots.bluffing.expert import features
from kortbord.bots.bluffing.expert.mind import pile_size
from kortbord.bots.bluffstopp.expert import outlook
from kortbord.bots.bluffstopp.expert.mind import Mind, drawable
from kortbord.bots.bluffstopp.expert.outlook import POWER
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bluffing.terms import (
    ANSWERING,
    ASIDE,
    OPENING,
    PILE,
    RANK_COUNT,
    STOCK,
    SUIT_COUNT,
)
from kortbord.compiled.bluffstopp.settings import card_at
from kortbord.compiled.rows import put

POSITION_FEATURES = (
    features.TABLE_FEATURES
    + 11
    + 4 * (features.RIVAL_FEATURES + 1)
    + 12
    + outlook.TOP_FEATURES
    + 4
    + features.CLAIM_FEATURES
    + 4
)


def describe(mind: Mind, phase: int, row: Floats) -> None:
    """Write the features into a row of zeros."""
    rules, sizes, players = mind.rules, mind.memory.sizes, mind.rules.players
    at = features.put_table(row, mind, phase)
    at = put(row, at, (phase == OPENING, rules.ace_opens_low, not rules.loser_takes_pile))
    at = put(row, at, (rules.only_next_calls, rules.hides_last_card, rules.restocks))
    may_open = 0
    for rival in range(players):
        may_open += rival != mind.seat and sizes[rival] > 1
    at = put(row, at, (drawable(mind) == 0, sizes[STOCK] / 20 * (not rules.restocks)))
    at = put(row, at, (sizes[ASIDE] / 20, may_open == 0, may_open / (players - 1)))
    for rival in features.watched_rivals(mind):
        at = put(row, features.put_rival(row, at, mind, rival), (_power_in(mind, rival) / 2,))
    at = _put_hand(row, at, mind)
    if phase == OPENING:
        return
    at = outlook.put_top(row, at, mind, mind.suit, mind.lowest, mind.top_seat, mind.held)
    at = put(row, at, (outlook.penalty(mind, pile_size(mind)) / 4, _power_in(mind, PILE)))
    is_last_to_pass = (mind.top_seat - mind.seat) % players == 1
    at = put(row, at, (is_last_to_pass, 1 / max(sizes[mind.top_seat], 1)))
    if phase == ANSWERING:
        at = features.put_claim(row, at, mind)
        repeats = min(mind.claims[mind.claimant][mind.claim] - 1, 3)
        put(row, at, (mind.could_follow, mind.skipped / 6, repeats / 2, POWER[mind.lowest - 1]))


def _power_in(mind: Mind, place: int) -> float:
    power, chances = 0.0, mind.beliefs.chances[place]
    for height in range(RANK_COUNT - 6, RANK_COUNT):
        for suit in range(SUIT_COUNT):
            power += POWER[height] * chances[card_at(mind.rules, suit, height)]
    return power


def _put_hand(row: Floats, at: int, mind: Mind) -> int:
    """The hand's strength. A master is a card that no rival is likely to beat."""
    size, unseen = max(mind.memory.sizes[mind.seat], 1), outlook.gone_unseen(mind)
    best = safe = suits = highest = masters = low = lead = 0.0
    for suit in range(SUIT_COUNT):
        in_suit = outlook.best_power(mind, mind.held, suit, 0)
        safe += max(outlook.best_power(mind, unseen, suit, 0) - in_suit, 0.0)
        best, suits, highest = best + in_suit, suits + (in_suit > 0), highest + (in_suit == 1)
        higher_out = 0.0
        for height in range(RANK_COUNT - 1, -1, -1):
            card = card_at(mind.rules, suit, height)
            if mind.held >> card & 1:
                masters, low = masters + exp(-2 * higher_out), low + (height < 7)
                lead = max(lead, mind.leads[card])
            else:
                for seat in range(mind.rules.players):
                    higher_out += mind.beliefs.chances[seat][card]
    at = put(
        row, at, (best / 2, safe, suits / 4, highest / 2, masters / 3, low / 5, lead, lead / size)
    )
    power = _power_in(mind, mind.seat)
    return put(
        row,
        at,
        (power / 2, power / size, 1 / max(size - highest, 0.7), 1 / max(size - masters, 0.7)),
    )
