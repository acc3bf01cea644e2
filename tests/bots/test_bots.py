"""What every bot promises, and `bots.play`."""

import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings, strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots, testing
from tabletop_rules.games import mythic_quests, quest_kids
from tests.bots.kit import asked
from tests.helpers import BARE_TIDE, each_game, play_at_random, sweep
from tests.variants import as_copy, passed_on


def each_bot(game):
    return [bots.uniform(), bots.heuristic(game), bots.search(game, simulations=6)]


def choice(bot, match, seed):
    return bot(match.view(match.to_move, recall=True), match.legal_moves, seed)


@each_game
@settings(max_examples=sweep(20, deep=200))
@given(data=st.data())
def test_a_bot_chooses_a_legal_move_and_the_same_one_for_the_same_seed(game, data):
    match = data.draw(testing.matches(game, max_moves=300))
    match = match.undo() if match.outcome else match
    for bot in each_bot(game):
        move = choice(bot, match, 5)
        assert move in match.legal_moves
        assert choice(pickle.loads(pickle.dumps(bot)), match, 5) == move
        assert choice(copy.deepcopy(bot), match, 5) == move


def test_the_uniform_bot_favours_no_move():
    counts = Counter(bots.uniform()(None, "abcd", seed) for seed in range(4000))
    assert sum((counts[move] - 1000) ** 2 / 1000 for move in "abcd") < 16.3  # Chi-square, p=0.001.


@each_game
def test_the_heuristic_bot_beats_uniform_play(game):
    won = 0
    for number in range(8):
        seats = [bots.heuristic(game), bots.uniform()][:: -1 if number % 2 else 1]
        match = bots.play(tr.Match.start(game, 2, seed=number), seats, seed=number)
        won += match.outcome.winners == {number % 2}
    assert won >= 7


@each_game
@settings(max_examples=sweep(6, deep=60))
@given(data=st.data())
def test_heuristic_bots_finish_any_game(game, data):
    match = data.draw(testing.matches(game, max_moves=20))
    assert bots.play(match, [bots.heuristic(game)] * match.players, seed=1).outcome


@each_game
def test_a_bot_is_given_its_own_view_with_recall_and_its_moves(game):
    match, given = play_at_random(tr.Match.start(game, 3, seed=9), 10), []

    def spy(view, moves, seed):
        given.append((view, moves, seed))
        return moves[0]

    bots.play(match, [spy] * 3, seed=9, max_moves=1)
    [(view, moves, seed)] = given
    assert (view, moves) == (match.view(match.to_move, recall=True), match.legal_moves)
    assert seed != match.seed


@each_game
def test_a_bot_refuses_a_view_without_recall_and_says_what_to_pass(game):
    match = tr.Match.start(game, 2, seed=1)
    house = as_copy(game, view=passed_on(game, "view"))
    for view in (match.view(match.to_move), match.snapshot(match.to_move).view):
        for bot in (
            *each_bot(game)[1:],
            *each_bot(house)[1:],
            pickle.loads(pickle.dumps(bots.search(game))),
            lambda view, moves, seed: bots.analyse(game, view, moves, seed=seed),
        ):
            with pytest.raises(tr.SetupError, match=r"^view: .*recall=True"):
                bot(view, match.legal_moves, 1)
        assert bots.uniform()(view, match.legal_moves, 1) in match.legal_moves


def test_where_recall_adds_nothing_any_view_will_do():
    match = tr.Match.start(low_tide, 2, seed=1)
    for bot in each_bot(low_tide):
        assert bot(match.view(0), match.legal_moves, 1) == choice(bot, match, 1)


def test_play_pauses_at_a_seat_without_a_bot():
    match = tr.Match.start(mythic_quests, 3, seed=1, options=mythic_quests.Options(first_fate=0))
    match = bots.play(match, [bots.uniform(), bots.uniform(), None], seed=1)
    assert (match.to_move, match.move_count) == (2, 2)  # The trump, and seat 1's boast.


