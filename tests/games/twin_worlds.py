"""Two games that one onlooker cannot tell apart, though their hidden cards differ.

What an onlooker may know is spelled out here from the rule book, and not taken from the views
under test: a view that told too much would otherwise excuse itself.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

import kortbord
from kortbord import Card, KortbordError, Move
from kortbord.core.actions import CALL, PASS, Discard, Give, Lay, Open, Play
from kortbord.games.bismarck.cards import strength


class Witness:
    """Makes the moves of one game, and notes what one onlooker at a real table would learn."""

    def __init__(self, record, decks, seat):
        self.game = kortbord.new_game(record.game, record.players, record.rules, decks=decks)
        self.seat = seat
        self._actions_this_deal = []
        self._last_lay = None

    def own_hand(self):
        game = self.game
        is_blind = game.rules.get("blind") and game._deal.soloist is None
        return () if self.seat is None or is_blind else game.hand(self.seat)

    def watch(self, move):
        """Make a move. Gives the plain facts learned, and the cards seen, in unordered groups."""
        game, (mover, action) = self.game, move
        hand, decks, stock = self.own_hand(), len(game.decks), getattr(game, "_stock", ())
        sees_card = self.seat == mover or (isinstance(action, Give) and self.seat == game._owed)
        game.apply(mover, action)
        new_cards = sum(game.decks[decks:], ())

        facts, seen = [mover, action.verb], []
        match action:
            case Lay(cards, claim):
                self._last_lay = cards
                facts += [len(cards), claim]
                seen += [cards] * sees_card
            case Give(card) | Discard(card):
                seen += [(card,)] * sees_card
            case Open(card) | Play(card):
                seen.append((card,))
            case _:
                facts.append(action)
                seen += [self._last_lay] * (action == CALL)
        if game.name == "bismarck":
            facts.append(self._told_in_bismarck(move, is_new_deal=bool(new_cards)))
        else:
            # Everybody sees a pile being cleared, which hidden cards can bring about.
            facts.append(len(game._pile))
        if game.name == "bluffstopp" and (action == PASS or game.rules.penalty == "three"):
            drawn = Counter(self.own_hand()) - Counter(hand)
            seen += [(card,) for card in stock + new_cards if card in drawn]
        return facts, [*seen, self.own_hand()]

    def _told_in_bismarck(self, move, is_new_deal):
        game, (mover, action) = self.game, move
        self._actions_this_deal = [] if is_new_deal else [*self._actions_this_deal, action]
        hands = [game.hand(seat) for seat in range(game.players)]
        if self._actions_this_deal == [PASS] * game.players:
            return [strength(hand) for hand in hands]
        if action.verb == "partner" and game.rules.partner == "known" and self.seat == mover:
            return [action.card in hand for hand in hands]
        return None


class Moment(NamedTuple):
    """A shuffle or a face-down choice: a point from which things could have gone otherwise."""

    moves_before: int
    decks_before: int
    cards: tuple[Card, ...]


def twin_positions(record, seat, rng):
    """Pairs of games, move by move, for as long as the seat has learned the same in both."""
    moments, sightings = _survey(record, seat)
    moment = rng.choice(moments[:1] if rng.random() < 0.3 else moments)
    swap = _unnoticed_swap(moment, sightings, rng)
    decks = [
        deck if number < moment.decks_before else [swap.get(card, card) for card in deck]
        for number, deck in enumerate(record.decks)
    ]
    real, twin = Witness(record, record.decks, seat), Witness(record, decks, seat)
    if real.own_hand() != twin.own_hand():
        return
    if moment == moments[0]:
        yield real.game, twin.game
    for number, move in enumerate(record.moves):
        has_begun = number >= moment.moves_before
        twin_move = _with_swap(move, swap) if has_begun and move.seat != seat else move
        try:
            learned = twin.watch(twin_move)
        except KortbordError:
            return
        if learned != real.watch(move):
            return
        if has_begun:
            yield real.game, twin.game


def _survey(record, seat):
    """The moments of a game, and what the seat saw at the deal and after each move."""
    witness = Witness(record, record.decks, seat)
    game = witness.game
    moments, sightings = [Moment(0, 0, game.decks[0])], [(-1, witness.own_hand())]
    for number, move in enumerate(record.moves):
        decks = len(game.decks)
        if isinstance(move.action, Lay | Give | Discard) and move.seat != seat:
            moments.append(Moment(number, decks, game.hand(move.seat)))
        sightings += [(number, cards) for cards in witness.watch(move)[1]]
        moments += [Moment(number, decks, deck) for deck in game.decks[decks:]]
    return moments, sightings


def _unnoticed_swap(moment, sightings, rng):
    """Mix the cards that stay hidden for a while, and those that will turn up together."""
    start = moment.moves_before if moment.decks_before else -1
    until = rng.choice([start + rng.randrange(8), rng.randint(start, sightings[-1][0])])
    first_seen = {}
    for group, (number, cards) in enumerate(sightings):
        if start <= number <= until:
            first_seen = dict.fromkeys(cards, group) | first_seen
    # Within suits, a swap cannot turn a seat's failure to follow suit into a revoke.
    keeps_suits = rng.random() < 0.5
    groups = defaultdict(list)
    for card in dict.fromkeys(moment.cards):
        groups[first_seen.get(card), keeps_suits and card.suit].append(card)
    swap = {}
    for cards in groups.values():
        swap |= zip(cards, rng.sample(cards, len(cards)), strict=True)
    return swap


def _with_swap(move, swap):
    match move.action:
        case Lay(cards, claim):
            return Move(move.seat, Lay(tuple(swap.get(card, card) for card in cards), claim))
        case Give(card) | Discard(card):
            return Move(move.seat, type(move.action)(swap.get(card, card)))
    return move
