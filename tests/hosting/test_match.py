import copy
import pickle

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, penyu_quest, quest_kids
from tests.helpers import each_game, play_at_random
from tests.hosting.samples import SEED, both_recorded, custom, recorded, renamed, restarted

START = tr.Match.start(mythic_quests, 3, seed=SEED, options=mythic_quests.Options(first_fate=1))


def after(match, moves):
    for move in moves.split(","):
        match = match.play(move)
    return match


def refused(function, *arguments, **keywords):
    with pytest.raises(tr.IllegalMoveError) as caught:
        function(*arguments, **keywords)
    return caught.value


@each_game
def test_a_match_follows_the_bare_protocol(game):
    whole = play_at_random(custom(game), 30)
    match = custom(game)
    state = game.new_game(3, seed=SEED, options=match.options, setup=match.setup)
    told = {seat: [] for seat in (0, 2, None)}
    for move in whole.moves:
        assert (match.to_move, match.legal_moves) == (game.to_move(state), game.legal_moves(state))
        for seat, story in told.items():
            assert match.view(seat) == game.view(state, seat)
            assert match.view(seat, recall=True) == game.view(state, seat, recall=True)
            story.append(game.events(state, move, seat))
        match, state = match.play(str(move).upper(), seat=match.to_move), game.apply(state, move)
    assert (match, match.state, match.outcome) == (whole, state, game.outcome(state))
    for seat, story in told.items():
        for since in range(len(story) + 1):
            assert match.events(seat, since=since, recall=True) == sum(story[since:], ())


def test_playing_leaves_the_earlier_match_as_it_was():
    later = after(START, "trump H, boast 1")
    assert later.moves == (mythic_quests.Trump("H"), mythic_quests.Boast(1))
    assert (START.moves, START.move_count, later.move_count) == ((), 0, 2)
    with pytest.raises(AttributeError):
        START.state = later.state


@pytest.mark.parametrize("move", ["trump H", "boast 1", "nonsense", None])
@pytest.mark.parametrize("seat", [0, None])
def test_the_seat_is_checked_before_the_move(move, seat):
    error = refused(START.play, move, seat=seat)
    assert (error.code, error.details) == ("not_your_turn", {"to_move": 1})


def test_the_right_seat_is_told_what_is_wrong_with_its_move():
    assert refused(START.play, None, seat=1).code == "not_a_move"
    with pytest.raises(tr.NotationError):
        START.play("nonsense", seat=1)


@each_game
def test_undo_gives_back_each_earlier_match(game):
    past = [custom(game)]
    for seed in range(12):
        past.append(play_at_random(past[-1], 1, seed))
    for back, earlier in enumerate(reversed(past)):
        assert (past[-1].undo(back), past[-1].undo(back).state) == (earlier, earlier.state)
    assert past[-1].undo() == past[-2]


def test_a_move_that_showed_nothing_new_can_be_taken_back():
    assert not START.can_take_back
    assert not after(START, "trump H").can_take_back  # It deals the cards.
    assert after(START, "trump H, boast 1").can_take_back
    assert not after(START, "trump H, boast 1").stop().can_take_back


def test_a_half_paid_claim_can_be_taken_back_but_a_draw_cannot():
    setup = penyu_quest.Setup(hands=["penang motorbike-100 taxi-100 taxi-300"])
    drawn = tr.Match.start(penyu_quest, 2, seed=1, setup=setup).play("draw deck")
    assert not drawn.can_take_back
    assert after(drawn, "claim penang, ride motorbike-100, pay taxi-100").can_take_back


def test_no_flip_can_be_taken_back_even_of_a_tile_seen_before():
    setup = quest_kids.Setup(layout={"T0": "mason", "T1": "priya"})
    first = tr.Match.start(quest_kids, 2, seed=1, setup=setup).play("flip T0")
    assert not first.can_take_back
    assert not after(first, "flip T1, end, flip T0").can_take_back


def test_a_stop_ends_play_and_the_leaders_win():
    setup = mythic_quests.Setup(gold=[30, 10, 30])
    stopped = tr.Match.start(mythic_quests, 3, seed=1, setup=setup).stop("time_up")
    assert stopped.outcome == tr.Outcome(frozenset({0, 2}), "time_up", stopped=True)
    assert (stopped.to_move, stopped.legal_moves) == (None, ())
    assert stopped.snapshot(0) == tr.Snapshot(stopped.view(0), (), None, stopped.outcome, 0)


