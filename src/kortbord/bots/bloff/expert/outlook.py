"""How the coming turns of Bløff look, as long as no call changes who lays next.

A *wait* is how many lays come before a seat's own, and `last` is the rank claimed before those.
"""

from kortbord.bots.bloff.expert.mind import Mind
from kortbord.bots.bluffing.expert import beliefs
from kortbord.bots.bluffing.expert.features import leader_of
from kortbord.compiled.arrays import Floats
from kortbord.compiled.bloff.settings import Settings
from kortbord.compiled.bluffing.memory import at_most
from kortbord.compiled.bluffing.terms import ACES, RANK_COUNT
from kortbord.compiled.rows import put

OUTLOOK_FEATURES = 20


def survey(mind: Mind) -> None:
    """Count each seat's cards by rank."""
    believed = mind.beliefs
    for rank in range(RANK_COUNT):
        mind.hand[rank] = at_most(mind.memory, mind.seat, ACES << rank)
        unproven = 1.0 if at_most(mind.public, mind.seat, ACES << rank) else 0.0
        for seat in range(mind.rules.players):
            mind.expected[seat][rank] = beliefs.expected(believed, seat, rank)
            mind.lacks[seat][rank] = beliefs.lacks(believed, seat, rank)
            if seat != mind.seat:
                knows_all, held, laid = 1.0, believed.chances[seat], believed.laid_by[seat]
                for slot in range(rank, believed.slots, RANK_COUNT):
                    knows_all *= min(held[slot] + laid[slot], 1.0)
                unproven *= 1 - knows_all
        mind.risks[rank] = 1 - unproven


def rank_at(rules: Settings, last: int, wait: int, turn: int) -> int:
    """The rank that falls to a seat so many turns after its next, if the ranks go up."""
    return (last + 1 + wait + turn * rules.players) % RANK_COUNT


def plan(
    rules: Settings, hand: list[int], risks: list[float], first: int, padding: int
) -> tuple[float, float, float, float]:
    """The soonest true last lay, if each earlier turn may carry so many extra cards.

    Gives how soon that is, the chance that no forced lie is caught, the forced lies and the extra
    cards, or zeros if there is no such lay.
    """
    cards = 0
    for rank in range(RANK_COUNT):
        cards += hand[rank]
    rest, lies, safety = cards, 0, 1.0
    for turn in range(min(RANK_COUNT, cards)):
        rank = (first + turn * rules.players) % RANK_COUNT
        rest -= min(hand[rank], rules.max_cards)
        if not hand[rank]:
            lies, safety = lies + 1, safety * (1 - risks[rank])
        elif rest <= lies + padding * turn:
            return 3 / (turn + 2), safety, lies / 4, max(rest - lies, 0) / 4
    return 0.0, 0.0, 0.0, 0.0


def chance_of_truth(mind: Mind, last: int, wait: int) -> float:
    """The chance that the cards in `kept` allow a true lay on the seat's next turn."""
    rules, kept = mind.rules, mind.kept
    if rules.goes_up or rules.is_free:
        return 1.0 if kept[rank_at(rules, last, wait, 0) if rules.goes_up else last] else 0.0
    chance, ways = 0.0, 0.5**wait
    for ups in range(wait + 1):
        reached = last + 2 * ups - wait
        if kept[(reached + 1) % RANK_COUNT] or kept[(reached - 1) % RANK_COUNT]:
            chance += ways
        ways *= (wait - ups) / (ups + 1)
    return chance


def rival_outlook(mind: Mind, seat: int, last: int, wait: int) -> tuple[float, float, float]:
    """The chance that a seat must lie next, the share of its hand due then, and its lateness."""
    rules, expected, lacks = mind.rules, mind.expected[seat], mind.lacks[seat]
    size = max(mind.memory.sizes[seat], 1)
    if rules.goes_up:
        first, lateness = rank_at(rules, last, wait, 0), 0.0
        for turn in range(1, RANK_COUNT):
            lateness += turn * expected[rank_at(rules, last, wait, turn)]
        return lacks[first], expected[first] / size, lateness / size / 4 - 1.5
    if rules.is_free:
        return lacks[last], expected[last] / size, 0.0
    above, below = (last + 1 + wait % 2) % RANK_COUNT, (last - 1 - wait % 2) % RANK_COUNT
    return lacks[above] * lacks[below], max(expected[above], expected[below]) / size, 0.0


def put_outlook(row: Floats, at: int, mind: Mind, last: int, first: int) -> int:
    """The prospects of the cards in `kept`, and of the rivals, when the seat `first` lays next."""
    rules, kept, players = mind.rules, mind.kept, mind.rules.players
    wait, leader = (mind.seat - first) % players, leader_of(mind)
    cards = ranks = singles = 0
    for rank in range(RANK_COUNT):
        cards, ranks, singles = (
            cards + kept[rank],
            ranks + (kept[rank] > 0),
            singles + (kept[rank] == 1),
        )
    due = rank_at(rules, last, wait, 0) if rules.goes_up else last
    truth = chance_of_truth(mind, last, wait)
    at = put(row, at, (ranks / 6, 1 / (1 + ranks), 1 / (1 + cards), singles / 4, 1 / (1 + wait)))
    at = put(row, at, (truth, kept[due] / max(cards, 1), (1 - truth) * mind.risks[due]))
    at = put(row, at, rival_outlook(mind, leader, last, (leader - first) % players))
    rival = first if first != mind.seat else (first + 1) % players
    at = put(row, at, rival_outlook(mind, rival, last, (rival - first) % players)[:2])
    if rules.goes_up:
        put(
            row,
            put(row, at, plan(rules, kept, mind.risks, due, 0)[:3]),
            plan(rules, kept, mind.risks, due, 1),
        )
    return at + 7
