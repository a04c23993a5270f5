"""The candidate moves in Bløff, with their features. Suits do not matter, so only ranks differ."""

from typing import NamedTuple

from kortbord.bots.bloff.expert.mind import Mind
from kortbord.bots.bloff.expert.outlook import OUTLOOK_FEATURES, put_outlook, survey
from kortbord.bots.bluffing.expert import beliefs
from kortbord.bots.bluffing.expert.features import (
    CALL_TRAITS,
    CARD_BITS,
    Choice,
    add_move,
    leader_of,
    list_answers,
)
from kortbord.bots.bluffing.expert.mind import pile_size, proof_chance
from kortbord.compiled.bloff.settings import first_after_call, ranks_due
from kortbord.compiled.bluffing.memory import at_most, proves_lie
from kortbord.compiled.bluffing.terms import (
    ACES,
    ANSWERING,
    CARDS,
    FIRST_CLAIM,
    GIVING,
    MOST_SEATS,
    PILE,
    RANK_COUNT,
    after,
)
from kortbord.compiled.rows import put


class LayTraits(NamedTuple):
    """The first features of a lay, named for the scripts that training plays against."""

    true_cards: float
    false_cards: float
    is_lie: float
    proof: float
    spare_lateness: float
    spare_loneliness: float


_OUTLOOK = CALL_TRAITS + len(LayTraits._fields) + 9
MOVE_FEATURES = _OUTLOOK + OUTLOOK_FEATURES
# The orders in which false cards are chosen, besides a rank's number for that rank first.
_LATEST, _LONELIEST, _COMMONEST = -1, -2, -3
_NEARLY_OUT = 2
_LONG_RUN = 6
"""Of caught lies. Under ``after_call=taker`` the liar lays again, and the other seats only wait."""
_INVERSE = (0, *(pow(players, -1, RANK_COUNT) for players in range(1, MOST_SEATS + 1)))
"""For each number of players, the turns after which a seat's rank has gone up by one."""


def list_moves(mind: Mind, phase: int, choice: Choice) -> int:
    """List the moves, and give how many there are."""
    survey(mind)
    if phase == ANSWERING:
        return _list_answers(mind, choice)
    if phase == GIVING:
        return _list_gifts(mind, choice)
    due, count = ranks_due(mind.rules, mind.claim, pile_size(mind) == 0), 0
    for rank in range(RANK_COUNT):
        if (
            due >> rank & 1
            and mind.hand[rank] == mind.memory.sizes[mind.seat] <= mind.rules.max_cards
        ):
            return _add_lay(mind, choice, 0, rank, mind.hand[rank], 0, _LATEST)
    is_in_a_run = mind.seat == mind.claimant and mind.caught_in_a_row >= _LONG_RUN
    if is_in_a_run and _fewest_to_lay(mind) <= 1:
        count = _list_true_lays(mind, choice, due)
    if count:
        return count
    for rank in range(RANK_COUNT):
        if due >> rank & 1:
            count = _list_lays(mind, choice, count, rank, due.bit_count() > 2)
    return count


def _keep_hand(mind: Mind) -> None:
    for rank in range(RANK_COUNT):
        mind.kept[rank] = mind.hand[rank]


def _list_answers(mind: Mind, choice: Choice) -> int:
    """A call's outlook is that after a wrong one, since a right one leaves the hand as it is."""
    count, rules = list_answers(mind, choice), mind.rules
    _keep_hand(mind)
    put_outlook(choice.features[1], _OUTLOOK, mind, mind.claim, after(rules, mind.claimant))
    for rank in range(RANK_COUNT):
        mind.kept[rank] += int(beliefs.expected(mind.beliefs, PILE, rank) + 0.55)
    mind.kept[mind.claim] += mind.claim_size
    first = first_after_call(rules, mind.claimant, mind.seat)
    put_outlook(choice.features[0], _OUTLOOK, mind, mind.claim, first)
    # Free to let these go, self-play learns to race with large lies and to let a rival go out,
    # both of which anybody could use.
    is_weighty = mind.claim_size > 1 or mind.memory.sizes[mind.claimant] <= _NEARLY_OUT
    # But a caught liar who lays again would else keep the turn for good, and win at `turn_limit`.
    lays_again = mind.caught_in_a_row > 0
    return 1 if is_weighty and proves_lie(mind.memory) and not lays_again else count


def _list_gifts(mind: Mind, choice: Choice) -> int:
    count, first = 0, first_after_call(mind.rules, mind.seat, mind.taker)
    for rank in range(RANK_COUNT):
        if mind.hand[rank]:
            _keep_hand(mind)
            add_move(choice, count, _take_card(mind, rank), 0)
            row = choice.features[count]
            put(row, CALL_TRAITS, LayTraits(0.0, 0.0, 0.0, 0.0, 0.0, 1 / mind.hand[rank]))
            put_outlook(row, _OUTLOOK, mind, mind.claim, first)
            count += 1
    return count


