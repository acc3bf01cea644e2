"""Refusals that several moves share: a card that is unknown, not held, or no Travel card."""

import difflib

from tabletop_rules.core.errors import IllegalMoveError, refuse
from tabletop_rules.core.phrases import either, say
from tabletop_rules.core.text import shortened, shown
from tabletop_rules.games.penyu_quest.moves import (
    Claim,
    Discard,
    Move,
    Pay,
    Play,
    Ride,
)
from tabletop_rules.games.penyu_quest.pieces import (
    Cards,
)
from tabletop_rules.games.penyu_quest.state import State, box_of


def not_held(state: State, move: Discard | Play | Claim | Ride | Pay) -> IllegalMoveError | None:
    hand = state.hands[state.turn.mover]
    if move.card in hand:
        return None
    if move.card not in box_of(state.table).pieces:
        return no_such_card(state, move, move.card, within_reach=hand)
    message = say(
        "You do not hold {card}. Choose a card from your hand.",
        card=box_of(state.table).pieces[move.card].name,
    )
    return refuse(move, "card_not_in_hand", message, card=move.card)


def not_travel(state: State, move: Ride | Pay) -> IllegalMoveError | None:
    if move.card in box_of(state.table).travel:
        return None
    message = say(
        "{card} is not a Travel card. Only Travel cards are rides and money.",
        card=box_of(state.table).pieces[move.card].name,
    )
    return refuse(move, "not_a_travel_card", message, card=move.card)


def no_such_card(state: State, move: Move, text: str, *, within_reach: Cards) -> IllegalMoveError:
    """Only a card that the player could use is suggested."""
    card, meant = shortened(text), box_of(state.table).meanings.get(text, ())
    if len(meant) > 1:
        message = say(
            "Several cards are called {text}. Give an id, such as {ids}.",
            text=shown(text),
            ids=either([shown(id) for id in meant[:5]]),
        )
        return refuse(move, "ambiguous_card", message, card=card)
    if near := difflib.get_close_matches(card, set(within_reach), n=1):
        message = say(
            "{text} is not a card of this game; did you mean {id}?",
            text=shown(text),
            id=shown(near[0]),
        )
    else:
        message = say("{text} is not a card of this game.", text=shown(text))
    return refuse(move, "unknown_card", message, card=card)
