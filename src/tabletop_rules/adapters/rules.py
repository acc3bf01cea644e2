"""What both adapters need of a game: numbered actions, a move cap and rewards."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Self

from tabletop_rules.core.checks import as_integer, check_game_object, check_number, check_players
from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.moves import refuse
from tabletop_rules.core.options import check_options
from tabletop_rules.core.protocol import AnyGame, picklable
from tabletop_rules.core.text import counted, shown

MAX_MOVES: Final = 10_000


class Rules:
    """A game with its players, options and cap. It never changes."""

    def __init__(self, game: AnyGame, players: int | None, options: object, max_moves: int) -> None:
        check_game_object(game)
        self.game = game
        fewest = game.INFO.players[0]
        self.players = check_players(game.INFO, fewest if players is None else players)
        self.options = check_options(options, game.Options, self.players)
        self.max_moves = check_number("max_moves", max_moves, 1)
        self.moves = game.all_moves(self.players, self.options)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        # Most games list the same objects again, and hashing each would slow every step.
        self._by_identity = {id(move): action for action, move in enumerate(self.moves)}

    def actions(self, moves: Iterable[object]) -> list[int]:
        return [self._by_identity.get(id(move)) or self._actions[move] for move in moves]

    def move(self, action: object) -> Any:
        return self.moves[check_action(action, len(self.moves))]

    def rewards(self, winners: frozenset[int]) -> list[float]:
        """The winners share 1. Scores are no guide, since a low score may win."""
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.players)]

    def capped(self, action: object) -> IllegalMoveError:
        message = f"Play has stopped at the cap of {counted(self.max_moves, 'move')}."
        return refuse(action, "move_cap", message, max_moves=self.max_moves)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        return type(self), (picklable(self.game), self.players, self.options, self.max_moves)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def check_action(action: object, count: int) -> int:
    number = as_integer(action)
    if number is None or not 0 <= number < count:
        given = shown(action if number is None else number)
        message = f"An action is a whole number from 0 to {count - 1}, not {given}."
        raise refuse(action, "no_such_action", message, last=count - 1)
    return number
