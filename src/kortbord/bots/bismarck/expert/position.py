"""A sampled deal with its contract, and a position in its play, for compiled code."""

from typing import NamedTuple

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import compiled, count
from kortbord.compiled.bismarck.tricks import Trick, with_card, worth

# A deal is four seats' hands as at the first lead, and then these. The first three are sets of
# cards. `SIDE` has a bit for each declaring seat, and `SKILLED` for each that plays in that style.
TRUMP_CARDS, SCORING_CARDS, CALLED_CARD, PLAYERS, SOLOIST, SIDE, SKILLED = range(4, 11)


class Position(NamedTuple):
    """What everybody has seen of the play."""

    seat: int
    held: int
    """The cards of all hands together."""
    voids: int
    """A byte for each suit, with a bit for each seat that has failed to follow it."""
    trick: Trick
    taken: int
    """By the declaring side."""


@compiled
def first_lead(deal: Ints) -> Position:
    """The position before any card is played."""
    return Position(deal[SOLOIST], deal[0] | deal[1] | deal[2] | deal[3], 0, Trick(0, 0, 0, 0), 0)


@compiled
def after(deal: Ints, position: Position, card: int) -> Position:
    """The position after the seat on turn has played a card."""
    seat, held, voids, trick, taken = position
    trick = with_card(trick, seat, card, deal[TRUMP_CARDS])
    if not trick.led >> card & 1:
        voids |= (trick.led & -trick.led) << seat
    if count(trick.cards) < deal[PLAYERS]:
        return Position((seat + 1) % deal[PLAYERS], held ^ 1 << card, voids, trick, taken)
    if deal[SIDE] >> trick.winner & 1:
        taken += worth(trick, deal[SCORING_CARDS] != 0)
    return Position(trick.winner, held ^ 1 << card, voids, Trick(0, 0, 0, 0), taken)
