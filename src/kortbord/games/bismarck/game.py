"""The rules of Bismarck.

The players bid for tricks, or for the points in aces and tens. The highest bidder names the
trump suit and plays alone, or with a called partner, against the rest. Everybody must follow
suit. After an agreed number of rounds the highest total wins.
"""

from collections.abc import Sequence
from operator import add
from typing import Any, Self

from msgspec.structs import replace

from kortbord.core.actions import (
    NO_ACTIONS,
    Action,
    Actions,
    Bid,
    Discard,
    Move,
    Partner,
    Pass,
    Play,
    Trump,
)
from kortbord.core.cards import SUITS, Card, Suit
from kortbord.core.errors import IllegalAction
from kortbord.core.events import Dealt, Passed
from kortbord.core.game import Game, not_held, not_your_turn
from kortbord.core.shuffling import Deck, Shuffler
from kortbord.games.bismarck import events
from kortbord.games.bismarck.auction import Auction
from kortbord.games.bismarck.cards import SHORT_PACK, may_discard, strength, strongest_seat
from kortbord.games.bismarck.deal import Deal, Hand, deal_hands
from kortbord.games.bismarck.options import BismarckRules
from kortbord.games.bismarck.scoring import score_round
from kortbord.games.bismarck.sure_tricks import sure_winners
from kortbord.games.bismarck.tricks import BIT, Tricks
from kortbord.games.bismarck.view import BismarckView, Phase

MAX_DEALS_PER_ROUND = 20

_TRUMPS = Actions(map(Trump, (*SUITS, None)))
# Made once, since nine moves in ten are plays.
_PLAYED = [{card: events.Played(seat, card) for card in SHORT_PACK} for seat in range(4)]


