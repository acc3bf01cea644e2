"""How to play, under the options and with the cards in force."""

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences
from tabletop_rules.core.protocol import Section

from ..actions import EFFECTS, action_text
from ..claims import WILD
from ..options import Options, reshuffles
from ..pieces import HAND_SIZE, Effect
from ..stand_in import STAND_IN
from .labels import card_name


def how_to_play(options: Options | None = None) -> tuple[Section, ...]:
    """The rules in force. A kind of card that the set lacks has no section."""
    options = given_or_default("options", options, Options)
    cards = options.components
    sections = [
        Section(say("The aim"), _aim(options)),
        Section(say("Your turn"), _turn(options)),
    ]
    if cards.cities:
        sections.append(Section(say("Claiming a City"), _claiming(options)))
    if cards.experiences:
        sections.append(Section(say("Experiences"), _experiences(options)))
    if cards.actions:
        sections.append(Section(say("Action cards"), _action_cards(options)))
    sections.append(Section(say("The discard piles"), _piles(options)))
    sections.append(Section(say("The end"), _end(options)))
    return tuple(sections)


def _aim(options: Options) -> Phrase:
    return sentences(
        say(
            "You are touring Malaysia. The Cities and Experiences that you lay in front of you"
            " earn points, and you want more than anyone else."
        ),
        say("This game uses stand-in cards, not the publisher's.")
        if options.components == STAND_IN
        else "",
    )


def _turn(options: Options) -> Phrase:
    return sentences(
        say(
            "Everyone begins with {size} secret cards. The first turn goes to {seat}, and play"
            " follows the order of the seats.",
            size=HAND_SIZE,
            seat=seat_name(options.first_player),
        ),
        say("First pick up a card, from the top of either the deck or the discard pile."),
        say(
            "Next you must take one action: claim a City, play an Experience, play an Action"
            " card, or discard a card."
        ),
        say(
            "Last, your hand goes back to {size}: a short hand is refilled from the deck, and"
            " from a long one you choose what to discard.",
            size=HAND_SIZE,
        ),
    )


def _claiming(options: Options) -> Phrase:
    has_wild = any(card.transport == WILD for card in options.components.travel)
    return sentences(
        say(
            "A City in your hand shows a kind of transport, and a cost in Penyu Dollars (PD)."
            " You meet both with Travel cards."
        ),
        say("Spend one card of that transport as your ride."),
        say("A Flight will do as the ride to any City.") if has_wild else "",
        ride_value_text(options),
        say(
            "Then hand over Travel cards of any kind until their values cover the cost. There is"
            " no change, and you cannot begin a claim that you could not finish."
        ),
    )


def ride_value_text(options: Options) -> Phrase:
    if options.transport_pays:
        return say("The value of the ride counts towards the cost.")
    return say("The value of the ride does not count towards the cost.")


def _experiences(options: Options) -> Phrase:
    regional_rule = say(
        "Every City and Experience belongs to a region. An Experience is free to play, but only"
        " once one of your own Cities is in its region."
    )
    if not any(card.city for card in options.components.experiences):
        return regional_rule
    match options.doubling:
        case "live":
            doubling = say(
                "If it names a City that you own, it is worth twice its points, even if you"
                " claim that City later."
            )
        case "when_played":
            doubling = say(
                "If it names a City that you already own when you play it, it is worth twice its"
                " points. Claiming that City later adds nothing to it."
            )
    return sentences(regional_rule, doubling)


def _action_cards(options: Options) -> Phrase:
    by_effect: dict[Effect, list[Phrase]] = {}
    for card in options.components.actions:
        text = say("{card}: {text}", card=card_name(card.name), text=action_text(card))
        by_effect.setdefault(card.effect, []).append(text)
    return sentences(
        say("An Action card works once, and you may play it even when it would do nothing."),
        *(sentences(*texts, EFFECTS[effect].small_print) for effect, texts in by_effect.items()),
    )


def _piles(options: Options) -> Phrase:
    return sentences(
        say("Discarded cards lie face up on the discard pile, which anyone may look through."),
        say(
            "When a card is needed and the deck is empty, that pile is shuffled to make a new deck."
        )
        if reshuffles(options)
        else say("That pile is never shuffled back into the deck."),
        say(
            "Spent Travel cards and played Action cards go to a second pile, the Permanent"
            " Discard, and stay out of the game."
        ),
    )


def _end(options: Options) -> Phrase:
    return sentences(
        _ending(options),
        say(
            "It also ends if there is nothing left to draw, or if no card still in play could"
            " ever score."
        )
        if reshuffles(options)
        else "",
        say(
            "Everyone then adds up the cards in front of them; a hand is worth nothing. The best"
            " total wins. Between equal totals, more Cities wins, and players who are equal in"
            " that too share the win."
        ),
    )


def _ending(options: Options) -> Phrase:
    match options.ending:
        case "deck":
            return say("The game ends after the turn in which the last card of the deck is drawn.")
        case "time":
            if options.rounds is None:
                return say("The game goes on until the host calls time.")
            return say(
                "The game ends after {count} {round|rounds}, {in|in each of} which everyone takes"
                " or misses a turn.",
                count=options.rounds,
            )
        case "points":
            return say(
                "The game ends after the turn in which someone reaches {count} {point|points}.",
                count=options.target_points,
            )
        case "cities":
            return say(
                "The game ends after the turn in which someone owns {count} {City|Cities}, though"
                " that player may not be the winner.",
                count=options.target_cities,
            )
