"""The state of a match of Bismarck, and its steps as numbers."""

import numpy as np

from kortbord.compiled.backend import compiled
from kortbord.games.bismarck import BismarckRules

CARDS = 32
MOST_SEATS = 4
MOST_BIDS = 84
NOBODY = NO_CARD = NO_SUIT = -1
# The steps after the cards, as in the environments. A bid of n is `PASS` + n.
FIRST_TRUMP, NONE, PASS = CARDS, CARDS + 4, CARDS + 5
BIDDING, NAMING_TRUMP, CALLING_PARTNER, DISCARDING, PLAYING = range(5)


class Settings:
    """The rules of one match."""

    def __init__(self, rules: BismarckRules) -> None:
        self.players, self.rounds, self.tricks = rules.players, rules.rounds, rules.tricks
        self.min_bid, self.max_bid = rules.min_bid, rules.max_bid
        self.trick_worth = rules.trick_worth
        self.score_bid, self.score_over = rules.score_bid, rules.score_over
        self.score_short, self.score_defence = rules.score_short, rules.score_defence
        self.factor = rules.blind_factor if rules.blind else 1
        self.for_points, self.is_blind = rules.goal == "points", rules.blind
        self.is_open = rules.auction == "open"
        self.forces, self.lowers = rules.all_pass == "forced", rules.all_pass == "lowered"
        self.dealer_gets_spares = rules.players == 3 and rules.three_deal == "10-10-12"
        self.has_partner, self.tells_partner = rules.partner != "off", rules.partner == "known"


class Deal:
    """What a new deal sets afresh. Cards are places and sets of bits, as in `bits`."""

    def __init__(self) -> None:
        self.phase = BIDDING
        self.soloist = self.partner = self.leader = self.bidder = NOBODY
        self.trump, self.called = NO_SUIT, NO_CARD
        self.lowest_bid = self.finished_tricks = 0
        self.speakers = 0
        """A bit for each seat that the auction will still ask."""
        self.trick_cards = self.led = self.best = self.winner = 0
        self.has_strengths = self.partner_is_revealed = False
        self.hands, self.discards, self.played = np.zeros((3, MOST_SEATS), np.int64)
        self.strengths, self.bids, self.passed = np.zeros((3, MOST_SEATS), np.int8)
        self.tricks_won, self.taken, self.voids = np.zeros((3, MOST_SEATS), np.int8)
        self.trick_of = np.zeros(CARDS, np.int8)
        """For each card's step, the trick that it was played to, from 1."""
        self.bidder_of = np.full(MOST_BIDS, NOBODY, np.int8)
        """For each bid from 1, the seat that made it."""


class Game:
    """A match before its first deal. Compiled code gets it as a record."""

    def __init__(self, rules: BismarckRules, remembers: bool = False) -> None:
        self.rules, self.remembers = Settings(rules), remembers
        self.is_over = self.is_truncated = False
        self.key = self.shuffles = self.seat = self.dealer = 0
        self.round = self.deal_number = 1
        self.scores = np.zeros(MOST_SEATS, np.int64)
        self.deals = [Deal(), Deal()]
        """The one in play, and a blank one to copy over it."""
        self.deck = np.zeros(CARDS, np.int8)


@compiled
def after(game: Game, seat: int) -> int:
    """The next seat clockwise."""
    return seat + 1 if seat + 1 < game.rules.players else 0


@compiled
def card_of(step: int) -> int:
    """The place of a step's card. Steps have the ace first in each suit, and places last."""
    return step & 24 | step - 1 & 7


@compiled
def steps_of(cards: int) -> int:
    """A set of cards, with a bit for each one's step."""
    return cards << 1 & 0xFEFEFEFE | cards >> 7 & 0x01010101
