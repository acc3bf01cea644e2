"""Can this happen? `find` looks far and wide, and `explore` walks every line from one position."""

from collections.abc import Callable
from typing import Any, Final, Generic

import attrs

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing import accounts
from tabletop_rules.testing.climbing import Climb
from tabletop_rules.testing.pickers import MAX_MOVES, Pickers
from tabletop_rules.testing.searching import Search
from tabletop_rules.testing.starts import Given, Start, check_effort

_WORK: Final = 100_000  # In moves, for each `effort`.
_LONGEST_CLIMB: Final = 20_000
_EXAMPLES: Final = 100  # Of the caller's strategies.


@attrs.frozen
class Finding(Generic[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]):
    """An answer to "can this happen?". Its `str()` says what was tried, and what it relies on."""

    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT] | None
    """Ends at the first state for which `where` holds; `None` if there was none."""
    proved: bool
    """Whether `explore` saw every line within its depth, and none got there."""
    positions: int
    _account: str = attrs.field(repr=False)

    def __str__(self) -> str:
        return self._account

    def __bool__(self) -> bool:
        """Or `assert find(...)` would pass whatever the answer."""
        return self.match is not None


def find(
    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    where: Callable[[StateT], object],
    *,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    toward: Callable[[StateT], float] | None = None,
    effort: float = 1,
) -> Finding[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Look for a short match that ends where `where` holds. Every run gives the same answer.

    `toward` gives a state a number that rises as the corner nears. Each `effort` is some seconds.
    """
    pickers, given = Pickers(game), Start(game, players, options, setup)
    work = round(_WORK * check_effort(effort))
    search = Search(given.examples(_EXAMPLES), pickers, lambda step: where(step.after), MAX_MOVES)
    hit, highest = search.hit(work if toward is None else work // 10), None
    if toward is not None and not hit:
        search.max_moves = _LONGEST_CLIMB
        climb = Climb(search, toward)
        hit, highest = climb.hit(work), climb.highest
    if not hit:
        return Finding(None, False, search.positions, accounts.not_found(search, given, highest))
    until = max(search.work + work // 4, work * 3 // 4)
    match = search.shortened(hit, until, patience=work // 5).step.match
    return Finding(match, False, search.positions, accounts.found(search, given, match))


def explore(
    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    where: Callable[[StateT], object],
    *,
    depth: int | None = None,
    max_positions: int = 200_000,
) -> Finding[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Walk every line of up to `depth` more moves, with the hidden cards as they lie.

    The finding's match is a shortest line to a state for which `where` holds.
    """
    depth = None if depth is None else check_number("depth", depth, 0)
    walk = _Walk(match, where, check_number("max_positions", max_positions, 1))
    while walk.frontier and walk.depth != depth and not walk.line and not walk.cut_short:
        walk.deepen()
    positions = len(walk.seen)
    if walk.line:
        return Finding(walk.line, False, positions, accounts.shortest(match, walk.line, positions))
    if walk.cut_short:
        return Finding(None, False, positions, accounts.cut_short(positions, walk.depth))
    goes_on = any(match.game.legal_moves(state) for state, _ in walk.frontier)
    return Finding(None, True, positions, accounts.proved(positions, depth if goes_on else None))


class _Walk:
    """Breadth first, so that the first line to get there is a shortest one."""

    def __init__(self, match: AnyMatch, where: Callable[[Any], object], limit: int) -> None:
        self.match, self.where, self.limit = match, where, limit
        try:
            self.seen = {match.state}
        except TypeError as error:
            raise SetupError("match", f"must have a hashable state: {error}") from error
        self.line = match if where(match.state) else None
        self.depth, self.cut_short = 0, False
        # Each state, with its moves linked from the last back. A stopped match has no lines.
        self.frontier: list[tuple[Any, Any]] = [(match.state, None)] if match.legal_moves else []

    def deepen(self) -> None:
        game, seen, where, following = self.match.game, self.seen, self.where, []
        legal_moves, apply, count = game.legal_moves, game.apply, len(seen)
        for state, path in self.frontier:
            for move in legal_moves(state):
                after = apply(state, move)
                seen.add(after)  # Asking first would hash the state twice.
                if len(seen) == count:
                    continue
                if count == self.limit:
                    seen.remove(after)
                    self.cut_short = True
                    return
                count += 1
                if where(after):
                    self.line = self._played((move, path))
                    return
                following.append((after, (move, path)))
        self.frontier, self.depth = following, self.depth + 1

    def _played(self, path: Any) -> AnyMatch:
        moves, match = [], self.match
        while path:
            move, path = path
            moves.append(move)
        for move in reversed(moves):
            match = match.play(move)
        return match
