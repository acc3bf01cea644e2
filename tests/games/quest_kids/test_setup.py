"""`Setup`: a chosen starting position."""

import attrs
import pytest

from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import (
    ALL_BAD_GUYS,
    BOTH,
    TOKENS,
    faults,
    held,
    small,
    start,
    table,
    uncover,
)

BY_SEAT = ("heroes", "allies", "gifts", "used", "bad_guys", "tokens")


def new(players=2, seed=0, options=None, **setup):
    return game.new_game(players, seed=seed, options=options or small(), setup=game.Setup(**setup))


def test_an_empty_setup_changes_nothing():
    assert attrs.astuple(game.Setup()) == ((),) * 8
    assert new(seed=5) == game.new_game(2, seed=5, options=small())


def test_a_layout_is_kept_in_the_order_of_the_table_however_it_is_spelt():
    layout = {"r0": "Imp", "F 1": "OGRE", "T10": "ann", "t2": "Big Bob"}
    tidy = (("T2", "big-bob"), ("T10", "ann"), ("F1", "ogre"), ("R0", "imp"))
    assert game.Setup(layout=layout).layout == tidy
    assert game.Setup(layout=[list(pair) for pair in layout.items()]).layout == tidy


@pytest.mark.parametrize("field", BY_SEAT)
def test_what_is_won_is_given_as_text_or_lists_for_all_seats_or_some(field):
    for given in (["", "Ann, bob"], [[], ["ANN", "bob"]], {1: "ann bob"}):
        assert getattr(game.Setup(**{field: given}), field) == ((), ("ann", "bob"))


def test_a_partial_layout_and_pile_are_filled_in_from_the_seed():
    fixed = {"T13": "ann", "T1": "ann", "T5": "owl", "F3": "imp", "R0": "howl"}
    games = [uncover(new(seed=seed, layout=fixed, treasure="cy-map bob-key")) for seed in (1, 2)]
    for layout, drawn, _ in games:
        assert fixed.items() <= layout.items()
        assert (len(layout), drawn[:2]) == (22, ("cy-map", "bob-key"))
        assert sorted(drawn) == list(TOKENS)
    assert games[0][0] != games[1][0]


def test_tiles_already_won_leave_the_last_free_places_empty():
    state = new(heroes=BOTH, allies=["owl fox hare"], bad_guys=["imp ogre"], layout={"T9": "cy"})
    assert table(state).face_down == ("T0", "T1", "T2", "T9", "F0", "F1", "R0", "R1")


def test_groups_that_a_setup_names_are_in_play_and_the_seed_picks_the_rest():
    any_groups = small(groups=None)
    chosen = {table(new(2, seed, any_groups, layout={"F0": "wisp"})).groups for seed in range(12)}
    assert chosen == {("giants", "ghosts"), ("wolves", "ghosts")}
    for seed in range(6):
        state = new(2, seed, any_groups, layout={"F0": "wisp"}, heroes=BOTH, bad_guys=["fang"])
        assert table(state).groups == ("wolves", "ghosts")


def test_an_allys_other_tile_is_with_the_next_seat_unless_gifts_says_otherwise():
    state = start(3, allies=["owl", "fox", "hare"], gifts=["fox"], used=["hare", "fox"])
    assert [[attrs.astuple(t) for t in each.allies] for each in table(state).holdings] == [
        [("owl", True, False), ("fox", False, False), ("hare", False, True)],
        [("fox", True, True), ("owl", False, False)],
        [("hare", True, False)],
    ]


def test_missing_tokens_come_from_the_seed_and_not_from_the_chosen_top_of_the_pile():
    seconds = set()
    for seed in range(24):
        state = new(
            seed=seed, heroes=BOTH, bad_guys=["ogre", "howl"], tokens=["cy-key"], treasure="ann-map"
        )
        mine, yours, pile = held(state).tokens, held(state, 1).tokens, uncover(state)[1]
        assert (mine[0], len(mine), len(yours), pile[0]) == ("cy-key", 2, 2, "ann-map")
        assert sorted(mine + yours + pile) == list(TOKENS)
        seconds.add(mine[1])
    assert seconds == {"ann-key", "bob-key", "bob-map", "cy-map"}


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ("T0", 'layout: must be a list, not "T0"'),
        (["T0"], 'layout[0]: must be a position and a character, not "T0"'),
        ([("T0", "ann", 1)], "layout[0]: must be a position and a character, not a list"),
        ({"X0": "ann"}, 'layout[0]: Cannot read "X0". Write one of: T0, F0, R0.'),
        ({"T0": "ann", "t00": "bob"}, "layout[1]: T0 is given twice"),
        ({"T0": 5}, "layout[0]: must be 1 to 200 characters with a letter or digit, not 5"),
        (range(10**12), "layout: must have at most 5,000 entries"),
    ],
)
def test_a_layout_of_the_wrong_shape_is_refused(given, fault):
    assert faults(game.Setup, layout=given) == [fault]


def test_all_faults_of_shape_are_reported_together():
    found = faults(
        game.Setup, layout=[1, (2, 3), 4], treasure=range(5001), **dict.fromkeys(BY_SEAT)
    )
    assert [fault.split(":")[0] for fault in found[:3]] == ["layout[0]", "layout[1]", "layout[2]"]
    assert found[3:] == [
        "treasure: must have at most 5,000 entries",
        *(f"{field}: must be a list, not null" for field in BY_SEAT),
    ]


