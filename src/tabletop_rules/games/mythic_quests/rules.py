"""The course of a quest: trump, boasts, challenges, score."""

from typing import Final, assert_never

from tabletop_rules.core.checks import check_players, wrong_state
from tabletop_rules.core.options import check_options
from tabletop_rules.games.mythic_quests import cardset
from tabletop_rules.games.mythic_quests.boasts import boast_moves, first_leader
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
from tabletop_rules.games.mythic_quests.options import INFO, Options, hand_size
from tabletop_rules.games.mythic_quests.pieces import ALLY, Card, Kingdom
from tabletop_rules.games.mythic_quests.refusals import refusal
from tabletop_rules.games.mythic_quests.scoring import sheet_lines
from tabletop_rules.games.mythic_quests.state import (
    Adventure,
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
    options = check_options(options, Options, players)
    return (*TRUMPS, *PLAYS, *declare_moves(options), *boast_moves(hand_size(players, options)))


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that `apply` accepts now; none when the game is over."""
    try:
        if state.playable:  # Most moves are cards, so they skip the search for the phase.
            return _play_moves(state.playable)
    except AttributeError:
        raise wrong_state(state, INFO.title) from None
    adventure = adventure_of(state)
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
        playable = type(move) is Play and cardset.has(state.playable, move.card)
    except (AttributeError, TypeError):
        raise wrong_state(state, INFO.title) from None
    if not playable and (error := refusal(state, move)):
        raise error
    if isinstance(move, Play):
        cards = state.cards + (move.card,)
        if move.card is ALLY:  # Its player declares it next.
            return make_state(state.table, cards=cards)
        return next_to_play(state.table, cards, state.declared)
    if isinstance(move, Boast):
        return _boast(state.table.quest, move.wins)
    if isinstance(move, Declare):
        return next_to_play(state.table, state.cards, move.card)
    if isinstance(move, Trump):
        return _begin_quest(state.table.quest.adventure, move.kingdom)
    assert_never(move)


def _begin_quest(adventure: Adventure, trump: Kingdom) -> State:
    return before_play(make_quest(adventure, trump, deal(adventure)))


def _boast(quest: Quest, wins: int) -> State:
    quest = make_quest(quest.adventure, quest.trump, quest.dealt, (*quest.boasts, wins))
    if len(quest.boasts) < len(quest.dealt):
        return before_play(quest)
    return next_to_play(make_table(quest, first_leader(quest)))


def next_to_play(table: Table, cards: tuple[Card, ...] = (), declared: Card | None = None) -> State:
    """Pass play to the next seat, or end the challenge if everyone has played."""
    dealt = table.quest.dealt
    if waiting := len(dealt) - len(cards):
        # The next seat is this many places before the leader.
        hand = cardset.common(dealt[table.leader - waiting], table.unplayed)
        playable = follow_kingdom(hand, lead_kingdom(cards, declared))
        return make_state(table, playable, cards, declared)
    table = after_challenge(table, cards, declared)
    hand = cardset.common(dealt[table.leader], table.unplayed)
    return make_state(table, hand) if hand else _end_quest(table)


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
