"""Ranks the cards to play or discard, by how the round ends in each sampled deal."""

from collections.abc import Sequence

import numpy as np

from kortbord.bots.bismarck.expert.evaluator import Contract, Evaluator
from kortbord.bots.bismarck.expert.hand_value import NO_CARD, ranked_discards, value_unit
from kortbord.bots.bismarck.expert.knowledge import Knowledge, what_is_known
from kortbord.bots.bismarck.expert.payoff import Weighed, mean_outcome
from kortbord.bots.bismarck.expert.sampling import sample_deals
from kortbord.bots.bismarck.memory import known_friends
from kortbord.bots.bismarck.stakes import stakes_of
from kortbord.compiled.arrays import Ints
from kortbord.compiled.bismarck.bits import CARD_AT, PLACE, SUIT_NUMBER, to_bits
from kortbord.core.actions import Action, Discard, Play
from kortbord.core.cards import Card
from kortbord.games.bismarck import BismarckView
from kortbord.games.bismarck.cards import HEIGHT, POINTS, winning_card

_DEALS = 800
_MERIT_PER_TRICK = 0.1
"""What each trick taken adds to an action's merit, so that of two that score alike the one that
takes more is chosen. It is in points of the standard scoring."""
_TRUMPING_A_FRIEND = 0.15
"""What trumping a friend's best card must gain, since it looks like a blunder when it is a tie."""


def weigh_plays(
    view: BismarckView, seat: int, evaluator: Evaluator, _also: Sequence[Action]
) -> list[Weighed]:
    """Rank every legal card, best first. Among equally good cards the cheapest comes first."""
    known, contract = what_is_known(view), Contract.of(view)
    cards = [action.card for action in view.legal_actions if isinstance(action, Play)]
    cards.sort(key=lambda card: (card.suit is view.trump, HEIGHT[card]))
    rivals = [*known.out, *(play.card for play in view.trick)]
    # Cards of a suit that count alike, and that no other seat's card comes between, do the same.
    alike = {
        card: (
            card.suit,
            sum(it.suit is card.suit and HEIGHT[it] > HEIGHT[card] for it in rivals),
            POINTS[card] * (view.rules.goal == "points"),
        )
        for card in cards
    }
    line = [play.card for play in known.plays]
    lines = {alike[card]: [*line, card] for card in reversed(cards)}
    samples = sample_deals(view, evaluator.sample_size(_DEALS, len(lines)), evaluator)
    taken = dict(zip(lines, evaluator.play_out(samples, contract, [*lines.values()]), strict=True))
    results: dict[Action, Ints] = {Play(card): taken[alike[card]] for card in cards}
    ranked = _best_first(view, seat, contract.sides(samples.hands), results)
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
    places = ranked_discards(to_bits(view.hand), SUIT_NUMBER[view.trump], view.rules.goal).tolist()
    places += [PLACE[action.card] for action in also if isinstance(action, Discard)]
    places = [place for place in dict.fromkeys(places) if place != NO_CARD]
    samples = sample_deals(view, evaluator.sample_size(_DEALS, len(places)), evaluator)
    contract, results = Contract.of(view), dict[Action, Ints]()
    for place in places:
        kept = samples._replace(hands=samples.hands & ~(1 << place))
        [results[Discard(CARD_AT[place])]] = evaluator.play_out(kept, contract)
    return _best_first(view, seat, contract.sides(samples.hands), results)


def _best_first(
    view: BismarckView, seat: int, sides: Ints, results: dict[Action, Ints]
) -> list[Weighed]:
    """Rank the actions by what the declaring side ends with in each deal."""
    per_trick = _MERIT_PER_TRICK * stakes_of(view.rules).swing / value_unit(view.rules)
    ranked, signs = [], np.where(sides >> seat & 1, 1, -1)
    for action, taken in results.items():
        score, lead, chance, mean = mean_outcome(view, seat, sides, taken)
        weighed = Weighed(action, score, lead, chance, view.trump, view.called_card, mean)
        cost = _trumps_friend(view, seat, action) * _TRUMPING_A_FRIEND * stakes_of(view.rules).swing
        ranked.append((lead + per_trick * np.mean(signs * taken) - cost, weighed))
    return [weighed for _, weighed in sorted(ranked, key=lambda pair: -pair[0])]


def _trumps_friend(view: BismarckView, seat: int, action: Action) -> bool:
    """Whether this plays a trump on a friend's card that is no trump and the best so far."""
    if not (view.trick and isinstance(action, Play) and action.card.suit is view.trump):
        return False
    best = winning_card((play.card for play in view.trick), view.trump)
    winner = next(play.seat for play in view.trick if play.card is best)
    return best.suit is not view.trump and winner in known_friends(view, seat)
