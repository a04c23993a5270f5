"""Hands, claims, calls and winning, as in `games.claims`. Every step is taken to be legal."""

import numpy as np

from kortbord.compiled.arrays import Flags, Floats
from kortbord.compiled.bluffing import events, memory, terms
from kortbord.compiled.bluffing.events import CALLED, LAID, MOVED, Event, is_lie, is_seen
from kortbord.compiled.bluffing.memory import Memory, put_memory, remember
from kortbord.compiled.bluffing.terms import (
    ACES,
    ANSWERING,
    CARDS,
    CLAIMED,
    LAYING,
    MOST_PACKS,
    MOST_SEATS,
    NOBODY,
    PILE,
    PLACES,
    STOCK,
    ClaimSettings,
    after,
    may_call,
)
from kortbord.compiled.compiling import also_compile, compiled
from kortbord.compiled.rows import counted_from, put, put_all, put_seat, put_seats
from kortbord.compiled.shuffling import shuffle

also_compile(events, memory, terms)

_MOST_CARDS = CARDS * MOST_PACKS
_MOST_PICKED = 8


class ClaimGame:
    """A game before its deal. Compiled code gets it as a record."""

    def __init__(self, rules: ClaimSettings, remembers: bool) -> None:
        self.rules, self.remembers = rules, remembers
        self.is_over = self.is_truncated = False
        self.key = self.shuffles = self.seat = self.turns = self.winners = 0
        self.phase = LAYING
        self.claimant = self.loser = NOBODY
        self.claim = self.claimed = self.claim_size = 0
        self.accepted = 0
        """How many seats have, clockwise from the claimant."""
        self.picked_count = self.event_count = self.drawn = 0
        self.sizes = np.zeros(PLACES, np.int8)
        self.picked = np.zeros(_MOST_PICKED, np.int8)
        """The cards of the lay that is being made, and then of the open claim."""
        self.lies, self.truths = np.zeros((2, MOST_SEATS), np.int16)
        self.shown = np.zeros(CARDS, np.int8)
        self.cards = np.zeros((PLACES, CARDS), np.int8)
        self.in_pile_from = np.zeros((MOST_SEATS, CARDS), np.int8)
        self.deck = np.zeros(_MOST_CARDS + MOST_PACKS, np.int8)
        self.events = [Event() for _ in range(MOST_SEATS)]
        """Those of the latest step or deal are the first `event_count`."""
        for event in self.events:
            event.cards = self.deck.copy()  # type: ignore[assignment]
        self.memories = [Memory(rules.players, rules.packs) for _ in range(MOST_SEATS)]
        self.cards[STOCK], self.sizes[STOCK] = rules.packs, CARDS * rules.packs


@compiled
def new_event(game: ClaimGame, kind: int, source: int, target: int, count: int) -> Event:
    """Begin an event of the seat that is asked. Fill in its cards, and then `carry_out`."""
    event = game.events[game.event_count]
    game.event_count += 1
    event.kind, event.seat, event.count = kind, game.seat, count
    event.source, event.target = source, target
    return event


@compiled
def carry_out(game: ClaimGame, event: Event) -> None:
    """Move an event's cards."""
    source, target = event.source, PILE if event.target == CLAIMED else event.target
    game.sizes[source] -= event.count
    game.sizes[target] += event.count
    for place in range(event.count):
        card = event.cards[place]
        game.cards[source, card] -= 1
        game.cards[target, card] += 1
        if target == PILE:
            game.in_pile_from[source, card] += 1


@compiled
def move_card(game: ClaimGame, kind: int, card: int, target: int) -> None:
    """Move one card from the hand of the seat that is asked."""
    event = new_event(game, kind, game.seat, target, 1)
    event.cards[0] = card
    carry_out(game, event)


@compiled
def _list_cards(game: ClaimGame, place: int, listed: Flags) -> None:
    count = 0
    for card in range(CARDS):
        # Written whether it is there or not, since a branch on each card would be mispredicted.
        listed[count] = listed[count + 1] = card
        count += game.cards[place, card]


@compiled
def move_all(game: ClaimGame, source: int, target: int) -> None:
    """Move all the cards of a place."""
    event = new_event(game, MOVED, source, target, game.sizes[source])
    _list_cards(game, source, event.cards)  # type: ignore[arg-type]
    carry_out(game, event)


@compiled
def remove_pile(game: ClaimGame, target: int) -> None:
    """Give the pile to a seat, or set it aside."""
    move_all(game, PILE, target)
    for seat in range(game.rules.players):
        game.in_pile_from[seat].fill(0)
    close_claim(game)


@compiled
def shuffle_stock(game: ClaimGame) -> None:
    """Settle the order in which the stock is drawn."""
    _list_cards(game, STOCK, game.deck)
    shuffle(game.deck[: game.sizes[STOCK]], game.key, game.shuffles)
    game.shuffles += 1
    game.drawn = 0


