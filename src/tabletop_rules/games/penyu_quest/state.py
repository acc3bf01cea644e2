"""The state, in layers by how often each changes, so that a move copies little."""

from typing import Final, Literal, TypeAlias

import attrs

from tabletop_rules.core.constructors import quick_constructor
from tabletop_rules.core.secrecy import Secret, state_summary

from .box import Box
from .options import INFO, Ending, Options
from .pieces import Card, Cards

Phase: TypeAlias = Literal["draw", "act", "ride", "pay", "target", "take", "discard", "over"]
Reason: TypeAlias = Ending | Literal["exhausted"]


@attrs.frozen
class OpenClaim:
    """A City on the table, with the Penyu Dollars still owed for it."""

    city: Card
    owed: int


@attrs.frozen
class Turn:
    """Whose turn it is, and how far it has come."""

    seat: int
    phase: Phase
    actions_left: int = 1  # Not yet begun.
    claim: OpenClaim | None = None
    action: Card | None = None  # On the table until it is resolved.
    discards_due: int = 0
    victim: int | None = None  # The other seat that must discard.

    @property
    def mover(self) -> int:
        return self.seat if self.victim is None else self.victim


@attrs.frozen(kw_only=True)
class Journey:
    """One seat's face-up cards, with what each scores."""

    cards: Cards
    points: tuple[int, ...]
    cities: int
    regions: frozenset[str]  # Of its Cities.


@attrs.frozen(kw_only=True)
class Reshuffle:
    """The cards of the latest reshuffle, and what each seat has drawn from them."""

    cards: Cards
    drawn: tuple[Cards, ...]


@attrs.frozen(kw_only=True)
class Table:
    """What a plain turn leaves alone."""

    options: Options
    seed: int = attrs.field(repr=False)
    journeys: tuple[Journey, ...]
    reshuffles: int = 0
    last_reshuffle: Reshuffle | None = None
    ended: Reason | None = None
    # How many cards were in play when it was last found that one of them could still score.
    cards_when_last_checked: int | None = attrs.field(default=None, eq=False)


@attrs.frozen(repr=False)
class State(Secret):
    """A position, with every secret. Its fields are private: read it through `view`."""

    table: Table
    turn: Turn
    hands: tuple[Cards, ...]  # Sorted.
    known: tuple[Cards, ...]  # The part of each hand that everyone saw taken.
    deck: Cards  # Top first.
    discard: Cards  # Top last.
    permanent: Cards
    delays: tuple[int, ...]
    rounds: int  # Finished.

    def _summary(self) -> str:
        return state_summary(INFO.title, to_move(self), self.turn.phase)


make_turn: Final = quick_constructor(Turn)
make_state: Final = quick_constructor(State)


def box_of(table: Table) -> Box:
    return table.options.components.box


def to_move(state: State) -> int | None:
    """The seat to act; `None` when the game is over."""
    return None if state.table.ended else state.turn.mover
