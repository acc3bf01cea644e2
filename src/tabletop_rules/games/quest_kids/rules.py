"""What is legal, and what it does. Each rule itself is in the file that bears its name."""

from operator import itemgetter
from typing import Final, get_args

from tabletop_rules.core.moves import not_a_move

from .moves import END, End, Flip, Give, Move, Trade, Use
from .options import INFO, Options, check_players_and_options, places_in_play, powers_in_play
from .pairs import give, may_receive_gift
from .places import all_places
from .powers import POWERS, unused_allies, use
from .refusals import refusal
from .state import AllyTile, State, box_of, phase
from .turns import end_turn, flip

_GIVES: Final = tuple(Give(seat) for seat in range(INFO.players[-1]))


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: flips, gifts, `end`, then the powers in play."""
    players, options = check_players_and_options(players, options)
    box, powers = options.components.box, powers_in_play(options)
    return (
        *(box.flip[position] for position in all_places(places_in_play(options))),
        *_GIVES[: players if powers else 0],
        END,
        *(move for power in powers for move in POWERS[power].every_use(options)),
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    now, table, seat, flippable = phase(state), state.table, state.turn.seat, state.flippable
    moves: tuple[Move, ...]
    match now:
        case "flip":
            found = itemgetter(*flippable)(box_of(table).flip)  # The quickest look-up of many.
            moves = found if len(flippable) > 1 else (found,)
        case "end":
            moves = (END,)
        case "give":
            return _gifts(state)  # A gift comes before any power.
        case "over":
            return ()
    allies = unused_allies(table.holdings[seat])
    return moves + _uses(state, allies) if allies else moves


def _gifts(state: State) -> tuple[Give, ...]:
    finder, players = state.turn.seat, len(state.table.holdings)
    return tuple(gift for gift in _GIVES[:players] if may_receive_gift(gift.seat, finder=finder))


def _uses(state: State, unused: tuple[AllyTile, ...]) -> tuple[Use, ...]:
    allies = box_of(state.table).allies
    held = [allies[tile.ally].power for tile in unused]
    return tuple(
        [move for power, rule in POWERS.items() if power in held for move in rule.uses(state)]
    )


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    # Nearly every move is one of these two, which are checked without listing the others.
    if type(move) is Flip and move.position in state.flippable:
        return flip(state, move.position)
    if type(move) is End and phase(state) == "end":
        return end_turn(state)
    if type(move) not in get_args(Move):
        raise not_a_move(move, INFO.title)
    meant = resolve_move(state, move)
    if isinstance(meant, Flip | End) or meant not in legal_moves(state):
        raise refusal(state, move)
    return give(state, meant.seat) if isinstance(meant, Give) else use(state, meant)


def resolve_move(state: State, move: Move) -> Move:
    """The move as `all_moves` has it: a token's printed name gives way to its id."""
    if type(move) is Trade:
        box = box_of(state.table)
        return box.trade.get(box.token_names.resolve(move.token), move)
    return move
