"""The course of a quest: trump, boasts, challenges, score."""

from typing import Final

from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.cardset import ALLY, JOKERS, KIN, Single
from tabletop_rules.games.mythic_quests.challenges import after_challenge, lead_kingdom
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
from tabletop_rules.games.mythic_quests.refusals import refusal
from tabletop_rules.games.mythic_quests.scoring import sheet_lines
from tabletop_rules.games.mythic_quests.state import (
    Quest,
    State,
    Table,
    before_deal,
    before_play,
    make_adventure,
    make_quest,
    make_state,
    make_table,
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
    if type(move) is Play and state.playable & (card := move.card.bit):
        if card == ALLY:  # Its player declares it next.
            return make_state(state.table, state.cards + (card,), cardset.NONE)
        return next_to_play(state.table, state.cards + (card,))
    if error := refusal(state, move):
        raise error
    quest = state.table.quest
    if isinstance(move, Boast):
        return _boast(quest, move.wins)
    if isinstance(move, Trump):
        return before_play(make_quest(quest.adventure, move.kingdom, deal(quest.adventure)))
    assert isinstance(move, Declare)
    return _declare(state, move.card.bit)


def _boast(quest: Quest, wins: int) -> State:
    spoken = (*quest.boasts, wins)
    quest = make_quest(quest.adventure, quest.trump, quest.dealt, spoken)
    if len(spoken) < len(quest.dealt):
        return before_play(quest)
    leader = quest.boaster(spoken.index(max(spoken)))  # The earliest of the largest.
    return make_state(make_table(quest, leader, cardset.ALL, (), ()), (), quest.dealt[leader])


def _declare(state: State, card: Single) -> State:
    table, was = state.table, state.table.quest
    quest = make_quest(
        was.adventure, was.trump, was.dealt, was.boasts, card, was.treasure, was.treasure_seat
    )
    table = make_table(quest, table.leader, table.unplayed, table.winners, table.history)
    return next_to_play(table, state.cards)


def next_to_play(table: Table, cards: tuple[Single, ...]) -> State:
    """Pass play to the next seat, or settle the challenge if everyone has played."""
    quest = table.quest
    waiting = len(quest.dealt) - len(cards)
    if not waiting:
        table = after_challenge(table, cards)
        hand = quest.dealt[table.leader] & table.unplayed
        return make_state(table, (), hand) if hand else _end_quest(table)
    hand = quest.dealt[table.leader - waiting] & table.unplayed  # Counting back from the leader.
    # The first card sets the kingdom, unless it is a joker.
    lead = KIN[cards[0].bit_length()] or lead_kingdom(cards, quest.declared)
    if followers := hand & lead:
        return make_state(table, cards, followers | hand & JOKERS)
    return make_state(table, cards, hand)


def _end_quest(table: Table) -> State:
    adventure = table.quest.adventure
    lines = sheet_lines(table)
    return before_deal(
        make_adventure(
            adventure.options,
            adventure.hand_size,
            adventure.seed,
            fate=(adventure.fate + 1) % adventure.players,
            gold=tuple([line.gold for line in lines]),
            threat=tuple([line.threat for line in lines]),
            sheet=adventure.sheet.plus(lines),
            last_challenge=table.history[-1],
        )
    )
