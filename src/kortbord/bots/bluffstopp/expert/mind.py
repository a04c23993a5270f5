"""What a seat makes of the events of Bluffstopp."""

from kortbord.bots.bluffing.expert import habits
from kortbord.bots.bluffing.expert import mind as claims
from kortbord.bots.bluffing.expert.beliefs import normalise, scale_holding
from kortbord.bots.bluffing.expert.mind import ACTS_AS_IF_LACKING
from kortbord.compiled.bluffing.events import CALLED, LAID, OPENED, PASSED, Event
from kortbord.compiled.bluffing.terms import (
    ASIDE,
    CARDS,
    MOST_SEATS,
    RANK_COUNT,
    STOCK,
    may_call,
)
from kortbord.compiled.bluffstopp.settings import Settings, card_at, height_of, lowest_claim
from kortbord.games.bluffstopp import BluffstoppRules

_COVERS = 0.25
"""How often a seat keeps the card that it claims, and lays another."""
_NEEDLESS_BLUFFS = 0.05


class Mind(claims.ClaimMind):
    """A seat of Bluffstopp before the deal."""

    rules: Settings

    def __init__(self, rules: BluffstoppRules, seat: int) -> None:
        super().__init__(Settings(rules), seat)
        self.suit = self.lowest = self.top_seat = 0
        """The pile's suit, the lowest height that may be claimed, and who laid or opened last."""
        self.claims = [[0] * CARDS for _ in range(MOST_SEATS)]
        """How often each seat has claimed each card, since it was last shown or shuffled."""
        self.could_follow = 0.0
        self.skipped = 0
        """How many lower cards the latest lay could have claimed."""
        # `outlook.survey` fills in the remaining fields for each decision.
        self.held = self.leader = 0
        self.leads = [0.0] * CARDS
        """For each card, four times the share of the rivals' cards that it can follow."""


def lacks(mind: Mind, seat: int, suit: int, lowest: int, end: int) -> float:
    """The chance that a seat holds no card of a suit in a range of heights."""
    chance, chances = 1.0, mind.beliefs.chances[seat]
    for height in range(lowest, end):
        chance *= 1 - chances[card_at(mind.rules, suit, height)]
    return chance


def drawable(mind: Mind) -> int:
    """How many cards are left to draw, those that can become a new stock included."""
    return mind.memory.sizes[STOCK] + mind.memory.sizes[ASIDE] * mind.rules.restocks


def note(mind: Mind, event: Event) -> None:
    """Take in the next event."""
    if event.kind == PASSED:
        _note_pass(mind, event.seat)
    elif event.kind == LAID:
        _weigh_lay(mind, event.seat, event.claim)
    elif event.kind == CALLED and event.cards[0] != mind.claim:
        _scale_suit(mind, mind.claimant, mind.lowest - 1 - mind.skipped, RANK_COUNT, 0.4)
    claims.note(mind, event)
    for seat in range(mind.rules.players):
        if event.kind == OPENED or event.kind == CALLED:
            mind.claims[seat][event.cards[0]] = 0
        elif event.kind == LAID and may_call(mind.rules, seat, event.seat):
            # Whoever holds the claimed card will most likely call, which then undoes this.
            scale_holding(mind.beliefs, seat, event.claim, 1.0 if seat == mind.seat else 0.3)
        elif event.source == ASIDE:
            for card in range(CARDS):
                mind.claims[seat][card] = 0
    if event.kind == OPENED or event.kind == LAID:
        top = event.cards[0] if event.kind == OPENED else event.claim
        mind.suit, mind.top_seat = top // RANK_COUNT, event.seat
        mind.lowest = lowest_claim(mind.rules, top, event.kind == OPENED)


def _scale_suit(mind: Mind, seat: int, lowest: int, end: int, factor: float) -> None:
    for height in range(lowest, end):
        scale_holding(mind.beliefs, seat, card_at(mind.rules, mind.suit, height), factor)


def _note_pass(mind: Mind, seat: int) -> None:
    if mind.lowest < RANK_COUNT and seat != mind.seat:
        if mind.memory.sizes[seat] > 1:
            habits.count(mind.habits, seat, habits.PASSES, 1.0)
        _scale_suit(mind, seat, mind.lowest, RANK_COUNT, ACTS_AS_IF_LACKING)
        normalise(mind.beliefs, mind.memory)


def _weigh_lay(mind: Mind, seat: int, claim: int) -> None:
    """Bayes' rule, for a seat that mostly claims its lowest or its highest card, or must bluff."""
    suit, lowest, height = mind.suit, mind.lowest, height_of(mind.rules, claim)
    mind.claims[seat][claim] += 1
    mind.skipped, mind.chance_held = height - lowest, mind.beliefs.chances[seat][claim]
    mind.could_follow = 1 - lacks(mind, seat, suit, lowest, RANK_COUNT)
    climbs = habits.rate(mind.habits, seat, habits.IS_BOLD)
    as_lowest = lacks(mind, seat, suit, lowest, height)
    as_highest = lacks(mind, seat, suit, height + 1, RANK_COUNT)
    if_held = mind.chance_held * (
        as_lowest + climbs * (as_highest - as_lowest) + ACTS_AS_IF_LACKING
    )
    forced = (1 - mind.could_follow) * (1 - habits.rate(mind.habits, seat, habits.PASSES))
    if_bluff = (forced + _NEEDLESS_BLUFFS * (1.001 - mind.chance_held)) / (RANK_COUNT - lowest)
    mind.lie_chance = (if_bluff + _COVERS * if_held) / (if_bluff + if_held)
    habits.count(mind.habits, seat, habits.PASSES, 0.0)
    if RANK_COUNT - lowest > 3:
        habits.count(mind.habits, seat, habits.IS_BOLD, height >= RANK_COUNT - 2)
    if seat != mind.seat:
        _scale_suit(mind, seat, lowest, height, 0.5)
