"""Why a move is not legal, in the player's words. Only a refused move comes here."""

from typing import assert_never

from tabletop_rules.core.errors import IllegalMoveError, game_over, no_such_seat, refuse
from tabletop_rules.core.faults import unknown
from tabletop_rules.core.phrases import Phrase, say
from tabletop_rules.core.text import shortened
from tabletop_rules.games.quest_kids.legend import power_name
from tabletop_rules.games.quest_kids.moves import (
    End,
    ExtraFlip,
    ExtraTurn,
    Flip,
    Give,
    Move,
    Peek,
    Trade,
    Use,
)
from tabletop_rules.games.quest_kids.names import ambiguous
from tabletop_rules.games.quest_kids.options import places_in_play
from tabletop_rules.games.quest_kids.places import all_places, turn_area
from tabletop_rules.games.quest_kids.powers import extra_flip_obstacle, unused_allies, with_power
from tabletop_rules.games.quest_kids.reach import area_of_turn, within_reach
from tabletop_rules.games.quest_kids.state import State, box_of, phase, tile_at


def refusal(state: State, move: Move) -> IllegalMoveError:
    """The first rule that an illegal move breaks."""
    match now := phase(state):
        case "over":
            return game_over(move)
        case "give":
            return _gift_refusal(state, move)
        case "flip" | "end":
            return _turn_refusal(state, move)
        case _:
            assert_never(now)


def _turn_refusal(state: State, move: Move) -> IllegalMoveError:
    match move:
        case End():
            message = say("You have a tile to flip before your turn can end.")
            return refuse(move, "must_flip", message)
        case Flip():
            return _flip_refusal(state, move)
        case Give():
            message = say("You give a tile away only when you have just matched an ally.")
            return refuse(move, "nothing_to_give", message)
        case Peek() | ExtraFlip() | ExtraTurn() | Trade():
            return _ally_refusal(state, move) or _power_refusal(state, move)
        case _:
            assert_never(move)


def _gift_refusal(state: State, move: Move) -> IllegalMoveError:
    assert state.turn.gift
    ally = box_of(state.table).allies[state.turn.gift]
    if not isinstance(move, Give):
        message = say("First give the other {ally} tile to another player.", ally=ally.name)
        return refuse(move, "must_give_ally", message, ally=ally.id)
    if move.seat == state.turn.seat:
        message = say("You keep the tile with stars. Give this one to another player.")
        return refuse(move, "cannot_give_to_self", message)
    return no_such_seat(move, move.seat, len(state.table.holdings))


def _flip_refusal(state: State, move: Flip) -> IllegalMoveError:
    if state.flipped and not state.flippable:
        message = say("You have made all your flips, so end your turn.")
        return refuse(move, "no_flips_left", message)
    if error := _tile_refusal(state, move):
        return error
    match area := area_of_turn(state.flipped):
        case "tree_house":
            message = say("You began in the Tree House, so flip a tile there.")
        case "adventure":
            message = say("You are on an adventure, so flip a Forest or River tile.")
        case _:
            assert_never(area)
    return refuse(move, "wrong_area", message, area=area)


def _tile_refusal(state: State, move: Flip | Peek) -> IllegalMoveError | None:
    table, at, places = state.table, move.position, places_in_play(state.table.options)
    if at not in all_places(places):
        spans = [say("{first} to {last}", first=area[0], last=area[-1]) for area in places]
        message = say("There is no place {place}. The places are {spans}.", place=at, spans=spans)
        return refuse(move, "no_such_position", message, position=at)
    if tile_at(table, at) is None:
        message = say(
            "The tile at {place} has been taken. Choose one that is still there.", place=at
        )
        return refuse(move, "tile_taken", message, position=at)
    if at in state.flipped:
        message = say("The tile at {place} is already face up. Choose a face-down one.", place=at)
        return refuse(move, "already_face_up", message, position=at)
    return None if at in within_reach(table, state.turn.seat) else _out_of_reach(state, move)


def _out_of_reach(state: State, move: Flip | Peek) -> IllegalMoveError:
    match area := turn_area(move.position):
        case "adventure":
            message = say("You need a hero before an adventure. Look for one in the Tree House.")
            return refuse(move, "need_hero", message)
        case "tree_house":
            return refuse(move, "gate_shut", _gate_shut(can_adventure=bool(state.flippable)))
        case _:
            assert_never(area)


def _gate_shut(*, can_adventure: bool) -> Phrase:
    if can_adventure:
        return say(
            "You have a hero, so skip the Tree House until everyone has one, "
            "and go on an adventure."
        )
    return say("You have a hero, so skip the Tree House until everyone has one, and end your turn.")


def _ally_refusal(state: State, move: Use) -> IllegalMoveError | None:
    box, holding = box_of(state.table), state.table.holdings[state.turn.seat]
    if with_power(move.power, unused_allies(holding), box):
        return None
    name = power_name(move.power)
    if with_power(move.power, holding.allies, box):
        message = say(
            "You have used your {power} ally. Each ally tile works only once.", power=name
        )
        return refuse(move, "power_used", message, power=move.power)
    message = say("You have no ally with the {power} power.", power=name)
    return refuse(move, "power_not_held", message, power=move.power)


def _power_refusal(state: State, move: Use) -> IllegalMoveError:
    match move:
        case Peek():
            error = _tile_refusal(state, move)
        case ExtraFlip():
            error = _extra_flip_refusal(state, move)
        case ExtraTurn():
            error = None  # Whoever has the ally may use it.
        case Trade():
            error = _trade_refusal(state, move)
        case _:
            assert_never(move)
    assert error, "a move that breaks no rule was not listed"
    return error


def _extra_flip_refusal(state: State, move: ExtraFlip) -> IllegalMoveError | None:
    match obstacle := extra_flip_obstacle(state):
        case "had_one":
            message = say("You may have only one extra flip a turn.")
            return refuse(move, "one_extra_flip_a_turn", message)
        case "too_early":
            message = say("Make your usual flips first. The extra flip comes after them.")
            return refuse(move, "extra_flip_too_early", message)
        case "no_tile":
            message = say("There is no tile that you may flip now, so save your ally for later.")
            return refuse(move, "no_tile_to_flip", message)
        case None:
            return None
        case _:
            assert_never(obstacle)


def _trade_refusal(state: State, move: Trade) -> IllegalMoveError:
    box = box_of(state.table)
    token = box.token_names.resolve(move.token)
    if token not in box.tokens:
        return refuse(move, "unknown_token", _unknown_token(state, token), token=shortened(token))
    if token not in state.table.holdings[state.turn.seat].tokens:
        message = say(
            "You do not have {token}. Trade one of your own treasures.", token=box.token_name(token)
        )
        return refuse(move, "token_not_held", message, token=token)
    message = say("The treasure pile is empty, so there is nothing to trade for.")
    return refuse(move, "treasure_pile_empty", message)


def _unknown_token(state: State, word: str) -> str:
    box = box_of(state.table)
    if ids := box.token_names.meanings(word):
        return ambiguous(box.token_name(ids[0]), ids)
    return unknown(word, box.tokens, say("a token of this game"))
