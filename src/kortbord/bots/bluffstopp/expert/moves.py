"""The candidate moves in Bluffstopp, with their features."""

from typing import NamedTuple

from kortbord.bots.bluffing.expert.features import CALL_TRAITS, Choice, add_move, list_answers
from kortbord.bots.bluffing.expert.mind import pile_size, proof_chance
from kortbord.bots.bluffstopp.expert import outlook
from kortbord.bots.bluffstopp.expert.mind import Mind, drawable
from kortbord.bots.bluffstopp.expert.outlook import POWER, TOP_FEATURES
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bluffing.memory import known_in
from kortbord.compiled.bluffing.terms import (
    ANSWERING,
    FIRST_CLAIM,
    OPENING,
    PASS,
    RANK_COUNT,
    SUIT_COUNT,
    after,
)
from kortbord.compiled.bluffstopp.settings import card_at, height_of, lowest_claim
from kortbord.compiled.rows import put


class LayTraits(NamedTuple):
    """The first features of a turn, named for the scripts that training plays against."""

    is_truth: float
    is_cover: float
    """The seat holds the card that it claims, but lays another."""
    is_bluff: float
    is_last_lie: float
    skipped: float
    proof: float
    stake: float


_CARD = CALL_TRAITS + len(LayTraits._fields) + 8
CARD_HEIGHT = _CARD
"""Where the height of the card that leaves the hand is among the features."""
MOVE_FEATURES = _CARD + 10 + TOP_FEATURES
_SPARES = 2
"""How many of the lowest cards are tried under a false claim that is fairly safe."""


def list_moves(mind: Mind, phase: int, choice: Choice) -> int:
    """List the moves, and give how many there are. A sure win is listed alone."""
    outlook.survey(mind)
    if phase == ANSWERING:
        return list_answers(mind, choice)
    if phase == OPENING:
        return _list_openings(mind, choice)
    rules, size = mind.rules, mind.memory.sizes[mind.seat]
    add_move(choice, 0, PASS, 0)
    put(choice.features[0], _CARD - 2, (1.0, drawable(mind) == 0))
    # A seat with an empty hand calls whatever it may, and would win by any lie.
    count, may_lie = 0 if _loses_by_passing(mind) else 1, mind.memory.sizes[mind.leader] > 0
    for height in range(mind.lowest, RANK_COUNT):
        claim = card_at(rules, mind.suit, height)
        is_held = mind.held >> claim & 1
        if is_held and (size == 1 or (height == RANK_COUNT - 1 and _runs_out(mind, claim))):
            return _add_lay(mind, choice, 0, claim, claim)
        if is_held:
            count = _add_lay(mind, choice, count, claim, claim)
        spares = may_lie * (_SPARES if is_held or outlook.gone_unseen(mind) >> claim & 1 else 1)
        for place in range(RANK_COUNT * SUIT_COUNT):
            card = card_at(rules, place % SUIT_COUNT, place // SUIT_COUNT)
            if not spares:
                break
            if mind.held >> card & 1 and card != claim:
                count, spares = _add_lay(mind, choice, count, card, claim), spares - 1
    return max(count, 1)


def _loses_by_passing(mind: Mind) -> bool:
    """Whether a pass lets the next seat open with its last card."""
    is_last_to_pass = after(mind.rules, mind.seat) == mind.top_seat
    has_one = mind.memory.sizes[mind.top_seat] == 1
    return is_last_to_pass and has_one and not mind.rules.hides_last_card


def _runs_out(mind: Mind, card: int) -> bool:
    """Whether the seat wins by force after a card that nothing beats, by opening all the rest."""
    beatable = 0
    for other in range(RANK_COUNT * SUIT_COUNT):
        if other != card and mind.held >> other & 1:
            beatable += lowest_claim(mind.rules, other, True) < RANK_COUNT
    return beatable <= 1 and not mind.rules.hides_last_card


def _list_openings(mind: Mind, choice: Choice) -> int:
    count = 0
    for card in range(RANK_COUNT * SUIT_COUNT):
        if mind.held >> card & 1:
            lowest = lowest_claim(mind.rules, card, True)
            if lowest == RANK_COUNT and _runs_out(mind, card):
                add_move(choice, 0, card, 0)
                return 1
            add_move(choice, count, card, 0)
            _put_card(choice.features[count], mind, card, card, lowest)
            count += 1
    return count


def _add_lay(mind: Mind, choice: Choice, count: int, card: int, claim: int) -> int:
    add_move(choice, count, FIRST_CLAIM + claim % RANK_COUNT, card + 1)
    row = choice.features[count]
    is_held, is_known = mind.held >> claim & 1, outlook.is_known_elsewhere(mind, claim)
    by_hand = proof_chance(mind, mind.seat, claim, 1, 0.0)
    proof = 1.0 if is_known else 0.0 if is_held else proof_chance(mind, mind.seat, claim, 1, 1.0)
    height, stake = height_of(mind.rules, claim), outlook.penalty(mind, pile_size(mind) + 1) / 4
    is_last_lie = card != claim and mind.memory.sizes[mind.seat] == 1
    skipped = (height - mind.lowest) / 6
    traits = LayTraits(
        card == claim,
        is_held and card != claim,
        not is_held,
        is_last_lie,
        skipped,
        proof,
        proof * stake,
    )
    own, all_claims = mind.claims[mind.seat][claim], 0
    for seat in range(mind.rules.players):
        all_claims += mind.claims[seat][claim]
    at = put(row, put(row, CALL_TRAITS, traits), (by_hand, is_known, POWER[height]))
    put(
        row,
        at,
        (outlook.gone_unseen(mind) >> claim & 1, min(own, 3) / 2, min(all_claims - own, 2) / 2),
    )
    _put_card(row, mind, card, claim, height + 1)
    return count + 1


def _put_card(row: Floats, mind: Mind, card: int, top: int, lowest: int) -> None:
    """What the hand loses with a card, what it keeps, and who can follow on the new top card."""
    rules, kept = mind.rules, mind.held ^ 1 << card
    height, suit, left = height_of(rules, card), card // RANK_COUNT, max(kept.bit_count(), 1)
    power = lead = 0.0
    rest = kept
    while rest:
        other = ((rest & -rest) - 1).bit_count()
        power, lead = max(power, POWER[height_of(rules, other)]), max(lead, mind.leads[other])
        rest &= rest - 1
    is_highest = outlook.best_power(mind, kept, suit, height) == 0
    is_alone = outlook.best_power(mind, kept, suit, 0) == 0
    at = put(row, _CARD, (height / RANK_COUNT, POWER[height], is_highest, is_alone))
    can_follow = outlook.best_power(mind, kept, top // RANK_COUNT, lowest) > 0
    at = put(row, at, (power, power / left, lead, lead / left, can_follow / left))
    at = put(row, at, (known_in(mind.public, 0, mind.seat) >> card & 1,))
    outlook.put_top(row, at, mind, top // RANK_COUNT, lowest, mind.seat, kept)
