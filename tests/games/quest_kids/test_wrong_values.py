"""A wrong state or a damaged view gets a `SetupError`, and the box cannot be changed."""

import copy
import pickle
from collections.abc import Mapping

import attrs
import numpy as np
import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, penyu_quest
from tabletop_rules.games import quest_kids as game
from tests.games.quest_kids.kit import BOTH, SMALL, faults, play, start, table, uncover

CALLS = [
    *((name, ()) for name in ("legal_moves", "to_move", "score", "leaders", "outcome", "ranks")),
    *(("apply", (move,)) for move in (game.Flip("T0"), game.End(), game.Give(1), None)),
    ("events", (game.End(), 0)),
    ("resolve_move", (game.End(),)),
    ("view", (0,)),
    ("verdict", ([0],)),
]
NO_STATES = [
    None,
    "state",
    game.State,
    table(start()),
    tr.Match.start(game, 2, seed=0),
    mythic_quests.new_game(3, seed=0),
    penyu_quest.new_game(3, seed=0),
]


@pytest.mark.parametrize(("name", "arguments"), CALLS)
def test_what_is_no_state_of_this_game_is_refused(name, arguments):
    for thing in NO_STATES:
        [fault] = faults(getattr(game, name), thing, *arguments)
        assert fault.startswith("state: must be a state of The Quest Kids")


@pytest.mark.parametrize("seats", [None, 0, "0", [2], [-1], [None], range(10**12)])
def test_a_verdict_needs_seats_at_the_table(seats):
    assert faults(game.verdict, start(), seats)[0].startswith("seats")


@pytest.mark.parametrize("thing", [3, "longest", mythic_quests.Options()])
def test_the_guide_needs_this_games_options(thing):
    assert faults(game.how_to_play, thing)[0].startswith("options: ")


@pytest.mark.parametrize("thing", [3, start(), mythic_quests.view(NO_STATES[-2], 0)])
def test_a_label_needs_this_games_view(thing):
    for move in (game.Give(0), game.Trade("ann-map")):
        assert faults(move.label, thing)[0].startswith("view: ")


BUSY = play(
    start(heroes=BOTH, allies=["owl fox"], bad_guys=["imp"], tokens=["ann-map"]),
    "flip T4, flip T10, end, use peek R3, flip F1, flip F2",
)
VIEW = game.view(BUSY, 1, recall=True)
JUNK = [
    *(None, -1, 99, 10**30, 1.5, "x", b"x", {}, object(), range(10**12), np.arange(3)),
    *(("x",), (99, 99), (("T0",),), (("T0", "x"),), ((), ()), ([], []), (None, None)),
]


@pytest.mark.parametrize("field", [field.name for field in attrs.fields(game.View)])
def test_junk_in_any_field_of_a_view_is_refused(field):
    for junk in JUNK:
        if junk is not None or field not in ("gift", "recall"):
            [fault] = faults(game.determinize, attrs.evolve(VIEW, **{field: junk}), seed=0)
            assert fault.startswith("view."), junk


def test_junk_deep_in_a_view_is_refused():
    mine, theirs = VIEW.holdings
    for junk in JUNK:
        holdings = [attrs.evolve(mine, **{f.name: junk}) for f in attrs.fields(game.Holding)]
        for field in attrs.fields(game.AllyTile):
            tile = attrs.evolve(mine.allies[0], **{field.name: junk})
            holdings.append(attrs.evolve(mine, allies=(tile, *mine.allies[1:])))
        changes = [{"holdings": (holding, theirs)} for holding in holdings]
        for field in attrs.fields(game.Recall):
            changes.append({"recall": attrs.evolve(VIEW.recall, **{field.name: junk})})
        for change in changes:
            assert faults(game.determinize, attrs.evolve(VIEW, **change), seed=0)


def changed(seat, **fields):
    holdings = list(VIEW.holdings)
    holdings[seat] = attrs.evolve(holdings[seat], **fields)
    return {"holdings": tuple(holdings)}


def remembering(*tiles):
    return {"recall": attrs.evolve(VIEW.recall, tiles=tiles)}


@pytest.mark.parametrize(
    "change",
    [
        {"phase": "end"},
        {"phase": "end", "flips_left": 0},
        {"flips_left": 2},
        {"to_move": 0},
        {"pile_size": 4},
        {"gate_open": False},
        {"gift": "owl"},
        {"gift": "hare"},
        {"groups": ("giants", "ghosts")},
        {"options": game.Options()},
        {"face_down": VIEW.face_down[1:]},
        {"face_down": (*VIEW.face_down, "T0")},
        {"face_up": (("F1", "ogre"), ("F2", "ogre"))},
        {"face_up": (("F1", "ogre"), ("F2", "cy"))},
        {"flipped": ("F1", "T4")},
        {"peeked": ()},
        {"holdings": VIEW.holdings[:1]},
        {"holdings": VIEW.holdings * 2},
        changed(1, heroes=("ann",)),
        changed(1, allies=()),
        changed(1, tokens=("ann-map",)),
        changed(0, tokens=()),
        remembering(("T4", "ann")),
        remembering(("T0", "cy")),
        remembering(("T4", "cy"), ("T5", "cy"), ("T10", "cy")),
    ],
    ids=lambda change: " ".join(change),
)
def test_a_view_that_contradicts_itself_is_refused(change):
    assert faults(game.determinize, attrs.evolve(VIEW, **change), seed=0)[0].startswith("view.")


def test_a_view_may_forget():
    sample = game.determinize(attrs.evolve(VIEW, **remembering(("T4", "cy"))), seed=0)
    assert uncover(sample)[0]["T4"] == "cy"


def test_nothing_in_the_box_can_be_changed():
    pieces = attrs.evolve(SMALL)
    box = pieces.box
    with pytest.raises(AttributeError):
        pieces.box = None
    names = [name for name in dir(box) if not name.startswith("_")]
    assert {"heroes", "tokens", "flip", "legend"} <= set(names)
    for name in names:
        value = getattr(box, name)
        assert not isinstance(value, list | set)
        with pytest.raises(AttributeError):
            setattr(box, name, None)
        if isinstance(value, Mapping):
            with pytest.raises(TypeError):
                value["ann"] = None


@pytest.mark.parametrize("again", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_set_whose_box_is_open_still_copies_compares_and_hashes(again):
    assert SMALL.box.legend
    assert (again(SMALL), hash(again(SMALL))) == (SMALL, hash(SMALL))
    assert again(SMALL.box).legend == again(SMALL).box.legend == SMALL.box.legend
