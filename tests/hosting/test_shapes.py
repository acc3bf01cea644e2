"""An object in data may gain keys, and never loses or changes one. docs/data.md describes them."""

import dataclasses
import enum
import json
from itertools import repeat

import pytest

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests, quest_kids
from tests.helpers import each_game
from tests.hosting.samples import FIXTURES, both_recorded, custom, data_error, steps

JSON_TYPES = {
    dict: "table",
    list: "list",
    str: "text",
    int: "integer",
    bool: "bool",
    type(None): "null",
}


def merge(tree, key, data):
    """Add data to a tree that maps each key to its types and the tree below it."""
    types, below = tree.setdefault(key, (set(), {}))
    types.add(JSON_TYPES[type(data)])
    if isinstance(data, dict | list):
        for inner in data.items() if isinstance(data, dict) else zip(repeat("each"), data):
            merge(below, *inner)


def lines(tree, indent=""):
    for key, (types, below) in tree.items():
        yield f"{indent}{key}: {' or '.join(sorted(types))}"
        yield from lines(below, indent + "  ")


def outline(game):
    """Every key in the data of the recorded games, in order, with the types seen there."""
    tree = {}
    for match in both_recorded(game):
        merge(tree, "setup", tr.to_data(match.setup))
        for step in steps(match):
            merge(tree, "view", tr.to_data(step.view(step.to_move, recall=True)))
        for seat in range(match.players):
            for event in match.events(seat):
                merge(tree, event.kind, tr.to_data(event))
    return list(lines(dict(sorted(tree.items()))))


def keys(outline):
    """Each line as (the path to its key, its types)."""
    path, found = [], []
    for line in outline:
        key, _, types = line.strip().partition(": ")
        path[line.index(key) // 2 :] = [key]
        found.append((tuple(path), types))
    return found


def keeps(old, new):
    """Whether every old key is still there, in order and with its types. Others may join them."""
    paths = {path for path, _ in keys(old)}
    return [(path, types) for path, types in keys(new) if path in paths] == keys(old)


def through_json(kind, value):
    return tr.from_data(kind, json.loads(json.dumps(tr.to_data(value))))


@each_game
def test_options_components_setups_views_and_events_keep_their_shapes(game):
    pinned = (FIXTURES / f"{game.INFO.name}_shapes.txt").read_text(encoding="utf-8").splitlines()
    assert keeps(pinned, outline(game)), set(keys(pinned)) - set(keys(outline(game)))


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        (["a: table", "  x: text", "  new: bool", "b: bool", "c: list", "  each: text"], True),
        (["a: table", "b: bool"], False),
        (["a: table", "b: bool", "  x: text"], False),
        (["a: table", "  x: null or text", "b: bool"], False),
        (["b: bool", "a: table", "  x: text"], False),
    ],
    ids=["gained", "lost", "moved", "changed", "reordered"],
)
def test_an_object_may_only_gain_keys(new, kept):
    assert keeps(["a: table", "  x: text", "b: bool"], new) is kept


@each_game
def test_every_value_comes_back_from_json(game):
    for match in (custom(game).stop(), *both_recorded(game)):
        for kind, value in [
            (game.Options, match.options),
            (game.Setup, match.setup),
            (tuple[game.Move, ...], game.all_moves(match.players, match.options)),
            (tuple[game.Event, ...], match.events(0)),
            (tr.Outcome | None, match.outcome),
            (tr.Snapshot[game.View, game.Move], match.snapshot(match.to_move)),
            *((game.View, step.view(0, recall=True)) for step in steps(match)[::40]),
        ]:
            assert through_json(kind, value) == value


@each_game
def test_a_move_is_its_notation(game):
    assert tr.to_data(game.all_moves(2)) == [str(move) for move in game.all_moves(2)]


def test_a_card_is_its_notation():
    assert tr.to_data([mythic_quests.Card("ten of hearts"), mythic_quests.ALLY]) == ["10H", "ally"]


def test_a_snapshot_keeps_its_five_keys():
    match = custom(mythic_quests)
    assert list(tr.to_data(match.snapshot(2)).items())[:5] == [
        ("view", tr.to_data(match.view(2))),
        ("legal_moves", ["trump C", "trump D", "trump H", "trump S"]),
        ("to_move", 2),
        ("outcome", None),
        ("move_count", 0),
    ]


def test_an_event_is_tagged_and_carries_its_sentence():
    event = mythic_quests.Boasted(1, 3)
    assert list(tr.to_data(event).items()) == [
        ("kind", "boasted"),
        ("seat", 1),
        ("wins", 3),
        ("reveals", False),
        ("text", str(event)),
    ]


def test_winners_ascend():
    data = tr.to_data(tr.Outcome(frozenset({16, 8, 9, 1}), "target"))
    assert json.dumps(data) == '{"winners": [1, 8, 9, 16], "reason": "target", "stopped": false}'


FAULT = {"where": "seat", "why": "is odd"}


@pytest.mark.parametrize(
    ("error", "facts"),
    [
        (
            tr.IllegalMoveError(quest_kids.Flip("t3"), "shut", "No.", {"open": ("F1", 2)}),
            {
                "kind": "illegal_move",
                "code": "shut",
                "move": "flip T3",
                "details": {"open": ["F1", 2]},
            },
        ),
        (
            tr.NotationError("flop", ("end",)),
            {"kind": "notation", "text": "flop", "forms": ["end"], "choices": []},
        ),
        (
            tr.SetupError("seat", "is odd"),
            {"kind": "setup", "field": "seat", "allowed": "is odd", "faults": [FAULT]},
        ),
        (tr.DataError("seat", "is odd"), {"kind": "data", **FAULT, "faults": [FAULT]}),
    ],
)
def test_an_error_is_its_kind_its_facts_and_its_message(error, facts):
    data = tr.to_data(error)
    assert list(data.items()) == [*facts.items(), ("message", str(error))]
    again = through_json(tr.TabletopError, error)
    assert (type(again), tr.to_data(again)) == (type(error), data)


@each_game
def test_a_state_or_a_match_never_becomes_data(game):
    match = custom(game)
    for secret in (match, match.state, {"hidden": [match.state]}):
        assert "holds secrets" in data_error(tr.to_data, secret).why
    with pytest.raises(tr.IllegalMoveError) as caught:
        match.play(match.state)
    assert tr.to_data(caught.value)["move"] == "a value of type State"


def test_the_largest_integers_that_javascript_keeps_are_written():
    assert tr.to_data([2**53 - 1, 1 - 2**53]) == [2**53 - 1, 1 - 2**53]


@pytest.mark.parametrize("value", [2**53, -(2**53), float("nan"), float("inf"), b"", object()])
def test_what_javascript_would_misread_is_refused(value):
    with pytest.raises(tr.DataError):
        tr.to_data([value])


Colour = enum.Enum("Colour", {"RED": "red", "BLUE": "blue"}, type=str)
Size = enum.IntEnum("Size", {"SMALL": 1})


@dataclasses.dataclass(frozen=True)
class Piece:
    colours: frozenset[Colour]
    size: Size
    weights: dict[str, float]
    note: str | None = None


def test_another_games_dataclasses_and_enums_have_shapes_too():
    piece = Piece(frozenset(Colour), Size.SMALL, {"head": 0.5})
    data = {"colours": ["blue", "red"], "size": 1, "weights": {"head": 0.5}, "note": None}
    assert tr.to_data(piece) == data
    assert through_json(Piece, piece) == piece
