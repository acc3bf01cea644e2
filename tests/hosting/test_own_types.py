"""What a class from outside the library holds is read back equal, or refused when written."""

import collections
import contextlib
import dataclasses
import enum
import json
import sys
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import (
    Annotated,
    ClassVar,
    Final,
    Generic,
    Literal,
    LiteralString,
    NamedTuple,
    NewType,
    NotRequired,
    Self,
    TypedDict,
    TypeVar,
)

import attrs
import numpy as np
import pytest
from typing_extensions import ReadOnly, TypeAliasType

import tabletop_rules as tr
from tabletop_rules.games import mythic_quests
from tabletop_rules.games.mythic_quests import Card, Kingdom
from tests.hosting.samples import data_error

T = TypeVar("T")
Word = enum.Enum("Word", {"RED": "red", "ONE": "1"}, type=str)
Size = enum.Enum("Size", {"SMALL": 1, "LARGE": 2})
Step = enum.Enum("Step", {"UP": (0, 1), "DOWN": (0, -1)})
Side = enum.Flag("Side", ["LEFT", "RIGHT"])


class Name(str):
    def __str__(self):
        return "someone"


class Place(NamedTuple):
    row: int
    column: int


@attrs.frozen
class Tree:
    leaf: int
    branches: "tuple[Tree, ...]" = ()
    graft: "Tree | None" = None


@dataclasses.dataclass(frozen=True)
class Box(Generic[T]):
    items: tuple[T, ...]
    label: str = dataclasses.field(default_factory=str)


class Seat(TypedDict):
    gold: ReadOnly[int]
    cards: "NotRequired[tuple[Card, ...]]"
    left: "NotRequired[Seat]"


class Slot(TypedDict, Generic[T]):
    held: T


class Scores(dict[str, int]):
    pass


@attrs.frozen
class Chain:
    link: Self | None = None


Worded = TypedDict("Worded", {"it's so": bool})
Row = TypeAliasType("Row", tuple[T, ...], type_params=(T,))
Cased = attrs.make_class("Cased", {name: attrs.field(type=int) for name in ("attrs", "converter")})


def holder(kind):
    return attrs.make_class("Holder", {"it": attrs.field(type=kind)}, frozen=True)


ROUND_TRIPS = [
    (dict[int, int], {1: 2, -30: 4}, {"1": 2, "-30": 4}),
    (dict[str, int], {"1": 2}, {"1": 2}),
    (dict[Word, float], {Word.RED: 0.5, Word.ONE: 2.0}, {"red": 0.5, "1": 2.0}),
    (dict[Size, bool], {Size.LARGE: True}, {"2": True}),
    (Mapping[Card, Kingdom], {Card("KS"): Kingdom.ELVES}, {"KS": "H"}),
    (dict[NewType("Seat", int), set[int]], {0: {10, 9}}, {"0": [9, 10]}),
    (dict[int | str, int], {"a": 1}, {"a": 1}),
    (set[str], {"b", "a"}, ["a", "b"]),
    (Set[int], frozenset({1}), [1]),
    (frozenset[Place], frozenset({Place(1, 2)}), [[1, 2]]),
    (list[list[int]], [[1], []], [[1], []]),
    (Sequence[int | None], (1, None), [1, None]),
    (tuple[int, str], (1, "a"), [1, "a"]),
    (range, range(2, 9, 3), [2, 5, 8]),
    (float, 1e300, 1e300),
    (Name, Name("Bo"), "Bo"),
    (Step, Step.DOWN, [0, -1]),
    (Side, Side.LEFT | Side.RIGHT, 3),
    (Literal[1, True, Word.RED], True, True),
    (int | str | None, "3", "3"),
    (Card | int, Card("2C"), "2C"),
    (str | Card, "2C", "2C"),
    (Card | str, Card("2C"), "2C"),
    (tuple[()] | int, (), []),
    (Seat, {"gold": 1, "cards": (Card("KS"),)}, {"gold": 1, "cards": ["KS"]}),
    (Seat, {"gold": 1, "left": {"gold": 2}}, {"gold": 1, "left": {"gold": 2}}),
    (Slot[Size], {"held": Size.LARGE}, {"held": 2}),
    (Worded, {"it's so": True}, {"it's so": True}),
    (Chain, Chain(Chain()), {"link": {"link": None}}),
    (Cased, Cased(1, 2), {"attrs": 1, "converter": 2}),
    (Row[Card] | None, (Card("KS"),), ["KS"]),
    (Final[list[Annotated[Size, ["unhashable"]]]], [Size.SMALL], [1]),
    (LiteralString, "a", "a"),
    (Box[Size], Box((Size.SMALL,)), {"items": [1], "label": ""}),
    (
        Tree,
        Tree(1, (Tree(2),)),
        {"leaf": 1, "branches": [{"leaf": 2, "branches": [], "graft": None}], "graft": None},
    ),
]


