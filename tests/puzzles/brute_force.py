"""Every right answer of a puzzle, by trying moves in `games/`, with nothing from the finder."""

from dataclasses import replace
from itertools import combinations

import kortbord
from kortbord.core.actions import ACCEPT, CALL, Lay, Open
from kortbord.core.cards import PACK
from kortbord.games.claims import Called, Laid


def after(game, seat, action):
    game = game.copy()
    game.apply(seat, action)
    return game


def is_made(game, known):
    """Whether the contract is made when both sides play their best."""
    view = game.view(None)
    soloist, in_hand = view.soloist, sum(view.hand_sizes) + len(view.trick)
    taken = view.taken[soloist]
    if taken >= view.bid or taken + in_hand // game.players < view.bid:
        return taken >= view.bid
    mover = game.to_act[0]
    key = (*map(game.hand, range(game.players)), view.trick, mover, taken)
    if key not in known:
        outcomes = (is_made(after(game, mover, it), known) for it in game.legal_actions(mover))
        known[key] = any(outcomes) if mover == soloist else all(outcomes)
    return known[key]


def winning_cards(game, seat, among=None):
    declares, known = game.view(None).soloist == seat, {}
    actions = game.legal_actions(seat) if among is None else among
    return {it for it in actions if is_made(after(game, seat, it), known) == declares}


def games_that_fit(game, seat):
    """The record, with the unseen cards dealt in each way that the rules do not refuse."""
    record, others = game.record(), [it for it in range(game.players) if it != seat]
    unseen = [card for other in others for card in game.hand(other)]
    first, second, _ = (len(game.hand(other)) for other in others)
    for one in combinations(unseen, first):
        rest = [card for card in unseen if card not in one]
        for two in combinations(rest, second):
            swap = dict(
                zip(unseen, [*one, *two, *(it for it in rest if it not in two)], strict=True)
            )
            deck = tuple(swap.get(card, card) for card in record.decks[0])
            try:
                yield kortbord.replay(replace(record, decks=(deck,)))
            except kortbord.InvalidRecord:
                continue


def winning_in_every_deal(game, seat):
    right = set(game.legal_actions(seat))
    for twin in games_that_fit(game, seat):
        assert twin.view(seat) == game.view(seat)
        right = winning_cards(twin, seat, right)
    return right


def can_be_laid_last(card, events):
    """Whether the card has some way from the stock into the last lay, given what was shown."""
    moves = [it for it in events if it.transfer or isinstance(it, Called)]
    ways, last = [(0, "stock")], max(n for n, it in enumerate(moves) if isinstance(it, Laid))
    for number, place in ways:
        event, onward = moves[number], [place]
        if number == last:
            if place == event.seat:
                return True
            continue
        if isinstance(event, Called):
            onward = [] if card in event.cards and place != "pile" else onward
        elif (moved := event.transfer).cards is not None:
            is_there = place == moved.source
            if card in moved.cards:
                onward = [moved.target] * is_there
            elif is_there and moved.is_all:
                onward = []
        elif place == moved.source:
            onward = [moved.target] + [place] * (not moved.is_all)
        ways += [(number + 1, it) for it in onward if (number + 1, it) not in ways]
    return False


def answers_to_claim(game, seat):
    """True if calling shows it so. A lie if no choice of fitting cards can have been laid."""
    view = game.view(seat)
    if next(
        it for it in reversed(after(game, seat, CALL).events(seat)) if isinstance(it, Called)
    ).was_true:
        return {ACCEPT}
    fitting = [card for card in PACK if view.claim.claim in (card, card.rank)]
    choices = combinations(fitting, view.claim.count)
    could = any(all(can_be_laid_last(card, view.events) for card in it) for it in choices)
    return set() if could else {CALL}


def goes_out_uncalled(game, seat):
    """In Bløff, with the others laying one card each."""
    while game.hand(seat):
        mover = game.to_act[0]
        if ACCEPT in game.legal_actions(mover):
            game.apply(mover, ACCEPT)
        elif mover != seat:
            game.apply(mover, game.legal_actions(mover)[0])
        else:
            true = (
                it for it in game.legal_actions(seat) if {c.rank for c in it.cards} == {it.claim}
            )
            return any(goes_out_uncalled(after(game, seat, it), seat) for it in true)
        if game.is_over:
            return False
    return True


def goes_out_against_all(game, seat):
    """In Bluffstopp, with no lie, no pass and no wrong call."""
    if game.is_over:
        return game.winners == (seat,)
    mover = game.to_act[0]
    games = ((it, after(game, mover, it)) for it in game.legal_actions(mover))
    if mover != seat:
        return all(goes_out_against_all(it, seat) for _, it in games)
    return any(
        goes_out_against_all(it, seat)
        for action, it in games
        if isinstance(action, Open)
        or (isinstance(action, Lay) and action.cards == (action.claim,))
        or (action in (ACCEPT, CALL) and it.hand(seat) == game.hand(seat))
    )


def right_answers(puzzle):
    game, seat = kortbord.replay(puzzle.record), puzzle.seat
    if puzzle.kind == "keep":
        goes_out = goes_out_uncalled if game.name == "bloff" else goes_out_against_all
        return {it for it in game.legal_actions(seat) if goes_out(after(game, seat, it), seat)}
    ways = {"open": winning_cards, "one_seat": winning_in_every_deal, "claim": answers_to_claim}
    return ways[puzzle.kind](game, seat)