def test_a_stop_is_undone_with_the_last_move():
    assert START.play("trump H").stop().undo() == START


@pytest.mark.parametrize("stop", [True, False])
def test_an_ended_match_takes_no_move_and_no_stop(stop):
    ended = START.stop() if stop else recorded("mythic_quests_finished")
    assert refused(ended.play, "trump H").code == "game_over"
    assert refused(ended.play, "trump H", seat=1).code == "game_over"
    assert refused(ended.stop).code == "game_over"


@each_game
def test_only_the_seat_to_move_is_sent_moves(game):
    match = play_at_random(custom(game), 5)
    for seat in (0, 1, 2, None):
        moves = match.legal_moves if seat == match.to_move else ()
        assert match.snapshot(seat) == tr.Snapshot(match.view(seat), moves, match.to_move, None, 5)
        assert match.snapshot(seat).view.recall is None


@each_game
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_works_like_the_original(game, clone):
    going = play_at_random(custom(game), 8)
    for match in (going, going.stop("late"), *both_recorded(game)):
        twin = clone(match)
        assert {twin} == {match}
        assert (twin.game, twin.state, twin.outcome) == (game, match.state, match.outcome)
        assert play_at_random(twin.undo(), 5).state == play_at_random(match.undo(), 5).state


def test_a_match_of_a_game_that_is_no_module_pickles():
    match = tr.Match.start(renamed(mythic_quests, name="mine"), 2, seed=1).play("trump H")
    assert pickle.loads(pickle.dumps(match)) == match


def test_matches_that_differ_in_any_way_are_unequal():
    def variant(game=mythic_quests, players=3, **changes):
        return tr.Match.start(game, players, **{"seed": SEED, "options": START.options, **changes})

    assert variant() == START == restarted(START.play("trump H"))
    others = [
        variant(renamed(mythic_quests, revision=2)),
        variant(players=4),
        variant(seed=1),
        variant(options=None),
        variant(setup=mythic_quests.Setup(gold=[1])),
        START.play("trump H"),
        START.stop(),
        START.state,
    ]
    assert START not in others
    assert START.play("trump H") != START.play("trump S")
    assert START.stop("late") != START.stop("tired")


def test_the_repr_is_safe_to_log():
    assert repr(START) == "<Match of mythic_quests: 3 players, 0 moves, seat 1 to move>"
    assert repr(START.stop()).endswith(f"0 moves, {START.stop().outcome}>")


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("game", lambda: tr.Match.start("mythic_quests", 3, seed=1)),
        ("players", lambda: tr.Match.start(mythic_quests, 9, seed=1)),
        ("seed", lambda: tr.Match.start(mythic_quests, 3, seed="1")),
        ("options", lambda: tr.Match.start(mythic_quests, 3, seed=1, options=quest_kids.Options())),
        ("setup", lambda: tr.Match.start(mythic_quests, 3, seed=1, setup={})),
        ("seat", lambda: START.play("trump H", seat=3)),
        ("seat", lambda: START.play("trump H", seat=True)),
        ("seat", lambda: START.view(-1)),
        ("seat", lambda: START.events(3)),
        ("seat", lambda: START.snapshot("0")),
        ("recall", lambda: START.view(0, recall="false")),
        ("since", lambda: START.events(0, since=1)),
        ("since", lambda: START.events(0, since=-1)),
        ("moves", lambda: START.undo()),
        ("moves", lambda: START.undo(-1)),
        ("reason", lambda: START.stop(" ")),
        ("reason", lambda: START.stop(None)),
    ],
)
def test_a_bad_argument_is_named(field, call):
    with pytest.raises(tr.SetupError) as caught:
        call()
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (mythic_quests, mythic_quests.Options(target=10**9, hand_size=3)),
        (penyu_quest, penyu_quest.Options(ending="time")),
        (quest_kids, quest_kids.Options()),
    ],
    ids=tr.GAMES,
)
def test_forty_thousand_moves_overflow_nothing(game, options):
    match = tr.Match.start(game, 2, seed=1, options=options)
    for _ in range(40_000):
        match = match.play(match.legal_moves[0])
    assert "40000 moves" in repr(match)
    for twin in (tr.loads(tr.dumps(match)), pickle.loads(pickle.dumps(match))):
        assert {twin} == {match}
        assert {twin.state} == {match.state}
    assert pickle.loads(pickle.dumps(match.state)) == match.state
    assert match.play(match.legal_moves[0]).undo() == match
