"""Alpha-beta search with a null window, which asks whether the side takes at least so much.

The stack is explicit, because a recursive function that Numba has cached crashes when loaded.
"""

from typing import NamedTuple

import numpy as np

from kortbord.compiled.arrays import Ints
from kortbord.compiled.backend import WORD, compiled, count, entry_point, highest, inlined, lowest
from kortbord.compiled.bismarck.tricks import points_in, power, suit_of
from kortbord.solver import layout
from kortbord.solver.bounds import quick_verdict
from kortbord.solver.ordering import distinct, rate_leads, rate_replies
from kortbord.solver.terms import OPEN, Terms, all_held
from kortbord.solver.transpositions import CHAINS, ENTRY_SIZE, forget, key_of, recall, remember

WHOLE_DEAL = 32
"""The column of a deal's own value, after one for each card."""

_ENTRIES = 1 << 16
_PLIES = 34
# A frame: the position before a card, the state of the loop over its cards, and its key.
_SEAT, _NEED, _TABLE, _LED, _BEST, _WINNER = range(6)
_UNTRIED, _MERGED, _CARD, _DECISIVE, _WON_BY_RANK, _REFUTER, _KEY = range(6, 13)
_FRAME_SIZE = 16
"""With room for the four numbers of the key."""


class Workspace(NamedTuple):
    """The memory that one search at a time may use."""

    hands: Ints
    frames: Ints
    merits: Ints
    heads: Ints
    entries: Ints


def new_workspace() -> Workspace:
    """About 3 MB, of which a search touches only what it needs."""
    shapes = (4, (_PLIES, _FRAME_SIZE), (_PLIES, 32), CHAINS + 1, (_ENTRIES, ENTRY_SIZE))
    return Workspace(*(np.zeros(shape, WORD) for shape in shapes))


@compiled
def _legal(hands: Ints, frame: Ints) -> tuple[int, int]:
    """The cards that may be played, and the live ones that could come between them."""
    hand = hands[frame[_SEAT]]
    if not frame[_TABLE]:
        return hand, all_held(hands)
    return hand & frame[_LED] or hand, all_held(hands) | 1 << frame[_BEST]


@compiled
def _settle(work: Workspace, terms: Terms, frame: Ints) -> tuple[int, int]:
    """The verdict at the start of a trick, if it needs no search."""
    verdict, decisive = quick_verdict(work.hands, terms, frame[_SEAT], frame[_NEED])
    if verdict != OPEN:
        return verdict, decisive
    key = key_of(work.hands, frame[_SEAT], terms.scoring)
    frame[_KEY], frame[_KEY + 1], frame[_KEY + 2], frame[_KEY + 3] = key
    return recall(work.heads, work.entries, key, all_held(work.hands), frame[_NEED])


@compiled
def _list_cards(hands: Ints, terms: Terms, frame: Ints, merits: Ints) -> None:
    legal, live = _legal(hands, frame)
    cards = distinct(legal, live, terms.scoring)
    frame[_UNTRIED], frame[_MERGED], frame[_DECISIVE] = cards, legal ^ cards, 0
    if cards & cards - 1 == 0:
        return
    if frame[_TABLE]:
        to_come = terms.players - 1 - count(frame[_TABLE])
        trick = frame[_LED], frame[_BEST], frame[_WINNER], to_come
        rate_replies(hands, terms, frame[_SEAT], trick, cards, merits)
    else:
        rate_leads(hands, terms, frame[_SEAT], cards, merits)
        merits[frame[_REFUTER]] += 18


@compiled
def _take_next(frame: Ints, merits: Ints) -> int:
    card = lowest(frame[_UNTRIED])
    rest = frame[_UNTRIED] ^ 1 << card
    while rest:
        other = lowest(rest)
        rest &= rest - 1
        card = other if merits[other] > merits[card] else card
    frame[_UNTRIED] ^= 1 << card
    return card


@compiled
def _play(hands: Ints, terms: Terms, frame: Ints, card: int, after: Ints) -> None:
    seat, led, best, winner = frame[_SEAT], frame[_LED], frame[_BEST], frame[_WINNER]
    hands[seat] ^= 1 << card
    if not frame[_TABLE]:
        led, best, winner = suit_of(card), card, seat
    elif power(card, led, terms.trumps) > power(best, led, terms.trumps):
        best, winner = card, seat
    table, need = frame[_TABLE] | 1 << card, frame[_NEED]
    frame[_CARD], frame[_WON_BY_RANK] = card, 0
    seat = seat + 1 if seat + 1 < terms.players else 0
    if count(table) == terms.players:
        if count(table & suit_of(best)) > 1:
            frame[_WON_BY_RANK] = 1 << best
        if terms.side >> winner & 1:
            need -= points_in(table) if terms.scoring else 1
        seat, table = winner, 0
    after[_SEAT], after[_NEED], after[_TABLE] = seat, need, table
    after[_LED], after[_BEST], after[_WINNER] = led, best, winner


@compiled
def _note_failure(frame: Ints, decisive: int, scoring: int) -> None:
    """Record a card's failure, and skip its suit's other small cards if rank decided nothing."""
    card = frame[_CARD]
    suit = suit_of(card)
    ranked = decisive & suit
    small = suit & (ranked & -ranked) - 1 & ~scoring
    if small >> card & 1:
        frame[_UNTRIED] &= ~small
    frame[_DECISIVE] |= decisive