def test_stalling_players_meet_the_cap_which_is_no_ending():
    def stubborn(view, moves, seed):
        return moves[-1] if view.phase == "boast" else moves[0]  # Nobody wins every challenge.

    match = bots.play(
        tr.Match.start(mythic_quests, 4, seed=1), [stubborn] * 4, seed=1, max_moves=900
    )
    assert (match.move_count, match.outcome) == (900, None)


def test_pausing_changes_no_later_choice():
    start, seats = tr.Match.start(quest_kids, 2, seed=1), [bots.uniform()] * 2
    paused = bots.play(bots.play(start, seats, seed=4, max_moves=7), seats, seed=4, max_moves=13)
    assert paused == bots.play(start, seats, seed=4, max_moves=20)
    assert paused != bots.play(start, seats, seed=5, max_moves=20)


def test_in_an_unknown_game_the_heuristic_bot_plays_uniformly():
    match = tr.Match.start(BARE_TIDE, 2, seed=1)
    assert {choice(bots.heuristic(BARE_TIDE), match, n) for n in range(40)} == set(
        match.legal_moves
    )


START = tr.Match.start(mythic_quests, 2, seed=1)
VIEW, MOVES = asked(START)
TIDE = asked(tr.Match.start(low_tide, 2, seed=1))


def judged_by(evaluate):
    return lambda: bots.search(low_tide, simulations=4, evaluate=evaluate, horizon=0)(*TIDE, 1)


def test_what_a_callers_own_function_raises_comes_through():
    def broken(*arguments):
        return len(5)

    for call in (
        lambda: bots.play(START, [broken] * 2, seed=1),
        lambda: bots.search(low_tide, rollout=broken)(*TIDE, 1),
        judged_by(broken),
    ):
        with pytest.raises(TypeError, match="has no len"):
            call()


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: bots.heuristic("quest_kids"), "game"),
        (lambda: bots.heuristic(quest_kids, forget=1.5), "forget"),
        (lambda: bots.heuristic(quest_kids, forget=True), "forget"),
        (lambda: bots.heuristic(mythic_quests, forget=0.5), "forget"),
        (lambda: bots.search(BARE_TIDE), "game"),
        (lambda: bots.search(quest_kids, simulations=0), "simulations"),
        (lambda: bots.uniform()(None, (), 1), "moves"),
        (lambda: bots.heuristic(mythic_quests)(START.view(None), START.legal_moves, 1), "view"),
        (lambda: bots.search(mythic_quests)(START.view(None), START.legal_moves, 1), "view"),
        (lambda: bots.search(quest_kids, horizon=-1), "horizon"),
        (lambda: bots.search(low_tide, rollout=lambda *_: None)(*TIDE, 1), "rollout"),
        (judged_by(lambda state: [1]), "evaluate"),
        (judged_by(lambda state: [1, float("nan")]), "evaluate"),
        (lambda: bots.search(mythic_quests)(VIEW, MOVES, "1"), "seed"),
        (lambda: bots.analyse(mythic_quests, VIEW, None, seed=1), "moves"),
        (lambda: bots.explain(mythic_quests, VIEW, MOVES, "boast 1", seed=1), "move"),
        (lambda: bots.explain(BARE_TIDE, *TIDE, TIDE[1][0], seed=1), "game"),
        (lambda: bots.review(tr.Match.start(BARE_TIDE, 2, seed=1), seed=1), "game"),
        (lambda: bots.review(tr.Record(START), seed=1), "match"),
        (lambda: bots.review(START, seed=-1), "seed"),
        (lambda: bots.review(START, seed=1, seats=[2]), "seats[0]"),
        (lambda: bots.review(START, seed=1, seats=0), "seats"),
        (lambda: bots.review(START, seed=1, simulations=0), "simulations"),
        (lambda: bots.review(START, seed=1, until=1), "until"),
        (lambda: bots.play(START, [None], seed=1), "bots"),
        (lambda: bots.play(START, [None, None], seed=-1), "seed"),
        (lambda: bots.play(START, [None, None], seed=1, max_moves=-1), "max_moves"),
    ],
)
def test_a_bad_argument_is_named(call, field):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field
