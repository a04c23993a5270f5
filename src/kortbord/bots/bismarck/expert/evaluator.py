"""Hands sampled deals to the compiled playouts. Those are imported late, since they load Numba."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from kortbord.bots.bismarck.expert.hand_value import NO_CARD, after_discards, ranked_partner_cards
from kortbord.bots.bismarck.expert.weighted_deal import Floats as Chances
from kortbord.compiled.arrays import Floats, Ints
from kortbord.compiled.bismarck.bits import ACES, PLACE, SUIT_NUMBER, TENS
from kortbord.core.cards import Card, Suit
from kortbord.games.bismarck import BismarckRules, BismarckView

POLICY_FILE = Path(__file__).with_name("policy.npz")
"""For each kind of table, the plain style's weights and the skilled style's."""
WEIGHT_STEP = 1 / 16
"""The file has whole numbers of these."""
_PLAYOUTS_WITHOUT_NUMBA = 500
"""For a decision in a round of eight tricks. A playout's cost grows as the square of the tricks."""
_OVERHEAD = 3
"""About how many playouts' work each deal takes for replays, or for the rivals' contracts."""
_NOISE = 0.5
"""Of a card's merit. At 1 a seat would choose by the policy's odds, and at 0 always its best."""


class Samples(NamedTuple):
    """Sampled deals."""

    hands: Ints
    """A row for each deal, with each seat's hand and the cards that it has played."""
    skilled: Ints
    """For each deal, a bit for each seat that plays in the skilled style."""


class Contract(NamedTuple):
    """Each part is one number, or one for each deal."""

    soloist: ArrayLike
    trump: ArrayLike
    """A suit's number."""
    called: ArrayLike = NO_CARD
    """The place of the partner's card."""

    @classmethod
    def named(cls, soloist: int, trump: Suit | None, called_card: Card | None) -> "Contract":
        """The same in every deal."""
        return cls(soloist, SUIT_NUMBER[trump], PLACE[called_card] if called_card else NO_CARD)

    @classmethod
    def of(cls, view: BismarckView) -> "Contract":
        """The one that is being played."""
        assert view.soloist is not None
        return cls.named(view.soloist, view.trump, view.called_card)

    @classmethod
    def usual(
        cls, rules: BismarckRules, hands: Ints, soloist: ArrayLike, trump: ArrayLike
    ) -> "Contract":
        """With the card that the soloist would most likely call, if the rules have partners."""
        if rules.partner == "off":
            return cls(soloist, trump)
        own = hands[np.arange(len(hands)), np.asarray(soloist)]
        return cls(soloist, trump, ranked_partner_cards(own, trump)[:, 0])

    def sides(self, hands: Ints) -> Ints:
        """For each deal, a bit for the soloist and one for whoever holds the called card."""
        holds = hands & self._called_bits()[..., None] != 0
        partners: Ints = holds @ (1 << np.arange(hands.shape[1]))
        return 1 << np.asarray(self.soloist, np.int64) | partners

    def deals(self, rules: BismarckRules, hands: Ints, skilled: ArrayLike = 0) -> Ints:
        """The rows that `position` describes, after any discards that are still to be made."""
        terms = (
            0xFF << 8 * np.asarray(self.trump, np.int64),
            (ACES | TENS) * (rules.goal == "points"),
            self._called_bits(),
            rules.players,
            self.soloist,
            self.sides(hands),
            skilled,
        )
        deals = np.zeros((len(hands), 4 + len(terms)), np.int64)
        deals[:, : rules.players] = after_discards(hands, self.trump, rules)
        deals[:, 4:] = np.column_stack(np.broadcast_arrays(*terms))
        return deals

    def kind(self, rules: BismarckRules) -> str:
        """The name of the policy. Calling nobody makes it a game without partners."""
        return f"{rules.players} {'pair' if self._called_bits().any() else 'solo'} {rules.goal}"

    def _called_bits(self) -> Ints:
        return 1 << np.asarray(self.called, np.int64) + 1 >> 1


@cache
def _weights(kind: str) -> Floats:
    from kortbord.compiled.backend import IS_COMPILED, WORD

    with np.load(POLICY_FILE) as file:
        weights: Floats = (file[kind] * WEIGHT_STEP).astype(np.float32 if IS_COMPILED else WORD)
    return weights


class Evaluator(NamedTuple):
    """The playouts, with the rules, the effort and the random numbers of one decision."""

    rules: BismarckRules
    effort: float
    rng: np.random.Generator

    def sample_size(self, usual: int, alternatives: int) -> int:
        """The deals to sample: `usual` at an effort of 1, or without Numba what time allows."""
        from kortbord.compiled.backend import IS_COMPILED

        playouts = _PLAYOUTS_WITHOUT_NUMBA * (8 / self.rules.tricks) ** 2
        deals = usual if IS_COMPILED else playouts / (alternatives + _OVERHEAD)
        return max(8, round(deals * self.effort))

    def play_out(
        self, samples: Samples, contract: Contract, lines: Sequence[Sequence[Card]] = ((),)
    ) -> Ints:
        """What the declaring side ends with, for each line that play begins with and each deal."""
        from kortbord.bots.bismarck.expert.playouts import play_out

        deals, weights = contract.deals(self.rules, *samples), _weights(contract.kind(self.rules))
        # The lines share the noise, so that they compare fairly.
        noise = _NOISE * self.rng.standard_normal((len(deals), len(PLACE)), np.float32)
        taken = np.zeros((len(lines), len(deals)), np.int64)
        for line, results in zip(lines, taken, strict=True):
            play_out(deals, _places(line), weights, noise, results)
        return taken

    def replay(
        self, hands: Ints, contract: Contract, played: Sequence[Card], chances: Chances
    ) -> None:
        """Multiply `chances`, by deal, seat and style, by the chance of that seat's cards."""
        from kortbord.bots.bismarck.expert.playouts import replay

        weights = _weights(contract.kind(self.rules))
        replay(contract.deals(self.rules, hands), _places(played), weights, chances)


def _places(cards: Sequence[Card]) -> Ints:
    return np.array([PLACE[card] for card in cards], np.int64)
