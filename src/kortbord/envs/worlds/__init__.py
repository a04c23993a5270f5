"""Whole games that fit a view: the hidden cards and choices are drawn, and the rest is as seen."""

from random import Random

from kortbord.core.actions import Move
from kortbord.core.records import Record
from kortbord.core.shuffling import Deck
from kortbord.core.view import View
from kortbord.games.bismarck import BismarckView


def imagine(view: View, dice: Random) -> Record:
    """A record that replays to this very view. It depends only on the view and the dice."""
    decks: list[Deck]
    moves: list[Move]
    # Loaded on first use, since one needs the compiler and the other SciPy.
    if isinstance(view, BismarckView):
        from kortbord.envs.worlds.bismarck import imagine_deals

        decks, moves = imagine_deals(view, dice)
    else:
        from kortbord.envs.worlds.bluffing import imagine_claims

        decks, moves = imagine_claims(view, dice)
    return Record(view.game, view.players, dict(view.rules), tuple(decks), tuple(moves), None)
