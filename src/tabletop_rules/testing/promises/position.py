"""What each check is given."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any, Final

import attrs

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.text import shown
from tabletop_rules.core.tools import Twin
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.engine import Engine, kind_of, last_events
from tabletop_rules.testing.promises.blame import BrokenPromiseError, ToolError
from tabletop_rules.testing.promises.draws import Draw, draws_of

# Work is counted in moves, as the engine counts it.
COST_OF_A_WORLD: Final = 15
COST_OF_A_SIGHT: Final = 4


@attrs.define
class Run:
    """What lasts from one position to the next."""

    engine: Engine
    twin: Twin | None
    pieces: Callable[[Any], Iterable[Hashable]] | None
    effort: float
    weight: float = 1
    """How much more a position costs than in a small game. A clock would make runs differ."""
    work: int = 0
    """What the checks have cost, in moves."""
    most_copies: int = 0
    """Of any one piece, if the seed chooses which pieces are in play; otherwise 0."""
    # The rest is for the report.
    tally: Counter[object] = attrs.Factory(Counter)
    phases: set[str] = attrs.Factory(set)
    sites: set[str] = attrs.Factory(set)
    notes: dict[str, str] = attrs.Factory(dict)  # One on each subject.
    twins_given: dict[str, list[bool]] = attrs.Factory(lambda: defaultdict(list))

    @property
    def samples(self) -> bool:
        return hasattr(self.engine.game, "determinize")

    def pieces_in(self, state: object) -> Counter[Hashable]:
        pieces = self.pieces(state) if self.pieces else ()
        if not isinstance(pieces, Iterable):
            raise ToolError("pieces", f"must list the pieces, not give {shown(pieces)}")
        return Counter(pieces)


class Position:
    """A match, with what the checks ask of it. Its events are those of the last move."""

    def __init__(self, run: Run, match: AnyMatch, earlier: "Position | None" = None) -> None:
        self.run, self.match, self.rng = run, match, run.engine.rng
        self.game: Any = match.game
        self.state, self.seats = match.state, (*range(match.players), None)
        self.suspect = False  # Something is wrong here, so no effort is spared to name it.
        self._seen: dict[object, Any] = {}
        if earlier:
            self.earlier, self.opening = earlier, earlier.opening

    @cached_property
    def earlier(self) -> "Position | None":
        return Position(self.run, self.match.undo()) if self.match.move_count else None

    @cached_property
    def opening(self) -> "Position":
        count = self.match.move_count
        return Position(self.run, self.match.undo(count)) if count else self

    def line(self) -> list["Position"]:
        """From the opening to here."""
        line = [self]
        while earlier := line[-1].earlier:
            line.append(earlier)
        return line[::-1]

    @cached_property
    def to_move(self) -> int | None:
        return self.match.to_move

    @cached_property
    def moves(self) -> tuple[Any, ...]:
        return self.match.legal_moves

    @cached_property
    def phase(self) -> str:
        return str(self.view(None).phase)

    @cached_property
    def kind(self) -> str:
        return f"{self.phase} {kind_of(self.match)}"

    @cached_property
    def pieces(self) -> Counter[Hashable]:
        return self.run.pieces_in(self.state)

    @cached_property
    def draws(self) -> list[Draw]:
        return draws_of(self.match, self.earlier and self.earlier.state)

    @cached_property
    def ids(self) -> dict[Any, int]:
        if self.opening is not self:
            return self.opening.ids
        moves = self.game.all_moves(self.match.players, self.match.options)
        return {move: id for id, move in enumerate(moves)}

    @cached_property
    def moves_by_class(self) -> list[list[Any]]:
        classes = defaultdict(list)
        for move in self.ids:
            classes[type(move)].append(move)
        return list(classes.values())

    @cached_property
    def refusals(self) -> dict[Any, IllegalMoveError]:
        return self.refusals_of(self.ids)

    def refusals_of(self, moves: Iterable[Any]) -> dict[Any, IllegalMoveError]:
        found = {}
        for move in moves:
            try:
                self.game.apply(self.state, move)
            except IllegalMoveError as error:
                error.__context__ = None  # It is the kit's own, and tblib would pickle it.
                found[move] = error.with_traceback(None)
            except Exception as error:
                why = f"apply neither accepts nor refuses {str(move)!r}, but raises {error!r}"
                raise BrokenPromiseError(why) from error
        return found

    def view(self, seat: int | None, recall: bool = False) -> Any:
        if (key := (seat, recall)) not in self._seen:
            self._seen[key] = self.game.view(self.state, seat, recall=recall)
        return self._seen[key]

    def events(self, seat: int | None) -> tuple[Any, ...]:
        if seat not in self._seen:
            self._seen[seat] = last_events(self.match, seat)
        events: tuple[Any, ...] = self._seen[seat]
        return events

    def all_views(self) -> dict[str, Any]:
        return {view_name(s, r): self.view(s, r) for s in self.seats for r in (False, True)}

    def all_events(self) -> dict[str, tuple[Any, ...]]:
        return {events_name(seat): self.events(seat) for seat in self.seats}

    def some(self, items: Iterable[Any], count: int) -> list[Any]:
        items = list(items)
        return self.rng.sample(items, min(count, len(items)))

    def some_moves(self, count: int) -> list[Any]:
        """Legal or not. By class, so that a lone "pass" is tried as often as all the cards."""
        classes = self.rng.choices(self.opening.moves_by_class, k=count)
        return list(dict.fromkeys(map(self.rng.choice, classes)))


def view_name(seat: int | None, recall: bool) -> str:
    return f"view(state, {seat}{', recall=True' * recall})"


def events_name(seat: int | None) -> str:
    return f"the last move's events(..., {seat})"
