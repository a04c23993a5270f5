"""A match of Bismarck that fits a view. Every deal that fits is equally likely."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from kortbord.bots.bismarck.expert.weighted_deal import Pile, sample_piles
from kortbord.compiled.bismarck.bits import PLACE
from kortbord.core.actions import PASS, Bid, Discard, Move, Partner, Play, Trump
from kortbord.core.cards import Card, Suit
from kortbord.core.events import Dealt, Event, Passed
from kortbord.core.shuffling import Deck
from kortbord.games.bismarck import BismarckRules, BismarckView, events
from kortbord.games.bismarck.cards import SHORT_PACK, may_discard, strength
from kortbord.games.bismarck.deal import deal_hands
from kortbord.games.bismarck.tricks import voids_shown


def sample_world(view: BismarckView, rng: Random) -> tuple[list[Deck], list[Move]]:
    """The decks and the moves of a match that leads to the view."""
    deals: list[list[Event]] = []
    for event in view.events:
        if isinstance(event, events.DealBegan):
            deals.append([])
        deals[-1].append(event)
    decks, moves = [], list[Move]()
    for seen in deals:
        hands, discards = _Sightings(view.rules, seen).fill_in(rng)
        decks.append(_deck_for(hands, view.rules, seen, rng))
        moves += _moves(seen, discards)
    return decks, moves


class _Sightings:
    """What the events of one deal tell of the hands as they were dealt."""

    def __init__(self, rules: BismarckRules, seen: Sequence[Event]) -> None:
        self._rules = rules
        self._holders: dict[Card, int] = {}
        self._sizes = [0] * rules.players
        self._hidden_discards = [0] * rules.players
        self._strengths: Sequence[int] = ()
        plays = [event for event in seen if isinstance(event, events.Played)]
        self._not_held: set[tuple[int, Card | Suit]] = {*voids_shown(plays, rules.players)}
        for event in seen:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case Dealt(seat, count, cards):
                self._sizes[seat] = count
                self._holders |= dict.fromkeys(cards or (), seat)
            case events.HandSeen(seat, cards):
                self._holders |= dict.fromkeys(cards or (), seat)
            case events.StrengthsAnnounced(strengths):
                self._strengths = strengths
            case events.PartnerCalled(_, Card() as card, int(partner)):
                self._holders[card] = partner
            case events.PartnerCalled(soloist, Card() as card):
                self._not_held.add((soloist, card))
            case events.Discarded(seat, None):
                self._hidden_discards[seat] += 1
            case events.Played(seat, card):
                self._holders[card] = seat

    def fill_in(self, rng: Random) -> tuple[list[list[Card]], list[list[Card]]]:
        """Each seat's cards as dealt, and those of them that it discarded unseen."""
        seats = range(self._rules.players)
        known = [
            [card for card, holder in self._holders.items() if holder == seat] for seat in seats
        ]
        hidden = [card for card in SHORT_PACK if card not in self._holders]
        if not hidden:
            return known, [[] for _ in seats]
        aside = self._hidden_discards
        piles = [Pile(seat, self._sizes[seat] - len(known[seat]) - aside[seat]) for seat in seats]
        piles += [Pile(seat, count) for seat, count in enumerate(aside) if count]
        weights = {
            card: [self._may_hold(seat, card) for seat in seats]
            + [may_discard(card, self._rules.goal)] * (len(piles) - len(seats))
            for card in hidden
        }
        lacking = {
            seat: total - strength(known[seat]) for seat, total in enumerate(self._strengths)
        }
        generator = np.random.default_rng(rng.getrandbits(128))
        (dealt,) = sample_piles(weights, piles, lacking, 1, generator).tolist()
        discards: list[list[Card]] = [[] for _ in seats]
        for place, (pile, bits) in enumerate(zip(piles, dealt, strict=True)):
            cards = [card for card in hidden if bits >> PLACE[card] & 1]
            known[pile.seat] += cards
            if place >= len(seats):
                discards[pile.seat] = rng.sample(cards, len(cards))
        return known, discards

    def _may_hold(self, seat: int, card: Card) -> bool:
        return self._not_held.isdisjoint({(seat, card), (seat, card.suit)})


def _deck_for(
    hands: list[list[Card]], rules: BismarckRules, seen: Sequence[Event], rng: Random
) -> Deck:
    # Dealing the sorted pack shows which places in a deck go to which seat.
    seats = tuple(event.seat for event in seen if isinstance(event, Dealt))
    places = deal_hands(SHORT_PACK, seats, rules)
    card_at: dict[Card, Card] = {}
    for own_places, hand in zip(places, hands, strict=True):
        card_at |= zip(own_places, rng.sample(hand, len(hand)), strict=True)
    return tuple(card_at[place] for place in SHORT_PACK)


def _moves(seen: Sequence[Event], hidden_discards: list[list[Card]]) -> Iterator[Move]:
    for event in seen:
        match event:
            case events.Played(seat, card):
                yield Move(seat, Play(card))
            case Passed(seat):
                yield Move(seat, PASS)
            case events.BidMade(seat, amount):
                yield Move(seat, Bid(amount))
            case events.TrumpNamed(seat, suit):
                yield Move(seat, Trump(suit))
            case events.PartnerCalled(seat, called):
                yield Move(seat, Partner(called))
            case events.Discarded(seat, discarded):
                yield Move(seat, Discard(discarded or hidden_discards[seat].pop()))
