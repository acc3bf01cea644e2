"""The course of a quest: trump, boasts, challenges, score."""

from typing import Final

from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.challenges import after_challenge, finished, lead_kingdom
from tabletop_rules.games.mythic_quests.moves import (
    PLAYS,
    TRUMPS,
    Boast,
    Declare,
    Move,
    Play,
    Trump,
    boasts,
    declarations,
)
from tabletop_rules.games.mythic_quests.opening import deal
from tabletop_rules.games.mythic_quests.options import Options, checked, hand_size
from tabletop_rules.games.mythic_quests.pieces import ALLY, Card
from tabletop_rules.games.mythic_quests.refusals import refusal
from tabletop_rules.games.mythic_quests.scoring import sheet_lines
from tabletop_rules.games.mythic_quests.state import (
    Adventure,
    Quest,
    State,
    Table,
    before_deal,
    before_play,
    phase,
)

_plays: Final = cardset.lister(PLAYS)


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: trumps, plays, declarations, boasts."""
    players, options = checked(players, options)
    return (*TRUMPS, *PLAYS, *declarations(options), *boasts(hand_size(players, options)))


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    if state.playable:
        return _plays(state.playable)
    adventure = state.table.quest.adventure
    match phase(state):
        case "boast":
            return boasts(adventure.hand_size)
        case "declare":
            return declarations(adventure.options)
        case "trump":
            return TRUMPS
    return ()


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    if type(move) is Play and state.playable & move.card.bit:
        cards = state.cards + (move.card,)  # noqa: RUF005 (unpacking is slower)
        if move.card.bit == ALLY.bit:
            return State(state.table, cards, cardset.NONE)  # Its player declares it next.
        return next_to_play(state.table, cards)
    if error := refusal(state, move):
        raise error
    quest = state.table.quest
    if isinstance(move, Boast):
        return _boast(quest, move.wins)
    if isinstance(move, Trump):
        return before_play(Quest(quest.adventure, move.kingdom, deal(quest.adventure)))
    assert isinstance(move, Declare)
    return _declare(state, move.card)


def _boast(quest: Quest, wins: int) -> State:
    spoken = (*quest.boasts, wins)
    quest = Quest(quest.adventure, quest.trump, quest.dealt, spoken)
    if len(spoken) < len(quest.dealt):
        return before_play(quest)
    leader = quest.boaster(spoken.index(max(spoken)))  # The earliest of the largest.
    return next_to_play(Table(quest, leader, cardset.ALL, (0,) * len(spoken), ()), ())


def _declare(state: State, card: Card) -> State:
    table, was = state.table, state.table.quest
    quest = Quest(
        was.adventure, was.trump, was.dealt, was.boasts, card, was.treasure, was.treasure_seat
    )
    table = Table(quest, table.leader, table.unplayed, table.wins, table.history)
    return next_to_play(table, state.cards)


def next_to_play(table: Table, cards: tuple[Card, ...]) -> State:
    """Pass play to the next seat, or settle the challenge if everyone has played."""
    quest = table.quest
    players = len(quest.dealt)
    if len(cards) == players:
        table = after_challenge(table, cards)
        hand = quest.dealt[table.leader] & table.unplayed
        return State(table, (), hand) if hand else _end_quest(table)
    hand = quest.dealt[(table.leader + len(cards)) % players] & table.unplayed
    lead = lead_kingdom(cards, quest.declared)
    if lead and (followers := hand & cardset.KINGDOMS[lead]):
        return State(table, cards, followers | hand & cardset.JOKERS)
    return State(table, cards, hand)


def _end_quest(table: Table) -> State:
    adventure = table.quest.adventure
    lines = sheet_lines(table)
    return before_deal(
        Adventure(
            adventure.options,
            adventure.hand_size,
            adventure.seed,
            fate=(adventure.fate + 1) % adventure.players,
            gold=tuple([line.gold for line in lines]),
            threat=tuple([line.threat for line in lines]),
            sheet=adventure.sheet.plus(lines),
            last_challenge=finished(table.quest, *table.history[-1]),
        )
    )