def _list_lays(mind: Mind, choice: Choice, count: int, rank: int, is_brief: bool) -> int:
    """Add the lays that claim a rank. Where any may be claimed, only a few of each are listed."""
    most = mind.rules.max_cards
    of_rank, spares = min(mind.hand[rank], most), mind.memory.sizes[mind.seat] - mind.hand[rank]
    if of_rank:
        count = _add_lay(mind, choice, count, rank, of_rank, 0, _LATEST)
    elif not is_brief:
        for spare in range(RANK_COUNT):
            if mind.hand[spare]:
                count = _add_lay(mind, choice, count, rank, 0, 1, spare)
    room = min(most - of_rank, spares)
    for others in range(1 if of_rank or is_brief else 2, room + 1):
        if (
            others == 1
            or (others <= 3 and not is_brief)
            or (others == room and (of_rank or not is_brief))
        ):
            count = _add_lay(mind, choice, count, rank, of_rank, others, _LATEST)
        if others <= 2 and not is_brief:
            count = _add_lay(mind, choice, count, rank, of_rank, others, _LONELIEST)
            count = _add_lay(mind, choice, count, rank, of_rank, others, _COMMONEST)
    if of_rank > 1:
        count = _add_lay(mind, choice, count, rank, of_rank - 1, 0, _LATEST)
    if of_rank and spares:
        count = _add_lay(mind, choice, count, rank, 0, min(of_rank, spares), _LATEST)
    if of_rank > 1 and spares:
        count = _add_lay(mind, choice, count, rank, of_rank - 1, 1, _LATEST)
    return count


def _list_true_lays(mind: Mind, choice: Choice, due: int) -> int:
    count = 0
    for rank in range(RANK_COUNT):
        if due >> rank & 1 and mind.hand[rank]:
            of_rank = min(mind.hand[rank], mind.rules.max_cards)
            count = _add_lay(mind, choice, count, rank, of_rank, 0, _LATEST)
    return count


def _add_lay(
    mind: Mind, choice: Choice, count: int, rank: int, of_rank: int, others: int, order: int
) -> int:
    """Add a lay of so many true and false cards, unless it is there already or must lose."""
    if of_rank + others < _fewest_to_lay(mind):
        return count
    _keep_hand(mind)
    cards, lateness, loneliness = 0, 0.0, 0.0
    for place in range(of_rank + others):
        spare = rank if place < of_rank else order if order >= 0 else _spare(mind, rank, order)
        if spare != rank:
            lateness += _turns_until(mind, rank, spare) / RANK_COUNT / others
            loneliness += 1 / mind.kept[spare] / others
        cards = cards << CARD_BITS | _take_card(mind, spare) + 1
    for earlier in range(max(count - 2, 0), count):
        if choice.moves[earlier][0] == FIRST_CLAIM + rank and choice.moves[earlier][1] == cards:
            return count
    add_move(choice, count, FIRST_CLAIM + rank, cards)
    size, row = of_rank + others, choice.features[count]
    is_bare, is_known = size > mind.hand[rank], size > at_most(mind.public, mind.seat, ACES << rank)
    by_hand = proof_chance(mind, mind.seat, rank, size, 0.0) if is_bare else 0.0
    proof = 1.0 if is_known else proof_chance(mind, mind.seat, rank, size, 1.0) if is_bare else 0.0
    at = put(
        row,
        CALL_TRAITS,
        LayTraits(of_rank / 2, others / 2, others > 0, proof, lateness, loneliness),
    )
    at = put(row, at, (1.0, size == 1, size > 3, is_bare, is_known, by_hand))
    is_last = size == mind.memory.sizes[mind.seat]
    at = put(row, at, (proof * pile_size(mind) / 8, mind.kept[rank] / 2, is_last))
    put_outlook(row, at, mind, rank, after(mind.rules, mind.seat))
    return count + 1


def _fewest_to_lay(mind: Mind) -> int:
    """On the last turn, enough to have the smallest hand, if that can be done."""
    if mind.turns + 1 < mind.rules.turn_limit:
        return 1
    behind = mind.memory.sizes[mind.seat] - mind.memory.sizes[leader_of(mind)]
    return behind if behind <= mind.rules.max_cards else 1


def _turns_until(mind: Mind, claim: int, rank: int) -> int:
    """How far off a rank is, after a lay that claims another."""
    rules = mind.rules
    if not rules.goes_up:
        distance = (rank - claim) % RANK_COUNT
        return 0 if rules.is_free else 2 * min(distance, RANK_COUNT - distance)
    return ((rank - claim) * _INVERSE[rules.players] - 1) % RANK_COUNT


def _spare(mind: Mind, claim: int, order: int) -> int:
    """The rank of the next false card."""
    best, highest = claim, -1000
    weight = 0 if order == _LATEST else 20 if order == _COMMONEST else -20
    for rank in range(RANK_COUNT):
        if mind.kept[rank] and rank != claim:
            merit = 10 * _turns_until(mind, claim, rank) + (10 * weight - 1) * mind.kept[rank]
            if best == claim or merit > highest:
                best, highest = rank, merit
    return best


def _take_card(mind: Mind, rank: int) -> int:
    """Take a card of the rank from those in `kept`."""
    mind.kept[rank] -= 1
    passed = 0
    for slot in range(rank, mind.beliefs.slots, RANK_COUNT):
        passed += mind.memory.possible[slot // CARDS][mind.seat] >> slot % CARDS & 1
        if passed > mind.kept[rank]:
            break
    return slot % CARDS
