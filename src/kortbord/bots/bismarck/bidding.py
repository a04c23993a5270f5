"""What to bid in Bismarck: whatever should score best, if that beats passing."""

from itertools import pairwise
from random import Random
from statistics import NormalDist

from kortbord.bots.bismarck.memory import count_redeals
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.bots.bismarck.style import BismarckStyle
from kortbord.bots.bismarck.valuation import best_trump, blind_hand_value, table_kind
from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.core.actions import PASS, Action, Bid
from kortbord.core.cards import SUITS, Rank
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.games.bismarck.events import BidMade
from kortbord.games.bismarck.scoring import score_round

_ACES = len(SUITS)
_COUNTING_CARDS = 2 * _ACES
# These three are in points of the standard scoring, and `stakes` converts them.
DEFENDING = -1.0
"""What it is worth, against the others' scores, to let another seat have the contract."""
_REDEAL_COST = 2.5
"""The score that a seat will give up to get a game. It grows with each deal passed out."""
_BLIND_REDEAL_COST = 25.0
"""The most that the last speaker will give up in a blind auction, where no deal looks better."""
_REDEALS_REMEMBERED = 4
_MOST_EVENTS_IN_A_FAILED_DEAL = 17

Outcomes = list[tuple[int, float]]
"""Each number of tricks or points that may be taken, with its chance."""


def choose_bid(view: BismarckView, seat: int, style: BismarckStyle, rng: Random) -> Action:
    """A bid or a pass."""
    rules = view.rules
    outcomes = _outcomes(view, _take_distribution(view, seat, style, rng))
    lowest = next(action.amount for action in view.legal_actions if isinstance(action, Bid))
    scores = {bid: _expected_lead(rules, bid, outcomes) for bid in _bids_to_weigh(rules, lowest)}
    best = max(scores, key=scores.__getitem__)
    return Bid(best) if scores[best] > _worth_of_passing(view, rng) else PASS


def _worth_of_passing(view: BismarckView, rng: Random) -> float:
    stakes = stakes_of(view.rules)
    has_remedy = view.rules.all_pass != "redeal" and view.strengths is None
    if has_remedy or any(isinstance(word, BidMade) for word in view.auction):
        return DEFENDING * stakes.threat
    recent = view.events[-(_REDEALS_REMEMBERED + 1) * _MOST_EVENTS_IN_A_FAILED_DEAL :]
    # Nobody has bid, so a pass may bring a redeal, and what counts is the risk of preventing it.
    worth = DEFENDING - _REDEAL_COST * count_redeals(recent, view.round) ** 2
    if len(view.auction) == view.players - 1:
        worth -= _REDEAL_COST if view.hand else _BLIND_REDEAL_COST * rng.random()
    return worth * (stakes.risk if view.hand else stakes.loss)


def _take_distribution(
    view: BismarckView, seat: int, style: BismarckStyle, rng: Random
) -> NormalDist:
    seen_spread, blind_spread = WEIGHTS[table_kind(view.rules)]["spread"]
    error = rng.gauss(style.optimism, style.misjudgement)
    if view.hand:
        return NormalDist(best_trump(view.hand, view.rules)[1] + error, seen_spread)
    return NormalDist(blind_hand_value(view, seat) + error, blind_spread)


def _outcomes(view: BismarckView, distribution: NormalDist) -> Outcomes:
    for_points = view.rules.goal == "points"
    most = _COUNTING_CARDS if for_points else view.rules.tricks
    edges = [0.0, *(distribution.cdf(taken + 0.5) for taken in range(most)), 1.0]
    outcomes = [(taken, high - low) for taken, (low, high) in enumerate(pairwise(edges))]
    if not for_points:
        return outcomes
    aces = sum(card.rank is Rank.ACE for card in view.hand)
    return [(_points(cards, max(aces, cards // 2)), chance) for cards, chance in outcomes]


def _points(cards: int, aces: int) -> int:
    """What so many aces and tens are worth, with as near to `aces` aces as is possible."""
    return 10 * cards + min(max(aces, cards - _ACES), cards)


def _bids_to_weigh(rules: BismarckRules, lowest: int) -> list[int]:
    """Highest first. Points go in whole cards, so that an auction does not creep up by ones."""
    if rules.goal == "tricks":
        return list(range(rules.max_bid, lowest - 1, -1))
    steps = (_points(cards, 0) for cards in range(_COUNTING_CARDS, 0, -1))
    return [*(bid for bid in steps if bid > lowest), lowest]


def _expected_lead(rules: BismarckRules, bid: int, outcomes: Outcomes) -> float:
    """The soloist's expected score less the others' mean, without any blind factor."""
    partner = None if rules.partner == "off" else 1
    lead = 0.0
    for taken, chance in outcomes:
        if chance > 0.001:
            own, *others = score_round(rules, 0, partner, bid, taken)
            lead += chance * (own - sum(others) / len(others))
    return lead / (rules.blind_factor if rules.blind else 1)
