"""For tests: small hands, jokers that meet, and gold and Threat near their limits."""

from collections.abc import Sequence

from tabletop_rules.core.dice import Dice, rolled

from ..moves import Boast, Declare, Move, Play
from ..options import Options, hand_size
from ..pieces import ALLY, DECK, DRAGON, TREASURE, Card
from ..setting_up import Setup
from ..state import State

_JOKERS = (DRAGON, TREASURE, ALLY)


@rolled
def options(dice: Dice, players: int) -> dict[str, object]:
    """Short quests, and few of them."""
    hand = {"hand_size": dice.pick(1, 1, 2, 2, 3, 4)} if dice.chance(7) else {}
    target = {"target": dice.pick(10, 30, 50, 100, 200)} if dice.chance(6) else {}
    return {**hand, **target}


@rolled
def setups(dice: Dice, players: int, options: Options) -> Setup:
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


def steer(state: State, moves: Sequence[Move], seed: int) -> Sequence[Move]:
    if isinstance(moves[0], Boast):  # A fair share or less pays, so the game moves on.
        share = len(moves) // len(state.table.quest.dealt)
        return moves[share // 2 : share + 2]
    wanted = state.cards if isinstance(moves[0], Declare) else _JOKERS
    return [m for m in moves if isinstance(m, Play | Declare) and m.card in wanted]
