"""How often a seat did the things that make up a style of play."""

from collections import Counter

from kortbord.games import AnyGame
from kortbord.games.bismarck.events import RoundScored
from kortbord.games.claims import Accepted, Called, Laid


def habits_of(game: AnyGame, seat: int) -> Counter[str]:
    """The counts, from what the seat itself has seen. One that the game lacks is 0."""
    counts: Counter[str] = Counter()
    for event in game.events(seat):
        match event:
            case Accepted(actor) if actor == seat:
                counts["answers"] += 1
            case Laid(actor) if actor == seat:
                counts.update(claims=1, lies=int(event.is_lie))
            case Called(actor, was_true=was_true) if actor == seat:
                counts.update(["answers", "calls", "wrong_calls" if was_true else "catches"])
            case Called(claimant=claimant, was_true=False) if claimant == seat:
                counts["lies_caught"] += 1
            case RoundScored(soloist=soloist):
                counts.update(rounds=1, score=event.scores[seat])
                if soloist == seat:
                    counts.update(contracts=1, contracts_made=int(event.taken >= event.bid))
    return counts
