"""Rules of thumb for Mythic Quests: boast what the hand is worth, then win exactly that."""

from collections.abc import Sequence
from typing import Final

from tabletop_rules.bots.base import Style, any_of
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import (
    ALLY,
    DRAGON,
    TREASURE,
    Card,
    Kingdom,
    Move,
    View,
    cardset,
)
from tabletop_rules.games.mythic_quests.challenges import winning_place


def choose(view: View, moves: Sequence[Move], seed: int, /) -> Move:
    if view.phase == "boast":
        wins = _boast(view)
        return min(moves, key=lambda m: abs(m.wins - wins) if isinstance(m, game.Boast) else 0)
    cards = [move for move in moves if isinstance(move, game.Play | game.Declare)]
    if not cards:
        return any_of(moves, seed)  # The trump is chosen before the deal, so any will do.
    wanted = _wants_this_challenge(view)
    return max(cards, key=lambda move: _merit(view, move.card, wanted))


def _strength(card: Card, trump: Kingdom | None) -> float:
    """About the chance that one other player fails to beat this card."""
    if card.kingdom is None:
        return 1.0 if card == ALLY else 0.0
    height = (card.rank - 1) / 13
    return 0.62 + 0.38 * height if card.kingdom is trump else 0.9 * height


def _boast(view: View) -> int:
    players = len(view.scores)

    def worth(cards: Sequence[Card]) -> float:
        return sum([_strength(card, view.trump) ** (players - 1) for card in cards])

    # Scaled so that an average hand expects its share of the challenges.
    expected = worth(view.hand) * len(game.DECK) / (players * worth(game.DECK))
    # Falling short pays nothing, so round down.
    return int(expected * 0.92 + 0.15)


def _wants_this_challenge(view: View) -> bool:
    assert view.seat is not None
    cards = [played.card for played in view.challenge]
    if DRAGON in cards:
        return False
    if view.treasure == "waiting" or (
        TREASURE in cards and view.options.treasure == "same_challenge"
    ):
        return True
    missing = (view.boasts[view.seat] or 0) - view.wins[view.seat]
    return missing > 0


def _chance(view: View, card: Card) -> float:
    """About the chance that playing or declaring this card wins the challenge."""
    if card.kingdom is None:
        return _strength(card, view.trump)
    cards = [played.card for played in view.challenge]
    declared = next((played.declared for played in view.challenge if played.declared), None)
    if view.phase == "declare":
        declared = card
    else:
        cards.append(card)
    assert view.trump
    stands_for = declared.bit if declared else cardset.NONE
    if (
        winning_place(cardset.singles(cards), view.trump, stands_for, view.options)
        != len(cards) - 1
    ):
        return 0.0
    return _strength(card, view.trump) ** (len(view.scores) - len(cards))


def _merit(view: View, card: Card, wanted: bool) -> float:
    chance = _chance(view, card)
    cost = 0.0 if view.phase == "declare" else _strength(card, view.trump)
    if card == DRAGON and any(played.card == TREASURE for played in view.challenge):
        return 0.5  # If it cannot win the Treasure, nobody shall.
    if card == TREASURE:
        return -2.0  # It is a gift to another seat, so it goes last.
    if wanted:
        return chance - 0.6 * cost
    if card in (ALLY, DRAGON):
        return -0.1  # Each can duck any challenge, so it is kept until nothing else will.
    assert view.seat is not None
    still_to_win = (view.boasts[view.seat] or 0) > view.wins[view.seat]
    return -cost if still_to_win else 0.3 * cost - chance


def _quest_is_over(start: game.State, state: game.State) -> bool:
    return state.table.quest.adventure.quest_number > start.table.quest.adventure.quest_number


def _standing(state: game.State) -> list[float]:
    adventure = state.table.quest.adventure
    # A Threat costs 10g in the end, unless the game ends first.
    return [(gold - 6 * t) / 60 for gold, t in zip(adventure.gold, adventure.threat, strict=True)]


STYLE: Final = Style(
    choose=choose, needs_recall=False, at_rest=_quest_is_over, standing=_standing, caution=0.5
)