@compiled
def _with_whole_runs(hands: Ints, frame: Ints) -> int:
    """The decisive cards. A run that was tried as one card must stay a run in the family."""
    decisive: int = frame[_DECISIVE]
    tried = hands[frame[_SEAT]] & ~frame[_MERGED]
    for shift in range(0, 32, 8):
        ranked = decisive & 255 << shift
        least = ranked & -ranked
        if least & frame[_MERGED]:
            decisive |= 1 << highest(tried & least - 1)
    return decisive


@compiled
def _reaches(work: Workspace, terms: Terms, only: int, nodes: int) -> tuple[int, int]:
    """The verdict on the first frame, and the nodes left. `only` may fix the card to play."""
    hands, frames = work.hands, work.frames
    ply = 0
    while nodes > 0:
        nodes -= 1
        frame = frames[ply]
        verdict, decisive = OPEN, 0
        if ply == 0 and only:
            frame[_UNTRIED], frame[_MERGED] = only, 0
        else:
            if not frame[_TABLE]:
                verdict, decisive = _settle(work, terms, frame)
            if verdict == OPEN:
                _list_cards(hands, terms, frame, work.merits[ply])
        while verdict != OPEN:
            if ply == 0:
                return verdict, nodes
            ply -= 1
            verdict, decisive = _back_up(work, terms, ply, only, verdict, decisive)
        card = _take_next(frames[ply], work.merits[ply])
        _play(hands, terms, frames[ply], card, frames[ply + 1])
        ply += 1
    return OPEN, 0


@compiled
def _back_up(
    work: Workspace, terms: Terms, ply: int, only: int, verdict: int, decisive: int
) -> tuple[int, int]:
    """Take back a card with its verdict, and give the frame's own if that is now settled."""
    hands, frame = work.hands, work.frames[ply]
    hands[frame[_SEAT]] |= 1 << frame[_CARD]
    decisive |= frame[_WON_BY_RANK]
    if verdict == terms.side >> frame[_SEAT] & 1:
        frame[_REFUTER] = frame[_CARD]
    else:
        _note_failure(frame, decisive, terms.scoring)
        if frame[_UNTRIED]:
            return OPEN, 0
        decisive = _with_whole_runs(hands, frame)
    if not frame[_TABLE] and (ply > 0 or not only):
        key = frame[_KEY], frame[_KEY + 1], frame[_KEY + 2], frame[_KEY + 3]
        remember(work.heads, work.entries, key, all_held(hands), frame[_NEED], verdict, decisive)
    return verdict, decisive


@inlined
def _value(
    work: Workspace, terms: Terms, totals: Ints, only: int, span: tuple[int, int, int], nodes: int
) -> tuple[int, int]:
    """The place in `totals` of what the side takes, stepping from a guess between two bounds."""
    low, guess, high = span
    while low < high:
        guess = min(max(guess, low + 1), high)
        work.frames[0, _NEED] = totals[guess]
        verdict, nodes = _reaches(work, terms, only, nodes)
        if verdict == OPEN:
            return OPEN, 0
        low, high = (guess, high) if verdict else (low, guess - 1)
    return low, nodes


@inlined
def _solve_deal(
    work: Workspace, terms: Terms, totals: Ints, cards: int, guess: int, nodes: int, values: Ints
) -> tuple[int, int]:
    """Fill in `values` for the deal and for the legal ones among `cards`."""
    legal, live = _legal(work.hands, work.frames[0])
    tried = distinct(legal, live, terms.scoring)
    cards &= legal
    top = len(totals) - 1
    column, only, span = WHOLE_DEAL, 0, (0, guess, top)
    best = value = OPEN
    while True:
        if only & ~tried == 0:
            value, nodes = _value(work, terms, totals, only, span, nodes)
        if value == OPEN:
            return OPEN, 0
        values[column] = totals[value]
        if not only:
            best = value
            is_side = terms.side >> work.frames[0, _SEAT] & 1
            span = (0, best, best) if is_side else (best, best, top)
        if not cards:
            return best, nodes
        # From low to high, so that a merged card comes right after the one that stands for it.
        column = lowest(cards)
        only = 1 << column
        cards ^= only


@entry_point
def solve_deals(
    deals: Ints, setting: Ints, totals: Ints, values: Ints,
    hands: Ints, frames: Ints, merits: Ints, heads: Ints, entries: Ints,
) -> int:  # fmt: skip
    """Solve each row of four hands and a side into a row of `values`. Gives the nodes used."""
    players = setting[layout.PLAYERS]
    trumps, scoring = setting[layout.TRUMP_CARDS], setting[layout.SCORING_CARDS]
    each_card = setting[layout.EACH_CARD]
    budget, deal_budget = setting[layout.BUDGET], setting[layout.DEAL_BUDGET]
    work = Workspace(hands, frames, merits, heads, entries)
    root = frames[0]
    root[_SEAT] = setting[layout.SEAT_TO_PLAY]
    root[_TABLE], root[_LED] = setting[layout.TRICK_CARDS], setting[layout.LED_SUIT]
    root[_BEST], root[_WINNER] = setting[layout.BEST_CARD], setting[layout.BEST_SEAT]
    for ply in range(_PLIES):
        frames[ply, _REFUTER] = 0
    used, guess = 0, (len(totals) + 1) // 2
    for row in range(len(deals)):
        if used >= budget:
            break
        forget(heads)
        for seat in range(4):
            hands[seat] = deals[row, seat]
        terms = Terms(players, trumps, scoring, deals[row, layout.SIDE])
        found, left = _solve_deal(work, terms, totals, -each_card, guess, deal_budget, values[row])
        used += deal_budget - left
        if found == OPEN:
            values[row, WHOLE_DEAL] = OPEN
        else:
            guess = found
    return used
