"""How often each seat did the things that make up a style of play."""

from collections import Counter

from kortbord.core.hindsight import open_events
from kortbord.games import AnyGame
from kortbord.games.bismarck.events import RoundScored
from kortbord.games.claims import Accepted, Called, Laid


def habits_in(game: AnyGame) -> list[Counter[str]]:
    """Each seat's counts. A habit that the game does not have counts 0."""
    seats: list[Counter[str]] = [Counter() for _ in range(game.players)]
    for event in open_events(game):
        match event:
            case Accepted(seat):
                seats[seat]["answers"] += 1
            case Laid(seat):
                seats[seat].update(claims=1, lies=int(event.is_lie))
            case Called(seat, claimant, was_true=was_true):
                seats[seat].update(["answers", "calls", "wrong_calls" if was_true else "catches"])
                seats[claimant]["lies_caught"] += not was_true
            case RoundScored(soloist=seat):
                seats[seat].update(contracts=1, contracts_made=int(event.taken >= event.bid))
    return seats
