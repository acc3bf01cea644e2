"""What is due now and what it means, from a view alone."""

from collections.abc import Iterator

from tabletop_rules.core.phrases import Phrase, say, seat_name, sentences

from ..boasts import boast_range
from ..jokers import is_scored
from ..pieces import ALLY, DRAGON, TREASURE
from ..seen import Seen, cards_in
from .guide import (
    ally_rule,
    boast_rule,
    dragon_rule,
    first_lead_rule,
    pay_rule,
    threat_rule,
    treasure_rule,
    trump_rule,
)
from .verdicts import ending_text


def prompt_for(view: Seen) -> Phrase:
    mine, mover = view.seat == view.to_move, seat_name(view.to_move or 0)
    match view.phase:
        case "trump":
            return sentences(_trump_due(view, mine, mover), trump_rule())
        case "boast":
            return sentences(*_boast_due(view, mine, mover))
        case "play":
            due = _card_due(view) if mine else say("{seat} is to play a card.", seat=mover)
            return sentences(due, _what_wins(view), *_jokers(view), _progress(view))
        case "declare":
            if mine:
                due = say("Declare which card your Ally is.")
            else:
                due = say("{seat} is to declare which card their Ally is.", seat=mover)
            return sentences(due, ally_rule(view.options), _what_wins(view), _progress(view))
        case "over":
            return ending_text(view.options.target)


def _trump_due(view: Seen, mine: bool, mover: Phrase) -> Phrase:
    if mine:
        return say(
            "You are Fate for quest {quest}, so choose a kingdom (a suit).", quest=view.quest
        )
    return say(
        "{seat} is Fate for quest {quest}, and is to choose a kingdom (a suit).",
        seat=mover,
        quest=view.quest,
    )


def _boast_due(view: Seen, mine: bool, mover: Phrase) -> Iterator[str]:
    if mine:
        most = boast_range(len(view.hand))[-1]
        yield say("Boast a number from 0 to {most}.", most=most)
    else:
        yield say("{seat} is to boast.", seat=mover)
    yield boast_rule()
    if view.trump:
        yield say("{trump} are trump, and beat the other kingdoms.", trump=view.trump.label)
    if mine:
        yield pay_rule(view.options)
        yield threat_rule(view.options)
        yield first_lead_rule()


def _card_due(view: Seen) -> Phrase:
    lead = view.lead_kingdom
    if not view.challenge:
        return say(
            "Lead any card. The others must follow its kingdom if they can, or play a joker."
        )
    if lead is None:
        return say("No kingdom has been led yet, so play any card.")
    if any(card.kingdom is lead for card in view.hand):
        return say("{kingdom} were led, so play one of yours or a joker.", kingdom=lead.label)
    return say("{kingdom} were led and you have none, so play any card.", kingdom=lead.label)


def _what_wins(view: Seen) -> str:
    if view.trump is None or not is_scored(cards_in(view.challenge)):
        return ""
    trump, lead = view.trump.label, view.lead_kingdom
    if lead is view.trump:
        return say("{trump} are trump, and the highest of them wins the challenge.", trump=trump)
    return say(
        "{trump} are trump: the highest of them wins the challenge, or else the highest of {lead}.",
        trump=trump,
        lead=lead.label if lead else say("the kingdom led"),
    )


def _jokers(view: Seen) -> Iterator[str]:
    """The rule of each joker that is on the table, or that the viewer could play now."""
    on_table = cards_in(view.challenge)
    in_hand = view.hand if view.seat == view.to_move else ()
    if ALLY in in_hand:
        yield ally_rule(view.options)
    if DRAGON in (*on_table, *in_hand):
        yield dragon_rule(view.options)
    if TREASURE in (*on_table, *in_hand):
        yield treasure_rule(view.options)
    if view.treasure == "waiting" and is_scored(on_table):
        gold = view.options.treasure_gold
        yield say("This challenge is for the Treasure, worth {gold}g.", gold=gold)


def _progress(view: Seen) -> str:
    if view.seat is None:
        return ""
    boast, wins = view.boasts[view.seat], view.wins[view.seat]
    return say("You boasted {boast} and have won {wins}.", boast=boast, wins=wins)
