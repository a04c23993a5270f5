"""The options of Bluffstopp as numbers, and the order of the cards that follows from them."""

from kortbord.compiled.bluffing.terms import RANK_COUNT, ClaimSettings
from kortbord.games.bluffstopp import BluffstoppRules


class Settings(ClaimSettings):
    """The rules of one game."""

    def __init__(self, rules: BluffstoppRules) -> None:
        super().__init__(rules.players, 1, 1, rules.turn_limit)
        self.only_next_calls = rules.callers == "next"
        self.ace_is_high, self.ace_opens_low = rules.ace != "low", rules.ace == "both"
        self.loser_takes_pile = rules.penalty == "pile"
        self.hides_last_card = rules.last_card == "hidden"
        self.restocks = rules.restock


def height_of(rules: Settings, card: int) -> int:
    """A card's place in its suit, from 0 for the lowest."""
    return (card - rules.ace_is_high) % RANK_COUNT


def card_at(rules: Settings, suit: int, height: int) -> int:
    """The card of this suit and height."""
    rank = height + rules.ace_is_high
    return suit * RANK_COUNT + (rank if rank < RANK_COUNT else 0)


def lowest_claim(rules: Settings, card: int, is_opening: bool) -> int:
    """The lowest height that may be claimed on a card. It is `RANK_COUNT` if none may."""
    if is_opening and rules.ace_opens_low and card % RANK_COUNT == 0:
        return 0
    return height_of(rules, card) + 1
