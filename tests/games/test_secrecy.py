"""Change only the cards that a seat cannot know, and all that it is told stays the same."""

import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kortbord
from kortbord.core.actions import Give, Lay
from kortbord.core.cards import PACK
from kortbord.core.shuffling import RandomShuffler
from kortbord.games import GAMES
from tests.games.helpers import (
    dealt,
    examples,
    fresh_games,
    onlookers,
    pick_rules,
    plausible_action,
    play,
    play_out,
)
from tests.games.twin_worlds import twin_positions


def refusal_of(game, seat, action):
    trial = game.copy()
    # The recorded decks only fit the recorded moves.
    trial.shuffler = RandomShuffler(0)
    try:
        trial.apply(seat, action)
    except kortbord.IllegalAction as error:
        return error.code, str(error), error.params
    return None


def with_every_card(action):
    """The way to ask where each card is, if a refusal would tell."""
    if isinstance(action, Lay):
        return [Lay((card,), action.claim) for card in PACK]
    return [type(action)(card) for card in PACK] if hasattr(action, "card") else []


def assert_told_the_same(real, twin, seat, rng):
    view, twin_view = real.view(seat), twin.view(seat)
    assert msgspec.json.encode(view.to_json()) == msgspec.json.encode(twin_view.to_json())
    assert view == twin_view
    assert (real.leaders, real.allows_talk) == (twin.leaders, twin.allows_talk)
    if seat is not None:
        tried = [plausible_action(real, seat, rng) for _ in range(6 if seat in real.to_act else 1)]
        if view.legal_actions:
            tried += with_every_card(rng.choice(view.legal_actions))
        for action in tried:
            assert refusal_of(real, seat, action) == refusal_of(twin, seat, action)


@pytest.mark.parametrize("name", GAMES)
@examples(60)
@given(data=st.data())
def test_no_onlooker_can_tell_games_apart_by_cards_it_cannot_know(name, data):
    game, rng = data.draw(fresh_games(name))
    record = play_out(game, rng).record()
    seat = rng.choice(onlookers(game))
    for real, twin in twin_positions(record, seat, rng):
        assert_told_the_same(real, twin, seat, rng)


def test_picking_up_a_pile_does_not_tell_who_laid_what():
    def game(first, second):
        lays = f"0 lay {first} as A, all accept, 1 lay {second} as 2, all accept"
        return play(dealt("bloff", first, second, "9C"), f"{lays}, 2 lay 9C as 3, 0 call")

    assert_told_the_same(game("AS", "2S"), game("2S", "AS"), 2, random.Random(0))


def hands(game):
    return [game.hand(seat) for seat in range(game.players)]


def given_cards(game):
    return [action for _, action in game._moves.snapshot() if isinstance(action, Give)]


# Each secret with a game and options that have it, and the way to look it up.
SECRETS = {
    "hands in Bløff": ("bloff", {}, hands),
    "hands in Bluffstopp": ("bluffstopp", {}, hands),
    "hands in Bismarck": ("bismarck", {}, hands),
    "an open claim": ("bloff", {}, lambda game: game.claim and game._claimed_cards),
    "a claim that outlives passes": (
        "bluffstopp",
        {},
        lambda game: game.claim and game._passes and game._claimed_cards,
    ),
    "the pile": ("bloff", {"four_clears": "actual"}, lambda game: game._pile),
    "a cleared pile": ("bloff", {"four_clears": "claimed"}, lambda game: sorted(game._aside)),
    "a given card": ("bloff", {"double_penalty": True, "max_cards": 1}, given_cards),
    "the stock": ("bluffstopp", {}, lambda game: game._stock),
    "a reshuffled stock": (
        "bluffstopp",
        {"players": 6, "penalty": "three"},
        lambda game: game.decks[1:] and game._stock,
    ),
    "a pile set aside": ("bluffstopp", {"penalty": "three"}, lambda game: sorted(game._aside)),
    "a blind hand": (
        "bismarck",
        {"blind": True},
        lambda game: game._deal.soloist is None and hands(game),
    ),
    "a known partner": (
        "bismarck",
        {"players": 4, "partner": "known"},
        lambda game: game._deal.partner,
    ),
    "a secret partner": (
        "bismarck",
        {"players": 4, "partner": "secret"},
        lambda game: game._deal.partner,
    ),
    "discards": ("bismarck", {"players": 3}, lambda game: game._deal.discards),
}


@pytest.mark.parametrize("onlooker", ["seat", "spectator"])
@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_is_kept(secret, onlooker):
    """Plays on until the secret has differed in enough games, so it cannot pass by default."""
    name, fixed, look_up = SECRETS[secret]
    rng = random.Random(secret)
    wanted = 3 if onlooker == "spectator" else 10
    for seed in range(500):
        players, rules = pick_rules(name, rng.choice, **fixed)
        record = play_out(kortbord.new_game(name, players, rules, seed=seed), rng, 80).record()
        seat = None if onlooker == "spectator" else seed % players
        has_differed = False
        for real, twin in twin_positions(record, seat, rng):
            if look_up(real) != look_up(twin):
                has_differed = True
                assert_told_the_same(real, twin, seat, rng)
        wanted -= has_differed
        if not wanted:
            break
    assert not wanted, "Too few games in which the secret differed."