class Bismarck(Game[BismarckRules, BismarckView]):
    """A match of Bismarck."""

    name = "bismarck"
    title = "Bismarck"
    rules_type = BismarckRules
    can_share_deals = True
    _view_type = BismarckView
    _hands: list[Hand]

    def __init__(self, rules: BismarckRules, shuffler: Shuffler) -> None:
        super().__init__(rules, shuffler)
        self._results: tuple[events.RoundScored, ...] = ()
        self._failed_deals = 0
        self._begin_deal(self._shuffle_pack())

    @property
    def allows_talk(self) -> bool:
        """Only between rounds and after the last, since defenders may not confer."""
        deal = self._deal
        is_untouched = not (deal.said or deal.strengths or self._failed_deals)
        return self.is_over or (bool(self._results) and is_untouched)

    @property
    def next_deal(self) -> str:
        """By round and redeal, so that a redeal at one table puts no other out of step."""
        finished = len(self._results)
        if self._phase == "bid":
            return f"{finished}.{self._failed_deals + 1}"
        return f"{finished + 1}.0"

    def copy(self) -> Self:
        """An independent match in the same state."""
        twin = super().copy()
        twin._hands = [hand.copy() for hand in self._hands]
        twin._deal, twin._tricks = replace(self._deal), self._tricks.copy()
        return twin

    def sure_finish(self, seat: int) -> tuple[Move, ...]:
        """The remaining tricks, if the seat is sure to take them all. Others play any card."""
        winners = sure_winners(self.view(seat))
        if len(winners) < 2:
            return ()
        twin, moves = self.copy(), list[Move]()
        for _ in range(sum(map(len, self._hands))):
            # A move is applied only when another follows, since the last would shuffle anew.
            if moves:
                twin.apply(*moves[-1])
            (mover,) = twin.to_act
            action = Play(winners.pop(0)) if mover == seat else twin.legal_actions(mover)[0]
            moves.append(Move(mover, action))
        return tuple(moves)

    def _legal_actions(self, seat: int) -> Sequence[Action]:
        if seat != self.to_act[0]:
            return NO_ACTIONS
        match self._phase:
            case "play":
                return self._tricks.plays(seat, self._hands[seat])
            case "bid":
                return self._deal.auction.actions
            case "trump":
                return _TRUMPS
            case "partner":
                return _partner_calls(self._hands[seat])
            case _:
                hand, goal = self._hands[seat], self.rules.goal
                return Actions(Discard(card) for card in hand if may_discard(card, goal))

    def _apply(self, seat: int, action: Action) -> None:
        if seat != self.to_act[0]:
            raise not_your_turn()
        phase = self._phase
        if phase == "play" and isinstance(action, Play):
            self._play(seat, action.card)
        elif phase == "bid" and isinstance(action, Bid):
            self._bid(seat, action.amount)
        elif phase == "bid" and isinstance(action, Pass):
            self._pass(seat)
        elif phase == "trump" and isinstance(action, Trump):
            self._name_trump(seat, action.suit)
        elif phase == "partner" and isinstance(action, Partner):
            self._call_partner(seat, action.card)
        elif phase == "discard" and isinstance(action, Discard):
            self._discard(seat, action.card)
        else:
            raise _out_of_phase(phase)

    # The deal

    def _shuffle_pack(self) -> Deck:
        return self._shuffle(list(SHORT_PACK))

    def _begin_deal(self, deck: Deck) -> None:
        rules, players = self.rules, self.players
        dealer = (len(self._results) - 1) % players
        seats = self._clockwise(self._after(dealer))
        self._hands = deal_hands(deck, seats, rules)
        self._log.announce(events.DealBegan(len(self._results) + 1, dealer))
        for seat in seats:
            hand = self._hands[seat]
            if rules.blind:
                self._log.announce(Dealt(seat, len(hand)))
            else:
                self._log.confide(Dealt(seat, len(hand), tuple(hand)), seat)
        self._deal = Deal(dealer, self._new_auction(seats[0], rules.min_bid))
        self._tricks = Tricks(players, rules.goal == "points")
        self._await("bid", seats[0])

    def _await(self, phase: Phase, seat: int) -> None:
        self._phase: Phase = phase
        self.to_act = (seat,)

    # The auction

    def _new_auction(self, first: int, lowest: int) -> Auction:
        is_open = self.rules.auction == "open"
        return Auction(self._clockwise(first), lowest, self.rules.max_bid, is_open)

    def _bid(self, seat: int, amount: int) -> None:
        self._speak(events.BidMade(seat, amount), self._deal.auction.after_bid(amount))

    def _pass(self, seat: int) -> None:
        auction = self._deal.auction.after_pass()
        if auction.speakers or auction.leader is not None:
            self._speak(Passed(seat), auction)
            return
        remedy = self._remedy_for_all_passing()
        deck = self._shuffle_pack() if remedy == "redeal" else None

        self._speak(Passed(seat), auction)
        self._log.announce(events.PassedOut())
        if deck:
            self._failed_deals += 1
            self._begin_deal(deck)
        elif remedy == "forced":
            self._set_contract(self._find_strongest(), self.rules.min_bid, forced=True)
        else:
            self._reopen_auction(self._find_strongest())

    def _speak(self, word: events.BidMade | Passed, auction: Auction) -> None:
        self._deal.auction = auction
        self._deal.said += (word,)
        self._log.announce(word)
        if auction.speakers:
            self.to_act = auction.speakers[:1]
        elif auction.leader is not None:
            self._set_contract(auction.leader, auction.bid, forced=False)

    def _remedy_for_all_passing(self) -> str:
        is_first_auction = self._deal.strengths is None
        if self.rules.all_pass != "redeal" and is_first_auction:
            return self.rules.all_pass
        return "forced" if self._failed_deals + 1 == MAX_DEALS_PER_ROUND else "redeal"

    def _find_strongest(self) -> int:
        strengths = tuple(map(strength, self._hands))
        if self._deal.strengths is None:
            self._deal.strengths = strengths
            self._log.announce(events.StrengthsAnnounced(strengths))
        return strongest_seat(strengths, self._deal.dealer)

    def _reopen_auction(self, first: int) -> None:
        lowest = self.rules.lowered_bid
        self._deal.auction, self._deal.said = self._new_auction(first, lowest), ()
        self._log.announce(events.AuctionReopened(first, lowest))
        self._await("bid", first)

    def _set_contract(self, soloist: int, bid: int, forced: bool) -> None:
        self._deal.soloist, self._deal.bid = soloist, bid
        self._failed_deals = 0
        self._log.announce(events.ContractSet(soloist, bid, forced))
        if self.rules.blind:
            for seat, hand in enumerate(self._hands):
                self._log.confide(events.HandSeen(seat, tuple(hand)), seat)
        self._await("trump", soloist)

    # Trump, partner and discards

    def _name_trump(self, soloist: int, suit: Suit | None) -> None:
        if suit is not None and suit not in SUITS:
            raise _out_of_phase("trump")
        self._tricks.trump = suit and Suit(suit)
        self._log.announce(events.TrumpNamed(soloist, self._tricks.trump))
        if self.rules.partner == "off":
            self._await_discard_or_lead()
        else:
            self._await("partner", soloist)

    def _call_partner(self, soloist: int, card: Card | None) -> None:
        deal = self._deal
        if card in self._hands[soloist]:
            raise IllegalAction("own_card", "You hold {card} yourself.", card=card)
        if card is None:
            self._log.announce(events.PartnerCalled(soloist, None))
        elif card in SHORT_PACK:
            partner = next(seat for seat, hand in enumerate(self._hands) if card in hand)
            told = (partner, soloist) if self.rules.partner == "known" else (partner,)
            deal.called_card, deal.partner, deal.knows_partner = card, partner, told
            self._log.confide(events.PartnerCalled(soloist, card, partner), *told)
        else:
            raise IllegalAction("not_in_pack", "Bismarck is played without {card}.", card=card)
        self._await_discard_or_lead()

    def _discard(self, seat: int, card: Card) -> None:
        if card not in self._hands[seat]:
            raise not_held(card)
        if not may_discard(card, self.rules.goal):
            raise IllegalAction("discard_counts", "Aces and tens may not be discarded.")

        del self._hands[seat][card]
        self._deal.discards += (discarded := events.Discarded(seat, card),)
        self._log.confide(discarded, seat)
        self._await_discard_or_lead()

    def _await_discard_or_lead(self) -> None:
        tricks = self.rules.tricks
        for seat in self._clockwise(self._after(self._deal.dealer)):
            if len(self._hands[seat]) > tricks:
                self._await("discard", seat)
                return
        self._tricks.begin(self._hands)
        self._await("play", self._soloist)

    @property
    def _soloist(self) -> int:
        assert self._deal.soloist is not None
        return self._deal.soloist

    # The tricks

    def _play(self, seat: int, card: Card) -> None:
        tricks, hand = self._tricks, self._hands[seat]
        if card not in hand:
            raise not_held(card)
        if tricks.led is None:
            tricks.leader, tricks.led = seat, card.suit
        elif card.suit is not tricks.led and tricks.must_follow(seat):
            raise IllegalAction("must_follow", "You must follow {suit}.", suit=tricks.led)
        next_seat = (seat + 1) % self.players
        ends_trick = next_seat == tricks.leader
        ends_round = ends_trick and len(hand) == 1
        next_deck = self._deck_for_next_round() if ends_round else None

        del hand[card]
        tricks.held[seat] -= BIT[card]
        played = tricks.current[card] = _PLAYED[seat][card]
        self._log.news.append(played)
        if card is self._deal.called_card:
            self._deal.knows_partner = (*range(self.players), None)
            self._log.announce(events.PartnerRevealed(seat))
        if not ends_trick:
            self.to_act = (next_seat,)
            return
        won = tricks.take()
        self._log.news.append(won)
        self.to_act = (won.seat,)
        if ends_round:
            self._finish_round(next_deck)

    def _deck_for_next_round(self) -> Deck | None:
        return self._shuffle_pack() if len(self._results) + 1 < self.rules.rounds else None

    def _finish_round(self, next_deck: Deck | None) -> None:
        deal, tricks, soloist = self._deal, self._tricks, self._soloist
        taken = tricks.taken[soloist] + (0 if deal.partner is None else tricks.taken[deal.partner])
        scores = score_round(self.rules, soloist, deal.partner, deal.bid, taken)
        result = events.RoundScored(
            len(self._results) + 1, soloist, deal.partner, tricks.trump, deal.bid, taken, scores
        )
        self._results += (result,)
        self._scores = tuple(map(add, self._scores, scores))
        self._log.announce(result)
        if next_deck:
            self._begin_deal(next_deck)
        else:
            self._phase = "over"
            self._end(self.leaders, "last_round")

    # What a seat knows

    def open_facts(self) -> dict[str, Any]:
        """What everybody knows."""
        deal, tricks = self._deal, self._tricks
        return super().open_facts() | {
            "phase": self._phase,
            "round": min(len(self._results) + 1, self.rules.rounds),
            "dealer": deal.dealer,
            "auction": deal.said,
            "strengths": deal.strengths,
            "soloist": deal.soloist,
            "bid": deal.bid or None,
            "trump": tricks.trump,
            "called_card": deal.called_card,
            "trick": tuple(tricks.current.values()),
            "last_trick": tuple(tricks.last.values()),
            "tricks_won": tuple(tricks.won),
            "taken": tuple(tricks.taken),
            "results": self._results,
        }

    def own_facts(self, seat: int | None) -> dict[str, Any]:
        """What one seat knows besides."""
        facts, deal = super().own_facts(seat), self._deal
        if self._phase == "bid" and self.rules.blind:
            facts["hand"] = ()
        facts["partner"] = deal.partner if seat in deal.knows_partner else None
        facts["discards"] = deal.discards and tuple(
            discard.card for discard in deal.discards if discard.seat == seat and discard.card
        )
        return facts


def _partner_calls(hand: Hand) -> Actions:
    return Actions(Partner(card) for card in (*SHORT_PACK, None) if card not in hand)


def _out_of_phase(phase: Phase) -> IllegalAction:
    match phase:
        case "bid":
            return IllegalAction("must_bid", "The auction is on: bid or pass.")
        case "trump":
            return IllegalAction("must_name_trump", "Name the trump suit, or none.")
        case "partner":
            return IllegalAction("must_call_partner", "Name your partner's card, or none.")
        case "discard":
            return IllegalAction("must_discard", "Discard down to ten cards first.")
        case _:
            return IllegalAction("must_play", "Play a card.")
