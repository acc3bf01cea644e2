"""The Challenge: which kingdom leads, which card wins, and where the Treasure goes."""

from tabletop_rules.core.checks import given_or_default
from tabletop_rules.core.errors import NotationError, SetupError
from tabletop_rules.core.faults import Checker
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import (
    ALLY,
    DRAGON,
    HIGHEST,
    KIN,
    KINGDOMS,
    TREASURE,
    CardSet,
    Single,
)
from tabletop_rules.games.mythic_quests.moves import Declare, declarations
from tabletop_rules.games.mythic_quests.options import Options
from tabletop_rules.games.mythic_quests.pieces import Card, Kingdom
from tabletop_rules.games.mythic_quests.setups import Cards, read_cards
from tabletop_rules.games.mythic_quests.state import (
    Challenge,
    Played,
    Quest,
    Settled,
    State,
    Table,
    TreasureStatus,
    make_played,
    make_quest,
    make_table,
)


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
    try:
        stands_for = None if declared is None else Card(declared)
    except NotationError as error:
        raise SetupError("declared", str(error)) from None
    singles = cardset.singles(played)
    if ALLY in singles and (stands_for is None or Declare(stands_for) not in declarations(options)):
        raise SetupError("declared", "must be a card that the Ally may stand for")
    return winning_place(singles, kingdom, stands_for.bit if stands_for else cardset.NONE, options)


def winning_place(
    cards: tuple[Single, ...], trump: Kingdom, declared: Single, options: Options
) -> int | None:
    """The highest trump wins, or else the highest card of the lead kingdom."""
    played = sum(cards)
    if options.dragon == "wins" and played & DRAGON:
        return cards.index(DRAGON)
    stand_in = played & ALLY and declared
    ranked = played | stand_in
    contenders = ranked & KINGDOMS[trump] or ranked & lead_kingdom(cards, declared)
    if not contenders:
        return None
    best = HIGHEST[contenders.bit_length()]
    if best != stand_in:
        return cards.index(best)
    return _tie(cards, best, options) if played & best else cards.index(ALLY)


def _tie(cards: tuple[Single, ...], copied: Single, options: Options) -> int:
    real, ally = cards.index(copied), cards.index(ALLY)
    return {"first_played": min(real, ally), "real_card": real, "ally": ally}[options.ally_tie]


def lead_kingdom(cards: tuple[Single, ...], declared: Single) -> CardSet:
    """The cards of the kingdom led. The first card that has a kingdom sets it."""
    for card in cards:
        if kingdom := KIN[(declared if card == ALLY else card).bit_length()]:
            return kingdom
    return cardset.NONE


def lead_of(state: State) -> Kingdom | None:
    lead = lead_kingdom(state.cards, state.table.quest.declared)
    return cardset.card(lead).kingdom if lead else None


def after_challenge(table: Table, cards: tuple[Single, ...]) -> Table:
    """Settle a full challenge: its win, the Treasure, and who leads next."""
    quest, played = table.quest, sum(cards)
    assert quest.trump
    place = winning_place(cards, quest.trump, quest.declared, quest.adventure.options)
    leader = (table.leader + (place or 0)) % len(cards)  # With no winner the same seat leads.
    winners = table.winners if played & DRAGON else table.winners + (leader,)
    unplayed = table.unplayed - played
    if played & TREASURE or quest.treasure == "waiting":
        status = _treasure_status(quest, played, last=not quest.dealt[leader] & unplayed)
        seat = leader if status == "won" else None
        quest = make_quest(
            quest.adventure, quest.trump, quest.dealt, quest.boasts, quest.declared, status, seat
        )
    history = table.history + ((table.leader, cards, quest.declared, place),)
    return make_table(quest, leader, unplayed, winners, history)


def _treasure_status(quest: Quest, played: CardSet, *, last: bool) -> TreasureStatus:
    if played & TREASURE and quest.adventure.options.treasure == "next_challenge":
        return "lost" if last else "waiting"
    return "lost" if played & DRAGON else "won"


def as_played(
    players: int, leader: int, cards: tuple[Single, ...], declared: Single
) -> tuple[Played, ...]:
    stands_for = cardset.card(declared) if declared else None
    return tuple(
        [
            make_played(seat % players, cardset.card(card), stands_for if card == ALLY else None)
            for seat, card in enumerate(cards, leader)
        ]
    )


def finished(quest_number: int, challenge: Settled) -> Challenge:
    """A finished challenge as players are shown it."""
    leader, cards, declared, place = challenge
    played = as_played(len(cards), leader, cards, declared)
    winner = None if place is None else played[place].seat
    return Challenge(quest_number, played, winner, DRAGON not in cards)
