"""The network's inputs that both games have. Each is scaled to be about 1 in size.

The number of turns taken is not among them, beyond the first few and those just before the limit.
So no way of playing can set in late in a game, for an opponent to wait for.
"""

from math import exp, log
from typing import NamedTuple

from kortbord.bots.bluffing.expert import habits
from kortbord.bots.bluffing.expert.habits import rate
from kortbord.bots.bluffing.expert.mind import ClaimMind, pile_size
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.bluffing.memory import (
    at_least,
    at_most,
    known_in_pile,
    proves_lie,
    proves_truth,
)
from kortbord.compiled.bluffing.terms import ACCEPT, ANSWERING, CALL, CLAIMED, after, may_call
from kortbord.compiled.rows import put

CARD_BITS = 6
"""A move is its last step, and the cards picked before it, each plus 1, in so many bits each."""


class Choice(NamedTuple):
    """Room for the candidate moves of one decision."""

    moves: Ints
    features: Floats


class CallTraits(NamedTuple):
    """The first features of a call, named for the scripts that training plays against."""

    is_call: float
    hand_proves: float
    pile_proves: float
    memory_proves: float
    lie_log_odds: float
    threat: float
    claim_size: float
    distrust: float
    pile: float


CALL_TRAITS = len(CallTraits._fields)
TABLE_FEATURES = 30
RIVAL_FEATURES = 11
CLAIM_FEATURES = 10


def add_move(choice: Choice, number: int, step: int, cards: int) -> None:
    """List a move, and clear its features."""
    choice.moves[number][0], choice.moves[number][1] = step, cards
    choice.features[number].fill(0)


def list_answers(mind: ClaimMind, choice: Choice) -> int:
    """List the call, and then the accept unless only a call can save the game. Give how many."""
    memory, claimed = mind.memory, mind.memory.claimed
    spare = mind.beliefs.copies - mind.claim_size - at_least(memory, mind.seat, claimed)
    in_pile = (known_in_pile(memory, 0) & ~memory.possible[0][CLAIMED] & claimed).bit_count()
    in_pile += (known_in_pile(memory, 1) & ~memory.possible[1][CLAIMED] & claimed).bit_count()
    traits = CallTraits(
        1.0,
        spare < 0,
        spare < in_pile,
        proves_lie(memory),
        log((mind.lie_chance + 0.01) / (1.01 - mind.lie_chance)) / 3,
        1 / (1 + memory.sizes[mind.claimant]),
        mind.claim_size / 4,
        2 * rate(mind.habits, mind.claimant, habits.SHOWN_LYING) - 1,
        log(pile_size(mind)) / 2,
    )
    add_move(choice, 0, CALL, 0)
    put(choice.features[0], 0, traits)
    add_move(choice, 1, ACCEPT, 0)
    return 1 if has_to_call(mind) else 2


def has_to_call(mind: ClaimMind) -> bool:
    """Whether the claimant's hand or this seat's is empty, so that there is no other way to win."""
    return not (mind.memory.sizes[mind.claimant] and mind.memory.sizes[mind.seat])


def leader_of(mind: ClaimMind) -> int:
    """The rival with the fewest cards."""
    leader = seat = after(mind.rules, mind.seat)
    while seat != mind.seat:
        if mind.memory.sizes[seat] < mind.memory.sizes[leader]:
            leader = seat
        seat = after(mind.rules, seat)
    return leader


def watched_rivals(mind: ClaimMind) -> tuple[int, int, int, int]:
    """The next seat, the one before, the leader, and the latest claimant or the second next."""
    following = after(mind.rules, mind.seat)
    other = after(mind.rules, following) if mind.claimant == mind.seat else mind.claimant
    return following, (mind.seat - 1) % mind.rules.players, leader_of(mind), other


def put_table(row: Floats, mind: ClaimMind, phase: int) -> int:
    """Begin a position with the hands' sizes, the turn limit and the table's habits."""
    rules, seat, counts = mind.rules, mind.seat, mind.habits
    own, fewest = max(mind.memory.sizes[seat], 1), max(mind.memory.sizes[leader_of(mind)], 1)
    theirs = threats = lies = boldness = calls = wrong_calls = 0.0
    for rival in range(rules.players):
        if rival != seat:
            theirs += mind.memory.sizes[rival]
            threats += 1 / max(mind.memory.sizes[rival], 1)
            lies += rate(counts, rival, habits.SHOWN_LYING)
            boldness += rate(counts, rival, habits.IS_BOLD)
        if may_call(rules, rival, seat):
            calls += (1 - calls) * rate(counts, rival, habits.CALLS)
            wrong_calls += (1 - wrong_calls) * rate(counts, rival, habits.CALLS_WRONGLY)
    rivals, pile = rules.players - 1, pile_size(mind)
    deadline = exp(max((mind.turns - rules.turn_limit) / (3 * rules.players), -20.0))
    at = put(row, 0, (phase == ANSWERING, 1 / rivals, rivals / 5, pile / 10, 1 / (1 + pile)))
    at = put(row, at, (own / 15, 1 / own, own == 1, own == 2, own == 3, log(own / fewest)))
    at = put(row, at, (theirs / rivals / 15, threats, exp(-min(mind.turns, 80) / 15)))
    at = put(row, at, (deadline, deadline**4, deadline * min(max(fewest - own, -4), 4) / 2))
    at = put(row, at, (2 * lies / rivals - 1, 2 * boldness / rivals - 1, wrong_calls))
    at = put(row, at, (log(calls) + 1, log(wrong_calls) + 2))
    safe_called = rate(counts, seat, habits.SAFE_LAY_CALLED)
    bluff_called = rate(counts, seat, habits.BLUFF_CALLED)
    at = put(row, at, (log(safe_called) + 2, safe_called, 2 * bluff_called - 1))
    at = put(row, at, (3 * (bluff_called - rate(counts, seat, habits.BLUFF_RISK)),))
    for habit in range(habits.SHOWN_LYING, habits.CALLS):
        at = put(row, at, (2 * rate(counts, seat, habit) - 0.5,))
    return at


def put_rival(row: Floats, at: int, mind: ClaimMind, rival: int) -> int:
    """A rival's hand size and habits."""
    size, counts = max(mind.memory.sizes[rival], 1), mind.habits
    at = put(row, at, (size / 15, 1 / size, size == 1, size == 2))
    at = put(row, at, (at_least(mind.memory, rival, -1) / size,))
    for habit in range(habits.PASSES, habits.CAUGHT_LATELY):
        at = put(row, at, (3 * rate(counts, rival, habit) - 1,))
    calls, wrongly = rate(counts, rival, habits.CALLS), rate(counts, rival, habits.CALLS_WRONGLY)
    return put(row, at, (log(calls) / 2 + 1, log(wrongly) / 2 + 1.5))


def put_claim(row: Floats, at: int, mind: ClaimMind) -> int:
    """What speaks for and against the claim to be answered."""
    memory, after_claimant = mind.memory, (mind.seat - mind.claimant) % mind.rules.players
    at = put(row, at, (4 * mind.lie_chance - 2, 2 * mind.chance_held, mind.chance_of_proof))
    at = put(row, at, (2 * proves_lie(memory), 2 * proves_truth(memory), proves_lie(mind.public)))
    room = at_most(memory, CLAIMED, memory.claimed) + at_most(memory, mind.claimant, memory.claimed)
    is_last_asked = after_claimant == mind.rules.players - 1
    return put(
        row, at, (room / 4, 1 / after_claimant, is_last_asked, mind.claimant == leader_of(mind))
    )
