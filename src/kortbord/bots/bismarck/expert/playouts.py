"""Plays a sampled deal to its end by rules of thumb, each seat seeing only its own hand.

The solver assumes that everybody knows all the cards. Playouts correct for that: they favour plays
that work without such knowledge, and plays that opponents without it tend to answer wrongly.
"""

from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import compiled, count, entry_point, highest, lowest
from kortbord.compiled.bismarck.tricks import points_in, power, suit_of
from kortbord.solver import layout
from kortbord.solver.terms import Terms, all_held, friends_of

# A trial is a deal as in `layout`, then for each seat the cards of the suits that it is known to
# lack, and last the card to play first, or `ANY_CARD`.
VOIDS = layout.DEAL_SIZE
FIRST_CARD = VOIDS + 4
TRIAL_SIZE = FIRST_CARD + 1
ANY_CARD = -1

_MAX_NOISE = 0.1
"""By how much of a trick a seat may misjudge a card, so that no one style is relied on."""


@compiled
def _count_higher(card: int, out: int) -> int:
    """How many of the cards in `out` are of this card's suit and above it."""
    return count((out & suit_of(card)) >> card)


@compiled
def _trump_to_draw_with(mine: int, out: int) -> int:
    """The trump to lead: the top one, or a low one to force out higher ones, or `ANY_CARD`."""
    top = highest(mine)
    higher = _count_higher(top, out)
    if higher == 0:
        return top if count(mine) > 1 or count(out) == 1 else ANY_CARD
    if count(mine) < 3 or higher == count(out):
        return ANY_CARD
    return top if _count_higher(highest(mine ^ 1 << top), out) == higher else lowest(mine)


@compiled
def _cost_of_playing(card: int, hand: int, out: int, declares: int, terms: Terms) -> float:
    """Roughly the tricks, or the aces and tens, that giving up this card costs later."""
    length, higher = count(hand & suit_of(card)), _count_higher(card, out)
    if terms.trumps >> card & 1:
        cost = 0.9 if higher == 0 else 0.55 if declares or higher < length else 0.25
    elif higher < length:
        cost = 0.35 / higher if higher else 0.6
    elif _count_higher(highest(hand & suit_of(card)), out) == length - 1:
        cost = 0.25 / length
    else:
        cost = 0.03 * length * declares
    return cost + (terms.scoring >> card & 1) * (0.4 if higher else 0.9) + 0.02 * (card & 7)


@compiled
def _chance_to_beat(best: int, led: int, out: int, void: int, terms: Terms) -> float:
    """The chance that a seat, known to lack the suits in `void`, can beat the best card."""
    lacks = 1 - 1 / (terms.players - 1)
    out &= ~void
    in_suit = 1 - lacks ** _count_higher(best, out) if led >> best & 1 else 0.0
    if led == terms.trumps:
        return in_suit
    trumps = _count_higher(best, out) if terms.trumps >> best & 1 else count(out & terms.trumps)
    return in_suit + lacks ** count(out & led) * (1 - lacks**trumps)


@compiled
def _choose_card(
    trial: Ints, terms: Terms, seat: int, trick: tuple[int, int, int, int], noise: Floats
) -> int:
    """The card whose gain in this trick most exceeds what keeping it could gain later."""
    trick_cards, led, best, winner = trick
    hand, friends, declares = trial[seat], friends_of(seat, terms), terms.side >> seat & 1
    out = all_held(trial) ^ hand
    if declares and not trick_cards and hand & terms.trumps and out & terms.trumps:
        card = _trump_to_draw_with(hand & terms.trumps, out & terms.trumps)
        if card != ANY_CARD:
            return card
    legal = hand & led or hand
    choice, best_merit = lowest(legal), -9.0
    seats_to_come = terms.players - 1 - count(trick_cards)
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        suit = led or suit_of(card)
        wins = not trick_cards or power(card, suit, terms.trumps) > power(best, suit, terms.trumps)
        chance = 1.0 if wins or friends >> winner & 1 else 0.0
        for step in range(1, seats_to_come + 1):
            other = (seat + step) % terms.players
            beats = _chance_to_beat(card if wins else best, suit, out, trial[VOIDS + other], terms)
            chance += (1 - chance) * beats / 2 if friends >> other & 1 else -chance * beats
        stake = count((trick_cards | 1 << card) & terms.scoring) + 0.2 * seats_to_come + 0.4
        merit = chance * (stake if terms.scoring else 1.0) + _MAX_NOISE * noise[card]
        merit -= _cost_of_playing(card, hand, out, declares, terms)
        if not trick_cards:
            merit += -0.6 if suit == terms.trumps else 0.06 * count(hand & suit)
        if merit > best_merit:
            choice, best_merit = card, merit
    return choice


@entry_point
def play_out(trials: Ints, setting: Ints, noise: Floats, taken: Ints) -> None:
    """Add to `taken` what the declaring side takes in each trial. The trials are overwritten."""
    trumps, scoring = setting[layout.TRUMP_CARDS], setting[layout.SCORING_CARDS]
    for row in range(len(trials)):
        trial = trials[row]
        terms = Terms(setting[layout.PLAYERS], trumps, scoring, trial[layout.SIDE])
        seat = setting[layout.SEAT_TO_PLAY]
        trick_cards, led = setting[layout.TRICK_CARDS], setting[layout.LED_SUIT]
        best, winner = setting[layout.BEST_CARD], setting[layout.BEST_SEAT]
        card = trial[FIRST_CARD]
        while trial[seat]:
            if card == ANY_CARD:
                card = _choose_card(
                    trial, terms, seat, (trick_cards, led, best, winner), noise[row % len(noise)]
                )
            trial[seat] ^= 1 << card
            led = led or suit_of(card)
            if not trick_cards or power(card, led, terms.trumps) > power(best, led, terms.trumps):
                best, winner = card, seat
            if not led >> card & 1:
                trial[VOIDS + seat] |= led
            trick_cards |= 1 << card
            seat = (seat + 1) % terms.players
            if count(trick_cards) == terms.players:
                if terms.side >> winner & 1:
                    taken[row] += points_in(trick_cards) if terms.scoring else 1
                seat, trick_cards, led = winner, 0, 0
            card = ANY_CARD
