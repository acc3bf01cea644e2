"""A wrong state or a damaged view is refused, and the look-up tables cannot be changed."""

import copy
import pickle

import attrs
import pytest

import tabletop_rules as tr
from tabletop_rules.games import penyu_quest as game
from tests.games.penyu_quest.kit import CARDS, PASS, faults, start

DRAW = game.Draw("deck")
CALLS = {
    "apply": [DRAW],
    "events": [DRAW, 0],
    "resolve_move": [DRAW],
    "view": [0],
    "verdict": [[0]],
    **dict.fromkeys(["legal_moves", "to_move", "score", "leaders", "ranks", "outcome"], ()),
}
NO_STATES = [
    None,
    "state",
    game.State,
    game.view(start(), 0),
    tr.Match.start(game, 2, seed=0),
    *(other.new_game(3, seed=0) for other in tr.GAMES.values() if other is not game),
]


@pytest.mark.parametrize("seats", [None, 1, [], [2], ["0"], "01"])
def test_a_verdict_needs_seats_at_the_table(seats):
    assert faults(game.verdict, start(), seats)[0].startswith("seats")


def test_a_guide_needs_this_games_options():
    assert faults(game.how_to_play, {})[0].startswith("options")


HAND = "penang motorbike-100 flight-300 salvage monkeys holiday"
POSITIONS = [
    "",
    "draw discard",
    "draw deck, claim penang",
    "draw deck, claim penang, ride motorbike-100",
    "draw deck, play salvage",
    "draw deck, play monkeys",
    "draw deck, play holiday, play monkeys, target 1",
    PASS + "draw deck",  # After a reshuffle.
]
JUNK = [
    *(
        None,
        "x",
        "jam",
        "over",
        "pay",
        "take",
        "deck",
        -1,
        0,
        1,
        2,
        99,
        10**30,
        1.0,
        True,
        [],
        {},
        (),
    ),
    *(("x",), ([],), ("storm",) * 2, (99, 99), (-1, 13), (0, 10**9), (6, 6, 6), (None, None)),
    *(((), ()), (("jam",), ()), (("street-art",), ()), ((1,), (1,)), ((), ("postcard",) * 9)),
    *(game.OpenClaim("penang", owed) for owed in (0, 100, 10**9, None)),
    game.OpenClaim("jam", 100),
    game.Options(),
]


def damaged(view):
    for value in JUNK:
        for name in attrs.fields_dict(game.View):
            yield attrs.evolve(view, **{name: value})
        for name in attrs.fields_dict(game.Recall):
            yield attrs.evolve(view, recall=attrs.evolve(view.recall, **{name: value}))


def test_the_box_cannot_be_changed():
    box = CARDS.box
    for owner in box, box.moves:
        for name in [name for name in dir(owner) if not name.startswith("_")]:
            with pytest.raises(AttributeError):
                setattr(owner, name, None)
            with pytest.raises(TypeError):
                getattr(owner, name)["penang"] = None
    with pytest.raises(AttributeError):
        CARDS.box = None


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_set_with_its_box_built_can_be_copied(clone):
    assert CARDS.box.legend == clone(CARDS.box).legend
    assert (clone(CARDS), hash(clone(CARDS))) == (CARDS, hash(CARDS))
    assert clone(CARDS).box.pieces == CARDS.box.pieces
