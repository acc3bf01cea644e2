import pickle
import types

import pytest

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules.games import mythic_quests, penyu_quest
from tests.helpers import each_game
from tests.testing import pig


def with_gold(*gold, game=mythic_quests):
    return tr.Match.start(game, len(gold), seed=1, setup=game.Setup(gold=gold))


@pytest.mark.parametrize(
    ("gold", "losers", "ranks"),
    [
        ((30, 20, 10), (), (1, 2, 3)),
        ((30, 30, 10), (), (1, 1, 3)),
        ((30, 20, 10), [0], (3, 1, 2)),
        ((30, 30, 10), {1}, (1, 3, 2)),
        ((30, 10, 10, 20), (3, 0), (3, 1, 1, 3)),
    ],
)
def test_losers_come_last_and_the_best_of_the_others_win(gold, losers, ranks):
    match = with_gold(*gold).stop("resigned", losers=losers)
    for copy in (match, tr.loads(tr.dumps(match)), pickle.loads(pickle.dumps(match))):
        assert (copy, copy.ranks, copy.losers) == (match, ranks, frozenset(losers))
        assert copy.outcome.winners == {seat for seat, rank in enumerate(ranks) if rank == 1}


def test_a_games_own_tie_break_settles_it_once_the_leader_has_resigned():
    face_up = ["langkawi kuching", "melaka-city melaka-zoo", "kangar miri"]
    match = tr.Match.start(penyu_quest, 3, seed=1, setup=penyu_quest.Setup(face_up=face_up))
    assert match.view(None).scores == (10, 7, 7)
    assert match.stop("resigned", losers=[0]).ranks == (3, 2, 1)  # Two Cities beat one.


def test_matches_with_other_losers_differ():
    assert with_gold(1, 2, 3).stop(losers=[0]) != with_gold(1, 2, 3).stop(losers=[1])


def unranked(pick):
    """A game with no `ranks`, whose leaders have the score that `pick` picks."""

    def leaders(state):
        gold = mythic_quests.score(state)
        return frozenset(seat for seat, each in enumerate(gold) if each == pick(gold))

    members = {k: v for k, v in vars(mythic_quests).items() if k not in ("ranks", "verdict")}
    return types.SimpleNamespace(**members | {"leaders": leaders})


@pytest.mark.parametrize(
    ("pick", "ranks", "winners"),
    [
        (max, (1, 3, 2), {2}),
        (min, (3, 1, 2), {2}),
        (lambda gold: 39, (2, 2, 1), {0, 1}),
    ],
)
def test_without_ranks_the_scores_give_the_order_if_they_give_the_leaders(pick, ranks, winners):
    match = with_gold(53, 28, 39, game=unranked(pick))
    assert match.ranks == ranks
    assert match.stop("resigned", losers=[ranks.index(1)]).outcome.winners == winners


def test_so_they_do_in_a_game_that_never_had_ranks():
    match = tr.Match.start(pig, 4, seed=1, setup=pig.Setup(banked=(53, 28, 39, 28)))
    assert (match.ranks, match.stop("resigned", [0]).ranks) == ((1, 3, 2, 3), (4, 2, 1, 2))
    assert "Cy wins" in tr.narrate(match.stop("resigned", [0]).outcome, names={2: "Cy"})


@each_game
@pytest.mark.parametrize("seats", [[], None, 1, "01", [2], [-1], [None], range(10**12)])
def test_a_verdict_needs_seats_at_the_table(game, seats):
    with pytest.raises(tr.SetupError, match=r"^seats"):
        game.verdict(game.new_game(2, seed=1), seats)


def test_the_example_game_refuses_a_verdict_among_nobody_as_the_others_do():
    with pytest.raises(tr.SetupError, match=r"^seats"):
        low_tide.verdict(low_tide.new_game(2, seed=1), [])


@pytest.mark.parametrize("losers", [1, "0", [2], [None]])
def test_bad_losers_are_refused(losers):
    with pytest.raises(tr.SetupError, match=r"^losers"):
        with_gold(0, 0).stop(losers=losers)


def test_the_outcome_says_who_left_and_who_won():
    outcome = with_gold(30, 20, 10).stop("resigned", [0]).outcome
    told = tr.narrate(outcome, names=["Ann", "Bo", "Cy"])
    assert told.startswith("Ann has resigned.")
    assert "Bo wins" in told


def test_a_game_that_all_lose_is_void():
    match = with_gold(30, 20, 10).stop("called_off", losers=range(3))
    assert (match.outcome.winners, match.outcome.stopped) == (frozenset(), True)
    assert "nobody wins" in tr.narrate(match.snapshot(0))
    assert tr.loads(tr.dumps(match)) == match


def last_quest(*gold):
    """One challenge from the end. Each seat boasts 0, and seat 0 takes it."""
    options = mythic_quests.Options(hand_size=1, first_fate=2)
    setup = mythic_quests.Setup(hands=["AS", "2S", "3S"], gold=gold)
    return tr.Match.start(mythic_quests, 3, seed=1, options=options, setup=setup).play("trump S")


def to_the_end(match):
    for move in ["boast 0"] * 3 + ["play AS", "play 2S", "play 3S"]:
        match = match.play(move)
    return match


@pytest.mark.parametrize(("seat", "winner", "ranks"), [(0, 2, (3, 2, 1)), (2, 0, (1, 2, 3))])
def test_a_seat_that_forfeits_comes_last_while_the_others_play_on(seat, winner, ranks):
    match = last_quest(600, 10, 90).forfeit(seat)
    assert (match.outcome, match.to_move, match.losers) == (None, 0, {seat})
    ended = to_the_end(match)
    assert (ended.outcome.winners, ended.outcome.reason) == ({winner}, "target")
    assert (ended.ranks, ended.events(None)[-1].outcome) == (ranks, ended.outcome)
    assert f"Seat {winner} wins" in tr.narrate(ended.snapshot(None))


def test_a_forfeit_is_no_move_and_is_kept():
    match = last_quest(600, 10, 90).forfeit(0)
    assert (match.move_count, match.undo().losers) == (1, {0})
    assert match.forfeit(0) == match != last_quest(600, 10, 90)
    assert match.stop("time_up").outcome.winners == {2}
    ended = to_the_end(match)
    assert tr.loads(tr.dumps(ended)) == pickle.loads(pickle.dumps(ended)) == ended


def test_forfeiting_all_seats_but_one_is_a_stop():
    match = last_quest(600, 10, 90).forfeit(0).forfeit(2)
    assert match.outcome == tr.Outcome(frozenset({1}), "resigned", stopped=True)
    assert tr.loads(tr.dumps(match)) == match


def test_nobody_forfeits_a_game_that_is_over():
    with pytest.raises(tr.IllegalMoveError, match="over"):
        to_the_end(last_quest(600, 10, 90)).forfeit(0)
