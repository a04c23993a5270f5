"""What a side is sure to take, seen without search at the start of a trick.

Each answer comes with the cards whose rank it rests on. Lower cards could be any others.
"""

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import compiled, count, highest, lowest
from kortbord.compiled.bismarck.tricks import points_in, suit_of
from kortbord.solver.terms import OPEN, Terms, all_held, friends_of


@compiled
def quick_verdict(hands: Ints, terms: Terms, leader: int, need: int) -> tuple[int, int]:
    """Whether the side takes `need` more, if that is plain, and the cards that decide it."""
    live = all_held(hands)
    left = points_in(live) if terms.scoring else count(hands[leader])
    if need <= 0 or need > left:
        return int(need <= 0), 0
    enough_to_stop = left - need + 1
    side_leads = terms.side >> leader & 1
    if live & terms.trumps:
        for seat in range(terms.players):
            is_side = terms.side >> seat & 1
            if hands[seat] & terms.trumps:
                decisive = _sure_trumps(hands, terms, seat, need if is_side else enough_to_stop)
                if decisive != OPEN:
                    return is_side, decisive
    decisive = _cashing(hands, terms, leader, live, need if side_leads else enough_to_stop)
    return (OPEN, 0) if decisive == OPEN else (side_leads, decisive)


@compiled
def _sure_trumps(hands: Ints, terms: Terms, seat: int, need: int) -> int:
    """The decisive cards if a hand's trumps alone are sure to take `need`, or else `OPEN`.

    Each opposing trump can beat only one of them, and the rest take tricks.
    """
    mine = hands[seat] & terms.trumps
    if (points_in(mine) if terms.scoring else count(mine)) < need:
        return OPEN
    friends, theirs = friends_of(seat, terms), 0
    for other in range(terms.players):
        if not friends >> other & 1:
            theirs |= hands[other] & terms.trumps
    if terms.scoring:
        safe = mine & terms.scoring & -(1 << highest(theirs) + 1)
        return safe if points_in(safe) >= need else OPEN
    if count(mine) - count(theirs) >= need:
        return 0
    beaten = 0
    while mine:
        card = highest(mine)
        mine ^= 1 << card
        if count(theirs >> card) > beaten:
            beaten += 1
        else:
            need -= 1
            if need == 0:
                return 1 << card
    return OPEN


@compiled
def _cashing(hands: Ints, terms: Terms, leader: int, live: int, need: int) -> int:
    """The decisive cards if the leader can take `need` at once, or else `OPEN`.

    The leader cashes top cards, trumps first, for as long as nobody can trump them.
    """
    mine, friends = hands[leader], friends_of(leader, terms)
    decisive = drawn = cashed = 0
    rest = mine
    while rest:
        is_trump = rest & terms.trumps != 0
        suit = terms.trumps if is_trump else suit_of(lowest(rest))
        rest &= ~suit
        tops = mine & suit & -(1 << highest(live & suit & ~mine) + 1)
        if not tops:
            continue
        longest, rounds, ten_falls = 0, 8, OPEN
        for seat in range(terms.players):
            if seat != leader:
                length = count(hands[seat] & suit)
                longest = max(longest, length)
                if hands[seat] & suit & terms.scoring:
                    ten_falls = 0 if friends >> seat & 1 else length - 1
                if not is_trump and count(hands[seat] & terms.trumps) > drawn:
                    # A friend trumps, and so takes the lead, only with nothing else left.
                    spare = count(hands[seat] & ~terms.trumps) - cashed
                    rounds = min(rounds, spare if friends >> seat & 1 else length)
        winners = mine & suit if count(tops) >= longest else tops
        rounds = min(rounds, count(winners))
        for led in range(rounds):
            card = 1 << highest(winners)
            winners ^= card
            decisive |= card if led < longest else 0
            need -= points_in(card) + 10 * (led == ten_falls) if terms.scoring else 1
            if need <= 0:
                return decisive
        drawn += rounds if is_trump else 0
        cashed += 0 if is_trump else rounds
    return OPEN
