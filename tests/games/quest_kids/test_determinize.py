"""A sample keeps all that the view knows, and nothing of the true future."""

import pytest

import tabletop_rules as tr
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    TOKENS,
    play,
    small,
    start,
    table,
    uncover,
)

BUSY = (
    "flip T4, flip T12, end, use peek R3, use extra-turn, flip T12, flip T13, give 0, "
    "use extra-flip, flip T4, end, flip F0, flip R0, flip F1, use trade cy-map, end, "
    "use peek F2, flip F2, flip R1, flip R2, use extra-flip, flip F1, end, flip T4, flip T5, end, "
    "flip F3, flip R3"
)


def busy_states():
    state = start(heroes=BOTH, allies=["owl fox hare"], treasure="cy-map")
    yield state
    for move in BUSY.split(","):
        yield (state := play(state, move))
    assert game.outcome(state)


@pytest.mark.parametrize("recall", [False, True])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_sample_gives_back_the_view_and_the_moves_at_every_move(seat, recall):
    for seed, state in enumerate(busy_states()):
        view = game.view(state, seat, recall=recall)
        sample = game.determinize(view, seed=seed)
        assert game.view(sample, seat, recall=recall) == view
        assert game.legal_moves(sample) == game.legal_moves(state)


def test_a_seat_that_may_flip_nothing_is_sampled_too():
    view = table(start(heroes=["ann"], bad_guys=[ALL_BAD_GUYS]))
    assert game.legal_moves(game.determinize(view, seed=0)) == (game.End(),)


@pytest.mark.parametrize(
    ("seat", "recall", "kept"),
    [
        (0, True, {"T0", "T2", "T4", "T9"}),
        (1, True, {"T0", "T2", "T4", "T13"}),
        (None, True, {"T0", "T2", "T4"}),
        (0, False, {"T4"}),
        (1, False, {"T4", "T13"}),
    ],
)
def test_just_the_tiles_seen_or_peeked_at_stay_where_they_are(seat, recall, kept):
    state = play(start(allies=["owl"]), "use peek T9, flip T0, flip T2, end, use peek T13, flip T4")
    view, truth = game.view(state, seat, recall=recall), uncover(state)[0]
    layouts = [uncover(game.determinize(view, seed=seed))[0] for seed in range(12)]
    assert {at for at in truth if all(layout[at] == truth[at] for layout in layouts)} == kept


def test_a_sample_from_a_view_without_recall_remembers_only_this_turn():
    state = play(start(allies=["owl"]), "use peek T9, flip T0, flip T2, end, use peek T13, flip T4")
    sample = game.determinize(game.view(state, 1), seed=0)
    assert game.view(sample, 1, recall=True).recall == game.Recall(
        tiles=(("T4", "cy"), ("T13", "mole")), seen_by_all=("T4",), peeks=((1, "T13"),)
    )


def test_a_sample_has_a_future_of_its_own_seed():
    position = {"allies": ["mole"], "bad_guys": ["imp"], "tokens": ["ann-key"]}
    view = table(start(seed=1, heroes=BOTH, **position))
    for seed in (1, 2, 3):
        sample = game.determinize(view, seed=seed)
        assert sample == game.determinize(view, seed=seed)
        _, pile, _ = uncover(play(sample, "use trade ann-key"))
        assert pile == tr.shuffled(sorted(pile), seed, 5)


def test_even_the_games_own_seed_does_not_bring_back_the_true_deal():
    state = game.new_game(2, seed=4, options=small())
    layout, pile, _ = uncover(state)
    other_layout, other_pile, _ = uncover(game.determinize(table(state), seed=4))
    assert sorted(other_pile) == list(TOKENS)
    assert (other_layout == layout, other_pile == pile) == (False, False)