@pytest.mark.parametrize("field", BY_SEAT)
def test_a_seat_that_is_not_at_the_table_is_refused(field):
    assert faults(new, **{field: {2: "ann"}}) == [
        f"setup.{field}: names seat 2, but the seats are 0 to 1"
    ]


IMPOSSIBLE = {
    "layout.T14: is not a place in this game": {"layout": {"T14": "ann"}},
    'layout.T0: "an" is not a character; did you mean "ann"?': {"layout": {"T0": "an"}},
    'layout.T0: there is no Tree House tile of "imp" left to place': {"layout": {"T0": "imp"}},
    'layout.T2: there is no Tree House tile of "cy" left to place': {
        "layout": {"T0": "cy", "T1": "cy", "T2": "cy"}
    },
    'layout.T0: there is no Tree House tile of "cy" left to place': {
        "layout": {"T0": "cy"},
        "heroes": ["cy"],
    },
    'layout.F1: there is no Forest tile of "imp" left to place': {
        "layout": {"F0": "imp", "F1": "imp"}
    },
    'layout.R0: there is no River tile of "ann" left to place': {"layout": {"R0": "ann"}},
    'heroes[1][0]: "bo" is not a hero; did you mean "bob"?': {"heroes": ["ann", "bo"]},
    'heroes[1][0]: "ann" is already at setup.heroes[0][0]': {"heroes": ["ann", "ann"]},
    "heroes[1]: has a second hero before everyone has a first": {"heroes": {1: "ann bob"}},
    'allies[0][0]: "owl" is not an ally in this game': {
        "allies": ["owl"],
        "options": small(allies=False),
    },
    'gifts[1]: "owl" must be among the allies of another seat': {"gifts": {1: "owl"}},
    'gifts[0]: "owl" must be among the allies of another seat': {
        "allies": ["owl"],
        "gifts": ["owl"],
    },
    'used[1][0]: "fox" is not an ally of this seat; choose "owl"': {
        "allies": ["owl"],
        "used": {1: "fox"},
    },
    'bad_guys[0][0]: "imps" is not a bad guy; did you mean "imp"?': {"bad_guys": ["imps"]},
    "bad_guys[1]: cannot be won without a hero": {"heroes": ["ann"], "bad_guys": {1: "imp"}},
    "tokens[0]: has 2, but this seat's bad_guys bring 1": {
        "heroes": BOTH,
        "bad_guys": ["imp"],
        "tokens": ["cy-map cy-key"],
    },
    'treasure[0]: "cy-map" is already at setup.tokens[0][0]': {
        "tokens": ["cy-map"],
        "treasure": "cy-map",
    },
    "treasure: leaves too few tokens for the bad guys already won": {
        "heroes": BOTH,
        "bad_guys": ["imp", "fang"],
        "treasure": TOKENS[:5],
    },
}


@pytest.mark.parametrize(("fault", "setup"), IMPOSSIBLE.items(), ids=list(IMPOSSIBLE))
def test_a_position_that_play_could_not_reach_is_refused(fault, setup):
    assert faults(new, **setup) == [f"setup.{fault}"]


def test_a_token_that_the_mode_leaves_out_is_refused_and_the_choices_are_in_order():
    choices = '"ann-key", "ann-map", "bob-key", "bob-map", "cy-key" or "cy-map"'
    assert faults(new, treasure="cy-gold-coin") == [
        f'setup.treasure[0]: "cy-gold-coin" is not a token in this game; choose {choices}'
    ]


def test_an_unknown_gift_is_refused():
    assert faults(new, gifts=["owls"])[0] == (
        'setup.gifts[0][0]: "owls" is not an ally in this game; did you mean "owl"?'
    )


def test_a_setup_cannot_bring_in_more_groups_than_the_mode_has():
    assert faults(new, layout={"F0": "wisp"}) == [
        "setup: brings in ghosts, giants and wolves, but the shortest mode has 2 groups"
    ]


def test_a_setup_must_leave_a_tile_on_the_table():
    assert faults(
        new, options=small(allies=False), heroes=["ann", "bob cy"], bad_guys=[ALL_BAD_GUYS]
    ) == ["setup: leaves no tile on the table"]


def test_all_faults_of_a_position_are_reported_together():
    found = faults(new, layout={"T99": "ann", "F0": "ann"}, heroes=["ann bob"], tokens=["cy-map"])
    assert [fault.split(":")[0] for fault in found] == [
        "setup.heroes[0]",
        "setup.tokens[0]",
        "setup.layout.T99",
        "setup.layout.F0",
    ]


def test_what_is_no_setup_is_refused():
    assert faults(game.new_game, 2, seed=0, setup={}) == [
        "setup: must be this game's Setup or None, not a table"
    ]


def test_a_token_cannot_be_laid_as_a_tile():
    [fault] = faults(game.new_game, 2, seed=1, setup=game.Setup(layout={"T0": "mason-map"}))
    assert fault.startswith('setup.layout.T0: "mason-map" is not a character')
