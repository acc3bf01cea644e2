"""Why a move is not legal, in the player's words."""

from typing import get_args

from tabletop_rules.core.errors import IllegalMoveError, game_over, no_such_seat, not_a_move, refuse
from tabletop_rules.core.faults import unknown
from tabletop_rules.core.text import listed, shortened
from tabletop_rules.games.quest_kids.moves import (
    End,
    ExtraFlip,
    Flip,
    Give,
    Move,
    Peek,
    Trade,
    Use,
)
from tabletop_rules.games.quest_kids.options import INFO, areas
from tabletop_rules.games.quest_kids.pieces import in_tree_house
from tabletop_rules.games.quest_kids.powers import unused_tile
from tabletop_rules.games.quest_kids.reach import may_adventure, may_enter_tree_house, next_flips
from tabletop_rules.games.quest_kids.state import State, box_of, phase, tile_at

_KINDS = frozenset(get_args(Move))


def refusal(state: State, move: Move) -> IllegalMoveError | None:
    """The rule that a move breaks, if any. A legal flip or `end` never comes here."""
    if type(move) not in _KINDS:
        return not_a_move(move, INFO.title)
    now = phase(state)
    if now == "over":
        return game_over(move)
    if now == "give":
        return _gift_refusal(state, move)
    match move:
        case End():
            return refuse(move, "must_flip", "You have a tile to flip before your turn can end.")
        case Flip():
            return _flip_refusal(state, move)
        case Give():
            message = "You give a tile away only when you have just matched an ally."
            return refuse(move, "nothing_to_give", message)
    return _power_refusal(state, move)


def _gift_refusal(state: State, move: Move) -> IllegalMoveError | None:
    assert state.turn.gift
    players, ally = len(state.table.holdings), box_of(state.table).allies[state.turn.gift]
    if not isinstance(move, Give):
        message = f"First give the other {ally.name} tile to another player."
        return refuse(move, "must_give_ally", message, ally=ally.id)
    if not 0 <= move.seat < players:
        return no_such_seat(move, move.seat, players)
    if move.seat == state.turn.seat:
        message = "You keep the tile with stars. Give this one to another player."
        return refuse(move, "cannot_give_to_self", message)
    return None


def _flip_refusal(state: State, move: Flip) -> IllegalMoveError:
    if state.flipped and not state.flippable:
        return refuse(move, "no_flips_left", "You have made all your flips, so end your turn.")
    if error := _tile_refusal(state, move):
        return error
    if in_tree_house(move.position):
        area, message = "adventure", "You are on an adventure, so flip a Forest or River tile."
    else:
        area, message = "tree_house", "You began in the Tree House, so flip a tile there."
    return refuse(move, "wrong_area", message, area=area)


def _tile_refusal(state: State, move: Flip | Peek) -> IllegalMoveError | None:
    table, seat, at = state.table, state.turn.seat, move.position
    if not any(at in area for area in areas(table.options)):
        spans = [f"{area[0]} to {area[-1]}" for area in areas(table.options)]
        message = f"There is no place {at}. The places are {listed(spans)}."
        return refuse(move, "no_such_position", message, position=at)
    if tile_at(table, at) is None:
        message = f"The tile at {at} has been taken. Choose one that is still there."
        return refuse(move, "tile_taken", message, position=at)
    if at in state.flipped:
        message = f"The tile at {at} is already face up. Choose a face-down one."
        return refuse(move, "already_face_up", message, position=at)
    if not in_tree_house(at) and not may_adventure(table, seat):
        message = "You need a hero before an adventure. Look for one in the Tree House."
        return refuse(move, "need_hero", message)
    if in_tree_house(at) and not may_enter_tree_house(table, seat):
        instead = "go on an adventure" if state.flippable else "end your turn"
        message = f"You have a hero, so leave the Tree House until everyone has one, and {instead}."
        return refuse(move, "gate_shut", message)
    return None


def _power_refusal(state: State, move: Use) -> IllegalMoveError | None:
    if unused_tile(state, move.power) is None:
        allies, held = box_of(state.table).allies, state.table.holdings[state.turn.seat].allies
        if any(allies[tile.ally].power == move.power for tile in held):
            message = f"You have used your {move.power} ally. Each ally tile works only once."
            return refuse(move, "power_used", message, power=move.power)
        message = f"You have no ally with the {move.power} power."
        return refuse(move, "power_not_held", message, power=move.power)
    match move:
        case Peek():
            return _tile_refusal(state, move)
        case ExtraFlip():
            return _extra_flip_refusal(state, move)
        case Trade():
            return _trade_refusal(state, move)
    return None


def _extra_flip_refusal(state: State, move: ExtraFlip) -> IllegalMoveError | None:
    if state.turn.extra_flip_used:
        return refuse(move, "one_extra_flip_a_turn", "You may have only one extra flip a turn.")
    if state.flippable:
        message = "Make your usual flips first. The extra flip comes after them."
        return refuse(move, "extra_flip_too_early", message)
    if not next_flips(state):
        message = "There is no tile that you may flip now, so save your ally for later."
        return refuse(move, "no_tile_to_flip", message)
    return None


def _trade_refusal(state: State, move: Trade) -> IllegalMoveError | None:
    names = box_of(state.table).token_names
    if move.token not in names:
        message = unknown(move.token, names, "a token of this game")
        return refuse(move, "unknown_token", message, token=shortened(move.token))
    if move.token not in state.table.holdings[state.turn.seat].tokens:
        message = f"You do not have {names[move.token]}. Trade one of your own treasures."
        return refuse(move, "token_not_held", message, token=move.token)
    if not state.table.pile:
        message = "The treasure pile is empty, so there is nothing to trade for."
        return refuse(move, "treasure_pile_empty", message)
    return None
