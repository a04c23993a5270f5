"""Ranks the cards to play or discard, by how the round ends in each sampled deal."""

from collections.abc import Sequence

import numpy as np

from kortbord.bots.bismarck.expert.evaluator import PLAYOUTS_PER_SOLVE, Evaluator
from kortbord.bots.bismarck.expert.forecast import declaring_sides
from kortbord.bots.bismarck.expert.hand_value import after_discards, ranked_discards, value_unit
from kortbord.bots.bismarck.expert.knowledge import Knowledge, what_is_known
from kortbord.bots.bismarck.expert.payoff import Payoffs, Weighed, score_and_lead
from kortbord.bots.bismarck.expert.sampling import sample_hands
from kortbord.bots.bismarck.expert.weighted_deal import Floats
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import CARD_AT, PLACE, to_bits
from kortbord.core.actions import Action, Discard, Play
from kortbord.core.cards import Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, POINTS
from kortbord.solver.batch import Situation

_DEALS_FOR_PLAY = 200
_DEALS_FOR_DISCARD = 120
_MERIT_PER_TRICK = 0.1
"""What each trick taken adds to an action's merit, so that of two that score alike the one that
takes more is chosen. It is in points of the standard scoring."""

Evaluation = tuple[Action, Ints, Ints]
"""An action, and what the declaring side goes on to take in each deal: solved, and played out."""


def weigh_plays(
    view: BismarckView, seat: int, evaluator: Evaluator, _also: Sequence[Action]
) -> list[Weighed]:
    """Rank every legal card, best first. Among equally good cards the cheapest comes first."""
    assert view.soloist is not None
    hands = sample_hands(view, evaluator.sample_size(_DEALS_FOR_PLAY), evaluator.rng)
    sides = declaring_sides(hands, view.soloist, view.called_card)
    if view.partner is not None:
        sides |= 1 << view.partner
    leader, trick = view.trick[0].seat if view.trick else seat, [play.card for play in view.trick]
    situation = Situation(view.trump, leader, trick, view.rules.goal == "points")
    cards = [action.card for action in view.legal_actions if isinstance(action, Play)]
    cards.sort(key=lambda card: (card.suit is view.trump, HEIGHT[card]))

    to_solve = slice(len(hands) // PLAYOUTS_PER_SOLVE)
    solved = evaluator.solve(hands[to_solve], sides[to_solve], situation).by_card
    known = what_is_known(view)
    played = evaluator.play_out(hands, sides, situation, cards, known.voids)
    evaluations = zip(
        map(Play, cards), (solved[:, PLACE[card]] for card in cards), played, strict=True
    )
    ranked = _best_first(view, seat, sides, list(evaluations))
    # Samples that underrate the soloist would make a defender risk a sure defeat for a bigger one.
    sure = [Play(card) for card in _sure_defeating_leads(view, seat, known)]
    return sorted(ranked, key=lambda weighed: weighed.action not in sure)


def _sure_defeating_leads(view: BismarckView, seat: int, known: Knowledge) -> list[Card]:
    """A defender's leads that take the one trick still needed, wherever the cards are."""
    declarers = {view.soloist, view.partner}
    if view.called_card:
        declarers |= known.candidates.get(view.called_card, frozenset())
    if view.trick or seat in declarers or view.bid is None or known.out_in(view.trump):
        return []
    lost = sum(taken for other, taken in enumerate(view.taken) if other not in declarers)
    soloist_slack = view.rules.max_bid - view.bid - lost
    return [
        card
        for card in view.hand
        if 0 <= soloist_slack < (POINTS[card] if view.rules.goal == "points" else 1)
        and card.suit is not view.trump
        and all(HEIGHT[other] < HEIGHT[card] for other in known.out_in(card.suit))
    ]


def weigh_discards(
    view: BismarckView, seat: int, evaluator: Evaluator, also: Sequence[Action]
) -> list[Weighed]:
    """Rank the lowest card of each suit and the discards in `also`, best first."""
    assert view.soloist is not None
    hands = sample_hands(view, evaluator.sample_size(_DEALS_FOR_DISCARD), evaluator.rng)
    sides = declaring_sides(hands, view.soloist, None)
    situation = Situation(view.trump, view.soloist, for_points=view.rules.goal == "points")
    places = ranked_discards(to_bits(view.hand), view.trump, view.rules.goal)
    extra_places = [PLACE[action.card] for action in also if isinstance(action, Discard)]
    places = list(dict.fromkeys(places + extra_places))
    to_solve = slice(len(hands) // PLAYOUTS_PER_SOLVE)
    evaluations: list[Evaluation] = []
    for place in places:
        kept = after_discards(hands & ~(1 << place), view.trump, view.rules)
        solved = evaluator.solve(kept[to_solve], sides[to_solve], situation, len(places)).values
        evaluations.append(
            (Discard(CARD_AT[place]), solved, evaluator.play_out(kept, sides, situation)[0])
        )
    return _best_first(view, seat, sides, evaluations)


def _best_first(
    view: BismarckView, seat: int, sides: Ints, evaluations: list[Evaluation]
) -> list[Weighed]:
    """Rank the actions by the mean of two estimates: the solver's and the playouts'."""
    # Only deals that were solved for every action compare them fairly.
    solved_for_all = np.flatnonzero(np.min([solved for _, solved, _ in evaluations], axis=0) >= 0)
    ranked, merit_per_trick = [], _MERIT_PER_TRICK * stakes_of(view.rules).swing
    for action, solved, played in evaluations:
        estimates = [_outcome(view, seat, sides, played)]
        if len(solved_for_all):
            estimates.append(_outcome(view, seat, sides[solved_for_all], solved[solved_for_all]))
        score, lead, chance, margin, taken = np.mean(estimates, axis=0).tolist()
        weighed = Weighed(action, score, lead, chance, view.trump, view.called_card, taken)
        ranked.append((lead + merit_per_trick * margin, weighed))
    return [weighed for _, weighed in sorted(ranked, key=lambda pair: -pair[0])]


def _outcome(view: BismarckView, seat: int, sides: Ints, values: Ints) -> Floats:
    """The means of the seat's score and lead, contracts made, its margin, and the side's take."""
    assert view.bid is not None
    members = sides[:, None] >> np.arange(view.players) & 1
    taken = values + members @ np.array(view.taken)
    scores = Payoffs(*(table[view.bid, taken] for table in Payoffs.under(view.rules)))
    declares = members[:, seat]
    score, lead = score_and_lead(scores, declares, members.sum(axis=1), view.players)
    margin = np.where(declares, taken, -taken) / value_unit(view.rules)
    means: Floats = np.mean((score, lead, taken >= view.bid, margin, taken), axis=1)
    return means
