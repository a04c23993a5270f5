"""The rules of Bløff. A hand names only the cards that matter; the deal fills it up."""

from functools import partial

import pytest

import kortbord
from kortbord.core.cards import PACK
from kortbord.core.events import Ended
from kortbord.core.view import forced_among
from tests.games.helpers import dealt, hand, holds, legal, play, refusal, sizes

bloff = partial(dealt, "bloff")


def three_players(**rules):
    return bloff("AS AH AD AC 9S 9H 4S", "2S 2H 9D 9C KS", "3S 3H 7H 7D", **rules)


def ten_players(**rules):
    """Seat 2 holds exactly five cards, and seat 0 six."""
    hands = ["AS AH AD AC 9S 9H", "2S", "3S 3H 3D 3C 7H", *[""] * 7]
    return bloff(*hands, packs=1, max_cards=8, **rules)


def due(game):
    return " ".join(game.view(None).due)


def lay_one_each(game, ranks):
    for rank in ranks:
        (seat,) = game.to_act
        play(game, f"{seat} lay {game.hand(seat)[0]} as {rank}, all accept")
    return game


class TestTheDeal:
    def test_cards_are_dealt_one_at_a_time_from_seat_0_which_starts(self):
        game = kortbord.new_game("bloff", 10, {"packs": 1}, decks=[PACK])
        assert hand(game, 0) == "AS JS 8H 5D 2C QC"
        assert hand(game, 9) == "TS 7H 4D AC JC"
        assert game.to_act == (0,)

    @pytest.mark.parametrize(
        ("players", "expected"), [(3, (18, 17, 17)), (6, (9, 9, 9, 9, 8, 8)), (8, (13,) * 8)]
    )
    def test_all_cards_are_dealt_with_two_packs_from_seven_players(self, players, expected):
        assert sizes(kortbord.new_game("bloff", players)) == expected

    def test_twins_from_two_packs_are_the_same_card(self):
        game = bloff("AS AS", "", packs=2)
        assert refusal(game, "0 lay AS AS AS as A").startswith("card_repeated")
        play(game, "0 lay AS AS as A")
        assert not holds(game, 0, "AS")


class TestLaying:
    @pytest.mark.parametrize(
        ("move", "expected"),
        [
            ("1 lay 2S as A", "not_your_turn: It is not your turn."),
            ("0 pass", "not_in_bloff: In Bløff you lay cards, call or accept."),
            ("0 lay AS AH AD AC 9S as A", "lay_size: Lay 1 to 4 cards."),
            ("0 lay AS as AS", "claim_a_rank: Claim a rank, without a suit."),
            ("0 lay 9S as 9", "wrong_rank: It is aces now."),
            ("0 lay AS 7H as A", "card_not_held: You do not hold the seven of hearts."),
            (
                "0 lay AS AS as A",
                "card_repeated: You do not hold the ace of spades that many times.",
            ),
            ("0 give AS", "nothing_to_give: Nobody is owed a card now."),
            ("1 call", "no_claim: There is no claim to call or accept."),
            ("1 accept", "no_claim: There is no claim to call or accept."),
        ],
    )
    def test_a_refusal_says_what_is_wrong(self, move, expected):
        assert refusal(three_players(), move) == expected

    def test_max_cards_limits_a_lay(self):
        game = three_players(max_cards=1)
        assert refusal(game, "0 lay AS AH as A") == "lay_one_card: Lay exactly one card."

    def test_the_number_of_cards_is_public(self):
        view = play(three_players(), "0 lay 9S AS as A").view(None)
        assert (view.claim.seat, view.claim.count, view.pile_size) == (0, 2, 2)

    def test_the_order_of_cards_in_a_lay_means_nothing(self):
        game = play(three_players(), "0 lay AC 9S AS as A")
        assert game.record().to_json()["moves"] == ["0 lay AS 9S AC as A"]


