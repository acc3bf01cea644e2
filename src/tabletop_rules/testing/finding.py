"""`find`: can this happen?"""

from collections.abc import Callable
from typing import Final, Generic

import attrs

from tabletop_rules.core.checks import check_number
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.text import shown
from tabletop_rules.match import Match
from tabletop_rules.testing import accounts
from tabletop_rules.testing.climbing import Climb
from tabletop_rules.testing.games import knowledge_of
from tabletop_rules.testing.playing import MAX_MOVES
from tabletop_rules.testing.searching import Search
from tabletop_rules.testing.starts import Given, Start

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
    effort: int = 1,
) -> Finding[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Look for a short match that ends where `where` holds. Every run gives the same answer.

    `toward` gives a state a number that rises as the corner nears. Each `effort` is some seconds.
    """
    knowledge, given = knowledge_of(game), Start(game, players, options, setup)
    check_function("where", where)
    if toward is not None:
        check_function("toward", toward)
    work = _WORK * check_number("effort", effort, 1)
    search = Search(given.examples(_EXAMPLES), knowledge, lambda step: where(step.after), MAX_MOVES)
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


def check_function(name: str, value: object, of: str = "a state") -> None:
    if not callable(value):
        raise SetupError(name, f"must be a function of {of}, not {shown(value)}")
