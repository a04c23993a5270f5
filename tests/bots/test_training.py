"""The training script, and that it shows a network just what the experts show it in play."""

from random import Random

import numpy as np
import pytest

from kortbord.bots.network import Network
from kortbord.core.errors import KortbordError
from kortbord.games import GAMES
from scripts import train
from scripts.training import bismarck, checkpoint, learning
from scripts.training.league import EXPLOITER, LEARNER, League, Opponents
from scripts.training.optimiser import Optimiser
from scripts.training.rollout import Decisions, Results, gather
from scripts.training.run import Run
from scripts.training.task import HIDDEN_FACT, LEAD, task_of
from tests.envs.test_batched import shuffler_of

every_game = pytest.mark.parametrize("name", GAMES)


def test_the_gradient_is_that_of_the_objective():
    task, rng = task_of("bloff"), np.random.default_rng(0)
    network, counts = learning.new_network(task, rng), np.array([2, 5, 3])
    network.head[-2][:] *= 20
    shapes = (3, task.of_position), (3, task.of_secrets), (10, task.of_move)
    positions, secrets, features = (rng.normal(size=it).astype(np.float32) for it in shapes)
    secrets[:, HIDDEN_FACT] = 1, 0, -1
    chosen, gains = np.array([1, 3, 0]), np.array([1, -2, 0.5], np.float32)

    def objective(arrays):
        judged, total = Network.of(arrays).judge(positions, features, counts), 0
        for logits, move, gain in zip(np.split(judged.logits, [2, 7]), chosen, gains, strict=True):
            logs = logits - np.log(np.exp(logits).sum())
            total += gain * logs[move] - 0.1 * (np.exp(logs) * logs).sum()
        return total - 0.3 * np.logaddexp(0, judged.guesses[:2] * [-1, 1]).sum()

    batch = Decisions(positions, secrets, features, counts, chosen, np.zeros(3, np.float32))
    for place, slope in enumerate(learning.policy_gradient(network, batch, gains, 0.1)):
        arrays, nudge = [it.astype(float) for it in network.arrays], rng.normal(size=slope.shape)
        before = objective(arrays)
        arrays[place] += 1e-7 * nudge
        assert (objective(arrays) - before) / 1e-7 == pytest.approx(
            (slope * nudge).sum(), 0.01, 1e-4
        )


def test_the_optimiser_fits_inputs_that_go_together():
    rng = np.random.default_rng(0)
    inputs = (rng.normal(size=(200, 1)) + 0.02 * rng.normal(size=(200, 6))).astype(np.float32)
    wanted, weights = rng.normal(size=(6, 2)).astype(np.float32), np.zeros((6, 2), np.float32)
    optimiser = Optimiser([weights])
    for step in range(400):
        optimiser.step([inputs.T @ inputs @ (wanted - weights)], 0.05 * (1 - step / 400))
    assert weights == pytest.approx(wanted, abs=0.02)


@pytest.mark.slow
def test_the_exploiter_has_one_seat_and_learns_only_from_its_own_decisions():
    task, rng = task_of("bluffstopp"), np.random.default_rng(0)
    league = League(
        task, [GAMES["bluffstopp"].rules_type(4)], {Opponents.EXPLOITER: 1}, 8, Random(0)
    )
    for seats in league.tables.seating.networks[:, :4]:
        assert sorted(seats) == [LEARNER] * 3 + [EXPLOITER]
    networks = [learning.new_network(task, rng)] * 4
    own, its = gather(league, networks, 8000, rng, Results())
    assert len(own.rewards) / len(its.rewards) == pytest.approx(3, abs=0.5)
    for rollout in (own, its):
        goes_on = rollout.following >= 0
        assert (rollout.lengths[rollout.following[goes_on]] > rollout.lengths[goes_on]).all()


@pytest.mark.slow
@every_game
def test_training_gives_a_network_the_inputs_that_it_gets_from_a_view(name):
    task, dice, compared = task_of(name), Random(0), 0
    for _ in range(25):
        rules = task.draw_rules(dice)
        tables = League(task, [rules], {Opponents.ITSELF: 1}, 1, dice).tables
        tables.seating.networks[:], tables.seating.longest[:] = LEARNER, 300
        tables.advance()
        game = GAMES[name](rules, shuffler_of(tables._tables["game"]["key"][0]))
        bots, asked = [task.bot(0, None) for _ in game.scores], tables.asked
        while not tables.progress.is_over[0]:
            seat = game.to_act[0]
            decision, move = bots[seat].decision(view := game.view(seat)), 0
            if len(decision.moves) > 1:
                count = asked.counts[0, 0]
                assert (seat, len(decision.moves)) == (asked.seats[0, 0], count)
                assert np.allclose(asked.positions[0, 0], decision.position, atol=0.01)
                assert np.allclose(asked.features[0, :count], decision.features, atol=0.01)
                move = tables.progress.chosen[0] = max(dice.choices(range(count), k=2))
                tables.advance()
                compared += 1
            game.apply(seat, bots[seat].action(view, decision.moves[move]))
    assert compared > 400


def run(folder, *arguments):
    train.train(train.parser().parse_args([*map(str, arguments), str(folder), "--examples", "300"]))
    return checkpoint.load(folder).run


@pytest.mark.slow
@every_game
def test_a_run_goes_on_from_its_checkpoint_and_refuses_anothers(name, tmp_path):
    first = run(tmp_path, name, "--decisions", 1)
    second = run(tmp_path, name, "--decisions", first.made + 1)
    assert (first.rounds, second.rounds) == (1, 2)
    saved = Network.load(tmp_path / "weights.npz")
    assert np.allclose(saved.move, second.learner.network.move, atol=0.002)
    assert not np.array_equal(first.learner.network.move, second.learner.network.move)
    with pytest.raises(SystemExit, match="another run, which began without against"):
        run(tmp_path, name, "--against", "easy")


