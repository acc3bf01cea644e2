"""How the seats play in a simulation: win until the boast is met, and then lose.

The heuristic would take far too long there.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

import attrs

from tabletop_rules.core.constructors import quick_constructor

from .. import cardset
from ..cardset import JOKERS, KINGDOMS, CardSet, common, has, size
from ..challenges import winning_place
from ..jokers import is_scored, treasure_at_stake
from ..moves import PLAYS, Declare, Move, Play
from ..options import INFO, Options
from ..pieces import ACE, ALLY, DECK, DRAGON, TREASURE, Card, Kingdom
from ..rules import legal_moves
from ..seen import cards_in, declared_in
from ..state import State
from ..views import View, known_to_be_gone
from .endgame import FORESEEABLE
from .ranking import BEATING, HIGHER, ORDINARY

_LAPSE: Final = 11
"""One card in so many is played at random, until the last few. Two seats know nearly the whole
deal, so without this their simulations would all be the same, and the result would look certain."""


def _strength(card: Card, trump: Kingdom) -> float:
    """About the chance that one other player fails to beat this card. Tuned by self-play."""
    if card.kingdom is None:
        return float(card is ALLY)
    height = (card.rank - 1) / (ACE - 1)
    if card.kingdom is trump:
        return 0.55 + 0.45 * height
    return max(1.35 * height - 0.5, height / 100)  # Even hopeless cards keep their order.


def _expected_wins(trump: Kingdom, players: int) -> list[float]:
    """For each card of the deck. An average one wins its share."""
    odds = [_strength(card, trump) ** (players - 1) for card in DECK]
    average = fmean(odds)
    return [each / average / players for each in odds]


_WINS: Final = {
    (trump, players): _expected_wins(trump, players)
    for trump in Kingdom
    for players in INFO.players
}
_BY_STRENGTH: Final = {
    trump: cardset.lister([(_strength(card, trump), card.deck_index) for card in DECK])
    for trump in Kingdom
}
"""By trump, a function that lists a set as (strength, `deck_index`) pairs."""
_PLAIN: Final = {trump: cardset.outside(JOKERS, KINGDOMS[trump]) for trump in Kingdom}


@attrs.frozen
class _Sight:
    """What the seat to play a card knows."""

    playable: CardSet
    hand: CardSet
    unplayed: CardSet
    short: int
    """The wins that it still needs."""
    cards: tuple[Card, ...]
    declared: Card | None
    lead: Kingdom | None
    last: bool
    trump: Kingdom
    at_stake: bool
    """Whether the Treasure goes with this challenge."""
    options: Options


_make_sight: Final = quick_constructor(_Sight)


def from_state(state: State, seed: int) -> Move | None:
    """What `from_view` would do, without building the view."""
    table, cards, playable = state.table, state.cards, state.playable
    if size(playable) == 1:
        return PLAYS[cardset.cards(playable)[0].deck_index]
    quest = table.quest
    if not quest.trump:
        return next(iter(legal_moves(state)), None)
    players = len(quest.dealt)
    if len(quest.boasts) < players:
        hand = cardset.cards(quest.dealt[quest.boaster(len(quest.boasts))])
        return _boast(legal_moves(state), hand, quest.trump, players)
    seat = (table.leader + len(cards) - (not playable)) % players  # Who plays the Ally declares it.
    short = quest.boasts[(seat - quest.boaster(0)) % players] - table.winners.count(seat)
    options = quest.adventure.options
    at_stake = treasure_at_stake(cards, table.treasure.status, options)
    if not playable:
        return _declaration(legal_moves(state), quest.trump, state.lead, at_stake or short > 0)
    sight = _make_sight(
        playable=playable,
        hand=common(quest.dealt[seat], table.unplayed),
        unplayed=table.unplayed,
        short=short,
        cards=cards,
        declared=table.declared,
        lead=state.lead,
        last=len(cards) == players - 1,
        trump=quest.trump,
        at_stake=at_stake,
        options=options,
    )
    return PLAYS[_card(sight, seed)]


def from_view(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    assert view.seat is not None
    if view.trump is None:
        return moves[0]
    cards, players = cards_in(view.challenge), len(view.scores)
    short = (view.boasts[view.seat] or 0) - view.wins[view.seat]
    if view.phase == "boast":
        return _boast(moves, view.hand, view.trump, players)
    at_stake = treasure_at_stake(cards, view.treasure, view.options)
    if view.phase == "declare":
        return _declaration(moves, view.trump, view.lead_kingdom, at_stake or short > 0)
    playable = cardset.of(move.card for move in moves if isinstance(move, Play))
    if size(playable) < 2:
        return moves[0]
    sight = _make_sight(
        playable=playable,
        hand=cardset.of(view.hand),
        unplayed=cardset.outside(known_to_be_gone(view)),
        short=short,
        cards=cards,
        declared=declared_in(view.challenge),
        lead=view.lead_kingdom,
        last=len(cards) == players - 1,
        trump=view.trump,
        at_stake=at_stake,
        options=view.options,
    )
    return PLAYS[_card(sight, seed)]


def _boast(moves: Sequence[Move], hand: Sequence[Card], trump: Kingdom, players: int) -> Move:
    """Falling short pays nothing, so it rounds down more often than up."""
    wins = _WINS[trump, players]
    return moves[min(int(sum([wins[card.deck_index] for card in hand]) + 0.4), len(moves) - 1)]


def _declaration(moves: Sequence[Move], trump: Kingdom, lead: Kingdom | None, to_win: bool) -> Move:
    """The highest trump, or else the lowest card that is neither trump nor of the lead kingdom."""
    for move in reversed(moves) if to_win else moves:
        if isinstance(move, Declare):
            kingdom = move.card.kingdom
            if kingdom is trump if to_win else kingdom not in (trump, lead):
                return move
    return moves[0]


def _card(sight: _Sight, seed: int) -> int:
    """The `deck_index` of the card to play."""
    if seed % _LAPSE == 0 and size(sight.hand) > FORESEEABLE:
        cards = cardset.cards(sight.playable)
        return cards[seed // _LAPSE % len(cards)].deck_index
    listed, ordinary = _BY_STRENGTH[sight.trump], common(sight.playable, ORDINARY)
    if not ordinary:
        return (max if sight.at_stake or sight.short > 0 else min)(listed(sight.playable))[1]
    if sight.lead is None:
        return _leading(sight, ordinary)
    if is_scored(sight.cards):
        return _following(sight, sight.lead, ordinary)
    if has(sight.playable, TREASURE):
        return TREASURE.deck_index  # With the Dragon it is no gift to a rival.
    return (min if sight.short > 0 else max)(listed(ordinary))[1]


def _leading(sight: _Sight, ordinary: CardSet) -> int:
    """For a win it leads a plain card that is now the highest of its kingdom, or else waits."""
    listed = _BY_STRENGTH[sight.trump]
    if sight.at_stake:
        return max(listed(ordinary))[1]
    if sight.short > 0:
        top = max(listed(common(ordinary, _PLAIN[sight.trump]) or ordinary))[1]
        if not common(HIGHER[top], sight.unplayed):
            return top
    return min(listed(ordinary))[1]


def _following(sight: _Sight, lead: Kingdom, ordinary: CardSet) -> int:
    playable, cards, trump, at_stake = sight.playable, sight.cards, sight.trump, sight.at_stake
    best = cards[winning_place(cards, sight.declared, lead, trump, sight.options) or 0]
    counted = sight.declared if sight.declared and best is ALLY else best
    listed, winning = _BY_STRENGTH[trump], common(ordinary, BEATING[trump][counted.deck_index])
    if at_stake or sight.short > 0:
        if winning:
            cheap = sight.last or not common(winning, KINGDOMS[lead])
            return (min if cheap else max)(listed(winning))[1]
        if has(playable, ALLY) and (at_stake or sight.short >= size(sight.hand)):
            return ALLY.deck_index
        return DRAGON.deck_index if at_stake and has(playable, DRAGON) else min(listed(ordinary))[1]
    if losing := common(ordinary, cardset.outside(winning)):
        return max(listed(losing))[1]
    if jokers := common(playable, JOKERS):
        return min(listed(jokers))[1]
    return (max if sight.last else min)(listed(winning))[1]