@compiled
def deal_cards(game: ClaimGame, dealt: int) -> None:
    """Shuffle, and deal so many cards in all."""
    shuffle_stock(game)
    players = game.rules.players
    for seat in range(players):
        event = new_event(game, MOVED, STOCK, seat, (dealt - seat + players - 1) // players)
        for place in range(event.count):
            event.cards[place] = game.deck[seat + place * players]
        carry_out(game, event)
    game.drawn = dealt


@compiled
def pick(game: ClaimGame, card: int) -> None:
    """Add a card to the lay that is being made."""
    game.picked[game.picked_count] = card
    game.picked_count += 1


@compiled
def make_claim(game: ClaimGame, claim: int) -> None:
    """Lay the picked cards, and ask the next seat for its answer."""
    event = new_event(game, LAID, game.seat, CLAIMED, game.picked_count)
    game.claim = event.claim = claim
    game.claimed = event.claimed = (ACES if game.rules.claims_ranks else 1) << claim
    for place in range(event.count):
        event.cards[place] = game.picked[place]
    carry_out(game, event)
    game.claimant, game.claim_size, game.picked_count, game.accepted = game.seat, event.count, 0, 0
    game.turns += 1
    game.phase, game.seat = ANSWERING, after(game.rules, game.seat)


@compiled
def close_claim(game: ClaimGame) -> None:
    """The claim can no longer be called."""
    game.claimant, game.claim_size, game.accepted = NOBODY, 0, 0


@compiled
def accept(game: ClaimGame) -> bool:
    """Give whether everybody has now accepted, and the game goes on."""
    game.accepted += 1
    game.seat = after(game.rules, game.seat)
    if may_call(game.rules, game.seat, game.claimant):
        return False
    end_if_out(game, game.claimant)
    return not game.is_over


@compiled
def show_claim(game: ClaimGame) -> bool:
    """Settle a call, which sets the `loser`, and give whether the claim was true."""
    event = new_event(game, CALLED, CLAIMED, PILE, game.claim_size)
    game.shown.fill(0)
    for place in range(event.count):
        event.cards[place] = game.picked[place]
        game.shown[game.picked[place]] += 1
    was_true = not is_lie(event.cards, event.count, game.claimed)
    game.truths[game.claimant] += was_true
    game.lies[game.claimant] += not was_true
    game.loser = game.seat if was_true else game.claimant
    return was_true


@compiled
def end_if_out(game: ClaimGame, seat: int) -> None:
    """The seat wins if it has no cards."""
    if not game.sizes[seat]:
        game.is_over, game.winners = True, 1 << seat


@compiled
def give_turn(game: ClaimGame, seat: int) -> None:
    """Ask a seat to lay, unless the game is over or the turn limit ends it."""
    game.phase, game.seat = LAYING, seat
    if game.is_over or game.turns < game.rules.turn_limit:
        return
    game.is_over = game.is_truncated = True
    fewest = _MOST_CARDS
    for other in range(game.rules.players):
        if game.sizes[other] < fewest:
            fewest, game.winners = game.sizes[other], 0
        game.winners |= (game.sizes[other] == fewest) << other


@compiled
def score(game: ClaimGame, seat: int) -> int:
    """1 for a winner."""
    return game.winners >> seat & 1


@compiled
def tell_memories(game: ClaimGame) -> None:
    """Pass the latest events to every seat's memory, if the game keeps those."""
    if game.remembers:
        for number in range(game.event_count):
            event = game.events[number]
            for seat in range(game.rules.players):
                remember(game.memories[seat], event, is_seen(event, seat))


@compiled
def allow_hand(game: ClaimGame, mask: Flags) -> None:
    """Allow each card that the seat holds and has not picked."""
    hand = game.cards[game.seat]
    for card in range(CARDS):
        mask[card] = hand[card]
    for place in range(game.picked_count):
        mask[game.picked[place]] -= 1
    for card in range(CARDS):
        mask[card] = mask[card] > 0


@compiled
def observe_claims(game: ClaimGame, row: Floats) -> int:
    """Write the parts that both games' tensors begin with."""
    seat, players = game.seat, game.rules.players
    at = put_all(row, 0, game.cards[seat], CARDS)
    for place in range(game.picked_count):
        row[at + game.picked[place]] += 1
    at = put_seats(row, at + CARDS, game.sizes, seat, players)
    at = put(row, at, (game.sizes[terms.ASIDE], game.turns))
    at = put_seats(row, at, game.lies, seat, players)
    at = put_seats(row, at, game.truths, seat, players)
    at = put_all(row, at, game.shown, CARDS)
    at = put_seat(row, at, game.loser, seat, players)
    at = put_seat(row, at, game.claimant, seat, players)
    at = put(row, at, (game.claim_size,))
    other = game.claimant
    for _ in range(game.accepted):
        other = after(game.rules, other)
        row[at + counted_from(seat, other, players)] = 1
    at = put(row, at + players, (game.sizes[PILE],))
    return put_all(row, at, game.in_pile_from[seat], CARDS)


@compiled
def observe_memory(game: ClaimGame, row: Floats, at: int) -> None:
    """Write the parts that the fuller tensor ends with, if the game keeps memories."""
    if game.remembers:
        put_memory(row, at, game.memories[game.seat], game.seat)
