"""Which cards are worth trying, and which first. The order affects only the speed."""

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import compiled, count, highest, lowest
from kortbord.compiled.bismarck.tricks import power, suit_of
from kortbord.solver.terms import Terms, friends_of


@compiled
def distinct(legal: int, live: int, scoring: int) -> int:
    """The lowest card of each run that no live card divides. Aces and tens may stand alone."""
    plain = legal & ~scoring
    above = plain << 1 & 0xFEFEFEFE
    gaps = ~live & 0xFEFEFEFE
    while True:
        further = above | (above & gaps) << 1 & 0xFEFEFEFE
        if further == above:
            return legal & ~(plain & above)
        above = further


@compiled
def _best_power(hand: int, led: int, trumps: int) -> int:
    able = hand & led or hand & trumps
    return power(highest(able), led, trumps) if able else 0


@compiled
def rate_leads(hands: Ints, terms: Terms, seat: int, cards: int, merits: Ints) -> None:
    """Favour leads that win the trick for the side and leave the others few replies."""
    friends, trumps = friends_of(seat, terms), terms.trumps
    while cards:
        suit = suit_of(lowest(cards))
        friend_best = foe_best = replies = 0
        for other in range(terms.players):
            if other != seat:
                best = _best_power(hands[other], suit, trumps)
                if friends >> other & 1:
                    friend_best = max(friend_best, best)
                else:
                    foe_best = max(foe_best, best)
                    replies += count(hands[other] & suit) or 3
        is_trumped = foe_best > 8 and suit != trumps
        while cards & suit:
            card = lowest(cards)
            cards ^= 1 << card
            merit, scores = -4 * replies - (card & 7), terms.scoring >> card & 1
            if power(card, suit, trumps) > foe_best:
                merit += 50 + 8 * (suit == trumps and foe_best > 0) + 15 * scores
            elif friend_best > foe_best:
                merit += 45 + 15 * scores
            else:
                merit -= 15 * is_trumped + 40 * scores
            merits[card] = merit


@compiled
def rate_replies(
    hands: Ints, terms: Terms, seat: int, trick: tuple[int, int, int, int], cards: int, merits: Ints
) -> None:
    """Favour winning cheaply, and else the least useful card."""
    led, best, winner, to_come = trick
    friends, trumps = friends_of(seat, terms), terms.trumps
    to_beat = power(best, led, trumps)
    friend_leads = friends >> winner & 1
    friend_best = to_beat if friend_leads else 0
    foe_best = 0 if friend_leads else to_beat
    other = seat
    for _ in range(to_come):
        other = other + 1 if other + 1 < terms.players else 0
        if friends >> other & 1:
            friend_best = max(friend_best, _best_power(hands[other], led, trumps))
        else:
            foe_best = max(foe_best, _best_power(hands[other], led, trumps))
    while cards:
        card = lowest(cards)
        cards ^= 1 << card
        strength, scores = power(card, led, trumps), terms.scoring >> card & 1
        merit = -2 * (card & 7)
        if not led >> card & 1:
            holding = hands[seat] & suit_of(card)
            merit += -30 if strength else 2 * count(holding)
            bares_scorer = holding & terms.scoring != 0 and count(holding) == 2 and not scores
            merit -= 6 * bares_scorer
        if friend_best > foe_best:
            merit += scores * (20 if card & 7 == 7 else 40)
        elif strength > foe_best:
            merit += 80 + 30 * scores
        else:
            merit += 15 * (strength > to_beat and not friend_leads) - 40 * scores
        merits[card] = merit
