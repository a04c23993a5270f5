"""Who can follow on a card in Bluffstopp, and what a hand has to go out with."""

from kortbord.bots.bluffing.expert.features import leader_of
from kortbord.bots.bluffstopp.expert.mind import Mind, drawable, lacks
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bluffing.memory import at_most, known_in, known_in_pile
from kortbord.compiled.bluffing.terms import ASIDE, RANK_COUNT, SUIT_COUNT, after
from kortbord.compiled.bluffstopp.settings import card_at
from kortbord.compiled.rows import put
from kortbord.games.bluffstopp.game import PENALTY_CARDS

POWER = tuple(0.65 ** (RANK_COUNT - 1 - height) for height in range(RANK_COUNT))
"""1 for the highest card of a suit, and less with each step down."""
TOP_FEATURES = 10


def survey(mind: Mind) -> None:
    """Work out what many features need."""
    rules, sizes = mind.rules, mind.memory.sizes
    mind.held, mind.leader = mind.memory.possible[0][mind.seat], leader_of(mind)
    theirs = -sizes[mind.seat]
    for seat in range(rules.players):
        theirs += sizes[seat]
    for suit in range(SUIT_COUNT):
        below = 0.0
        for height in range(RANK_COUNT):
            card = card_at(rules, suit, height)
            mind.leads[card] = 4 * below / max(theirs, 4)
            if not mind.held >> card & 1:
                for seat in range(rules.players):
                    below += mind.beliefs.chances[seat][card]


def gone_unseen(mind: Mind) -> int:
    """The cards that this seat knows to be out of play, but that the table thinks it could hold."""
    gone = known_in_pile(mind.memory, 0) | known_in(mind.memory, 0, ASIDE)
    return gone & mind.public.possible[0][mind.seat]


def is_known_elsewhere(mind: Mind, card: int) -> bool:
    """Whether the whole table can tell that this seat does not hold a card."""
    return not at_most(mind.public, mind.seat, 1 << card)


def penalty(mind: Mind, pile: int) -> int:
    """How many cards the loser of a call gets."""
    if mind.rules.loser_takes_pile:
        return pile
    return min(drawable(mind) + pile * mind.rules.restocks, PENALTY_CARDS)


def best_power(mind: Mind, cards: int, suit: int, lowest: int) -> float:
    """The power of the best of these cards in a suit, from a height up."""
    for height in range(RANK_COUNT - 1, lowest - 1, -1):
        if cards >> card_at(mind.rules, suit, height) & 1:
            return POWER[height]
    return 0.0


def put_top(row: Floats, at: int, mind: Mind, suit: int, lowest: int, seat: int, kept: int) -> int:
    """Who can follow, when `seat` has laid or opened and this one has the cards `kept`."""
    all_stuck = stays_in = 1.0
    following = leading = 0.0
    for rival in range(mind.rules.players):
        if rival != seat and rival != mind.seat:
            stuck = lacks(mind, rival, suit, lowest, RANK_COUNT)
            all_stuck *= stuck
            stays_in *= stuck if mind.memory.sizes[rival] == 1 else 1.0
            following += stuck * (rival == after(mind.rules, mind.seat))
            leading += stuck * (rival == mind.leader)
    room, held = RANK_COUNT - lowest, best_power(mind, kept, suit, lowest)
    at = put(row, at, (room / RANK_COUNT, room == 0, 1 / (1 + room), all_stuck, 2 - 2 * stays_in))
    safe = best_power(mind, gone_unseen(mind), suit, lowest)
    return put(row, at, (following, leading, held, held > 0, safe))
