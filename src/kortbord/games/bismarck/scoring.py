"""How a round of Bismarck is scored."""

from kortbord.games.bismarck.options import BismarckRules


def score_round(
    rules: BismarckRules, soloist: int, partner: int | None, bid: int, taken: int
) -> tuple[int, ...]:
    """Each seat's score, when the soloist's side bid `bid` and took `taken` tricks or points."""
    worth = rules.trick_worth
    if taken >= bid:
        side, defenders = 2 * (bid // worth) + (taken - bid) // worth, 0
    else:
        tricks_short = (bid - taken + worth - 1) // worth
        side, defenders = -3 * tricks_short, 1
    factor = rules.blind_factor if rules.blind else 1
    scores = [factor * defenders] * rules.players
    scores[soloist] = factor * side
    if partner is not None:
        scores[partner] = scores[soloist]
    return tuple(scores)
