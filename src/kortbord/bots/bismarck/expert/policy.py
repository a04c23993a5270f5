"""A fitted policy for card play, which uses only what the seat on turn can see.

The facts about a turn and a card are fields of one number. Each pattern picks some of the fields,
whose values are hashed to a weight. The sum is the card's merit: the log-odds of playing it.
"""

from itertools import accumulate, pairwise

from kortbord.bots.bismarck.expert import position as at
from kortbord.bots.bismarck.expert.position import Position
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.backend import compiled, count, highest, lowest
from kortbord.compiled.bismarck.bits import ACES
from kortbord.compiled.bismarck.tricks import suit_of, would_win

SLOTS = 40_507
"""The weights of one style. A prime far from a power of two spreads the fields evenly."""

# The bits of each field below. `turn_facts` and `card_facts` say what the fields hold.
_WIDTHS = (1, 2, 1, 2, 2, 2, 3, 3, 2, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 2, 2, 2, 1, 2, 3, 2, 1, 2, 1, 1)
# fmt: off
(
    _DECLARES, _SEAT, _KNOWS_SIDES, _TURN, _STAGE, _ACES, _OWN_TRUMPS, _FOES_TRUMPS, _TOP_TRUMP,
    _FRIEND_WINS, _TO_COME, _TO_TRUMP, _ABOVE_BEST, _LED_OUT, _STAKE,
    _SUIT_KIND, _VOIDS, _LENGTH, _SUIT_OUT, _ABOVE_TOP, _WINNERS, _TEN, _CALLED,
    _EFFECT, _ABOVE, _OWN_ABOVE, _IS_LOWEST, _TOUCHES, _SCORES, _TRUMPS_OUT,
) = ((1 << end) - (1 << start) for start, end in pairwise(accumulate(_WIDTHS, initial=0)))
# fmt: on
_MOVE = _DECLARES | _SUIT_KIND | _EFFECT
_RANK = _ABOVE | _IS_LOWEST | _SCORES
_TRICK = _FRIEND_WINS | _TO_COME
PATTERNS = (
    _MOVE | _RANK | _TRICK | _TOUCHES | _KNOWS_SIDES,
    _MOVE | _RANK | _LENGTH | _SUIT_OUT | _OWN_ABOVE,
    _MOVE | _RANK | _LENGTH | _ABOVE_TOP | _TOUCHES | _TRUMPS_OUT,
    _MOVE | _RANK | _SEAT | _TURN | _FRIEND_WINS | _ABOVE_TOP,
    _MOVE | _TRICK | _TO_TRUMP | _ABOVE_BEST | _LED_OUT | _IS_LOWEST,
    _MOVE | _OWN_TRUMPS | _FOES_TRUMPS | _TOP_TRUMP | _ABOVE_TOP | _IS_LOWEST,
    _MOVE | _VOIDS | _SUIT_OUT | _ABOVE_TOP | _TRUMPS_OUT | _SEAT,
    _MOVE | _STAGE | _LENGTH | _WINNERS | _FOES_TRUMPS | _IS_LOWEST,
    _MOVE | _TRICK | _STAKE | _SCORES | _ABOVE_BEST | _TEN,
    _MOVE | _RANK | _CALLED | _KNOWS_SIDES | _TEN | _TOUCHES,
    _MOVE | _STAGE | _OWN_TRUMPS | _ACES | _ABOVE_TOP | _TRUMPS_OUT,
)


@compiled
def _put(field: int, value: int) -> int:
    """The value in its field, or the most that fits."""
    shifted = value * (field & -field)
    return shifted if shifted < field else field


@compiled
def _which_of(seats: int, friends: int) -> int:
    """1 if there is a friend among the seats, plus 2 if there is a foe."""
    return (seats & friends != 0) + 2 * (seats & ~friends != 0)


@compiled
def friends_of(deal: Ints, position: Position) -> int:
    """A bit for each seat that the seat on turn knows to be on its side, itself included."""
    seat = position.seat
    if deal[at.CALLED_CARD] & position.held & ~deal[seat]:
        return 1 << seat
    side: int = deal[at.SIDE]
    return side if side >> seat & 1 else ~side


