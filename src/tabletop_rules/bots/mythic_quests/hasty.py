"""How the seats play in a simulation: win until the boast is met, and then lose.

The heuristic would take far too long there.
"""

from collections.abc import Sequence
from typing import Final, assert_never

from tabletop_rules.bots.mythic_quests.ranking import BEATING, ORDINARY
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import (
    ALLY,
    DECK,
    DRAGON,
    TREASURE,
    Card,
    Kingdom,
    Move,
    Options,
    State,
    View,
    cardset,
)
from tabletop_rules.games.mythic_quests.cardset import CardSet, common, has, size
from tabletop_rules.games.mythic_quests.challenges import winning_place
from tabletop_rules.games.mythic_quests.jokers import is_scored, treasure_at_stake
from tabletop_rules.games.mythic_quests.moves import PLAYS
from tabletop_rules.games.mythic_quests.pieces import ACE
from tabletop_rules.games.mythic_quests.state import TreasureStatus
from tabletop_rules.games.mythic_quests.views import cards_in, declared_in


def _strength(card: Card, trump: Kingdom) -> float:
    """About the chance that one other player fails to beat this card."""
    if card.kingdom is None:
        return float(card is ALLY)
    height = (card.rank - 1) / (ACE - 1)
    return 0.62 + 0.38 * height if card.kingdom is trump else 0.9 * height


_STRENGTHS: Final = {trump: [_strength(card, trump) for card in DECK] for trump in Kingdom}
_BY_STRENGTH: Final = {
    trump: cardset.lister(list(zip(strengths, range(len(DECK)), strict=True)))
    for trump, strengths in _STRENGTHS.items()
}
"""By trump, a function that lists a set as (strength, `deck_index`) pairs."""
_LOSING: Final = {
    trump: [cardset.outside(beating, cardset.JOKERS) for beating in BEATING[trump]]
    for trump in Kingdom
}
_SURE: Final = {
    trump: cardset.of(card for card in DECK if _strength(card, trump) > 0.92) for trump in Kingdom
}


def quick(state: State, seed: int) -> Move | None:
    """What `choose` would do, without building the view for a card."""
    if not (playable := state.playable):
        moves = game.legal_moves(state)
        return _before_play(state, moves) if moves else None
    if size(playable) == 1:
        return PLAYS[cardset.cards(playable)[0].deck_index]
    table, cards = state.table, state.cards
    quest = table.quest
    assert quest.trump
    players = len(quest.dealt)
    seat = (table.leader + len(cards)) % players
    short = quest.boasts[seat - quest.boaster(0)] - table.winners.count(seat)
    hand = common(quest.dealt[seat], table.unplayed)
    return PLAYS[
        _card(
            playable,
            hand,
            short,
            cards,
            state.declared,
            state.lead,
            len(cards) == players - 1,
            quest.trump,
            table.treasure.status,
            quest.adventure.options,
        )
    ]


def _before_play(state: State, moves: Sequence[Move]) -> Move:
    return choose(game.view(state, game.to_move(state)), moves, 0)


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if view.trump is None:
        return moves[0]
    cards, players = cards_in(view.challenge), len(view.scores)
    short = (view.boasts[view.seat] or 0) - view.wins[view.seat]
    match view.phase:
        case "boast":
            return moves[min(_boast(view.hand, view.trump, players), len(moves) - 1)]
        case "declare":
            to_win = short > 0 or treasure_at_stake(cards, view.treasure, view.options)
            return _declaration(moves, view.trump, view.lead_kingdom, to_win)
        case "play":
            playable = cardset.of(move.card for move in moves if isinstance(move, game.Play))
            if size(playable) < 2:
                return moves[0]
            table = (
                cards,
                declared_in(view.challenge),
                view.lead_kingdom,
                len(cards) == players - 1,
            )
            hand = cardset.of(view.hand)
            return PLAYS[
                _card(playable, hand, short, *table, view.trump, view.treasure, view.options)
            ]
        case "trump" | "over":
            return moves[0]
        case _:
            assert_never(view.phase)


def _boast(hand: Sequence[Card], trump: Kingdom, players: int) -> int:
    """An average hand expects its share. Falling short pays nothing, so it rounds down."""
    worth = [strength ** (players - 1) for strength in _STRENGTHS[trump]]
    expected = sum([worth[card.deck_index] for card in hand]) * len(DECK) / (players * sum(worth))
    return int(expected * 0.92 + 0.15)


def _declaration(moves: Sequence[Move], trump: Kingdom, lead: Kingdom | None, to_win: bool) -> Move:
    """The highest trump, or else the lowest card that is neither trump nor of the lead kingdom."""
    for move in reversed(moves) if to_win else moves:
        if isinstance(move, game.Declare):
            kingdom = move.card.kingdom
            if kingdom is trump if to_win else kingdom not in (trump, lead):
                return move
    return moves[0]


def _card(
    playable: CardSet,
    hand: CardSet,
    short: int,
    cards: tuple[Card, ...],
    declared: Card | None,
    lead: Kingdom | None,
    last: bool,
    trump: Kingdom,
    treasure: TreasureStatus,
    options: Options,
) -> int:
    """The `deck_index` of the card to play, for a seat that is `short` of its boast by so many."""
    listed, ordinary = _BY_STRENGTH[trump], common(playable, ORDINARY)
    if not ordinary:
        return (max if short > 0 else min)(listed(playable))[1]
    spare = short <= 0 or short <= size(common(hand, _SURE[trump]))  # It can afford to lose.
    at_stake = treasure_at_stake(cards, treasure, options)
    if lead is None:
        return (max if at_stake or short > 0 else min)(listed(ordinary))[1]
    if not is_scored(cards):
        if has(playable, TREASURE):
            return TREASURE.deck_index  # With the Dragon it is no gift to a rival.
        return (max if spare else min)(listed(ordinary))[1]
    best = cards[winning_place(cards, declared, lead, trump, options) or 0]
    index = (declared if declared and best is ALLY else best).deck_index
    winning = common(ordinary, BEATING[trump][index])
    losing = common(ordinary, _LOSING[trump][index])
    if at_stake or not spare:
        if winning:
            cheap = last or not common(winning, cardset.KINGDOMS[lead])
            return (min if cheap else max)(listed(winning))[1]
        if has(playable, ALLY) and (at_stake or 2 * short >= size(hand)):
            return ALLY.deck_index
        return DRAGON.deck_index if at_stake and has(playable, DRAGON) else min(listed(losing))[1]
    if short > 0 and (sure := common(winning, _SURE[trump])):
        return min(listed(sure))[1]
    if losing:
        return max(listed(losing))[1]
    if playable != ordinary and short <= 0:
        return min(listed(common(playable, cardset.JOKERS)))[1]
    return (max if last else min)(listed(winning))[1]


def quest_is_over(start: State, state: State) -> bool:
    then, now = start.table.quest.adventure, state.table.quest.adventure
    return now is not then and now.quest_number > then.quest_number  # The first test is quicker.
