"""Add days to the daily deal: ``python scripts/choose_daily_deals.py DAYS_IN_ALL``.

Deals that are in the file stay as they are. Once the list has run out and begun again, it must not
grow, since that would change those days.

Each deal is played to its end whatever the seat does, and the seat's play decides it. On two days
of three the seat has a hand near the lowest bid, which some play makes and other does not.
On the third it defends, against a contract that some play breaks and other lets through.
"""

import json
import sys
from datetime import date, timedelta
from itertools import count
from random import Random

import kortbord
from kortbord import bots
from kortbord.bots.bismarck.valuation import best_trump
from kortbord.core.actions import PASS, Action, Bid
from kortbord.core.cards import write_cards
from kortbord.games import AnyGame
from kortbord.puzzles import daily

_TRIES = [("normal", 0), *(("easy", seed) for seed in range(7))]
_NEAR_A_BID = 0.8
"""In tricks."""


def at_first_word(deck: str, seat: int) -> AnyGame:
    """The round when the seat is to bid."""
    game = daily.new_round(deck)
    daily.play_opponents(game, deck, seat)
    return game


def finished(deck: str, seat: int, bot: bots.Bot, word: Action | None = None) -> AnyGame:
    """The round with a bot in the seat. Raises `KortbordError` if it is passed out."""
    game = at_first_word(deck, seat)
    while not game.is_over:
        game.apply(seat, word or bot.act(game.view(seat)))
        daily.play_opponents(game, deck, seat)
        word = None
    return game


def is_in_doubt(deck: str, seat: int, word: Action, as_soloist: bool) -> bool:
    """Whether, after a bid or a pass, the contract stands or falls by the seat's play."""
    games = (finished(deck, seat, bots.create(*it), word) for it in _TRIES)
    results = [game.view(None).results[0] for game in games]
    made = sum(result.taken >= result.bid for result in results)
    return (results[0].soloist == seat) == as_soloist and 2 <= made <= len(_TRIES) - 2


def is_worth_a_day(deck: str, seat: int, defends: bool) -> bool:
    """Whether the seat has a real decision to make."""
    try:
        view = at_first_word(deck, seat).view(seat)
        lowest = next((it for it in view.legal_actions if isinstance(it, Bid)), None)
        if lowest is None:
            return False
        gap = best_trump(view.hand, view.rules)[1] - lowest.amount
        if gap > -_NEAR_A_BID if defends else abs(gap) > _NEAR_A_BID:
            return False
        finished(deck, seat, bots.create("easy", 0), PASS)
    except kortbord.KortbordError:
        return False  # If the seat passes, so do all, and there is only one deck.
    return is_in_doubt(deck, seat, PASS if defends else lowest, as_soloist=not defends)


def deal_for(number: int) -> daily.Deal:
    """The first deal that will do, of those that the day's number gives."""
    defends = Random(number).random() < 1 / 3
    for attempt in count():
        seed = f"daily {number}/{attempt}"
        deck = write_cards(kortbord.new_game("bismarck", daily.PLAYERS, seed=seed).decks[0])
        seat = Random(seed).randrange(daily.PLAYERS)
        if is_worth_a_day(deck, seat, defends):
            break
    game = finished(deck, seat, bots.create("expert", seed))
    actions = [str(move.action) for move in game.record().moves if move.seat == seat]
    return daily.Deal(deck, seat, actions, game.scores[seat])


def main() -> None:
    """Append deals until there are as many as asked for."""
    daily.FILE.touch()
    known = len(daily.deals())
    if known and daily.FIRST_DAY + timedelta(known - 1) <= date.today():
        sys.exit("The list has run out, so a longer one would change days that have been played.")
    with daily.FILE.open("a", encoding="utf-8", newline="\n") as file:
        for number in range(known, int(sys.argv[1])):
            print(json.dumps(deal_for(number), separators=(",", ":")), file=file, flush=True)


if __name__ == "__main__":
    main()
