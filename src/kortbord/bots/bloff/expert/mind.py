"""What a seat makes of the events of Bløff."""

from kortbord.bots.bluffing.expert import beliefs, habits
from kortbord.bots.bluffing.expert import mind as claims
from kortbord.compiled.bloff.settings import NO_RANK, Settings
from kortbord.compiled.bluffing.events import CALLED, LAID, Event, is_lie
from kortbord.compiled.bluffing.memory import at_most
from kortbord.compiled.bluffing.terms import MOST_SEATS, RANK_COUNT
from kortbord.games.bloff import BloffRules

_HOLDS_BACK = 0.1
"""How often a seat lays fewer cards of the rank than it could."""
_COVERS = 0.05
"""How often a seat keeps the cards that it claims, and lays others."""


class Mind(claims.ClaimMind):
    """A seat of Bløff before the deal."""

    rules: Settings

    def __init__(self, rules: BloffRules, seat: int) -> None:
        super().__init__(Settings(rules), seat)
        self.claim = NO_RANK
        self.taker = self.claimed_in_pile = 0
        self.caught_in_a_row = 0
        """The claimant's lies that were called, since another seat laid."""
        self.chance_of_none = self.chance_of_exact = self.mean_held = 0.0
        """Of the claimed rank, in the claimant's hand before the lay."""
        # The remaining fields are by rank. `outlook.survey` fills them in for each decision.
        self.hand, self.kept = [0] * RANK_COUNT, [0] * RANK_COUNT
        self.risks = [0.0] * RANK_COUNT
        """The chance that a rival can disprove a claim of one card."""
        self.expected = [[0.0] * RANK_COUNT for _ in range(MOST_SEATS)]
        self.lacks = [[0.0] * RANK_COUNT for _ in range(MOST_SEATS)]


def note(mind: Mind, event: Event) -> None:
    """Take in the next event."""
    if event.kind == CALLED:
        was_lie = is_lie(event.cards, event.count, mind.memory.claimed)
        mind.taker = mind.claimant if was_lie else event.seat
        mind.caught_in_a_row += was_lie
    elif event.kind == LAID:
        mind.caught_in_a_row *= event.seat == mind.claimant
        is_same = event.claim == mind.claim and claims.pile_size(mind) > 0
        mind.claimed_in_pile = event.count + mind.claimed_in_pile * is_same
        if event.seat != mind.seat:
            _weigh_lay(mind, event)
    claims.note(mind, event)


def _weigh_lay(mind: Mind, lay: Event) -> None:
    """Bayes' rule, for a seat that mostly lays all it has of the rank, and else one card."""
    believed, most = mind.beliefs, mind.rules.max_cards
    pads = 0.05 + habits.rate(mind.habits, lay.seat, habits.IS_BOLD)
    mind.mean_held = beliefs.expected(believed, lay.seat, lay.claim)
    habits.count(mind.habits, lay.seat, habits.IS_BOLD, lay.count > max(mind.mean_held, 1.0) + 0.5)
    beliefs.count_known_to(believed, lay.seat, lay.claim, 0.0)
    spread, truth, lie, enough = believed.spread, 0.0, 0.0, 0.0
    for held in range(believed.copies + 1):
        # The beliefs can be wrong, so no number of cards is ruled out.
        chance = spread[held] + 0.01
        if held >= lay.count:
            enough += spread[held]
            truth += chance * (1 if min(held, most) == lay.count else _HOLDS_BACK)
        else:
            lie += chance * (pads / 2) ** (lay.count - max(held, 1))
    truth *= at_most(mind.memory, lay.seat, lay.claimed) >= lay.count
    mind.chance_held, mind.chance_of_none = enough, spread[0]
    mind.chance_of_exact = spread[lay.count] if lay.count <= believed.copies else 0.0
    mind.lie_chance = (lie + _COVERS * truth) / (lie + truth)
    if lay.count < most:
        # What it has not laid of the rank, it probably lacks.
        beliefs.scale_holding(believed, lay.seat, lay.claim, 0.3)
