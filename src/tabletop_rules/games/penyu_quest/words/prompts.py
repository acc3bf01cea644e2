"""What is due now and what it means, from a view alone."""

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences

from ..actions import action_text
from ..options import reshuffles
from ..pieces import HAND_SIZE
from ..seen import Seen
from .guide import ride_value_text
from .labels import card_name, rides_text
from .verdicts import ending_text


def prompt_for(view: Seen) -> Phrase:
    if view.to_move is not None and view.seat != view.to_move:
        return _for_watcher(view, seat_name(view.to_move))
    match view.phase:
        case "draw":
            return sentences(_draw(view), _last_card(view))
        case "act":
            return _act(view)
        case "ride":
            return sentences(_ride(view), _actions_after(view))
        case "pay":
            return sentences(_pay(view), _actions_after(view))
        case "target":
            choose = say("Choose the player to play {card} on.", card=_in_play(view))
            return sentences(choose, _action_text(view), _actions_after(view))
        case "take":
            card = _in_play(view)
            take = say(
                "Take any one card of the discard pile into your hand, for {card}.", card=card
            )
            return sentences(take, _actions_after(view))
        case "discard":
            return sentences(_discard(view), _actions_after(view))
        case "over":
            return _result(view)


def _for_watcher(view: Seen, seat: Phrase) -> Phrase:
    facts = {"seat": seat, "card": _in_play(view), "owed": view.claim and view.claim.owed}
    match view.phase:
        case "draw":
            return say("{seat} is to start a turn by drawing a card.", seat=seat)
        case "act":
            return say(
                "{seat} has {count} {action to take:|actions to take, each} a claim, a play or a"
                " discard.",
                count=view.actions_left,
                seat=seat,
            )
        case "ride":
            return say("{seat} is claiming {card}, and is to choose a ride there.", **facts)
        case "pay":
            return say("{seat} is claiming {card}, and has {owed} PD left to pay.", **facts)
        case "target":
            choosing = say("{seat} is to choose the player to play {card} on.", **facts)
            return sentences(choosing, _action_text(view))
        case "take":
            return say("{seat} is to take a card from the discard pile, for {card}.", **facts)
        case "discard":
            count = view.discards_due
            return say("{seat} has {count} {card|cards} to discard.", seat=seat, count=count)
        case "over":
            return _result(view)


def _draw(view: Seen) -> Phrase:
    if not view.discard:
        return say("It is your turn: draw a card from the deck.")
    top = card_name(view.options.components.box.pieces[view.discard[-1]].name)
    return say(
        "It is your turn: draw an unseen card from the deck, or {card} from the discard pile.",
        card=top,
    )


def _last_card(view: Seen) -> str:
    if reshuffles(view.options) and not view.deck_size:
        return say(
            "The deck is empty, so drawing from it shuffles the discard pile into a new one."
        )
    if not reshuffles(view.options) and view.deck_size == 1:
        return say("The deck has one card left, and the game ends with the turn that draws it.")
    return ""


def _act(view: Seen) -> Phrase:
    return sentences(
        say(
            "You have {count} {action to take:|actions to take, each} a claim, a play or a"
            " discard.",
            count=view.actions_left,
        ),
        say(
            "You can claim a City, if your Travel cards cover its ride and its cost;"
            " play an Experience, if you own a City in its region;"
            " play an Action card; or discard any card."
        ),
        say("Cities and Experiences score points."),
    )


def _ride(view: Seen) -> Phrase:
    assert view.claim
    city = view.options.components.box.cities[view.claim.city]
    return sentences(
        say(
            "Choose your ride to {city}: {ride}. The City costs {cost} Penyu Dollars (PD).",
            city=card_name(city.name),
            ride=rides_text(city.transport),
            cost=city.cost,
        ),
        ride_value_text(view.options),
    )


def _pay(view: Seen) -> Phrase:
    assert view.claim
    return say(
        "Pay {owed} Penyu Dollars (PD) for {city} with any Travel cards, one at a time."
        " You get no change.",
        owed=view.claim.owed,
        city=_in_play(view),
    )


def _discard(view: Seen) -> Phrase:
    count = view.discards_due
    if view.action is None:
        return say(
            "Choose {count} {card|cards} to discard{|, one at a time}. You may keep only {size} at"
            " the end of your turn.",
            count=count,
            size=HAND_SIZE,
        )
    card = _in_play(view)
    due = say(
        "You have {count} {card|cards} of your choice to discard for {card}{|, one at a time}.",
        count=count,
        card=card,
    )
    if view.turn is None or view.turn == view.seat:
        return due
    played = say("{seat} has played {card} on you.", seat=seat_name(view.turn), card=card)
    return sentences(due, played, say("You refill your hand at the end of your own turn."))


def _actions_after(view: Seen) -> str:
    """`actions_left` leaves out the action under way, and belongs to the seat whose turn it is."""
    if not view.actions_left or view.turn != view.seat:
        return ""
    return say(
        "After this you have {count} more {action|actions}, {if you still|as long as you} hold a"
        " card.",
        count=view.actions_left,
    )


def _result(view: Seen) -> Phrase:
    assert view.ended
    return sentences(
        say("The game is over."),
        ending_text(view.ended, view.options, cards_to_draw=view.deck_size + len(view.discard)),
    )


def _in_play(view: Seen) -> str:
    """The name of the City that is being claimed, or of the Action that is being played."""
    card = view.claim.city if view.claim else view.action
    return card_name(view.options.components.box.pieces[card].name) if card else ""


def _action_text(view: Seen) -> Phrase:
    assert view.action
    return action_text(view.options.components.box.actions[view.action])
