"""The course of a quest: trump, boasts, challenges, score."""

from typing import Final, assert_never

from tabletop_rules.core.checks import check_players, wrong_state
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.boasts import boast_moves, first_leader
from tabletop_rules.games.mythic_quests.cardset import SINGLES, common
from tabletop_rules.games.mythic_quests.challenges import (
    after_challenge,
    follow_kingdom,
    lead_kingdom,
)
from tabletop_rules.games.mythic_quests.jokers import declare_moves
from tabletop_rules.games.mythic_quests.moves import (
    PLAYS,
    TRUMPS,
    Boast,
    Declare,
    Move,
    Play,
    Trump,
)
from tabletop_rules.games.mythic_quests.opening import deal
from tabletop_rules.games.mythic_quests.options import INFO, Options, hand_size, options_for
from tabletop_rules.games.mythic_quests.pieces import ALLY, Card, Kingdom
from tabletop_rules.games.mythic_quests.refusals import refusal
from tabletop_rules.games.mythic_quests.scoring import sheet_lines
from tabletop_rules.games.mythic_quests.state import (
    Adventure,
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

_play_moves: Final = cardset.lister(PLAYS)


def all_moves(players: int, options: Options | None = None) -> tuple[Move, ...]:
    """Every move that can be legal: trumps, plays, declarations, boasts."""
    players = check_players(INFO, players)
    options = options_for(players, options)
    return (*TRUMPS, *PLAYS, *declare_moves(options), *boast_moves(hand_size(players, options)))


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    try:
        if state.playable:  # Most moves are cards, so they skip the search for the phase.
            return _play_moves(state.playable)
        adventure = state.table.quest.adventure
    except AttributeError:
        raise wrong_state(state, INFO.title) from None
    match now := phase(state):
        case "boast":
            return boast_moves(adventure.hand_size)
        case "declare":
            return declare_moves(adventure.options)
        case "trump":
            return TRUMPS
        case "play" | "over":
            return ()
        case _:
            assert_never(now)


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    try:
        table, cards = state.table, state.cards
        dealt = table.quest.dealt
    except AttributeError:
        raise wrong_state(state, INFO.title) from None
    # Most moves are playable cards, so they skip the search for a refusal.
    if type(move) is Play and common(state.playable, SINGLES[(card := move.card).deck_index]):
        cards += (card,)
        if card is ALLY:  # Its player declares it next.
            return make_state(table, cards=cards, lead=state.lead)
    elif error := refusal(state, move):
        raise error
    elif isinstance(move, Boast):
        return _boast(table.quest, move.wins)
    elif isinstance(move, Trump):
        return _begin_quest(table.quest.adventure, move.kingdom)
    elif isinstance(move, Declare):
        table = with_ally_as(move.card, table)
    else:
        assert not isinstance(move, Play)  # It was playable, or refused.
        assert_never(move)

    # Play passes to the next seat, or the challenge ends. A call for this would slow every move.
    lead = state.lead or lead_kingdom(cards, table.declared)
    if waiting := len(dealt) - len(cards):  # The next seat is this far before the leader.
        hand = common(dealt[table.leader - waiting], table.unplayed)
        return make_state(table, follow_kingdom(hand, lead), cards, lead)
    table = after_challenge(table, cards, lead)
    hand = common(dealt[table.leader], table.unplayed)
    return make_state(table, hand) if hand else _end_quest(table)


def _begin_quest(adventure: Adventure, trump: Kingdom) -> State:
    return before_play(make_quest(adventure, trump, deal(adventure)))


def _boast(quest: Quest, wins: int) -> State:
    quest = make_quest(quest.adventure, quest.trump, quest.dealt, (*quest.boasts, wins))
    if len(quest.boasts) < len(quest.dealt):
        return before_play(quest)
    leader = first_leader(quest)
    return make_state(make_table(quest, leader), quest.dealt[leader])


def with_ally_as(declared: Card, table: Table) -> Table:
    return make_table(
        table.quest,
        table.leader,
        table.unplayed,
        table.winners,
        table.history,
        table.treasure,
        declared,
    )


def _end_quest(table: Table) -> State:
    """Score the quest, and pass Fate to the left."""
    adventure, lines = table.quest.adventure, sheet_lines(table)
    return before_deal(
        make_adventure(
            options=adventure.options,
            hand_size=adventure.hand_size,
            seed=adventure.seed,
            fate=(adventure.fate + 1) % adventure.players,
            gold=tuple([line.gold for line in lines]),
            threat=tuple([line.threat for line in lines]),
            sheet=adventure.sheet.plus(lines),
            last_challenge=table.history[-1],
        )
    )
