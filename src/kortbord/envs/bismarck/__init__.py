"""Bismarck as a learning environment."""

from kortbord.envs.bismarck.recall import BismarckRecall
from kortbord.envs.bismarck.steps import BismarckSteps
from kortbord.envs.bismarck.tracker import BismarckTracker, score_range
from kortbord.envs.spec import EnvSpec
from kortbord.games.bismarck import BismarckRules
from kortbord.games.bismarck.cards import SHORT_PACK
from kortbord.games.bismarck.game import MAX_DEALS_PER_ROUND


def _most_steps(rules: BismarckRules) -> int:
    # A deal that nobody bids on is a shuffle and at most two auctions of passes.
    deal = len(SHORT_PACK) + 2 * rules.players
    return rules.rounds * (MAX_DEALS_PER_ROUND * deal + rules.max_bid + len(SHORT_PACK) + 2)


SPEC = EnvSpec(BismarckSteps, BismarckTracker, _most_steps, score_range, BismarckRecall)
