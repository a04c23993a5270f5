"""The numbers that stand for cards, places, steps and phases. A card is its `Card.index`."""

from kortbord.core.cards import PACK, RANKS, SUITS

CARDS = len(PACK)
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
ACES = sum(1 << card for card in range(0, CARDS, RANK_COUNT))
"""A bit for each ace. Shifted by a rank, it has that rank's cards."""
MOST_PACKS = 2
MOST_SEATS = 10
NOBODY = -9

# A place is a seat or one of these, which index the same lists from the end. A seat's memory keeps
# the latest lay apart from the rest of the pile, as `CLAIMED`, while it lies face down on top.
STOCK, ASIDE, PILE, CLAIMED = range(-4, 0)
PLACES = MOST_SEATS + 4

# The steps after the cards, as in the environments. `FIRST_CLAIM` claims an ace.
FIRST_CLAIM = CARDS
CALL, ACCEPT, PASS = range(FIRST_CLAIM + RANK_COUNT, FIRST_CLAIM + RANK_COUNT + 3)

LAYING, ANSWERING, GIVING, OPENING = range(4)


class ClaimSettings:
    """The rules that both games have."""

    def __init__(self, players: int, packs: int, max_cards: int, turn_limit: int) -> None:
        self.players, self.packs = players, packs
        self.max_cards, self.turn_limit = max_cards, turn_limit
        self.claims_ranks = self.only_next_calls = False


def after(rules: ClaimSettings, seat: int) -> int:
    """The next seat clockwise."""
    return seat + 1 if seat + 1 < rules.players else 0


def may_call(rules: ClaimSettings, seat: int, claimant: int) -> bool:
    """Whether a seat may call another's claim."""
    return seat == after(rules, claimant) if rules.only_next_calls else seat != claimant
