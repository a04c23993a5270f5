"""A tensor says what its seat's view says, and nothing more."""

import random
from pathlib import Path

import numpy as np
import pytest

import kortbord
from kortbord.core.cards import PACK, RANKS, SUITS
from kortbord.core.hindsight import open_events
from kortbord.envs import Encoder, pettingzoo
from kortbord.envs.bismarck.tracker import PHASES
from kortbord.envs.spec import spec_of
from kortbord.games import GAMES
from kortbord.games.bismarck.cards import SHORT_PACK
from tests.envs.tables import as_lists, play_on, random_step, random_tables
from tests.games.helpers import dealt, pick_rules, play, play_out
from tests.games.twin_worlds import twin_positions


def counts(items, among):
    found = list(map(str, items))
    return [found.count(str(item)) for item in among]


def expected_parts(view):
    """Parts of the tensor, worked out from the view's fields and not from its events."""
    seats = [(view.seat + place) % view.players for place in range(view.players)]
    if view.game == "bismarck":
        on_table = {play.seat: play.card for play in view.trick}
        return {
            "phase": counts([view.phase], PHASES),
            "round": [view.round],
            "hand": counts(view.hand, SHORT_PACK),
            "discards": counts(view.discards, SHORT_PACK),
            "called_card": counts([view.called_card], SHORT_PACK),
            "trump": counts([view.trump] * (view.phase not in PHASES[:2]), (*SUITS, None)),
            "trick": [n for seat in seats for n in counts([on_table.get(seat)], SHORT_PACK)],
            **{
                field: counts([getattr(view, field)], seats)
                for field in ("dealer", "soloist", "partner")
            },
            **{
                field: [getattr(view, field)[seat] if getattr(view, field) else 0 for seat in seats]
                for field in ("scores", "strengths", "tricks_won", "taken")
            },
        }
    parts = {
        "hand": counts(view.hand, PACK),
        "hand_sizes": [view.hand_sizes[seat] for seat in seats],
        "claimant": counts([view.claim and view.claim.seat], seats),
        "claim_size": [view.claim.count if view.claim else 0],
        **{field: [getattr(view, field)] for field in ("pile_size", "set_aside", "turns")},
    }
    if view.game == "bloff":
        return parts | {"due": counts(view.due, RANKS)}
    cards = {field: counts([getattr(view, field)], PACK) for field in ("opened", "top")}
    return parts | cards | {"passes": [view.passes]}


@pytest.mark.parametrize("name", GAMES)
def test_an_observation_is_the_encoded_view_and_agrees_with_its_fields(name):
    for env, rng in random_tables(name, 10):
        game, seat = env.game, rng.randrange(env.game.players)
        encoder, agent = Encoder(name, game.players, game.rules), env.agents[seat]
        for _ in play_on(env, rng):
            view, observation = game.view(seat), env.observe(agent)
            is_asked = agent == env.agent_selection
            encoded = encoder.encode(view, env._episode.draft.picked if is_asked else ())
            tensor = observation["observation"]
            assert np.array_equal(tensor, encoded["observation"])
            assert np.array_equal(observation["action_mask"], encoded["action_mask"] * is_asked)
            if rng.random() < 0.3:
                assert env.observation_space(agent).contains(observation)
                for part, values in expected_parts(view).items():
                    assert tensor[encoder.parts[part]].tolist() == values, part


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("memory", [False, True])
def test_no_seat_can_tell_games_apart_by_cards_it_cannot_know(name, memory):
    """The environments' tracker is told every secret, so that is how it is tried here."""
    rng, differing = random.Random(name), 0
    for seed in range(20):
        game = kortbord.new_game(name, *pick_rules(name, rng.choice), seed=seed)
        record, seat = play_out(game, rng, 60).record(), seed % game.players
        spec = spec_of(game.name)
        tracker, steps = spec.tracker_for(game.rules, memory), spec.steps(game.rules)
        for real, twin in twin_positions(record, seat, rng):
            if rng.random() < 0.7:
                continue
            seen = []
            for world in (real, twin):
                tracker.reset()
                tracker.note(open_events(world))
                draft = steps.draft_in(world) if world.to_act[:1] == (seat,) else steps.draft(())
                seen.append(as_lists(tracker.observe(seat, draft)))
            assert seen[0] == seen[1]
            differing += real.record() != twin.record()
    assert differing > 30


@pytest.mark.parametrize("name", GAMES)
def test_the_fuller_tensor_begins_with_the_usual_one_and_stays_in_its_space(name):
    plain, fuller = (pettingzoo.env(name, 3, memory=memory) for memory in (False, True))
    rng, encoder = random.Random(0), Encoder(name, 3, memory=True)
    for env in (plain, fuller):
        env.reset(seed=0)
    for _ in range(60):
        short, long = plain.last()[0], fuller.last()[0]
        assert np.array_equal(
            long["observation"][: len(short["observation"])], short["observation"]
        )
        assert fuller.observation_space(fuller.agent_selection).contains(long)
        view, picked = fuller.game.view(fuller.game.to_act[0]), fuller._episode.draft.picked
        assert as_lists(encoder.encode(view, picked)) == as_lists(long)
        step = random_step(short, rng)
        plain.step(step)
        fuller.step(step)


def test_the_fuller_tensor_remembers_where_an_earlier_pile_went():
    game = dealt("bloff", "AS AH", "9S", "", "", after_call="after_taker")
    play(game, "0 lay AS AH as A, all accept, 1 lay 9S as 2, 2 call")
    encoder = Encoder.for_view(game.view(0), memory=True)
    for seat, cards in ((0, "AS AH 9S"), (3, "9S")):
        known = encoder.encode(game.view(seat))["observation"][encoder.parts["known_in_hands"]]
        assert known.reshape(4, -1)[1 - seat].tolist() == counts(cards.split(), PACK)


def test_picked_cards_are_shown_to_their_owner_alone():
    ((env, _),) = random_tables("bloff", 1)
    card, before = env.game.hand(0)[0], as_lists(env.observe("player_1"))
    env.step(card.index)
    picked = env.observe("player_0")["observation"][
        Encoder.for_view(env.game.view(0)).parts["picked"]
    ]
    assert picked.tolist() == counts([card], PACK)
    assert as_lists(env.observe("player_1")) == before


@pytest.mark.parametrize("name", GAMES)
def test_an_encoder_takes_views_in_any_order(name):
    rng, reused = random.Random(0), Encoder(name)
    for seed in range(10):
        game = play_out(kortbord.new_game(name, seed=seed % 2), rng, rng.randrange(30))
        view = kortbord.View.from_json(game.view(rng.randrange(4)).to_json())
        assert as_lists(reused.encode(view)) == as_lists(Encoder(name).encode(view))


def test_an_encoder_refuses_a_spectator_and_another_table():
    for view in (kortbord.new_game("bloff").view(None), kortbord.new_game("bloff", 3).view(0)):
        with pytest.raises(ValueError, match="a seat's view"):
            Encoder("bloff").encode(view)


@pytest.mark.parametrize("name", GAMES)
def test_every_part_is_documented_in_order(name):
    page = (Path(__file__).parents[2] / "docs/learning.md").read_text(encoding="utf-8")
    place = page.index("## Observations")
    for part in Encoder(name, memory=True).parts:
        place = page.index(f"`{part}`", place)
