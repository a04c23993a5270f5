"""The options of Bløff as numbers, and the small rules that follow from them."""

from kortbord.compiled.bluffing.terms import RANK_COUNT, ClaimSettings, after
from kortbord.games.bloff import BloffRules

NO_RANK = -1
"""The last claim before there is one."""


class Settings(ClaimSettings):
    """The rules of one game."""

    def __init__(self, rules: BloffRules) -> None:
        super().__init__(rules.players, rules.packs, rules.max_cards, rules.turn_limit)
        self.claims_ranks = True
        self.goes_up, self.is_free = rules.order == "up", rules.order == "free"
        self.actual_fours_clear = rules.four_clears == "actual"
        self.claimed_fours_clear = rules.four_clears == "claimed"
        self.double_penalty = rules.double_penalty
        self.taker_lays = rules.after_call == "taker"
        self.taker_is_skipped = rules.after_call == "after_taker"


def ranks_due(rules: Settings, last: int, pile_is_empty: bool) -> int:
    """A bit for each rank that may be claimed next."""
    if rules.is_free:
        return (1 << RANK_COUNT) - 1 if pile_is_empty else 1 << last
    above = 1 << (last + 1) % RANK_COUNT
    return above if rules.goes_up or last == NO_RANK else above | 1 << (last - 1) % RANK_COUNT


def first_after_call(rules: Settings, claimant: int, taker: int) -> int:
    """The seat that lays after a call."""
    if rules.taker_lays:
        return taker
    return after(rules, taker if rules.taker_is_skipped else claimant)
