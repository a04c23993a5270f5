"""What a seat can know for certain about the cards that it does not see."""

from dataclasses import dataclass
from itertools import takewhile

from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import SHORT_PACK, may_discard
from kortbord.games.bismarck.events import DealBegan, Discarded, Played
from kortbord.games.bismarck.tricks import voids_shown


@dataclass(frozen=True)
class Knowledge:
    """All that one view tells of the current deal, with nothing forgotten or guessed."""

    plays: tuple[Played, ...]
    """The cards played so far, in order."""
    out: tuple[Card, ...]
    """The cards that this seat has not seen, sorted: in other hands, or among their discards."""
    voids: frozenset[tuple[int, Suit]]
    """Each seat that has failed to follow a suit, with the suit."""
    hidden_discards: tuple[int, ...]
    """How many cards each seat has put away that this seat did not see."""
    candidates: dict[Card, frozenset[int]]
    """For each card that is out, the seats that may hold it now."""
    maybe_discarded: frozenset[Card]
    """The cards that are out but may be in nobody's hand."""

    @property
    def holders(self) -> dict[Card, int]:
        """The cards that must be in one particular hand."""
        return {
            card: min(seats)
            for card, seats in self.candidates.items()
            if len(seats) == 1 and card not in self.maybe_discarded
        }

    def out_in(self, suit: Suit | None) -> tuple[Card, ...]:
        """The cards of one suit that are out. ``out_in(view.trump)`` is the trumps."""
        return tuple(card for card in self.out if card.suit is suit)


def what_is_known(view: BismarckView) -> Knowledge:
    """Deduce what the view's seat, or a spectator, knows about the current deal."""
    newest = list(takewhile(lambda event: type(event) is not DealBegan, reversed(view.events)))
    plays = [event for event in reversed(newest) if isinstance(event, Played)]
    discards = [event for event in newest if isinstance(event, Discarded)]
    players = view.players
    voids = frozenset(voids_shown(plays, players))
    seen = {*view.hand, *view.discards, *(play.card for play in plays)}
    out = tuple(card for card in SHORT_PACK if card not in seen)
    unseen = [
        seat
        for seat, size in enumerate(view.hand_sizes)
        if size and not (seat == view.seat and view.hand)
    ]
    candidates = {
        card: frozenset(seat for seat in unseen if (seat, card.suit) not in voids) for card in out
    }
    if view.called_card in candidates and view.soloist is not None:
        candidates[view.called_card] -= {view.soloist}
        if view.partner is not None:
            candidates[view.called_card] = frozenset({view.partner})
    hidden = tuple(
        sum(discard.seat == seat and not discard.card for discard in discards)
        for seat in range(players)
    )
    discardable = frozenset(card for card in out if may_discard(card, view.rules.goal))
    if not any(hidden):
        _narrow_by_counting(candidates, unseen, view.hand_sizes)
    return Knowledge(
        tuple(plays), out, voids, hidden, candidates, discardable if any(hidden) else frozenset()
    )


def _narrow_by_counting(
    candidates: dict[Card, frozenset[int]], seats: list[int], sizes: tuple[int, ...]
) -> None:
    """Rule other cards out of hands that are filled by the cards that can be nowhere else."""
    groups = [{seat} for seat in seats] + [set(seats) - {seat} for seat in seats]
    for group in groups * 2:
        confined = sum(holders <= group for holders in candidates.values())
        if confined == sum(sizes[seat] for seat in group):
            for card, holders in candidates.items():
                candidates[card] = holders - group or holders
