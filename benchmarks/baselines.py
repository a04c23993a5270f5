"""Fixed opponents for Bløff and Bluffstopp. Each factory takes a seed and plays both games.

They are yardsticks, so they share no code with the built-in bots and must never be weakened.
All four lay alike: every true card that they can, and otherwise one card that they can spare.
In Bluffstopp a seat counts as forced to lie when it cannot follow but could still claim.
"""

from collections import Counter
from random import Random

from kortbord.core.actions import ACCEPT, CALL, PASS, Action, Give, Lay, Open
from kortbord.core.cards import RANKS, SUITS, Card, Rank
from kortbord.core.view import View
from kortbord.games.bloff import BloffView
from kortbord.games.bluffstopp import BluffstoppView, Opened, Restocked
from kortbord.games.bluffstopp.game import cards_above
from kortbord.games.claims import Called, Laid, PileSetAside, PileTaken

BluffingView = BloffView | BluffstoppView


class CardCount:
    """The cards that one seat has seen go somewhere, for as long as they must still be there."""

    def __init__(self) -> None:
        self.pile: list[Card] = []
        self.aside: list[Card] = []
        self.held: dict[int, list[Card]] = {}
        self.shown: set[Card] = set()
        """Those in the pile or set aside that the whole table has seen."""
        self._events_read = 0

    def catch_up(self, view: BluffingView) -> None:
        for event in view.events[self._events_read :]:
            if isinstance(event, Opened):
                self.pile.append(event.card)
                self.shown.add(event.card)
                self.held[event.seat] = [
                    card for card in self.held.get(event.seat, ()) if card != event.card
                ]
            elif isinstance(event, Laid):
                self.pile += event.cards or ()
                self.held[event.seat] = []
            elif isinstance(event, Called):
                self.pile += event.cards if event.claimant != view.seat else ()
                self.shown.update(event.cards)
            elif isinstance(event, PileTaken):
                if event.seat != view.seat:
                    self.held[event.seat] = self.held.get(event.seat, []) + self.pile
                self.shown.difference_update(self.pile)
                self.pile = []
            elif isinstance(event, PileSetAside):
                self.aside += self.pile
                self.pile = []
            elif isinstance(event, Restocked):
                self.aside, self.shown = [], self.shown.difference(self.aside)
        self._events_read = len(view.events)

    def disproves(self, view: BluffingView) -> bool:
        """Whether too many of the claimed cards are known to be elsewhere."""
        assert view.claim is not None
        elsewhere = [*view.hand, *self.pile, *self.aside]
        for cards in self.held.values():
            elsewhere += cards
        if isinstance(view, BluffstoppView):
            return view.claim.claim in elsewhere
        seen = sum(card.rank is view.claim.claim for card in elsewhere)
        return seen + view.claim.count > len(SUITS) * view.rules.packs


class Counting:
    """Counts cards, lies when it must or on a whim, and calls on proof, a last card or a whim."""

    def __init__(
        self, seed: int | str, *, random_calls: float = 0.0, needless_lies: float = 0.0
    ) -> None:
        self.dice = Random(f"baseline/{seed}")
        self.random_calls = random_calls
        self.needless_lies = needless_lies
        self.count = CardCount()

    def act(self, view: BluffingView) -> Action:
        self.count.catch_up(view)
        if view.phase == "answer":
            return CALL if self.calls(view) else ACCEPT
        if isinstance(view, BluffstoppView):
            return Open(self.lowest(view)) if view.phase == "open" else self.follow(view)
        if view.phase == "give":
            return Give(self.spares(view, view.due[0])[0])
        return self.lay(view)

    def calls(self, view: BluffingView) -> bool:
        assert view.claim is not None
        is_sure = view.claim.is_last or self.count.disproves(view)
        return is_sure or self.dice.random() < self.random_calls

    def lay(self, view: BloffView) -> Lay:
        held = Counter(card.rank for card in view.hand)
        rank = max(self.dice.sample(view.due, len(view.due)), key=held.__getitem__)
        cards = [card for card in view.hand if card.rank is rank][: view.rules.max_cards]
        spares = [card for card in self.spares(view, rank) if card.rank is not rank]
        if not cards:
            cards.append(spares.pop(0))
        has_room = len(cards) < min(view.rules.max_cards, 3) and len(spares) > 1
        if has_room and self.dice.random() < self.needless_lies:
            cards.append(spares[0])
        return Lay(tuple(cards), rank)

    def spares(self, view: BloffView, rank: Rank) -> list[Card]:
        """The hand, from the card that falls due last; or from the loneliest, in other orders."""
        if view.rules.order != "up":
            held = Counter(card.rank for card in view.hand)
            return sorted(view.hand, key=lambda card: held[card.rank])
        place = RANKS.index(rank)
        turn_of = {RANKS[(place + turn * view.players) % 13]: turn for turn in range(1, 14)}
        return sorted(view.hand, key=lambda card: -turn_of[card.rank])

    def follow(self, view: BluffstoppView) -> Action:
        true = [card for card in view.claimable if card in view.hand]
        if true:
            lies = len(view.hand) > 2 and self.dice.random() < self.needless_lies
            return Lay((self.lowest(view) if lies else true[0],), true[0])
        # A last card is always called, and so is the claim of a card that all have seen go.
        claims = [card for card in view.claimable if card not in self.count.shown]
        if not claims or len(view.hand) == 1:
            return PASS
        return Lay((self.lowest(view),), self.dice.choice(claims[:3]))

    def lowest(self, view: BluffstoppView) -> Card:
        return max(view.hand, key=lambda card: len(cards_above(card, view.rules.ace, False)))


class _NeverCalling(Counting):
    def calls(self, view: BluffingView) -> bool:
        return False


def counter(seed: int | str) -> Counting:
    """Lies only when forced, and calls only on proof or a last card."""
    return Counting(seed)


def noisy_counter(seed: int | str) -> Counting:
    """The counter, but it calls 8% of other claims too, and lies needlessly at 15% of chances."""
    return Counting(seed, random_calls=0.08, needless_lies=0.15)


def always_calls(seed: int | str) -> Counting:
    """Lays as the counter does, and calls every claim."""
    return Counting(seed, random_calls=1.0)


def never_calls(seed: int | str) -> Counting:
    """Lays as the counter does, and calls nothing, not even a last card."""
    return _NeverCalling(seed)


class RandomPlayer:
    """Any legal action."""

    def __init__(self, seed: int | str) -> None:
        self._dice = Random(seed)

    def act(self, view: View) -> Action:
        return self._dice.choice(view.legal_actions)
