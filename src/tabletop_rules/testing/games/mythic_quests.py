"""Mythic Quests: small hands, jokers that meet, and gold and Threat near their limits."""

from collections.abc import Sequence
from random import Random
from typing import Final

from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import DECK, Card, Move, Options, Setup, State
from tabletop_rules.games.mythic_quests.options import hand_size
from tabletop_rules.testing.dice import Dice
from tabletop_rules.testing.knowledge import Knowledge

_JOKERS = (game.DRAGON, game.TREASURE, game.ALLY)


def _suggest(dice: Dice, players: Sequence[int]) -> dict[str, object]:
    """Short quests, and few of them."""
    hand = {"hand_size": dice.pick(1, 1, 2, 2, 3, 4)} if dice.chance(7) else {}
    target = {"target": dice.pick(10, 30, 50, 100, 200)} if dice.chance(6) else {}
    return {**hand, **target}


def _setup(dice: Dice, players: int, options: Options) -> Setup:
    size, seats = hand_size(players, options), range(players)
    hands: list[list[Card]] = [[] for _ in seats]
    for joker in _JOKERS:
        if dice.chance(6):
            dice.pick(*(cards for cards in hands if len(cards) < size), []).append(joker)
    if dice.chance(3):
        pile = dice.shuffled(card for card in DECK if card.kingdom)
        for cards in hands:
            cards += dice.take(pile, size - len(cards))
    gold = threat = [0] * players
    if dice.chance(5):
        near = options.target - dice.pick(0, 10, 30)
        gold = [near - dice.rarely(0, 10, 30, options.target + 100) for _ in seats]
    if dice.chance(4):
        most = options.threat_limit - 1
        threat = [dice.pick(0, most, most, max(most - 1, 0), (most + 1) // 2) for _ in seats]
    return Setup(
        hands=hands if any(hands) else (),
        gold=gold if any(gold) else (),
        threat=threat if any(threat) else (),
    )


def _steer(state: State, moves: Sequence[Move], rng: Random) -> Sequence[Move]:
    if isinstance(moves[0], game.Boast):  # A fair share or less pays, so the game moves on.
        share = len(moves) // len(state.table.quest.dealt)
        return moves[share // 2 : share + 2]
    wanted = state.cards if isinstance(moves[0], game.Declare) else _JOKERS
    return [m for m in moves if isinstance(m, game.Play | game.Declare) and m.card in wanted]


KNOWLEDGE: Final = Knowledge(
    suggest=_suggest,
    setup=_setup,
    state=State,
    steer=_steer,
)
