"""The tensor of Bismarck. docs/learning.md describes each part."""

from kortbord.compiled.bismarck.bits import SUIT_NUMBER
from kortbord.core.cards import SUITS, Suit
from kortbord.core.events import Dealt, Ended, Passed
from kortbord.envs.tracker import Tracker
from kortbord.games.bismarck import BismarckRules, events
from kortbord.games.bismarck.cards import SHORT_PACK, strength
from kortbord.games.bismarck.game import MAX_DEALS_PER_ROUND
from kortbord.games.bismarck.scoring import possible_bids, score_round

PHASES = ("bid", "trump", "partner", "discard", "play")

_CARDS = len(SHORT_PACK)
_CARD_PLACE = {card: place for place, card in enumerate(SHORT_PACK)}


def score_range(rules: BismarckRules) -> tuple[int, int]:
    """The lowest and the highest total of a match: the worst round every time, or the best."""
    # Under some scorings a low bid with every trick does best, and under some a defender does.
    scores = [
        score
        for bid in possible_bids(rules)
        for taken in (0, rules.max_bid)
        for score in score_round(rules, 0, None, bid, taken)
    ]
    return min(scores) * rules.rounds, max(scores) * rules.rounds


class BismarckTracker(Tracker[BismarckRules]):
    """The tensor of Bismarck."""

    def __init__(self, rules: BismarckRules) -> None:
        super().__init__(rules)
        lowest, highest = score_range(rules)
        self._scores = self._part("scores", "seats", high=highest, low=lowest)
        self._round = self._part("round", "table", high=rules.rounds)
        self._deal = self._part("deal", "table", high=MAX_DEALS_PER_ROUND)
        # A new deal clears all the parts from here on.
        self._phase = self._part("phase", "table", len(PHASES))
        self._hand = self._part("hand", "own", _CARDS)
        self._discards = self._part("discards", "own", _CARDS)
        self._dealer = self._part("dealer", "seats")
        self._strengths = self._part("strengths", "seats", high=strength(SHORT_PACK))
        self._bids = self._part("bids", "seats", high=rules.max_bid)
        self._passed = self._part("passed", "seats")
        self._soloist = self._part("soloist", "seats")
        self._trump = self._part("trump", "table", len(SUIT_NUMBER))
        self._called = self._part("called_card", "table", _CARDS)
        self._partner = self._part("partner", "own", rules.players)
        self._tricks_won = self._part("tricks_won", "seats", high=rules.tricks)
        self._taken = self._part("taken", "seats", high=rules.max_bid)
        self._voids = self._part("voids", "seats", len(SUITS))
        self._played = self._part("played", "seats", _CARDS)
        # A new trick clears all the parts from here on.
        self._leader = self._part("leader", "seats")
        self._trick = self._part("trick", "seats", _CARDS)
        self._led: Suit | None = None
        self._spare_cards = 0
        self._handlers = {
            events.DealBegan: self._begin_deal,
            Dealt: self._see_hand,
            events.HandSeen: self._see_hand,
            events.BidMade: self._bid,
            Passed: self._pass,
            events.StrengthsAnnounced: self._announce_strengths,
            events.AuctionReopened: self._reopen_auction,
            events.ContractSet: self._set_contract,
            events.TrumpNamed: self._name_trump,
            events.PartnerCalled: self._call_partner,
            events.PartnerRevealed: self._reveal_partner,
            events.Discarded: self._discard,
            events.Played: self._play,
            events.TrickWon: self._win_trick,
            events.RoundScored: self._score,
            Ended: self._end,
        }

    def _enter(self, phase: str) -> None:
        self._clear(self._phase, self._hand)
        self._cells[self._phase + PHASES.index(phase)] = 1

    def _begin_deal(self, event: events.DealBegan) -> None:
        cells = self._cells
        self._clear(self._phase, len(cells))
        cells[self._deal] = cells[self._deal] + 1 if cells[self._round] == event.round else 1
        cells[self._round] = event.round
        cells[self._dealer + event.dealer] = 1
        self._led, self._spare_cards = None, _CARDS - self.rules.tricks * self.players
        self._enter("bid")

    def _see_hand(self, event: Dealt | events.HandSeen) -> None:
        for card in event.cards or ():
            self._cells[self._hand + event.seat * _CARDS + _CARD_PLACE[card]] = 1

    def _bid(self, event: events.BidMade) -> None:
        self._cells[self._bids + event.seat] = event.amount

    def _pass(self, event: Passed) -> None:
        self._cells[self._passed + event.seat] = 1

    def _announce_strengths(self, event: events.StrengthsAnnounced) -> None:
        for seat, total in enumerate(event.strengths):
            self._cells[self._strengths + seat] = total

    def _reopen_auction(self, event: events.AuctionReopened) -> None:
        self._clear(self._passed, self._soloist)

    def _set_contract(self, event: events.ContractSet) -> None:
        self._cells[self._soloist + event.seat] = 1
        self._cells[self._bids + event.seat] = event.bid
        self._enter("trump")

    def _name_trump(self, event: events.TrumpNamed) -> None:
        self._cells[self._trump + SUIT_NUMBER[event.suit]] = 1
        if self.rules.partner != "off":
            self._enter("partner")
        else:
            self._enter("discard" if self._spare_cards else "play")

    def _call_partner(self, event: events.PartnerCalled) -> None:
        if event.card:
            self._cells[self._called + _CARD_PLACE[event.card]] = 1
        if event.partner is not None:
            self._tell_partner(event.partner, event.partner)
            if self.rules.partner == "known":
                self._tell_partner(event.seat, event.partner)
        self._enter("play")

    def _reveal_partner(self, event: events.PartnerRevealed) -> None:
        for seat in range(self.players):
            self._tell_partner(seat, event.seat)

    def _tell_partner(self, seat: int, partner: int) -> None:
        self._cells[self._partner + seat * self.players + (partner - seat) % self.players] = 1

    def _discard(self, event: events.Discarded) -> None:
        if event.card:
            place = event.seat * _CARDS + _CARD_PLACE[event.card]
            self._cells[self._hand + place], self._cells[self._discards + place] = 0, 1
        self._spare_cards -= 1
        if not self._spare_cards:
            self._enter("play")

    def _play(self, event: events.Played) -> None:
        cells, seat, suit = self._cells, event.seat, event.card.suit
        place = seat * _CARDS + _CARD_PLACE[event.card]
        cells[self._hand + place] = 0
        cells[self._played + place] = cells[self._trick + place] = 1
        if self._led is None:
            self._led, cells[self._leader + seat] = suit, 1
        elif suit is not self._led:
            cells[self._voids + seat * len(SUITS) + SUIT_NUMBER[self._led]] = 1

    def _win_trick(self, event: events.TrickWon) -> None:
        self._cells[self._tricks_won + event.seat] += 1
        self._cells[self._taken + event.seat] += event.worth
        self._clear(self._leader, len(self._cells))
        self._led = None

    def _score(self, event: events.RoundScored) -> None:
        for seat, score in enumerate(event.scores):
            self._cells[self._scores + seat] += score

    def _end(self, event: Ended) -> None:
        self._clear(self._phase, self._hand)
