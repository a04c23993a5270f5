"""All that one seat knows and believes, and how an event changes that in either game."""

from kortbord.bots.bluffing.expert import beliefs, habits
from kortbord.compiled.bluffing.events import CALLED, LAID, OPENED, PASSED, Event, is_lie, is_seen
from kortbord.compiled.bluffing.memory import Memory, at_most, proves_lie, remember
from kortbord.compiled.bluffing.terms import (
    ASIDE,
    CLAIMED,
    NOBODY,
    PILE,
    ClaimSettings,
    may_call,
)

ACTS_AS_IF_LACKING = 0.15
"""What the odds of holding a card are multiplied by, when a seat acts as if it did not."""
_SAFE = 0.05


class ClaimMind:
    """A seat before the deal."""

    def __init__(self, rules: ClaimSettings, seat: int) -> None:
        self.rules, self.seat = rules, seat
        self.memory = Memory(rules.players, rules.packs)
        self.public = Memory(rules.players, rules.packs)
        """What a spectator can prove, and so every rival."""
        self.beliefs = beliefs.Beliefs(rules)
        self.habits = habits.Habits()
        self.turns = 0
        # The remaining fields describe the latest lay, as it looked before anybody answered.
        self.claimant = self.claim = self.claim_size = 0
        self.own_habit = habits.SAFE_LAY_CALLED
        self.lie_chance = self.chance_held = self.chance_of_proof = 0.0


def pile_size(mind: ClaimMind) -> int:
    """How many cards the pile has."""
    return mind.memory.sizes[PILE] + mind.memory.sizes[CLAIMED]


def proof_chance(
    mind: ClaimMind, claimant: int, claim: int, count: int, remembered: float
) -> float:
    """The chance that a rival who may call holds, or has laid, too many of the claimed cards."""
    unproven = 1.0
    for seat in range(mind.rules.players):
        if seat != mind.seat and may_call(mind.rules, seat, claimant):
            beliefs.count_known_to(mind.beliefs, seat, claim, remembered)
            proves = beliefs.chance_of_at_least(mind.beliefs, mind.beliefs.copies - count + 1)
            # Only one seat can hold a single card, so those chances add up.
            unproven -= proves if mind.beliefs.copies == 1 else proves * unproven
    return max(unproven, 0.0)


def note(mind: ClaimMind, event: Event) -> None:
    """Take in the next event. For another seat's lay, first set `lie_chance`."""
    believed, is_shown = mind.beliefs, is_seen(event, mind.seat)
    mind.turns += event.kind == LAID or event.kind == OPENED or event.kind == PASSED
    if event.kind == PASSED:
        return
    if event.kind == LAID or event.source == PILE:
        beliefs.close_claim(believed, mind.claimant)
    if event.kind == LAID:
        _note_lay(mind, event)
    elif event.kind == CALLED:
        _note_call(mind, event)
    elif event.source == PILE or event.source == ASIDE:
        for seat in range(mind.rules.players):
            beliefs.forget_lays(believed, seat, event.target, event.target == mind.seat)
    if not is_shown and event.kind != LAID:
        share = event.count / mind.memory.sizes[event.source] if event.source != PILE else 1.0
        beliefs.move_share(believed, event.source, event.target, share)
    remember(mind.memory, event, is_shown)
    remember(mind.public, event, is_seen(event, NOBODY))
    beliefs.normalise(believed, mind.memory)
    if event.kind == LAID:
        is_proven = proves_lie(mind.public if is_shown else mind.memory)
        habits.count(mind.habits, event.seat, habits.PROVEN_LYING, is_proven)


def _note_lay(mind: ClaimMind, lay: Event) -> None:
    seat, counts = lay.seat, mind.habits
    mind.claimant, mind.claim, mind.claim_size = seat, lay.claim, lay.count
    mind.chance_of_proof = proof_chance(mind, seat, lay.claim, lay.count, 1.0)
    if at_most(mind.public, seat, lay.claimed) < lay.count:
        mind.chance_of_proof = 1.0
    habits.count(counts, seat, habits.CAUGHT_LATELY, 0.0)
    habits.count(counts, seat, habits.CALLED_LATELY, 0.0)
    for other in range(mind.rules.players):
        if may_call(mind.rules, other, seat):
            habits.count(counts, other, habits.CALLS, 0.0)
            habits.count(counts, other, habits.CALLS_WRONGLY, 0.0)
    if seat == mind.seat:
        is_covered = at_most(mind.memory, seat, lay.claimed) >= lay.count
        is_safe = is_covered or mind.chance_of_proof < _SAFE
        mind.own_habit = habits.SAFE_LAY_CALLED if is_safe else habits.BLUFF_CALLED
        habits.count(counts, seat, mind.own_habit, 0.0)
        if not is_safe:
            habits.count(counts, seat, habits.BLUFF_RISK, mind.chance_of_proof)
    else:
        # These beliefs matter only if the lay stands, and a lie is the likelier to be called.
        truth = (1 - mind.lie_chance) / (1 - 0.6 * mind.lie_chance)
        beliefs.believe_lay(mind.beliefs, mind.rules.players, seat, lay.claim, lay.count, truth)


def _note_call(mind: ClaimMind, call: Event) -> None:
    hits, was_lie = mind.habits.hits, is_lie(call.cards, call.count, mind.memory.claimed)
    habits.count(mind.habits, mind.claimant, habits.SHOWN_LYING, was_lie)
    hits[mind.claimant][habits.CAUGHT_LATELY] += was_lie
    hits[mind.claimant][habits.CALLED_LATELY] += 1
    hits[call.seat][habits.CALLS] += 1
    hits[call.seat][habits.CALLS_WRONGLY] += not was_lie
    if mind.claimant == mind.seat:
        hits[mind.seat][mind.own_habit] += 1
    if was_lie:
        # The likeliest reason for a good call is that the caller holds what was claimed.
        blindness = habits.rate(mind.habits, call.seat, habits.CALLS_WRONGLY)
        beliefs.scale_holding(mind.beliefs, call.seat, mind.claim, 1 + 1 / (0.1 + 5 * blindness))
        beliefs.scale_holding(mind.beliefs, mind.claimant, mind.claim, 0.4)
