"""What a hand of Bismarck should take: each of its features is worth so many tricks.

Under ``points`` the unit is an ace or a ten, of which there are eight.
"""

from collections.abc import Sequence
from operator import mul

from kortbord.bots.bismarck.weights import WEIGHTS
from kortbord.core.cards import SUITS, Card, Rank, Suit
from kortbord.games.bismarck import BismarckRules, BismarckView
from kortbord.games.bismarck.cards import SHORT_PACK, strength

_STRENGTH_PER_CARD = strength(SHORT_PACK) / len(SHORT_PACK)


def table_kind(rules: BismarckRules) -> str:
    """The name of the weights for these rules."""
    side = "pair" if rules.partner != "off" else "solo"
    return f"{rules.players} {side} {rules.goal}"


def best_trump(hand: Sequence[Card], rules: BismarckRules) -> tuple[Suit | None, float]:
    """The best trump for a hand, and what the hand should take with it."""
    weights = WEIGHTS[table_kind(rules)]
    worth = {
        trump: sum(map(mul, weights["suit" if trump else "none"], features))
        for trump, features in hand_features(hand, rules).items()
    }
    best = max(worth, key=worth.__getitem__)
    return best, worth[best]


def blind_hand_value(view: BismarckView, seat: int) -> float:
    """What an unseen hand should take, from its size and any strength that was announced."""
    announced = view.strengths[seat] if view.strengths else None
    features = blind_features(view.hand_sizes[seat], announced, view.rules)
    return float(sum(map(mul, WEIGHTS[table_kind(view.rules)]["blind"], features)))


def blind_features(cards: int, announced: int | None, rules: BismarckRules) -> tuple[float, ...]:
    """A constant, the spare cards, and the strength above the average."""
    surplus = 0.0 if announced is None else announced - cards * _STRENGTH_PER_CARD
    return 1, cards - rules.tricks, surplus


def hand_features(
    hand: Sequence[Card], rules: BismarckRules
) -> dict[Suit | None, tuple[float, ...]]:
    """For each trump worth a thought: a constant, spare cards, side suits, and the trump suit."""
    ranks = {suit: [card.rank for card in hand if card.suit is suit] for suit in SUITS}
    suits = {suit: _suit_features(held) for suit, held in ranks.items()}
    whole = [sum(column) for column in zip(*suits.values(), strict=True)]
    common = (1, len(hand) - rules.tricks)
    features: dict[Suit | None, tuple[float, ...]] = {None: (*common, *whole)}
    longest = max(map(len, ranks.values()))
    for suit, trumps in suits.items():
        if len(ranks[suit]) >= longest - 1:
            sides = (total - part for total, part in zip(whole, trumps, strict=True))
            features[suit] = (*common, *sides, len(ranks[suit]), *trumps)
    return features


def _suit_features(ranks: list[Rank]) -> tuple[int, ...]:
    """Ace, ace and king, guarded king, guarded queen, ten, and length without and with the ace."""
    ace, king = Rank.ACE in ranks, Rank.KING in ranks
    long_cards = max(len(ranks) - 2, 0)
    return (
        ace,
        ace and king,
        king and not ace and len(ranks) > 1,
        Rank.QUEEN in ranks and len(ranks) > 2,
        Rank.TEN in ranks,
        0 if ace else long_cards,
        long_cards if ace else 0,
    )
