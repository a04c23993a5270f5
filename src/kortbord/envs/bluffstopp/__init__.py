"""Bluffstopp as a learning environment."""

from kortbord.core.cards import PACK
from kortbord.envs.bluffing.recall import ClaimRecall
from kortbord.envs.bluffstopp.steps import BluffstoppSteps
from kortbord.envs.bluffstopp.tracker import BluffstoppTracker
from kortbord.envs.spec import EnvSpec
from kortbord.games.bluffstopp import BluffstoppRules


def _most_steps(rules: BluffstoppRules) -> int:
    # A turn is at most the card laid, the claim, the answers and the shuffle of a new stock.
    return 2 * len(PACK) + rules.turn_limit * (len(PACK) + rules.players + 1)


SPEC = EnvSpec(BluffstoppSteps, BluffstoppTracker, _most_steps, recall=ClaimRecall)
