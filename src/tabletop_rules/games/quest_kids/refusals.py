"""Why a move is not legal, in the player's words. Only a refused move comes here."""

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.moves import game_over, no_such_seat, refuse
from tabletop_rules.core.phrases import piece_name, say

from .moves import End, Flip, Give, Move
from .powers import power_refusal
from .reach import area_of_turn, tile_refusal
from .state import State, box_of, phase


def refusal(state: State, move: Move) -> IllegalMoveError:
    """The first rule that an illegal move breaks."""
    if (now := phase(state)) == "over":
        return game_over(move)
    if now == "give":
        return _gift_refusal(state, move)
    match move:
        case End():
            message = say("You have a tile to flip before your turn can end.")
            return refuse(move, "must_flip", message)
        case Flip():
            return _flip_refusal(state, move)
        case Give():
            message = say("You give a tile away only when you have just matched an ally.")
            return refuse(move, "nothing_to_give", message)
        case _:
            return power_refusal(state, move)


def _gift_refusal(state: State, move: Move) -> IllegalMoveError:
    assert state.turn.gift
    ally = box_of(state.table).allies[state.turn.gift]
    if not isinstance(move, Give):
        message = say(
            "First give the other {ally} tile to another player.", ally=piece_name(ally.name)
        )
        return refuse(move, "must_give_ally", message, ally=ally.id)
    if move.seat == state.turn.seat:
        message = say("You keep the tile with stars. Give this one to another player.")
        return refuse(move, "cannot_give_to_self", message)
    return no_such_seat(move, move.seat, len(state.table.holdings))


def _flip_refusal(state: State, move: Flip) -> IllegalMoveError:
    if state.flipped and not state.flippable:
        message = say("You have made all your flips, so end your turn.")
        return refuse(move, "no_flips_left", message)
    if error := tile_refusal(state, move):
        return error
    match area := area_of_turn(state.flipped):
        case "tree_house":
            message = say("You began in the Tree House, so flip a tile there.")
        case "adventure":
            message = say("You are on an adventure, so flip a Forest or River tile.")
    return refuse(move, "wrong_area", message, area=area)
