"""Why a move is not legal, in the player's words."""

from tabletop_rules.core.errors import IllegalMoveError, game_over, not_a_move, refuse
from tabletop_rules.games.mythic_quests.challenges import lead_of
from tabletop_rules.games.mythic_quests.moves import Boast, Declare, Move, Play, Trump
from tabletop_rules.games.mythic_quests.options import INFO, Options
from tabletop_rules.games.mythic_quests.pieces import ACE
from tabletop_rules.games.mythic_quests.state import State, hand, phase, to_move


def refusal(state: State, move: Move) -> IllegalMoveError | None:
    """The rule that a move breaks. A playable card never comes here."""
    if type(move) not in (Boast, Trump, Declare, Play):
        return not_a_move(move, INFO.title)
    adventure = state.table.quest.adventure
    match phase(state):
        case "boast":
            if isinstance(move, Boast):
                return _boast_refusal(move, adventure.hand_size)
            return refuse(move, "must_boast", "Boast first: say how many challenges you will win.")
        case "trump":
            if isinstance(move, Trump):
                return None
            return refuse(move, "must_choose_trump", "You are Fate, so choose the trump kingdom.")
        case "declare":
            if isinstance(move, Declare):
                return _declare_refusal(move, adventure.options)
            return refuse(move, "must_declare_ally", "Say which card your Ally stands for.")
        case "play":
            return _play_refusal(state, move)
        case "over":
            return game_over(move)


def _boast_refusal(move: Boast, most: int) -> IllegalMoveError | None:
    if 0 <= move.wins <= most:
        return None
    message = f"Boast a number from 0 to {most}, the number of cards in your hand."
    return refuse(move, "boast_out_of_range", message, most=most)


def _declare_refusal(move: Declare, options: Options) -> IllegalMoveError | None:
    if move.card.kingdom is None:
        return refuse(move, "ally_cannot_be_joker", "Declare a card of a kingdom, not a joker.")
    if move.card.rank == ACE and not options.ally_ace:
        message = "The Ally cannot be an Ace in this game, so declare a King or lower."
        return refuse(move, "ally_cannot_be_ace", message)
    return None


def _play_refusal(state: State, move: Move) -> IllegalMoveError:
    if isinstance(move, Declare):
        message = "Only an Ally that you have just played is declared. Play a card."
        return refuse(move, "no_ally_to_declare", message)
    if not isinstance(move, Play):
        return refuse(move, "must_play_card", "The trump and boasts are settled, so play a card.")
    seat, lead = to_move(state), lead_of(state)
    if seat is not None and lead and hand(state, seat) & move.card.bit:
        message = f"You hold {lead.label}, so play one of them or a joker."
        return refuse(move, "must_follow_kingdom", message, kingdom=lead.value)
    message = f"You do not hold the {move.card.label}. Play a card from your hand."
    return refuse(move, "card_not_in_hand", message, card=str(move.card))
