"""What is legal, and what it does. Each rule itself is in the file that bears its name."""

from operator import itemgetter
from typing import Final, assert_never

from tabletop_rules.core.errors import not_a_move
from tabletop_rules.games.quest_kids.moves import (
    END,
    End,
    ExtraFlip,
    ExtraTurn,
    Flip,
    Give,
    Move,
    Peek,
    Trade,
    Use,
    is_move,
)
from tabletop_rules.games.quest_kids.options import (
    INFO,
    Options,
    check_players_and_options,
    places_in_play,
    powers_in_play,
)
from tabletop_rules.games.quest_kids.pairs import give, may_receive_gift
from tabletop_rules.games.quest_kids.pieces import POWERS
from tabletop_rules.games.quest_kids.places import all_places
from tabletop_rules.games.quest_kids.powers import all_uses, legal_uses, unused_allies, use
from tabletop_rules.games.quest_kids.refusals import refusal
from tabletop_rules.games.quest_kids.state import AllyTile, State, box_of, check_state, phase
from tabletop_rules.games.quest_kids.turns import end_turn, flip

_GIVES: Final = tuple(Give(seat) for seat in range(INFO.players[-1]))


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: flips, gifts, `end`, then the powers in play."""
    players, options = check_players_and_options(players, options)
    box, powers = options.components.box, powers_in_play(options)
    return (
        *(box.flip[position] for position in all_places(places_in_play(options))),
        *_GIVES[: players if powers else 0],
        END,
        *(move for power in powers for move in all_uses(power, options)),
    )


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    try:
        now, table, seat, flippable = phase(state), state.table, state.turn.seat, state.flippable
    except AttributeError:
        check_state(state)
        raise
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
        case _:
            assert_never(now)
    allies = unused_allies(table.holdings[seat])
    return moves + _uses(state, allies) if allies else moves


def _gifts(state: State) -> tuple[Give, ...]:
    finder, players = state.turn.seat, len(state.table.holdings)
    return tuple(g for g in _GIVES if may_receive_gift(g.seat, finder=finder, players=players))


def _uses(state: State, unused: tuple[AllyTile, ...]) -> tuple[Use, ...]:
    allies = box_of(state.table).allies
    held = [allies[tile.ally].power for tile in unused]
    return tuple([move for power in POWERS if power in held for move in legal_uses(power, state)])


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    try:  # Nearly every move is one of these two, which are checked without listing the others.
        if type(move) is Flip and move.position in state.flippable:
            return flip(state, move.position)
        if type(move) is End and phase(state) == "end":
            return end_turn(state)
    except (AttributeError, TypeError):
        check_state(state)
        raise
    return _apply_if_listed(state, move)


def _apply_if_listed(state: State, given: Move) -> State:
    legal = legal_moves(state)
    if not is_move(given):
        raise not_a_move(given, INFO.title)
    move = resolve_move(state, given)
    if move not in legal:
        raise refusal(state, given)
    match move:
        case Flip(position):
            return flip(state, position)
        case End():
            return end_turn(state)
        case Give(seat):
            return give(state, seat)
        case Peek() | ExtraFlip() | ExtraTurn() | Trade():
            return use(state, move)
        case _:
            assert_never(move)


def resolve_move(state: State, move: Move) -> Move:
    """The move as `all_moves` has it: a token's printed name gives way to its id."""
    check_state(state)
    if type(move) is Trade:
        box = box_of(state.table)
        return box.trade.get(box.token_names.resolve(move.token), move)
    return move
