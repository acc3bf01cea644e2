"""What is due now and what it means, from a view alone."""

from typing import assert_never

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences

from ..actions import action_text
from ..options import reshuffles
from ..pieces import HAND_SIZE, Action, City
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
            card = _action(view)
            choose = say("Choose the player to play {card} on.", card=card_name(card.name))
            return sentences(choose, action_text(card), _actions_after(view))
        case "take":
            take = say(
                "Take any one card of the discard pile into your hand, for {card}.",
                card=card_name(_action(view).name),
            )
            return sentences(take, _actions_after(view))
        case "discard":
            return sentences(_discard(view), _actions_after(view))
        case "over":
            return _result(view)
        case _:
            assert_never(view.phase)


def _for_watcher(view: Seen, seat: Phrase) -> Phrase:
    match view.phase:
        case "draw":
            return say("{seat} is to start a turn by drawing a card.", seat=seat)
        case "act":
            return say(
                "{seat} has {count} action to take: a claim, a play or a discard.",
                "{seat} has {count} actions to take, each a claim, a play or a discard.",
                count=view.actions_left,
                seat=seat,
            )
        case "ride":
            return say(
                "{seat} is claiming {city}, and is to choose a ride there.",
                seat=seat,
                city=card_name(_city(view).name),
            )
        case "pay":
            assert view.claim
            return say(
                "{seat} is claiming {city}, and has {owed} PD left to pay.",
                seat=seat,
                city=card_name(_city(view).name),
                owed=view.claim.owed,
            )
        case "target":
            card = _action(view)
            choosing = say(
                "{seat} is to choose the player to play {card} on.",
                seat=seat,
                card=card_name(card.name),
            )
            return sentences(choosing, action_text(card))
        case "take":
            return say(
                "{seat} is to take a card from the discard pile, for {card}.",
                seat=seat,
                card=card_name(_action(view).name),
            )
        case "discard":
            return say(
                "{seat} has {count} card to discard.",
                "{seat} has {count} cards to discard.",
                count=view.discards_due,
                seat=seat,
            )
        case "over":
            return _result(view)
        case _:
            assert_never(view.phase)


def _draw(view: Seen) -> Phrase:
    if not view.discard:
        return say("It is your turn: draw a card from the deck.")
    top = card_name(view.options.components.box.pieces[view.discard[-1]].name)
    return say(
        "It is your turn: draw an unseen card from the deck, or {card} from the discard pile.",
        card=top,
    )


def _last_card(view: Seen) -> str:
    if reshuffles(view.options):
        return (
            ""
            if view.deck_size
            else say(
                "The deck is empty, so drawing from it shuffles the discard pile into a new one."
            )
        )
    return (
        say("The deck has one card left, and the game ends with the turn that draws it.")
        if view.deck_size == 1
        else ""
    )


def _act(view: Seen) -> Phrase:
    return sentences(
        say(
            "You have {count} action to take: a claim, a play or a discard.",
            "You have {count} actions to take, each a claim, a play or a discard.",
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
    city = _city(view)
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
        city=card_name(_city(view).name),
    )


def _discard(view: Seen) -> Phrase:
    count = view.discards_due
    if view.action is None:
        return say(
            "Choose {count} card to discard. You may keep only {size} at the end of your turn.",
            "Choose {count} cards to discard, one at a time. You may keep only {size} at the end"
            " of your turn.",
            count=count,
            size=HAND_SIZE,
        )
    card = card_name(_action(view).name)
    due = say(
        "You have {count} card of your choice to discard for {card}.",
        "You have {count} cards of your choice to discard for {card}, one at a time.",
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
        "After this you have {count} more action, if you still hold a card.",
        "After this you have {count} more actions, as long as you hold a card.",
        count=view.actions_left,
    )


def _result(view: Seen) -> Phrase:
    assert view.ended
    return sentences(
        say("The game is over."),
        ending_text(view.ended, view.options, cards_to_draw=view.deck_size + len(view.discard)),
    )


def _city(view: Seen) -> City:
    assert view.claim
    return view.options.components.box.cities[view.claim.city]


def _action(view: Seen) -> Action:
    assert view.action
    return view.options.components.box.actions[view.action]
