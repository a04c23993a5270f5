"""The trumps and partner's cards that a soloist should try."""

from typing import NamedTuple

import numpy as np

from kortbord.bots.bismarck.expert.hand_value import (
    NO_CARD,
    TRUMPS,
    ranked_partner_cards,
    value_by_trump,
    value_unit,
)
from kortbord.bots.bismarck.valuation import table_kind
from kortbord.compiled.bismarck.bits import CARD_AT, SUIT_NUMBER, to_bits
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckRules, BismarckView

_MAX_TRUMPS_TRIED = 3
_PLAUSIBLE_SHORTFALL = 1.0
"""By how many tricks a trump suit may look worse than the best, and still be tried."""
_NEARLY_ALL = 1.5
"""A hand within so many tricks of taking all is also tried without a partner."""


class Plan(NamedTuple):
    """The trump and the partner's card that a soloist names."""

    trump: Suit | None
    called_card: Card | None = None


def plans_with(view: BismarckView, trump: Suit | None) -> list[Plan]:
    """The plans with this trump: the likeliest partner's card first, and playing alone last."""
    places = ranked_partner_cards(to_bits(view.hand), SUIT_NUMBER[trump]).tolist()
    calls = [CARD_AT[place] for place in places if place != NO_CARD and view.rules.partner != "off"]
    return [Plan(trump, card) for card in (*calls, None)]


def candidate_plans(view: BismarckView) -> list[Plan]:
    """The best few trumps by the linear valuation, each with its usual partner's card if any."""
    rules, hand = view.rules, np.array(to_bits(view.hand))
    value = value_by_trump(hand, table_kind(rules), rules.tricks)
    order = np.argsort(-value, kind="stable")[:_MAX_TRUMPS_TRIED]
    trumps = [TRUMPS[suit] for suit in order if value[suit] > value.max() - _PLAUSIBLE_SHORTFALL]
    plans = [plans_with(view, trump)[0] for trump in trumps]
    solo = table_kind(BismarckRules(rules.players, {"goal": rules.goal}))
    alone = value_by_trump(hand, solo, rules.tricks)[order[0]]
    needs_nobody = (
        rules.partner != "off" and alone > rules.max_bid / value_unit(rules) - _NEARLY_ALL
    )
    return [*plans, Plan(trumps[0])] if needs_nobody else plans
