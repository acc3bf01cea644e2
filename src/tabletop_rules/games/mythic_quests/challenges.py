"""The Challenge: which kingdom leads, what may follow it, which card wins, and who leads next."""

from typing import Final

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.errors import SetupError
from tabletop_rules.core.faults import Checker

from . import cardset
from .cardset import JOKERS, KINGDOMS, CardSet, common, without
from .jokers import ally_may_be, ally_tie, as_declared, dragon_wins, is_scored, treasure_after
from .options import Options
from .pieces import ALLY, DRAGON, TREASURE, Card, Kingdom
from .setting_up import Cards, read_cards
from .state import Table, make_past_challenge, make_table

_OF_KINGDOM: Final = dict(KINGDOMS)  # A plain dict is quicker.
_KINGDOM_OR_JOKER: Final = {k: cardset.union(KINGDOMS[k], JOKERS) for k in Kingdom}


def lead_kingdom(cards: tuple[Card, ...], declared: Card | None) -> Kingdom | None:
    """The first card that has a kingdom sets it, and a declared Ally has one."""
    for card in cards:
        if card.kingdom is not None:
            return card.kingdom
        if card is ALLY and declared:
            return declared.kingdom
    return None


def follow_kingdom(hand: CardSet, lead: Kingdom | None) -> CardSet:
    """The cards that may be played: who holds the lead kingdom must play it, or a joker."""
    if lead is not None and common(hand, _OF_KINGDOM[lead]):
        return common(hand, _KINGDOM_OR_JOKER[lead])
    return hand


def proves_void(card: Card, lead: Kingdom) -> bool:
    """Whether only a hand without the lead kingdom could have played this card."""
    return not cardset.has(follow_kingdom(cardset.ALL, lead), card)


def winning_place(
    cards: tuple[Card, ...],
    declared: Card | None,
    lead: Kingdom | None,
    trump: Kingdom,
    options: Options,
) -> int | None:
    """The highest trump wins, or else the highest card of the lead kingdom."""
    if DRAGON in cards and dragon_wins(options):
        return cards.index(DRAGON)
    counted = cards if declared is None else as_declared(cards, declared)
    best, kingdom, rank = None, lead, 0
    for card in counted:
        if card.kingdom is kingdom:
            if card.rank > rank:
                best, rank = card, card.rank
        elif card.kingdom is trump:  # The first trump: from here on, only trumps count.
            best, kingdom, rank = card, trump, card.rank
    if best is None:
        return None
    if best is declared and counted.count(best) > 1:
        return ally_tie(ally=cards.index(ALLY), real=cards.index(best), options=options)
    return counted.index(best)


def after_challenge(table: Table, cards: tuple[Card, ...], lead: Kingdom | None) -> Table:
    """The table once everyone has played: the win, the Treasure, and who leads next."""
    quest, treasure, options = table.quest, table.treasure, table.quest.adventure.options
    assert quest.trump is not None
    place = winning_place(cards, table.declared, lead, quest.trump, options)
    winner = None if place is None else (table.leader + place) % len(cards)
    leader = table.leader if winner is None else winner  # With no winner, the same seat again.
    winners = table.winners + (leader,) if is_scored(cards) else table.winners
    unplayed = without(table.unplayed, cards)
    history = table.history + (make_past_challenge(table.leader, cards, table.declared, winner),)
    if TREASURE in cards or treasure.status == "waiting":
        last = not common(quest.dealt[leader], unplayed)
        treasure = treasure_after(cards, treasure.status, options, winner=leader, last=last)
    return make_table(quest, leader, unplayed, winners, history, treasure)


def challenge_winner(
    cards: Cards,
    trump: Kingdom | str,
    *,
    declared: Card | str | None = None,
    options: Options | None = None,
) -> int | None:
    """The index of the card whose player leads next, or `None` if no card can win.

    `cards` are in the order played, and `declared` is what the Ally among them stands for.
    A challenge with the Dragon has a winner, though nobody scores it.
    """
    options = given_or_default("options", options, Options)
    with Checker() as check:
        played = read_cards(check, "cards", cards, ordered=True)
        check.distinct((f"cards[{place}]", str(card)) for place, card in enumerate(played))
        kingdom = check.parsed("trump", trump, Kingdom.parse)
        declared = None if declared is None else check.parsed("declared", declared, Card)
    assert kingdom
    if ALLY in played and not (declared and ally_may_be(declared, options)):
        raise SetupError("declared", "must be a card that the Ally may stand for")
    return winning_place(played, declared, lead_kingdom(played, declared), kingdom, options)
