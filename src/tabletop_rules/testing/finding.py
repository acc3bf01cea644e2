"""Can this happen? `find` looks far and wide, and `explore` walks every line from one position."""

from collections import deque
from collections.abc import Callable
from functools import reduce
from typing import Any, Final, Generic

import attrs

from tabletop_rules.bots.players import Bot
from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import tools_of
from tabletop_rules.match import Match
from tabletop_rules.testing import accounts
from tabletop_rules.testing.climbing import Climb
from tabletop_rules.testing.engine import MAX_MOVES, check_effort
from tabletop_rules.testing.searching import WORK, Search
from tabletop_rules.testing.starts import Given, Start

# Work, in moves, for each `effort`.
_BEFORE_A_CLIMB: Final = 10_000
_CLIMB: Final = 200_000
_SHORTENING: Final = 60_000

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
    policy: Bot[ViewT, MoveT] | None = None,
    effort: float = 1,
) -> Finding[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Look for a short match that ends where `where` holds. Every run gives the same answer.

    `toward` gives a state a number that rises as the corner nears. `policy` is a bot, which then
    makes every move. Each `effort` is some seconds.
    """
    tools, effort = tools_of(game), check_effort(effort)
    givens = Start(game, players, options, setup).examples(_EXAMPLES)
    search = Search(givens, tools, policy, MAX_MOVES, lambda step: where(step.after))
    hit, highest = None, None
    if toward is not None and not (hit := search.hit(round(_BEFORE_A_CLIMB * effort))):
        climb, search.max_moves = Climb(search, toward), _LONGEST_CLIMB
        if not (hit := climb.hit(round(_CLIMB * effort))):
            highest, search.max_moves = climb.highest, MAX_MOVES
    if not (hit := hit or search.hit(search.work + round(WORK * effort))):
        return Finding(None, False, search.positions, accounts.not_found(search, highest))
    work = round(_SHORTENING * effort)
    match = search.shortened(hit, search.work + work, patience=work // 3).match
    return Finding(match, False, search.positions, accounts.found(search, match))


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
    limit = check_number("max_positions", max_positions, 1)
    try:
        seen = {match.state}
    except TypeError as error:
        raise SetupError("match", f"must have a hashable state: {error}") from error

    def found(moves: tuple[Any, ...]) -> Finding[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
        line = reduce(Match.play, moves, match)
        return Finding(line, False, len(seen), accounts.shortest(match, line, len(seen)))

    if where(match.state):
        return found(())
    # Breadth first, so that the first line to get there is a shortest. A stopped match has none.
    waiting = deque[tuple[StateT, tuple[MoveT, ...]]]([(match.state, ())] * bool(match.legal_moves))
    legal_moves, apply = match.game.legal_moves, match.game.apply
    while waiting and len(waiting[0][1]) != depth:
        state, moves = waiting.popleft()
        for move in legal_moves(state):
            count = len(seen)
            seen.add(after := apply(state, move))  # Asking first would hash the state twice.
            if len(seen) > limit:
                return Finding(None, False, limit, accounts.cut_short(limit, len(moves)))
            if len(seen) > count:
                if where(after):
                    return found((*moves, move))
                waiting.append((after, (*moves, move)))
    goes_on = any(legal_moves(state) for state, _ in waiting)
    return Finding(None, True, len(seen), accounts.proved(len(seen), depth if goes_on else None))
