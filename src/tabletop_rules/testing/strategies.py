"""The Hypothesis strategies. Each shrinks to few players, default options and few moves."""

from collections.abc import Callable
from random import Random
from typing import Any, Final, TypeAlias, TypeVar

import attrs
from hypothesis import note, reject
from hypothesis import strategies as st

from tabletop_rules.core.checks import check_number, check_players
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.protocol import EventT, Game, MoveT, OptionsT, SetupT, StateT, ViewT
from tabletop_rules.core.text import shown
from tabletop_rules.match import AnyMatch, Match
from tabletop_rules.testing.dice import Dice
from tabletop_rules.testing.games import knowledge_of
from tabletop_rules.testing.playing import MAX_MOVES, RANDOMNESS, choose
from tabletop_rules.testing.reproducing import reproduction
from tabletop_rules.testing.starts import Start, dice_of

T = TypeVar("T")
Given: TypeAlias = T | st.SearchStrategy[T] | None
"""A value, a strategy for one, or `None` to leave it to the library."""
_Where: TypeAlias = Callable[[Any], object]

_SEEDS: Final = st.integers(0, 2**256 - 1)
_STARTS: Final = 10
_MOVES_NEARBY: Final = 400
_COST_OF_A_START: Final = 40  # In moves.


def options(
    game: Game[Any, Any, Any, Any, OptionsT, Any], players: int | None = None
) -> st.SearchStrategy[OptionsT]:
    """Options that suit this many players; by default, every number of players."""
    knowledge = knowledge_of(game)
    counts = game.INFO.players if players is None else [check_players(game.INFO, players)]

    @st.composite
    def options(draw: st.DrawFn) -> Any:
        return knowledge.options(dice_of(draw), counts)

    return options()


def setups(
    game: Game[Any, Any, Any, Any, OptionsT, SetupT],
    players: int | None = None,
    options: OptionsT | None = None,
) -> st.SearchStrategy[SetupT]:
    """Setups that `new_game` accepts with these players (by default, four) and options."""
    knowledge = knowledge_of(game)
    if players is None:
        players = min(game.INFO.players, key=lambda count: abs(count - 4))
    start = Match.start(game, players, seed=0, options=options)

    @st.composite
    def setups(draw: st.DrawFn) -> Any:
        return knowledge.setup(dice_of(draw), start.players, start.options)

    return setups()


def matches(
    game: Game[StateT, MoveT, ViewT, EventT, OptionsT, SetupT],
    *,
    where: Callable[[StateT], object] | None = None,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    max_moves: int = MAX_MOVES,
) -> st.SearchStrategy[Match[StateT, MoveT, ViewT, EventT, OptionsT, SetupT]]:
    """Matches in their opening, middle or end; or at the first state for which `where` holds."""
    knowledge_of(game)
    max_moves = check_number("max_moves", max_moves, 0, 1_000_000)
    if where is not None and not callable(where):
        raise SetupError("where", f"must be a function of a state, not {shown(where)}")

    @st.composite
    def matches(draw: st.DrawFn) -> AnyMatch:
        given = Start(game, players, options, setup).drawn(draw)
        match = _found(draw, given, where, max_moves) if where else _any(draw, given, max_moves)
        note(_Reproduction(match))
        return match

    return matches()


def states(
    game: Game[StateT, Any, Any, Any, OptionsT, SetupT],
    *,
    where: Callable[[StateT], object] | None = None,
    players: Given[int] = None,
    options: Given[OptionsT] = None,
    setup: Given[SetupT] = None,
    max_moves: int = MAX_MOVES,
) -> st.SearchStrategy[StateT]:
    """The states of `matches`."""
    return matches(
        game, where=where, players=players, options=options, setup=setup, max_moves=max_moves
    ).map(state_of)


def state_of(match: Match[StateT, Any, Any, Any, Any, Any]) -> StateT:
    """Hypothesis prints this name and the match, in place of the state's private fields."""
    return match.state


def _any(draw: st.DrawFn, given: Start, max_moves: int) -> AnyMatch:
    dice = dice_of(draw)
    # The length comes first, since Hypothesis often leaves later draws at their simplest.
    length, cut = dice.number(0, max_moves), dice.chance(7)
    start, randomness = given.completed(dice), dice.pick(*RANDOMNESS)
    match = _play(start.match(draw(_SEEDS)), randomness, length, lambda _: False)
    # Most games are shorter than the length, and would all be over without a cut.
    return match.undo(match.move_count - _landmark(dice, match)) if cut else match


def _landmark(dice: Dice, match: AnyMatch) -> int:
    """A number of moves, chosen as "up to the second `play dragon`" and not as "up to move 40".

    Such a place is still there with fewer players or other options, so a failure can shrink.
    """
    every, moves = match.game.all_moves(match.players, match.options), match.moves
    wanted, occurrence = dice.number(0, len(every) - 1), dice.number(0, 15)
    played = set(moves)
    nearest = (every[wanted - step] for step in range(len(every)))
    found = [move for move in nearest if move in played]
    found.sort(key=lambda move: type(move) is not type(every[wanted]))
    places = [count for count, move in enumerate(moves, 1) if move == found[0]]
    return places[min(occurrence, len(places) - 1)] if places else 0


def _found(draw: st.DrawFn, given: Start, where: _Where, max_moves: int) -> AnyMatch:
    """Try several starts within one example, since a filter would give up too soon."""
    dice, tried = dice_of(draw), []
    for _ in range(_STARTS):
        start, seed, randomness = given.completed(dice), draw(_SEEDS), dice.pick(*RANDOMNESS)
        if (start, seed) in tried:  # Hypothesis's first examples repeat their simplest draws.
            continue
        tried.append((start, seed))
        match = _play(start.match(seed), randomness, max_moves, where)
        if where(match.state):
            return match
        # One more draw, so that a failure shrinks towards a start that needs no second try.
        rng = Random(seed + dice.number(0, 9))
        if other := _nearby(attrs.evolve(start, setup=given.setup), rng, where, max_moves):
            return other
    return reject()


def _nearby(start: Start, rng: Random, where: _Where, max_moves: int) -> AnyMatch | None:
    """Other setups and seeds. The players and options stay, so that they still shrink."""
    dice, spent = Dice(rng.randint), 0
    while spent < _MOVES_NEARBY:
        match = start.completed(dice).match(rng.getrandbits(16))
        match = _play(match, dice.pick(*RANDOMNESS), min(_MOVES_NEARBY, max_moves), where)
        if where(match.state):
            return match
        spent += match.move_count + _COST_OF_A_START
    return None


def _play(match: AnyMatch, randomness: float, length: int, where: _Where) -> AnyMatch:
    knowledge, rng = knowledge_of(match.game), Random(match.seed)
    for _ in range(length):
        if where(match.state) or not (moves := match.legal_moves):
            break
        match = match.play(choose(knowledge, match.state, moves, rng, randomness))
    return match


class _Reproduction:
    """Written out only if Hypothesis reports the example."""

    def __init__(self, match: AnyMatch) -> None:
        self.match = match

    def __repr__(self) -> str:
        return f"To reproduce:\n\n{reproduction(self.match)}"
