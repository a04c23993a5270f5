"""The tensor of Bismarck. docs/learning.md describes each part."""

from kortbord.compiled.arrays import Floats
from kortbord.compiled.bismarck.state import BIDDING, CARDS, NO_CARD, NOBODY, Game, steps_of
from kortbord.compiled.compiling import compiled
from kortbord.compiled.rows import (
    counted_from,
    put,
    put_all,
    put_bits,
    put_flag,
    put_seat,
    put_seats,
)

_PHASES = _TRUMPS = 5
_SUITS = 4


@compiled
def observe(game: Game, row: Floats) -> None:
    """Write the tensor of the seat that is asked into a row of zeros."""
    now, seat, players = game.deals[0], game.seat, game.rules.players
    at = put_seats(row, 0, game.scores, seat, players)
    at = put(row, at, (game.round, game.deal_number))
    at = put_flag(row, at, now.phase, _PHASES)
    is_blind = game.rules.is_blind and now.phase == BIDDING
    at = put_bits(row, at, 0 if is_blind else steps_of(now.hands[seat]), CARDS)
    at = put_bits(row, at, steps_of(now.discards[seat]), CARDS)
    at = put_seat(row, at, game.dealer, seat, players)
    at = put_seats(row, at, now.strengths, seat, players)
    at = put_seats(row, at, now.bids, seat, players)
    at = put_seats(row, at, now.passed, seat, players)
    at = put_seat(row, at, now.soloist, seat, players)
    at = put_flag(row, at, now.trump, _TRUMPS)
    at = put_bits(row, at, 0 if now.called == NO_CARD else steps_of(1 << now.called), CARDS)
    is_told = seat == now.partner or (seat == now.soloist and game.rules.tells_partner)
    at = put_seat(
        row, at, now.partner if is_told or now.partner_is_revealed else NOBODY, seat, players
    )
    at = put_seats(row, at, now.tricks_won, seat, players)
    at = put_seats(row, at, now.taken, seat, players)
    played = at + _SUITS * players
    trick = put_seat(row, played + CARDS * players, now.leader, seat, players)
    for other in range(players):
        place = counted_from(seat, other, players)
        put_bits(row, at + _SUITS * place, now.voids[other], _SUITS)
        put_bits(row, played + CARDS * place, steps_of(now.played[other]), CARDS)
        put_bits(row, trick + CARDS * place, steps_of(now.played[other] & now.trick_cards), CARDS)
    if game.remembers:
        at = put_all(row, trick + CARDS * players, now.trick_of, CARDS)
        for bid in range(game.rules.max_bid):
            at = put_seat(row, at, now.bidder_of[bid], seat, players)
