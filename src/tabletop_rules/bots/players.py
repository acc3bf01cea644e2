"""What a bot is, the two that play at once, and letting bots play a match."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

import attrs

from tabletop_rules.bots.checks import check_movers_view, check_moves, choice_of, has_recall
from tabletop_rules.bots.endgame import minding_the_end, rules_for_endgame
from tabletop_rules.bots.simulation import Rules
from tabletop_rules.core.chance import any_of, roll
from tabletop_rules.core.checks import check_number, check_seed
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.tools import Tools, tools_of
from tabletop_rules.match import Match

T = TypeVar("T")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class Bot(Protocol[ViewT_contra, MoveT]):
    """Chooses one of the moves, given its seat's view with recall. One seed gives one choice."""

    def __call__(self, view: ViewT_contra, moves: Sequence[MoveT], seed: int, /) -> MoveT: ...


class LibraryBot(Bot[ViewT_contra, MoveT], Protocol[ViewT_contra, MoveT]):
    """A bot of this library, which tells what it has to do without."""

    @property
    def fallback(self) -> str:
        """What the game does not give this bot, and what it does instead. Empty if nothing."""


@attrs.frozen
class Uniform:
    @property
    def fallback(self) -> str:
        return ""

    def __call__(self, view: object, moves: Sequence[T], seed: int, /) -> T:
        return any_of(check_moves(moves), seed)


def uniform() -> Uniform:
    """A bot for any game, to which every move is as likely as any other."""
    return Uniform()


def heuristic(
    game: Game[Any, MoveT, ViewT, Any, Any, Any], *, forget: float = 0.0
) -> LibraryBot[ViewT, MoveT]:
    """A quick bot with rules of thumb. In a game that has none, it plays uniformly.

    `forget` is the chance, at each move, that a thing seen before slips its mind.
    """
    tools, title = tools_of(game), game.INFO.title
    with Checker() as check:
        if (forget := check.real("forget", forget, 0, 1)) and not tools.forget:
            check.fault("forget", f"must be 0: the bot for {title} has no memory to lose")
    lack = f"{title} has no TOOLS.heuristic, so the heuristic bot plays at random."
    rules = rules_for_endgame(game) if tools.endgame else None
    return _Heuristic(rules, tools, forget, has_recall(game), "" if tools.heuristic else lack)


@attrs.frozen
class _Heuristic(Generic[ViewT, MoveT]):
    _rules: Rules | None = attrs.field(repr=False)
    _tools: Tools = attrs.field(repr=False)
    _forget: float
    _needs_recall: bool = attrs.field(repr=False)
    fallback: str

    def __call__(self, view: ViewT, moves: Sequence[MoveT], seed: int, /) -> MoveT:
        check_moves(moves)
        check_movers_view(view, needs_recall=self._needs_recall)
        if self._forget and self._tools.forget:
            view = self._tools.forget(view, self._forget, seed)
        bot = self._tools.heuristic or uniform()
        move = choice_of("TOOLS.heuristic", bot, view, moves, seed)
        if self._rules is None:
            return move
        return minding_the_end(self._rules, self._tools, view, moves, move, seed)


def play(
    match: Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    bots: Sequence[Bot[ViewT, MoveT] | None],
    *,
    seed: int,
    max_moves: int = 10_000,
) -> Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]:
    """Play on until the end, a seat whose bot is `None`, or `max_moves` more moves.

    The cap is no ending: the match comes back with no outcome. Pausing changes no later choice.
    """
    if len(bots) != match.players:
        raise SetupError("bots", f"must be a list of {match.players}: a bot or None for each seat")
    seed = check_seed(seed)
    for _ in range(check_number("max_moves", max_moves, 0)):
        if (seat := match.to_move) is None or (bot := bots[seat]) is None:
            break
        # A hash, so that a bot learns nothing even if the host reuses the match's seed.
        own_seed = roll(2**128, seed, 2**62 + match.move_count)
        view = match.view(seat, recall=True)
        match = match.play(bot(view, match.legal_moves, own_seed))
    return match
