"""A player of Bluffstopp."""

from random import Random

from kortbord.bots.bluffing.base import ClaimBot, ClaimStyle, answer
from kortbord.bots.bluffstopp.calling import calls
from kortbord.bots.bluffstopp.laying import choose_follow, choose_opening
from kortbord.bots.bluffstopp.memory import Memory
from kortbord.core.actions import Action
from kortbord.games.bluffstopp import BluffstoppView


class BluffstoppBot(ClaimBot[BluffstoppView, ClaimStyle]):
    """Plays Bluffstopp by rules of thumb. It never goes back on an accept."""

    def _choose(self, view: BluffstoppView, seat: int, rng: Random) -> Action:
        if view.phase == "open":
            return choose_opening(view, self.style, rng)
        memory = Memory(view, seat, self.style.memory)
        if view.phase == "answer" and view.claim:
            return answer(view, calls(view, view.claim, memory, self.style, rng), self.style, rng)
        return choose_follow(view, memory, self.style, rng)