class TestTheRankClaimed:
    def test_up_climbs_one_at_a_time_and_ace_follows_king(self):
        game = lay_one_each(three_players(), "A23456")
        assert refusal(game, f"0 lay {game.hand(0)[0]} as 6") == "wrong_rank: It is sevens now."
        assert due(lay_one_each(game, "789TJQK")) == "A"

    def test_up_down_starts_with_aces_and_then_goes_either_way_but_never_stays(self):
        game = three_players(order="up_down")
        assert due(game) == "A"
        play(game, "0 lay AS as A, all accept")
        assert refusal(game, "1 lay 2S as A") == "wrong_rank: It is kings or twos now."
        assert due(lay_one_each(game, "K")) == "Q A"

    def test_free_takes_any_rank_on_an_empty_pile_and_then_keeps_to_it(self):
        game = play(three_players(order="free"), "0 lay 9S as 9, all accept")
        assert due(game) == "9"
        play(game, "1 lay 2S as 9, 0 call")
        assert due(game) == "A 2 3 4 5 6 7 8 9 T J Q K"

    @pytest.mark.parametrize(("order", "expected"), [("up", "2"), ("up_down", "K 2")])
    @pytest.mark.parametrize("answer", ["1 call", "all accept"])
    def test_the_sequence_carries_on_when_the_pile_goes(self, order, expected, answer):
        game = three_players(order=order, four_clears="actual")
        play(game, f"0 lay AS AH AD AC as A, {answer}")
        assert (game.view(None).pile_size, due(game)) == (0, expected)


class TestClaimsAndCalls:
    def test_the_game_waits_for_all_others_clockwise_and_they_answer_in_any_order(self):
        game = play(three_players(), "0 lay AS as A, all accept, 1 lay 2S as 2")
        assert game.to_act == (2, 0)
        assert play(game, "0 accept").to_act == (2,)
        assert legal(game, 2) == ["call", "accept"]
        assert play(game, "2 accept").view(None).phase == "lay"
        assert game.to_act == (2,)

    def test_nobody_lays_until_all_have_answered(self):
        game = play(three_players(), "0 lay AS as A, 1 accept")
        expected = "claim_unanswered: Everybody must call or accept first."
        assert refusal(game, "1 lay 2S as 2") == expected

    def test_the_next_seat_can_see_what_it_may_lay_once_all_have_accepted(self):
        game = play(three_players(), "0 lay AS as A")
        upcoming = game.view(1).upcoming_actions
        assert not game.view(2).upcoming_actions
        assert upcoming == play(game, "all accept").legal_actions(1)

    def test_a_seat_accepts_once_but_may_still_call(self):
        game = play(three_players(), "0 lay 9S as A, 1 accept")
        expected = "already_accepted: You have already accepted this claim."
        assert refusal(game, "1 accept") == expected
        assert legal(game, 1) == ["call"]
        assert holds(play(game, "1 call"), 0, "9S")

    @pytest.mark.parametrize("answer", ["call", "accept"])
    def test_nobody_answers_their_own_claim(self, answer):
        game = play(three_players(), "0 lay AS as A")
        assert refusal(game, f"0 {answer}") == "own_claim: That is your own claim."

    @pytest.mark.parametrize("answers", ["all accept", "1 call"])
    def test_a_closed_claim_cannot_be_called(self, answers):
        game = play(three_players(), f"0 lay 9S as A, {answers}")
        assert refusal(game, "2 call").startswith("no_claim")

    def test_one_wrong_card_is_a_lie_and_the_liar_takes_the_whole_pile(self):
        game = play(three_players(), "0 lay AS as A, all accept, 1 lay 2S 2H 9D as 2, 0 call")
        assert holds(game, 1, "AS 2S 2H 9D")

    def test_the_caller_of_a_true_claim_takes_the_pile_whatever_lies_under_it(self):
        game = play(three_players(), "0 lay 9S as A, all accept, 1 lay 2S as 2, 2 call")
        assert holds(game, 2, "9S 2S")

    def test_a_call_shows_that_lay_to_all_and_the_pile_only_to_its_taker(self):
        game = play(three_players(), "0 lay 9S as A, all accept, 1 lay 2S as 2, 2 call")
        called = {"seat": 2, "claimant": 1, "claim": "2", "cards": ["2S"], "was_true": True}
        taken = {"type": "pile_taken", "seat": 2, "count": 2}
        assert game.view(None).to_json()["events"][-2:] == [{"type": "called", **called}, taken]
        assert game.view(2).to_json()["events"][-1] == {**taken, "cards": ["2S", "9S"]}

    @pytest.mark.parametrize(
        ("after_call", "after_a_lie", "after_the_truth"),
        [("taker", 0, 2), ("after_taker", 1, 0), ("next", 1, 1)],
    )
    def test_after_call_says_who_goes_on(self, after_call, after_a_lie, after_the_truth):
        for card, expected in (("9S", after_a_lie), ("AS", after_the_truth)):
            game = play(three_players(after_call=after_call), f"0 lay {card} as A, 2 call")
            assert game.to_act == (expected,)