@pytest.mark.slow
def test_a_run_takes_a_response_of_its_own_game_as_its_exploiter(tmp_path):
    folder = tmp_path / "response"
    response = run(folder, "bluffstopp", "--against", "expert", "--decisions", 1, "--seed", 1)
    own = run(tmp_path / "own", "bluffstopp", "--exploiter", folder, "--decisions", 1)
    moved = abs(own.exploiter.network.move - response.learner.network.move).max()
    assert 0 < moved < 0.05
    with pytest.raises(SystemExit, match="another game"):
        run(tmp_path / "other", "bloff", "--exploiter", folder, "--decisions", 1)


@pytest.fixture
def saved(tmp_path):
    """The checkpoint in `tmp_path`, of a run of Bløff that has not played yet."""
    task = task_of("bloff")
    started_with = {"game": "bloff", "against": None, "seed": 0, "examples": 300}
    begun = checkpoint.Checkpoint(started_with, Run(task, Network.load(task.weights), 0))
    checkpoint.save(begun, tmp_path)
    return begun


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(
    "flag", ["--entropy=nan", "--entropy=-5", "--time-cost=inf", "--seed=-1", "--decisions=0"]
)
def test_a_number_out_of_range_is_refused(flag, tmp_path, capsys):
    with pytest.raises(SystemExit):
        run(tmp_path, "bloff", flag)
    assert flag.replace("=", ": ") in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--against", "exprt"], "There is no bot"),
        (["--exploiter", "nowhere"], "nowhere holds no run"),
        (["--against", "easy", "--time-cost", "0.1"], "for self-play"),
    ],
)
def test_a_refused_command_does_no_work(flags, cause, tmp_path, capsys):
    with pytest.raises((SystemExit, KortbordError), match=cause):
        run(tmp_path / "new", "bloff", *flags)
    assert (capsys.readouterr().out, contents(tmp_path)) == ("", {})


def test_a_run_that_has_diverged_does_not_replace_its_files(saved, tmp_path):
    before = contents(tmp_path)
    saved.run.learner.network.move[0, 0] = np.nan
    with pytest.raises(SystemExit, match="no longer finite"):
        checkpoint.save(saved, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("saved")
def test_weights_outlast_a_damaged_or_deleted_checkpoint(tmp_path):
    weights, file = contents(tmp_path)[checkpoint.WEIGHTS], tmp_path / checkpoint.CHECKPOINT
    file.write_bytes(file.read_bytes()[:1000])
    with pytest.raises(SystemExit, match="cannot be read as a checkpoint"):
        run(tmp_path, "bloff")
    file.unlink()
    with pytest.raises(SystemExit, match="weights but no checkpoint"):
        run(tmp_path, "bloff")
    assert contents(tmp_path) == {checkpoint.WEIGHTS: weights}


@pytest.mark.usefixtures("saved")
def test_a_network_that_cannot_play_the_game_is_refused_with_the_cause(tmp_path):
    with pytest.raises(SystemExit, match="not a network for bluffstopp"):
        checkpoint.load_network(tmp_path, task_of("bluffstopp"))
    whole = contents(tmp_path)[checkpoint.WEIGHTS]
    for damaged in (b"", b"some text", whole[:1000]):
        (tmp_path / checkpoint.WEIGHTS).write_bytes(damaged)
        with pytest.raises(SystemExit, match="is damaged"):
            checkpoint.load_network(tmp_path, task_of("bloff"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bloff", "bluffstopp"])
def test_the_features_end_where_their_rows_do(name):
    """Compiled code checks no index, so a feature too many would land in the next row."""
    task, dice, rng, spare = task_of(name), Random(0), np.random.default_rng(0), 8
    sizes = {it: getattr(task, it) + spare for it in ("of_position", "of_move", "of_secrets")}
    wider = task._replace(**sizes)
    rules = [task.draw_rules(dice) for _ in range(20)]
    league = League(wider, rules, {Opponents.EXPLOITER: 1}, 32, dice)
    own, _ = gather(league, [learning.new_network(wider, rng)] * 4, 8000, rng, Results())
    for rows in (own.decisions.positions, own.decisions.features, own.decisions.secrets):
        assert np.flatnonzero(rows.any(axis=0))[-1] == rows.shape[1] - spare - 1


@pytest.mark.slow
def test_in_bismarck_the_early_reward_follows_a_bid_and_never_a_pass():
    task, rng = task_of("bismarck"), np.random.default_rng(0)
    league = League(task, [task.draw_rules(Random(0))], {Opponents.EXPLOITER: 1}, 8, Random(0))
    own, _ = gather(league, [learning.new_network(task, rng)] * 4, 4000, rng, Results())
    decisions, leads = own.decisions, own.decisions.secrets[:, LEAD]
    gains = (own.following >= 0) & (leads[own.following] > leads)
    chosen = decisions.features[decisions.counts.cumsum() - decisions.counts + decisions.chosen]
    assert gains.any()
    assert chosen[gains, bismarck._BID].all()


@pytest.mark.slow
def test_a_response_learns_to_beat_a_weak_bot(tmp_path, capsys):
    run(tmp_path, "bluffstopp", "--against", "easy", "--decisions", 600_000)
    won = float(capsys.readouterr().out.split("Against fixed")[-1].split()[0])
    assert won > 0.3
