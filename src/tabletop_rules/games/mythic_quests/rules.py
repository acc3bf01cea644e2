"""The course of a quest: trump, boasts, challenges, score."""

from typing import Final

import attrs

from tabletop_rules.core.checks import check_players

from . import cardset
from .boasts import boast_moves, first_leader
from .cardset import SINGLES, common
from .challenges import after_challenge, follow_kingdom, lead_kingdom
from .jokers import declare_moves
from .moves import PLAYS, TRUMPS, Boast, Move, Play, Trump
from .options import INFO, Options, hand_size, options_for
from .pieces import ALLY, Card, Kingdom
from .refusals import refusal
from .scoring import sheet_lines
from .setting_up import deal
from .state import (
    Quest,
    State,
    Table,
    adventure_of,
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
    if state.playable:  # Most moves are cards, so they skip the search for the phase.
        return _play_moves(state.playable)
    adventure = state.table.quest.adventure
    match phase(state):
        case "boast":
            return boast_moves(adventure.hand_size)
        case "declare":
            return declare_moves(adventure.options)
        case "trump":
            return TRUMPS
        case "play" | "over":
            return ()


def apply(state: State, move: Move) -> State:
    """The state after a move, or `IllegalMoveError`."""
    # Most moves are playable cards, so they skip the search for a refusal.
    if type(move) is Play and common(state.playable, SINGLES[(card := move.card).deck_index]):
        if card is ALLY:  # Its player declares it next.
            return make_state(state.table, cards=state.cards + (card,), lead=state.lead)
        return _pass_on(state.table, state.cards + (card,), state.lead)
    if error := refusal(state, move):
        raise error
    if isinstance(move, Boast):
        return _boast(state.table.quest, move.wins)
    if isinstance(move, Trump):
        return before_play(deal(adventure_of(state), move.kingdom))
    return _pass_on(attrs.evolve(state.table, declared=move.card), state.cards, state.lead)


def _pass_on(table: Table, cards: tuple[Card, ...], lead: Kingdom | None) -> State:
    """After a card, the next seat plays. After everyone's, the winner leads, or the quest ends."""
    dealt, lead = table.quest.dealt, lead or lead_kingdom(cards, table.declared)
    played, players = len(cards), len(dealt)
    if played < players:
        next_seat = (table.leader + played) % players
        hand = common(dealt[next_seat], table.unplayed)
        return make_state(table, follow_kingdom(hand, lead), cards, lead)
    table = after_challenge(table, cards, lead)
    hand = common(dealt[table.leader], table.unplayed)
    return make_state(table, hand) if hand else _end_quest(table)


def _boast(quest: Quest, wins: int) -> State:
    quest = make_quest(
        quest.adventure, quest.trump, quest.dealt, quest.set_aside, (*quest.boasts, wins)
    )
    if len(quest.boasts) < len(quest.dealt):
        return before_play(quest)
    leader = first_leader(quest)
    return make_state(make_table(quest, leader), quest.dealt[leader])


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