class TestFourClears:
    @pytest.mark.parametrize(
        ("four_clears", "order", "lays", "set_aside"),
        [
            ("off", "up", ["AS AH AD AC as A"], 0),
            ("actual", "up", ["AS AH AD AC as A"], 4),
            ("actual", "up", ["AS AH AD as A"], 0),
            ("actual", "up", ["AS AH AD 9S as A"], 0),
            ("claimed", "up", ["AS AH AD 9S as A"], 4),
            ("actual", "up", ["9S 9H as A", "9D 9C as 2"], 4),
            ("claimed", "up", ["9S 9H as A", "9D 9C as 2"], 0),
            ("claimed", "free", ["AS 4S as 9", "2S as 9", "3S 7H as 9"], 5),
            ("actual", "free", ["AS 9S 9H as 9", "9D 9C as 9"], 0),
            ("actual", "free", ["9S 9H as 9", "9D 9C KS as 9"], 0),
            ("actual", "up", ["4S as A", "KS as 2", "3S as 3", "AS AH AD AC as 4"], 7),
            ("actual", "up", ["AS AH as A", "KS as 2", "3S as 3", "AD AC as 4"], 0),
        ],
    )
    def test_four_of_a_rank_in_the_latest_whole_lays_clear_the_whole_pile(
        self, four_clears, order, lays, set_aside
    ):
        game = three_players(four_clears=four_clears, order=order)
        for turn, lay in enumerate(lays):
            play(game, f"{turn % 3} lay {lay}, all accept")
        assert game.view(None).set_aside == set_aside
        assert game.to_act == (len(lays) % 3,)

    def test_a_called_four_is_picked_up_instead(self):
        game = play(three_players(four_clears="actual"), "0 lay AS AH AD AC as A, 1 call")
        assert holds(game, 1, "AS AH AD AC")

    def test_lays_from_an_earlier_pile_do_not_count(self):
        game = three_players(four_clears="actual")
        play(game, "0 lay AS AH as A, 1 call, 1 lay AS AH as 2, all accept")
        assert game.view(None).set_aside == 0


