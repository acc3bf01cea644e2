"""Why a move is not legal, in the player's words."""

from typing import Final, get_args

from tabletop_rules.core.errors import IllegalMoveError
from tabletop_rules.core.moves import game_over, not_a_move, refuse
from tabletop_rules.core.phrases import say

from . import cardset
from .boasts import boast_range
from .jokers import ally_may_be
from .moves import Boast, Declare, Move, Play, Trump
from .options import INFO, Options
from .state import State, adventure_of, hand, phase, to_move

_MOVE_CLASSES: Final = get_args(Move)


def refusal(state: State, move: Move) -> IllegalMoveError | None:
    """The rule that a move breaks, if any."""
    adventure = adventure_of(state)
    if type(move) not in _MOVE_CLASSES:
        return not_a_move(move, INFO.title)
    match phase(state):
        case "boast":
            return _when_boasting(move, adventure.hand_size)
        case "trump":
            return _when_choosing_trump(move)
        case "declare":
            return _when_declaring(move, adventure.options)
        case "play":
            return _when_playing(move, state)
        case "over":
            return game_over(move)


def _when_choosing_trump(move: Move) -> IllegalMoveError | None:
    if isinstance(move, Trump):
        return None
    return refuse(move, "must_choose_trump", say("You are Fate, so choose the trump kingdom."))


def _when_boasting(move: Move, hand_size: int) -> IllegalMoveError | None:
    if not isinstance(move, Boast):
        return refuse(move, "must_boast", say("Boast first: say how many challenges you will win."))
    if move.wins in (allowed := boast_range(hand_size)):
        return None
    most = allowed[-1]
    message = say("Boast a number from 0 to {most}, the number of cards in your hand.", most=most)
    return refuse(move, "boast_out_of_range", message, most=most)


def _when_declaring(move: Move, options: Options) -> IllegalMoveError | None:
    if not isinstance(move, Declare):
        return refuse(move, "must_declare_ally", say("Say which card your Ally stands for."))
    if ally_may_be(move.card, options):
        return None
    if move.card.kingdom is None:
        message = say("Declare a card of a kingdom, not a joker.")
        return refuse(move, "ally_cannot_be_joker", message)
    message = say("The Ally cannot be an Ace in this game, so declare a King or lower.")
    return refuse(move, "ally_cannot_be_ace", message)


def _when_playing(move: Move, state: State) -> IllegalMoveError | None:
    match move:
        case Play():
            return _card_refusal(move, state)
        case Declare():
            message = say("Only an Ally that you have just played is declared. Play a card.")
            return refuse(move, "no_ally_to_declare", message)
        case Trump() | Boast():
            message = say("The trump and boasts are settled, so play a card.")
            return refuse(move, "must_play_card", message)


def _card_refusal(move: Play, state: State) -> IllegalMoveError | None:
    if cardset.has(state.playable, move.card):
        return None
    seat, lead = to_move(state), state.lead
    if seat is not None and lead and cardset.has(hand(state, seat), move.card):
        message = say("You hold {kingdom}, so play one of them or a joker.", kingdom=lead.label)
        return refuse(move, "must_follow_kingdom", message, kingdom=lead.value)
    message = say("You do not hold the {card}. Play a card from your hand.", card=move.card.label)
    return refuse(move, "card_not_in_hand", message, card=str(move.card))
