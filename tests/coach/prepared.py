"""Games on chosen cards, whose answers can be worked out on paper."""

from itertools import zip_longest

import kortbord
from kortbord.core.cards import PACK

NAMES = ("Åse", "Per", "Liv", "Ola")

# Åse has no fives. Per has three of them.
BLOFF = (
    "AS AH AD 4S 4H 9S 9H 9D 9C QS QH QD QC",
    "AC 2S 2H 5H 5S 5D 6S 6H 7S 8S TS JS KS",
    "2D 3H 3D 4D 3S 6D 7H 7D 8H TH TD JH KD",
    "2C 3C 4C KH 5C 6C 7C 8D 8C TC JD JC KC",
)
BLUFFSTOPP = ("4S 3H 9H QH AD 2C 8C", "2S 6S 5H 6D 3D 4C 7C", "8S 3S 7H 2H 4D 9D 5C")
# With hearts as trumps, Åse has four trump tricks and two spades, and two sure losers.
BISMARCK = (
    "AH KH QH 9H AS KS 7D 8C",
    "JH 7H QS 9S AD KD 9C 7C",
    "TH 8H JS 8S QD JD AC TC",
    "TS 7S TD 9D 8D KC QC JC",
)
_HANDS = {"bloff": BLOFF, "bluffstopp": BLUFFSTOPP, "bismarck": BISMARCK}


def prepared(name, moves="", hands=None, **rules):
    """Moves are separated by commas. A claim that is not called is accepted by all."""
    hands = hands or _HANDS[name]
    deck = [card for dealt in zip_longest(*map(str.split, hands)) for card in dealt]
    if name == "bluffstopp":
        deck += [str(card) for card in PACK if str(card) not in deck]
    game = kortbord.new_game(name, len(hands), rules, decks=[deck], seed=1)
    game.names = NAMES[: len(hands)]
    for move in map(kortbord.Move.parse, filter(None, moves.split(","))):
        while move.action.verb not in ("call", "accept") and game.view(None).phase == "answer":
            game.apply(game.to_act[0], "accept")
        game.apply(*move)
    return game
