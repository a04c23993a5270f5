"""The rules of Bismarck, step by step. Nothing here checks that a step is legal."""

from kortbord.compiled.arrays import Flags
from kortbord.compiled.bismarck.auction import deal, speak
from kortbord.compiled.bismarck.bits import ACES, TENS
from kortbord.compiled.bismarck.state import (
    BIDDING,
    CALLING_PARTNER,
    CARDS,
    DISCARDING,
    FIRST_TRUMP,
    NAMING_TRUMP,
    NOBODY,
    NONE,
    PASS,
    PLAYING,
    Deal,
    Game,
    after,
    card_of,
    steps_of,
)
from kortbord.compiled.bismarck.tensor import observe
from kortbord.compiled.bismarck.tricks import Trick, playable, with_card, worth
from kortbord.compiled.compiling import compiled, count, lowest
from kortbord.compiled.rows import put_bits

__all__ = ["Game", "allow", "deal", "observe", "score", "take"]

_PACK = (1 << CARDS) - 1


@compiled
def take(game: Game, step: int) -> None:
    """Take a legal step."""
    now = game.deals[0]
    if now.phase == PLAYING:
        _play(game, step)
    elif now.phase == BIDDING:
        speak(game, step - PASS)
    elif now.phase == NAMING_TRUMP and game.rules.has_partner:
        now.trump, now.phase = step - FIRST_TRUMP, CALLING_PARTNER
    else:
        if now.phase == NAMING_TRUMP:
            now.trump = step - FIRST_TRUMP
        elif now.phase == DISCARDING:
            now.hands[game.seat] ^= 1 << card_of(step)
            now.discards[game.seat] |= 1 << card_of(step)
        elif step != NONE:
            now.called, now.partner = card_of(step), 0
            while not now.hands[now.partner] >> now.called & 1:
                now.partner += 1
        _await_discard_or_lead(game)


@compiled
def _await_discard_or_lead(game: Game) -> None:
    now, seat = game.deals[0], game.dealer
    for _ in range(game.rules.players):
        seat = after(game, seat)
        if count(now.hands[seat]) > game.rules.tricks:
            game.seat, now.phase = seat, DISCARDING
            return
    game.seat, now.phase = now.soloist, PLAYING


@compiled
def trick_on_table(now: Deal) -> Trick:
    """The cards that have been played to the present trick."""
    return Trick(now.trick_cards, now.led, now.best, now.winner)


@compiled
def trump_cards(now: Deal) -> int:
    """All the cards of the trump suit, once it is named."""
    return 0xFF << 8 * now.trump & _PACK


@compiled
def _play(game: Game, step: int) -> None:
    now, seat, card = game.deals[0], game.seat, card_of(step)
    trick = with_card(trick_on_table(now), seat, card, trump_cards(now))
    now.hands[seat] ^= 1 << card
    now.played[seat] |= 1 << card
    now.trick_of[step] = now.finished_tricks + 1
    now.partner_is_revealed |= card == now.called
    now.voids[seat] |= (~trick.led >> card & 1) << (lowest(trick.led) >> 3)
    if now.leader == NOBODY:
        now.leader = seat
    game.seat = after(game, seat)
    if game.seat != now.leader:
        now.trick_cards, now.led, now.best, now.winner = trick
        return
    game.seat, now.leader, now.trick_cards, now.led = trick.winner, NOBODY, 0, 0
    now.tricks_won[trick.winner] += 1
    now.taken[trick.winner] += worth(trick, game.rules.for_points)
    now.finished_tricks += 1
    if now.finished_tricks == game.rules.tricks:
        _finish_round(game)


@compiled
def _finish_round(game: Game) -> None:
    rules, now = game.rules, game.deals[0]
    bid, unit = now.bids[now.soloist], rules.trick_worth
    taken = now.taken[now.soloist] + (0 if now.partner == NOBODY else now.taken[now.partner])
    if taken >= bid:
        side, defence = (
            rules.score_bid * (bid // unit) + rules.score_over * ((taken - bid) // unit),
            0,
        )
    else:
        side, defence = -rules.score_short * ((bid - taken + unit - 1) // unit), rules.score_defence
    for seat in range(rules.players):
        declares = seat == now.soloist or seat == now.partner
        game.scores[seat] += rules.factor * (side if declares else defence)
    if game.round == rules.rounds:
        game.is_over = True
    else:
        game.round, game.deal_number = game.round + 1, 1
        deal(game)


@compiled
def score(game: Game, seat: int) -> int:
    """A seat's total."""
    return game.scores[seat]  # type: ignore[no-any-return]


@compiled
def allow(game: Game, mask: Flags) -> None:
    """Set the legal steps in a mask of zeros."""
    now = game.deals[0]
    cards = now.hands[game.seat]
    if now.phase == BIDDING:
        mask[PASS] = 1
        mask[PASS + now.lowest_bid :].fill(1)
        return
    if now.phase == NAMING_TRUMP:
        mask[FIRST_TRUMP:PASS].fill(1)
        return
    if now.phase == PLAYING:
        cards = playable(cards, trick_on_table(now))
    elif now.phase == CALLING_PARTNER:
        cards, mask[NONE] = _PACK ^ cards, 1
    elif game.rules.for_points:
        cards &= ~(ACES | TENS)
    put_bits(mask, 0, steps_of(cards), CARDS)
