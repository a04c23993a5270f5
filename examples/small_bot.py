"""A small bot for Bluffstopp, and the loop that plays a game.

python examples/small_bot.py [--games 200]
kortbord arena bluffstopp examples/small_bot.py:Honest easy easy easy
"""

import argparse

import kortbord
from kortbord.bots import Bot
from kortbord.core.actions import ACCEPT, CALL, PASS, Action, Lay, Open
from kortbord.games.bluffstopp import BluffstoppView

LOW_TO_HIGH = "23456789TJQKA"


class Honest:
    """Never lies, and calls only a last card or the claim of a card in its own hand."""

    def act(self, view: BluffstoppView) -> Action:
        if view.phase == "answer" and view.claim:
            return CALL if view.claim.is_last or view.claim.claim in view.hand else ACCEPT
        if view.phase == "open":
            return Open(min(view.hand, key=lambda card: LOW_TO_HIGH.index(card.rank)))
        for card in view.claimable:
            if card in view.hand:
                return Lay((card,), card)
        return PASS


def wins(seed: int) -> bool:
    """Play one game against three easy bots, from a seat that changes with the seed."""
    game = kortbord.new_game("bluffstopp", players=4, seed=seed)
    bots: list[Bot] = [kortbord.bots.create("easy", seed=f"{seed}/{seat}") for seat in range(4)]
    bots[seed % 4] = Honest()
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].act(game.view(seat)))
    return seed % 4 in game.winners


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play a small bot against three easy ones.")
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args(arguments).games
    print(f"Honest won {sum(map(wins, range(games)))} of {games} games against three easy bots.")


if __name__ == "__main__":
    main()
