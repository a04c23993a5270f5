"""Bløff as a learning environment."""

from kortbord.core.cards import PACK
from kortbord.envs.bloff.steps import BloffSteps
from kortbord.envs.bloff.tracker import BloffTracker
from kortbord.envs.bluffing.recall import ClaimRecall
from kortbord.envs.spec import EnvSpec
from kortbord.games.bloff import BloffRules


def _most_steps(rules: BloffRules) -> int:
    # A turn is at most the cards laid, the claim, the answers and a gift.
    return 2 * len(PACK) + rules.turn_limit * (rules.max_cards + rules.players + 1)


SPEC = EnvSpec(BloffSteps, BloffTracker, _most_steps, recall=ClaimRecall)