@compiled
def turn_facts(deal: Ints, position: Position, friends: int) -> int:
    """The facts that are the same for each card of the seat on turn."""
    seat, held, voids, trick, _ = position
    players, trumps, hand = deal[at.PLAYERS], deal[at.TRUMP_CARDS], deal[seat] & held
    out, everybody = held ^ hand, (1 << players) - 1
    may_trump = everybody & ~(voids >> lowest(trumps)) if out & trumps else 0
    facts = (
        _put(_DECLARES, deal[at.SIDE] >> seat & 1)
        | _put(_SEAT, (seat + players - deal[at.SOLOIST]) % players)
        | _put(_KNOWS_SIDES, deal[at.CALLED_CARD] & out == 0)
        | _put(_STAGE, (count(hand) - 1) // 2)
        | _put(_ACES, count(hand & ACES & ~trumps))
        | _put(_OWN_TRUMPS, count(hand & trumps))
        | _put(_FOES_TRUMPS, count(out & trumps) if may_trump & ~friends else 0)
        | _put(_TRUMPS_OUT, may_trump & ~friends != 0)
        | _put(_TOP_TRUMP, count((hand & trumps) >> highest(out & trumps) + 1))
    )
    if not trick.cards:
        return facts
    # A bit for each seat that has yet to play to the trick, counted round the table.
    to_come = (1 << players - 1 - count(trick.cards)) - 1 << seat + 1
    to_come = (to_come | to_come >> players) & everybody
    return (
        facts
        | _put(_TURN, count(trick.cards))
        | _put(_FRIEND_WINS, friends >> trick.winner & 1)
        | _put(_TO_COME, _which_of(to_come, friends))
        | _put(_TO_TRUMP, _which_of(to_come & may_trump & voids >> lowest(trick.led), friends))
        | _put(_ABOVE_BEST, count((out & suit_of(trick.best)) >> trick.best) if to_come else 0)
        | _put(_LED_OUT, (count(out & trick.led) + 1) // 2 if to_come else 0)
        | _put(_STAKE, count(trick.cards & deal[at.SCORING_CARDS]))
    )


@compiled
def card_facts(deal: Ints, position: Position, friends: int, card: int) -> int:
    """The facts about one card and its suit. Ranks count only among the cards still held."""
    seat, held, voids, trick, _ = position
    trumps, scoring, suit = deal[at.TRUMP_CARDS], deal[at.SCORING_CARDS], suit_of(card)
    own, out, lower = deal[seat] & held & suit, ~deal[seat] & held & suit, (1 << card) - 1
    higher, ten = (own | out) & -2 << card, suit & scoring & ~ACES
    effect = 1 if would_win(card, trick, trumps) else 2 if suit == trick.led else 3
    # Whether the next card down that anybody holds is the seat's own, and the next card up.
    touches = (own & lower > out & lower) + 2 * (own & higher & -higher != 0)
    return (
        _put(_SUIT_KIND, 1 if suit == trumps else 0 if trumps >> 32 else 2)
        | _put(_VOIDS, _which_of(voids >> (card & 24) & 15 & ~(1 << seat), friends))
        | _put(_LENGTH, count(own))
        | _put(_SUIT_OUT, count(out))
        | _put(_ABOVE_TOP, count(out >> highest(own)))
        | _put(_WINNERS, count(own >> highest(out) + 1))
        | _put(_TEN, 1 if own & ten else 2 if out & ten else 0)
        | _put(_CALLED, (own | out) & deal[at.CALLED_CARD] != 0)
        | _put(_EFFECT, effect if trick.cards else 0)
        | _put(_ABOVE, count(out >> card))
        | _put(_OWN_ABOVE, count(own & higher))
        | _put(_IS_LOWEST, own & lower == 0)
        | _put(_TOUCHES, touches)
        | _put(_SCORES, scoring >> card & 1)
    )


@compiled
def merit(facts: int, weights: Floats) -> float:
    """The log-odds of playing a card, by the weights of one style."""
    total = 0.0
    for pattern in PATTERNS:
        total += weights[((facts & pattern) + pattern) % SLOTS]
    return total