@pytest.mark.parametrize(("kind", "value", "data"), ROUND_TRIPS)
def test_a_field_is_read_back_as_it_was(kind, value, data):
    cls = holder(kind)
    text = json.dumps(tr.to_data(cls(value)))
    assert text == json.dumps({"it": data})
    again = tr.from_data(cls, json.loads(text)).it
    assert (again, type(again)) == (value, type(value))
    assert tr.from_data(kind, data) == value


JUNK = [None, True, 10**400, 2.5, "?", [["?"]], [None] * 2, {"odd key": [{}]}, {(1,): None}]


@pytest.mark.parametrize("kind", [*(kind for kind, _, _ in ROUND_TRIPS), Path, Scores, type[int]])
def test_a_wrong_value_gets_a_data_error_and_no_other(kind):
    cls = holder(kind)
    for junk in JUNK:
        with contextlib.suppress(tr.DataError):
            read = tr.from_data(cls, {"it": junk}).it
            assert not isinstance(junk, list | dict) or read == (None, None)


def test_a_typed_dict_reports_every_fault():
    error = data_error(tr.from_data, Seat, {"glod": 1, "cards": [2], "left": {"gold": "1"}})
    assert str(error).splitlines() == [
        'glod: "glod" is not a key; did you mean "gold"?',
        "gold: is missing",
        "cards[0]: must be text, not 2",
        'left.gold: must be a whole number, not "1"',
    ]


def test_a_fault_in_a_mapping_is_named_by_its_key():
    assert data_error(tr.from_data, dict[str, list[int]], {"bo": [1, "2"]}).where == "bo[1]"


def test_a_path_is_read_from_text():
    assert tr.from_data(Path, "cards.toml") == Path("cards.toml")


@pytest.mark.skipif(sys.version_info < (3, 12), reason="It needs the type statement.")
def test_an_alias_may_hold_itself():
    names = {}
    exec("type Nest[T] = T | tuple[Nest[T], ...]", names)
    cls = holder(names["Nest"][Size])
    assert tr.to_data(nest := cls((Size.SMALL, ((Size.LARGE,),)))) == {"it": [1, [[2]]]}
    assert tr.from_data(cls, {"it": [1, [[2]]]}) == nest
    data_error(tr.from_data, cls, {"it": [1, [[3]]]})


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (dict[int | str, int], {1: 0, "1": 0}),
        (dict[int | str, int], {1: 0}),
        (dict, {1: 0}),
        (dict[Place, int], {Place(1, 2): 0}),
        (dict[bool, int], {True: 0}),
        (dict[float, int], {0.5: 0}),
        (list[int] | set[int], {1}),
        (tuple[str | Card, ...], (Card("KS"),)),
        (Row[str | Card], (Card("KS"),)),
        (Seat, {"gold": 1, "cards": ["KS"]}),
        (collections.deque[int], collections.deque()),
        (object, np.zeros(2)),
    ],
)
def test_what_would_come_back_changed_is_not_written(kind, value):
    data_error(tr.to_data, holder(kind)(value))


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (dict[Card, int], {"KS": 1, "ks": 2}),
        (dict[int, int], {"01": 1}),
        (dict[int, int], [[1, 1]]),
        (frozenset[object], [[]]),
        (set[str], "ab"),
        (range, [1, 2, 4]),
        (Size, True),
        (Side, 8),
        (bytes, 3),
        (Path, 3),
        (tuple[()], [1]),
        (Scores, {"bo": "1"}),
        (Slot[int], {"held": True}),
        (Chain, {"link": {"link": 3}}),
        (dict[list[int], int], {(1,): 1}),
        (type("Share", (float,), {}), 10**400),
        (type("Suit", (), {"parse": {}.__getitem__}), "H"),
        (collections.deque[str], "ab"),
        (float, "1"),
        *((int, near) for near in (200.5, True, "3", np.True_, 1e300, float("inf"), np.ones(1))),
    ],
)
def test_nothing_is_coerced(kind, data):
    data_error(tr.from_data, kind, data)


