"""What a seat knows for certain in Bluffstopp."""

from typing import Self

from kortbord.bots.bluffing.certainty import ASIDE, PILE, STOCK, Certainty
from kortbord.core.events import Event
from kortbord.games.bluffstopp import BluffstoppView, Drew, Opened, Restocked


class Knowledge(Certainty):
    """Which cards are known to be where, and whether the open claim is provably a lie."""

    def __init__(self, players: int) -> None:
        super().__init__(players, packs=1)

    @classmethod
    def of(cls, view: BluffstoppView) -> Self:
        """All that follows from the view's events."""
        return cls(view.players)._after(view)

    def note(self, event: Event) -> None:
        """Take in the next event."""
        if type(event) is Opened:
            self._move(event.seat, PILE, 1, (event.card,))
        elif type(event) is Drew:
            self._move(STOCK, event.seat, event.count, event.cards)
        elif type(event) is Restocked:
            self._move(ASIDE, STOCK, event.count)
        else:
            super().note(event)
