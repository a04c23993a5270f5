"""The deal and the auction of Bismarck."""

from kortbord.compiled.backend import compiled, count
from kortbord.compiled.bismarck.bits import ACES
from kortbord.compiled.bismarck.state import CARDS, NAMING_TRUMP, NOBODY, Game, after, card_of
from kortbord.compiled.shuffling import shuffle
from kortbord.games.bismarck.game import MAX_DEALS_PER_ROUND


@compiled
def deal(game: Game) -> None:
    """Shuffle, deal and open the auction."""
    game.deals[0] = game.deals[1]
    rules, hands = game.rules, game.deals[0].hands
    for step in range(CARDS):
        game.deck[step] = card_of(step)
    shuffle(game.deck, game.key, game.shuffles)
    game.shuffles += 1
    seat = game.dealer = (game.round - 2) % rules.players
    for place in range(CARDS):
        is_spare = rules.dealer_gets_spares and place >= CARDS - 2
        seat = game.dealer if is_spare else after(game, seat)
        hands[seat] |= 1 << game.deck[place]
    _open_auction(game, after(game, game.dealer), rules.min_bid)


@compiled
def _open_auction(game: Game, first: int, lowest: int) -> None:
    now = game.deals[0]
    game.seat, now.lowest_bid, now.speakers = first, lowest, (1 << game.rules.players) - 1
    now.passed.fill(0)


@compiled
def speak(game: Game, bid: int) -> None:
    """Bid, or pass with 0."""
    now, seat = game.deals[0], game.seat
    now.speakers ^= 1 << seat
    if bid:
        if game.rules.is_open and now.bidder != NOBODY:
            now.speakers |= 1 << now.bidder
        now.bidder, now.lowest_bid = seat, bid + 1
        now.bids[seat], now.bidder_of[bid - 1] = bid, seat
    else:
        now.passed[seat] = 1
    if now.speakers and bid < game.rules.max_bid:
        while not now.speakers >> game.seat & 1:
            game.seat = after(game, game.seat)
    elif now.bidder != NOBODY:
        _set_contract(game, now.bidder)
    else:
        _pass_out(game)


@compiled
def _pass_out(game: Game) -> None:
    rules, now = game.rules, game.deals[0]
    lowers = rules.lowers and not now.has_strengths
    if not (lowers or rules.forces or game.deal_number == MAX_DEALS_PER_ROUND):
        game.deal_number += 1
        deal(game)
        return
    strongest = _announce_strengths(game)
    if lowers:
        _open_auction(game, strongest, rules.min_bid - rules.trick_worth)
    else:
        now.bids[strongest] = rules.min_bid
        _set_contract(game, strongest)


@compiled
def _announce_strengths(game: Game) -> int:
    """Give the strongest seat."""
    now = game.deals[0]
    now.has_strengths = True
    seat = strongest = after(game, game.dealer)
    for _ in range(game.rules.players):
        strength = 0
        for below_ace in range(4):
            strength += (4 - below_ace) * count(now.hands[seat] & ACES >> below_ace)
        now.strengths[seat] = strength
        if strength > now.strengths[strongest]:
            strongest = seat
        seat = after(game, seat)
    return strongest


@compiled
def _set_contract(game: Game, soloist: int) -> None:
    game.seat = game.deals[0].soloist = soloist
    game.deals[0].phase = NAMING_TRUMP
