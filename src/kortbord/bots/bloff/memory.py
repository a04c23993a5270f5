"""Where a seat remembers the ranks to be in Bløff."""

from kortbord.bots.claims import Habits, recent_events
from kortbord.core.cards import Rank
from kortbord.games.bloff import BloffView, Gave
from kortbord.games.claims import Called, Laid, PileSetAside, PileTaken


class Memory:
    """What the last few turns have told one seat. The open claim is not yet believed."""

    def __init__(self, view: BloffView, seat: int, turns: int) -> None:
        self.buried: list[Rank] = []
        """The cards that the seat knows to lie in the pile."""
        self.gone: list[Rank] = []
        """Those that have left the game."""
        self.held: list[list[Rank]] = [[] for _ in range(view.players)]
        """What the others were seen to get, less what they have claimed since."""
        events = recent_events(view, turns)
        self.habits = Habits(events, seat, view.players)
        for event in events[:-1] if view.claim else events:
            if type(event) is Laid:
                self._note_lay(event)
            elif type(event) is Called and event.claimant != seat:
                self.buried += [card.rank for card in event.cards]
            elif type(event) is PileTaken:
                if event.seat != seat:
                    self.held[event.seat] += self.buried
                self.buried = []
            elif type(event) is PileSetAside:
                self.gone += self.buried
                self.buried = []
            elif type(event) is Gave and event.seat == seat and event.card:
                self.held[event.to].append(event.card.rank)

    def _note_lay(self, lay: Laid[Rank]) -> None:
        if lay.cards:
            self.buried += [card.rank for card in lay.cards]
            return
        held = self.held[lay.seat]
        for _ in range(min(lay.count, held.count(lay.claim))):
            held.remove(lay.claim)

    def out_of_reach(self, rank: Rank) -> int:
        """How many of a rank are certainly in nobody's hand."""
        return self.buried.count(rank) + self.gone.count(rank)
