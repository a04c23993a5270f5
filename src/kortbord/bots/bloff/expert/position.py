"""The features that all the moves of a decision in Bløff share."""

from kortbord.bots.bloff.expert.mind import Mind
from kortbord.bots.bloff.expert.outlook import rank_at, rival_outlook
from kortbord.bots.bluffing.expert import features
from kortbord.bots.bluffing.expert.mind import pile_size
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bloff.settings import first_after_call
from kortbord.compiled.bluffing.memory import at_least
from kortbord.compiled.bluffing.terms import ANSWERING, ASIDE, GIVING, PILE, RANK_COUNT, after
from kortbord.compiled.rows import put

_TURNS_AHEAD = 5
POSITION_FEATURES = (
    features.TABLE_FEATURES
    + 14
    + 4 * (features.RIVAL_FEATURES + 4)
    + RANK_COUNT
    + 2 * _TURNS_AHEAD
    + features.CLAIM_FEATURES
    + 11
)


def describe(mind: Mind, phase: int, row: Floats) -> None:
    """Write the features into a row of zeros."""
    rules, players, last = mind.rules, mind.rules.players, mind.claim
    first = after(rules, mind.claimant) if phase == ANSWERING else mind.seat
    at = features.put_table(row, mind, phase)
    # Larger lays are seldom true, so a higher limit makes much the same game.
    most = min(rules.max_cards, 4)
    at = put(row, at, (phase == GIVING, rules.packs - 1, most / 4 - 1, most == 1))
    at = put(row, at, (not rules.goes_up, rules.is_free, rules.double_penalty))
    at = put(row, at, (rules.actual_fours_clear, rules.claimed_fours_clear))
    at = put(row, at, (rules.taker_lays, not rules.taker_is_skipped))
    is_clearing = rules.claimed_fours_clear and pile_size(mind) > 0
    at = put(row, at, (is_clearing * mind.claimed_in_pile / 4, mind.memory.sizes[ASIDE] / 20))
    at = put(row, at, (at_least(mind.memory, PILE, -1) / 4,))
    for rival in features.watched_rivals(mind):
        at = features.put_rival(row, at, mind, rival)
        at = put(row, at, rival_outlook(mind, rival, last, (rival - first) % players))
        ranks = 0.0
        for rank in range(RANK_COUNT):
            ranks += 1 - mind.lacks[rival][rank]
        at = put(row, at, (3 / (2 + ranks),))
    wait = (mind.seat - first) % players
    for turn in range(RANK_COUNT):
        rank = rank_at(rules, last, wait, turn) if rules.goes_up else (last + turn) % RANK_COUNT
        at = put(row, at, (mind.hand[rank] / 2 / rules.packs,))
        if turn < _TURNS_AHEAD:
            at = put(row, at, (mind.hand[rank] > 0, mind.risks[rank]))
    if phase == ANSWERING:
        _put_claim(row, features.put_claim(row, at, mind), mind)


def _put_claim(row: Floats, at: int, mind: Mind) -> None:
    rules, size = mind.rules, mind.claim_size
    at = put(row, at, (size == 1, size == 2, size == 3, size / 4, mind.hand[mind.claim] / 2))
    at = put(row, at, (mind.chance_of_none, mind.chance_of_exact, (mind.mean_held - size) / 2))
    # After a right call the liar has the pile, and under ``taker`` the order shifts as well.
    wait = (mind.seat - first_after_call(rules, mind.claimant, mind.claimant)) % rules.players
    due = rank_at(rules, mind.claim, wait, 0)
    put(
        row,
        at,
        (
            mind.hand[due] > 0,
            mind.hand[due] / max(mind.memory.sizes[mind.seat], 1),
            mind.risks[due],
        ),
    )
