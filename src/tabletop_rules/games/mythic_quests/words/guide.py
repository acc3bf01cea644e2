"""How to play, under the options in force. Prompts repeat some of these sentences."""

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences
from tabletop_rules.core.protocol import Section

from ..jokers import dragon_wins
from ..options import Options
from ..pieces import DECK, Kingdom


def how_to_play(options: Options | None = None) -> tuple[Section, ...]:
    """The rules, for someone who has never played."""
    options = given_or_default("options", options, Options)
    return (
        Section(say("The aim"), _aim(options)),
        Section(say("The cards"), _cards()),
        Section(say("Starting a quest"), _starting(options)),
        Section(say("Boasts"), _boasts()),
        Section(say("Challenges"), _challenges()),
        Section(say("The Ally"), sentences(ally_rule(options), _ally_tie(options))),
        Section(say("The Dragon"), dragon_rule(options)),
        Section(say("The Treasure"), sentences(treasure_rule(options), _treasure_paid(options))),
        Section(say("Gold"), sentences(say("Gold is paid after each quest."), pay_rule(options))),
        Section(say("Threat"), _threat(options)),
    )


def _aim(options: Options) -> Phrase:
    return sentences(
        say("Earn gold by foretelling how well your cards will do."),
        say("The game is played in rounds, called quests."),
        say(
            "It ends after a quest that leaves anyone with {target}g or more.",
            target=options.target,
        ),
        say("The richest player then wins, and a tie is shared."),
    )


def _cards() -> Phrase:
    return sentences(
        say(
            "There are {cards} cards, most of them in four suits called kingdoms: {kingdoms}.",
            cards=len(DECK),
            kingdoms=[kingdom.label for kingdom in Kingdom],
        ),
        say("Each kingdom rises from 2 to 10, and then Jack, Queen, King and Ace."),
        say("The other three cards are jokers: the Ally, the Dragon and the Treasure."),
    )


def _starting(options: Options) -> Phrase:
    if options.first_fate is None:
        first = say("Lots are drawn for the first Fate.")
    else:
        first = say("{seat} is the first Fate.", seat=seat_name(options.first_fate))
    if options.hand_size is None:
        deal = say("Then everyone gets an equal hand, as large as the deck allows.")
    else:
        deal = say("Then everyone gets {count} {card|cards}.", count=options.hand_size)
    return sentences(
        say("In each quest one player is Fate, and the role passes to the next seat afterwards."),
        first,
        trump_rule(),
        deal,
        say("Nobody sees the cards that are left over."),
    )


def trump_rule() -> Phrase:
    return say("Before the deal, Fate makes one kingdom trump: its cards beat those of the others.")


def _boasts() -> Phrase:
    return sentences(
        say("Everyone boasts in turn, and Fate goes last."),
        boast_rule(),
        say("It may be anything from 0 to the size of your hand."),
        first_lead_rule(),
    )


def boast_rule() -> Phrase:
    return say(
        "A boast is the number of challenges that you expect to win; "
        "in each challenge, everyone plays one card and the best card wins."
    )


def first_lead_rule() -> Phrase:
    return say("Whoever boasts most plays first. In a tie, the one who spoke first does.")


def _challenges() -> Phrase:
    return sentences(
        say("One player leads with any card, and the others each add one in turn."),
        say("The first card that has a kingdom sets the lead kingdom."),
        say("While you hold that kingdom, your only other choice is a joker."),
        say("Once you have none of it, any card will do."),
        say("The best trump wins, or with no trump the best card of the lead kingdom."),
        say("Its player leads the next challenge, and so on until the hands are empty."),
    )


def ally_rule(options: Options) -> Phrase:
    if options.ally_ace:
        return say("The Ally becomes any card that its player names, from a 2 up to an Ace.")
    return say("The Ally becomes any card that its player names, from a 2 up to a King.")


def _ally_tie(options: Options) -> Phrase:
    match options.ally_tie:
        case "first_played":
            return say("If the real card is in the same challenge, the earlier one is higher.")
        case "real_card":
            return say("If the real card is in the same challenge, it is higher than the Ally.")
        case "ally":
            return say("If the real card is in the same challenge, the Ally is higher.")


def dragon_rule(options: Options) -> Phrase:
    if dragon_wins(options):
        lead = say("Whoever played the Dragon leads next.")
    else:
        lead = say("The player of the best other card leads next. With none, the lead stays.")
    return sentences(say("The Dragon spoils its challenge, which is a win for nobody."), lead)


def treasure_rule(options: Options) -> Phrase:
    match options.treasure:
        case "same_challenge":
            goes = say(
                "The Treasure never wins, but is worth {gold}g to the winner of its challenge.",
                gold=options.treasure_gold,
            )
        case "next_challenge":
            goes = say(
                "The Treasure never wins, but is worth {gold}g to the winner of the challenge "
                "after its own, if there is one.",
                gold=options.treasure_gold,
            )
    return sentences(goes, say("If the Dragon spoils that one, it is lost."))


def _treasure_paid(options: Options) -> Phrase:
    if options.treasure_needs_boast:
        return say("It pays nothing to a player who falls short of their boast.")
    return say("It pays even a player who falls short of their boast.")


def pay_rule(options: Options) -> Phrase:
    met = say("Reach your boast to earn {gold}g for each win boasted.", gold=options.gold_a_win)
    exact = say("Hit it exactly for {gold}g more.", gold=options.exact_bonus)
    if options.shortfall_penalty:
        short = say(
            "Fall short, and you lose {gold}g for each missing win instead.",
            gold=options.shortfall_penalty,
        )
    else:
        short = say("Fall short, and your wins earn nothing.")
    over = say("Every win too many gives you a point of Threat.")
    return sentences(met, exact if options.exact_bonus else "", short, over)


def _threat(options: Options) -> Phrase:
    kept = say("Threat stays with you from one quest to the next.")
    debt = say("Your gold can go below 0.") if options.threat_penalty else ""
    return sentences(kept, threat_rule(options), debt)


def threat_rule(options: Options) -> Phrase:
    limit, gold = options.threat_limit, options.threat_penalty
    match options.threat:
        case "reset":
            return say(
                "End a quest with {limit} Threat or more, and you pay {gold}g to be rid of it all.",
                limit=limit,
                gold=gold,
            )
        case "carry_over":
            return say(
                "After a quest you pay {gold}g for every {limit} Threat, and keep only the rest.",
                limit=limit,
                gold=gold,
            )