class TestDoublePenalty:
    def test_the_wrongly_called_seat_gives_a_card_of_its_choice_before_play_goes_on(self):
        game = play(three_players(double_penalty=True), "0 lay AS as A, 2 call")
        assert (game.to_act, game.view(None).owed) == ((0,), 2)
        expected = "must_give: First give a card to the one who called."
        assert refusal(game, "0 lay AH as 2") == expected
        assert refusal(game, "2 give 3S").startswith("not_your_turn")
        assert refusal(game, "0 give 3S").startswith("card_not_held")
        assert holds(play(game, "0 give 9H"), 2, "AS 9H")
        assert game.to_act == (2,)

    def test_only_the_two_see_the_card(self):
        game = play(three_players(double_penalty=True), "0 lay AS as A, 2 call, 0 give 9H")
        seen = [str(game.view(seat).events[-1].card) for seat in (0, 1, 2, None)]
        assert seen == ["9H", "None", "9H", "None"]

    def test_a_liar_takes_only_the_pile(self):
        game = play(three_players(double_penalty=True), "0 lay 9S as A, 2 call")
        assert (sizes(game), game.view(None).phase) == ((18, 17, 17), "lay")

    def test_giving_the_last_card_wins(self):
        game = ten_players(double_penalty=True)
        play(game, "0 lay AS as A, all accept, 1 lay 2S as 2, all accept")
        play(game, "2 lay 3S 3H 3D 3C as 3, 5 call")
        assert legal(game, 2) == ["give 7H"]
        assert play(game, "2 give 7H").winners == (2,)


class TestTheEnd:
    def test_a_last_lay_wins_only_when_all_have_accepted(self):
        game = play(ten_players(), "0 lay AS AH AD AC 9S 9H as A")
        play(game, ", ".join(f"{seat} accept" for seat in range(1, 9)))
        assert (game.is_over, game.winners, game.scores) == (False, (), (0,) * 10)
        assert not game.view(1).upcoming_actions
        play(game, "9 accept")
        assert (game.is_over, game.winners, game.scores) == (True, (0,), (1,) + (0,) * 9)
        assert refusal(game, "1 call") == "game_over: The game is over."

    def test_a_last_lie_that_is_called_does_not_win(self):
        game = play(ten_players(), "0 lay AS AH AD AC 9S 9H as A, 4 call")
        assert (game.is_over, sizes(game)[0]) == (False, 6)

    @pytest.mark.parametrize("double_penalty", [False, True])
    def test_a_last_lay_that_is_proved_true_wins_with_nothing_to_give(self, double_penalty):
        hands = ["AS AS AH AH AD AD AC AC 9S 9H 4S", *[""] * 9]
        game = bloff(*hands, packs=2, max_cards=8, order="free", double_penalty=double_penalty)
        play(game, "0 lay 9S 9H 4S as A, all accept")
        lay_one_each(game, "A" * 9)
        assert play(game, "0 lay AS AS AH AH AD AD AC AC as A, 1 call").winners == (0,)
        assert holds(game, 1, "AS AS 9S")

    def test_at_the_turn_limit_the_last_claim_is_answered_and_the_smallest_hands_win(self):
        game = lay_one_each(bloff("", "TC", "", "", turn_limit=10), "A23456789")
        play(game, "1 lay TC as T")
        assert not game.is_over
        assert not game.view(2).upcoming_actions
        assert play(game.copy(), "0 call").winners == (1,)
        play(game, "all accept")
        assert (sizes(game), game.scores) == ((10, 10, 11, 11), (1, 1, 0, 0))
        assert game.view(None).events[-1] == Ended((0, 1), "turn_limit")

    def test_a_card_that_is_owed_is_given_before_the_turn_limit_ends_the_game(self):
        game = bloff("TC KC", "", "", turn_limit=10, double_penalty=True)
        play(lay_one_each(game, "A23456789"), "0 lay TC as T, 1 call")
        assert not game.is_over
        assert play(game, "0 give KC").winners == (0,)


def test_lays_are_used_without_len_which_overflows_on_32_bits(monkeypatch):
    game = kortbord.new_game("bloff", 2, {"packs": 2, "max_cards": 8, "order": "free"}, seed=1)
    lays = game.legal_actions(0)
    count = len(lays)
    assert count > 2**31
    monkeypatch.setattr(type(lays), "__len__", lambda _lays: 2**64)
    assert lays.index(lays[-1]) == count - 1
    assert forced_among(lays, game.hand(0), among_people=False) is None
    assert kortbord.bots.create("normal", seed=1).act(game.view(0)) in lays
