"""A player of Bløff."""

from random import Random

from kortbord.bots.bloff.calling import calls
from kortbord.bots.bloff.laying import choose_gift, choose_lay
from kortbord.bots.bloff.memory import Memory
from kortbord.bots.bluffing.base import ClaimBot, ClaimStyle, answer
from kortbord.core.actions import Action
from kortbord.games.bloff import BloffView


class BloffBot(ClaimBot[BloffView, ClaimStyle]):
    """Plays Bløff by rules of thumb."""

    def _choose(self, view: BloffView, seat: int, rng: Random) -> Action:
        if view.phase == "give":
            return choose_gift(view, seat, self.style, rng)
        memory = Memory(view, seat, self.style.memory)
        if view.claim is None:
            return choose_lay(view, memory, self.style, rng)
        return answer(view, calls(view, view.claim, memory, self.style, rng), self.style, rng)
