"""Games from outside the library, whose events hold `kind` in each way."""

from typing import ClassVar, Literal, NamedTuple, assert_type

import attrs
from hypothesis import strategies as st

import tabletop_rules as tr
from examples import low_tide
from tabletop_rules import bots, testing


@attrs.frozen
class KindAsField:
    kind: str
    reveals: bool = False


class KindInATuple(NamedTuple):
    kind: Literal["laid", "took"]
    reveals: bool = False


@attrs.frozen
class KindOfTheClass:
    kind: ClassVar[Literal["laid"]] = "laid"
    reveals: bool = False


class KindAsProperty:
    reveals = False

    @property
    def kind(self) -> str:
        return "laid"


EVENTS: list[tr.Event] = [
    KindAsField("laid"),
    KindInATuple("took"),
    KindOfTheClass(),
    KindAsProperty(),
]


class QuietTide:
    """A game that is an object, with events of its own."""

    INFO = attrs.evolve(low_tide.INFO, name="quiet_tide")
    Options = low_tide.Options
    Setup = low_tide.Setup
    new_game = staticmethod(low_tide.new_game)
    to_move = staticmethod(low_tide.to_move)
    legal_moves = staticmethod(low_tide.legal_moves)
    apply = staticmethod(low_tide.apply)
    score = staticmethod(low_tide.score)
    leaders = staticmethod(low_tide.leaders)
    outcome = staticmethod(low_tide.outcome)
    view = staticmethod(low_tide.view)
    all_moves = staticmethod(low_tide.all_moves)
    parse_move = staticmethod(low_tide.parse_move)

    def events(
        self, state: low_tide.State, move: low_tide.Lay, seat: int | None
    ) -> tuple[KindAsField, ...]:
        return (KindAsField("laid"),)


GAMES: list[tr.AnyGame] = [low_tide, QuietTide()]


def embed() -> None:
    assert_type(tr.Match.start(QuietTide(), 2, seed=7).events(0), tuple[KindAsField, ...])
    match = tr.Match.start(low_tide, 2, seed=7)
    assert_type(match.view(0), low_tide.View)
    assert_type(match.events(0), tuple[low_tide.Event, ...])
    seats = [bots.search(low_tide, evaluate=low_tide.evaluate), bots.heuristic(low_tide)]
    assert_type(bots.play(match, seats, seed=1).state, low_tide.State)


def check() -> None:
    assert_type(testing.states(low_tide), st.SearchStrategy[low_tide.State])
    testing.find(QuietTide(), lambda state: len(state.wave) == 3)
    testing.check_game(low_tide, options=low_tide.Options(hand_size=2), twin=low_tide.twin)
    testing.check_game(QuietTide(), pieces=low_tide.pieces)