@pytest.mark.parametrize(
    ("kind", "given", "value"),
    [
        (int, 3.0, 3),
        (int, np.int8(3), 3),
        (int, np.float32(3), 3),
        (Literal[2, 3], 3.0, 3),
        (Size, np.int64(2), Size.LARGE),
        (float, np.float32(0.5), 0.5),
        (bool, np.False_, False),
        (str, np.str_("a"), "a"),
        (str, Word.RED, "red"),
    ],
)
def test_another_form_of_a_value_is_read_as_the_plain_one(kind, given, value):
    read = tr.from_data(kind, given)
    assert (read, type(read)) == (value, type(value))


def test_numpy_scalars_and_every_kind_of_text_are_written_plain():
    texts = [Word.RED, Name("red"), tr.say("red"), np.str_("red")]
    data = tr.to_data([np.int64(3), np.True_, np.float32(0.5), np.float64(2), *texts])
    assert [(each, type(each)) for each in data] == [
        *((3, int), (True, bool), (0.5, float), (2, float)),
        *[("red", str)] * 4,
    ]
    for text in texts:
        assert [(key, type(key)) for key in tr.to_data({text: 0})] == [("red", str)]
    assert type(tr.to_data(mythic_quests.GameEnded(tr.Outcome({0}, "target")))["text"]) is str


def test_what_is_too_deep_to_read_is_not_written():
    deepest = 0
    for _ in range(32):
        deepest = [deepest]
    assert tr.from_data(object, tr.to_data(deepest)) == deepest
    ring, table = [], {}
    ring += [ring, ring]
    table["it"] = holder(object)(table)
    for value in ([deepest], ring, table):
        assert "nested" in data_error(tr.to_data, value).why


def test_a_fault_deep_in_a_class_that_holds_itself_is_found():
    data = {"leaf": "x"}
    for _ in range(30):
        data = {"leaf": 1, "graft": data}
    assert data_error(tr.from_data, Tree, data).where == "graft." * 30 + "leaf"


def test_a_class_says_whether_it_holds_secrets():
    @attrs.frozen
    class Table:
        HOLDS_SECRETS: ClassVar[bool] = True

    class Deck(NamedTuple):
        HOLDS_SECRETS = True

    @attrs.frozen
    class State:
        HOLDS_SECRETS: ClassVar[bool] = False
        seed: str

    assert tr.to_data(State("acorn")) == {"seed": "acorn"}
    for secret in (Table(), Deck(), attrs.make_class("Garden", ["seed"])(1)):
        assert "holds secrets" in data_error(tr.to_data, [secret]).why


def test_a_field_may_stay_out_of_data():
    assert "why" not in (data := tr.to_data(tr.Outcome({0}, "target", why="Most gold.")))
    assert data_error(tr.from_data, tr.Outcome, {**data, "why": ""}).where == "why"


HUGE = "\ud800x" * 500_000


class Loud:
    def __str__(self):
        return HUGE


@pytest.mark.parametrize(
    "error",
    [
        tr.IllegalMoveError(HUGE, HUGE, HUGE, {HUGE: HUGE}),
        tr.IllegalMoveError(Loud(), "no", "No.", {"all": tuple(range(50_000))}),
        tr.IllegalMoveError(10**5000, "no", "No.", {"n": 10**5000, "x": float("nan")}),
        tr.IllegalMoveError([0] * 50_000, "no", "No.", {str(n): (HUGE,) for n in range(5000)}),
        tr.NotationError(HUGE, (HUGE,) * 50),
        tr.SetupError(HUGE, HUGE),
        tr.DataError.of(*[tr.Fault("it", "\udfff")] * 5000),
    ],
    ids=range(7),
)
def test_the_data_of_any_error_is_small_and_can_be_sent(error):
    sent = json.dumps(tr.to_data(error), ensure_ascii=False, allow_nan=False).encode()
    assert len(sent) < 20_000
    assert type(tr.from_data(tr.TabletopError, json.loads(sent))) is type(error)


def test_a_state_that_is_refused_as_a_move_is_not_quoted():
    state = mythic_quests.new_game(2, seed=1)
    for move, said in ((state, "a value of type State"), ([state], "a list")):
        assert tr.to_data(tr.IllegalMoveError(move, "not_your_turn", "No."))["move"] == said
