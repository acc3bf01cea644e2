"""The Challenge: which kingdom leads, which card wins, and where the Treasure goes."""

from collections.abc import Sequence

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.errors import NotationError, SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.core.seats import replaced
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import CardSet
from tabletop_rules.games.mythic_quests.moves import Declare, declarations
from tabletop_rules.games.mythic_quests.options import Options
from tabletop_rules.games.mythic_quests.pieces import ALLY, DRAGON, TREASURE, Card, Kingdom
from tabletop_rules.games.mythic_quests.setups import Cards, read_cards
from tabletop_rules.games.mythic_quests.state import Challenge, Played, Quest, Table, TreasureStatus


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
        played = read_cards(check, "cards", cards)
        check.distinct((f"cards[{place}]", str(card)) for place, card in enumerate(played))
    try:
        kingdom = Kingdom.parse(trump)
    except NotationError as error:
        raise SetupError("trump", str(error)) from None
    stands_for = None if declared is None else Card(declared)
    if ALLY in played and (stands_for is None or Declare(stands_for) not in declarations(options)):
        raise SetupError("declared", "must be a card that the Ally may stand for")
    return winning_place(played, kingdom, stands_for, options)


def winning_place(
    cards: Sequence[Card], trump: Kingdom | None, declared: Card | None, options: Options
) -> int | None:
    best: Card | None = None
    winner = None
    for place, played in enumerate(cards):
        card = played if played.kingdom else counts_as(played, declared)
        if card is None:
            if options.dragon == "wins" and played == DRAGON:
                return place
        elif best is None or (
            card.rank > best.rank or (card.rank == best.rank and _wins_tie(played, options))
            if card.kingdom is best.kingdom
            else card.kingdom is trump
        ):
            best, winner = card, place
    return winner


def _wins_tie(later: Card, options: Options) -> bool:
    return options.ally_tie == ("ally" if later == ALLY else "real_card")


def counts_as(joker: Card, declared: Card | None) -> Card | None:
    """The Ally is the card declared. The Dragon and the Treasure are no card at all."""
    return declared if joker.bit == ALLY.bit else None


def lead_kingdom(cards: Sequence[Card], declared: Card | None) -> Kingdom | None:
    """The first card with a kingdom sets it."""
    for card in cards:
        if card.kingdom:
            return card.kingdom
        if stand_in := counts_as(card, declared):
            return stand_in.kingdom
    return None


def after_challenge(table: Table, cards: Sequence[Card]) -> Table:
    """Settle a full challenge: its win, the Treasure, and who leads next."""
    quest, wins = table.quest, table.wins
    played = cardset.of(cards)
    place = winning_place(cards, quest.trump, quest.declared, quest.adventure.options)
    leader = (table.leader + (place or 0)) % len(wins)  # With no winner the same seat leads.
    if not played & DRAGON.bit:
        wins = replaced(wins, leader, wins[leader] + 1)
    unplayed = table.unplayed & ~played
    if played & TREASURE.bit or quest.treasure == "waiting":
        status = _treasure_status(quest, played, last=not quest.dealt[leader] & unplayed)
        seat = leader if status == "won" else None
        quest = Quest(
            quest.adventure, quest.trump, quest.dealt, quest.boasts, quest.declared, status, seat
        )
    return Table(quest, leader, unplayed, wins, (*table.history, (table.leader, tuple(cards))))


def _treasure_status(quest: Quest, played: CardSet, *, last: bool) -> TreasureStatus:
    if played & TREASURE.bit and quest.adventure.options.treasure == "next_challenge":
        return "lost" if last else "waiting"
    return "lost" if played & DRAGON.bit else "won"


def as_played(quest: Quest, leader: int, cards: Sequence[Card]) -> tuple[Played, ...]:
    return tuple(
        [
            Played(seat % len(quest.dealt), card, counts_as(card, quest.declared))
            for seat, card in enumerate(cards, leader)
        ]
    )


def finished(quest: Quest, leader: int, cards: Sequence[Card]) -> Challenge:
    """A finished challenge as players are shown it."""
    place = winning_place(cards, quest.trump, quest.declared, quest.adventure.options)
    played = as_played(quest, leader, cards)
    winner = None if place is None else played[place].seat
    scored = not cardset.of(cards) & DRAGON.bit
    return Challenge(quest.adventure.quest_number, played, winner, scored)
