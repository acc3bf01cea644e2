"""Mythic Quests: small hands, jokers that meet, and gold and Threat near their limits."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, Final

import attrs

from tabletop_rules.core.options import declarations
from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import DECK, Card, Move, Options, Setup, State, cardset
from tabletop_rules.games.mythic_quests.options import full_hand, hand_size
from tabletop_rules.games.mythic_quests.state import hand
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.dice import Dice
from tabletop_rules.testing.knowledge import Knowledge, from_real_game

_JOKERS = (game.DRAGON, game.TREASURE, game.ALLY)


def _options(dice: Dice, players: Sequence[int]) -> Options:
    largest = full_hand(max(players))
    options = Options(
        hand_size=dice.number(1, dice.pick(3, 3, largest)) if dice.chance(7) else None,
        target=dice.pick(10, 30, 50, 100, 200) if dice.chance(6) else 500,
        first_fate=dice.rarely(None, *range(min(players))),
    )
    house_rules = dice.chance(3)
    rules: dict[str, Any] = {}
    for each in declarations(Options):
        if values := (True, False) if each.kind is bool else each.choices:
            others = [value for value in values if value != each.default]
            rules[each.name] = dice.rarely(each.default, *others)
        elif house_rules and each.formerly is not attrs.NOTHING:
            least, _ = each.bounds()
            rules[each.name] = dice.rarely(each.default, least, least + 2, 2 * each.default + 5)
    return attrs.evolve(options, **rules)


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


def _pieces(state: State) -> Iterator[str]:
    table = state.table
    hands = [hand(state, seat) for seat in range(len(table.quest.dealt))]
    undealt = cardset.common(table.unplayed, cardset.outside(*table.quest.dealt))
    for place in (*hands, cardset.of(state.cards), cardset.outside(table.unplayed), undealt):
        yield from map(str, cardset.cards(place))


def _redeal(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup] | None:
    """Swap the unplayed cards of other hands and of the undealt rest, keeping the voids shown."""
    deals = [place for place, move in enumerate(match.moves) if isinstance(move, game.Trump)]
    # A setup holds only the first deal, so the seat must have seen nothing of any other.
    if len(deals) > 1 and (
        seat is not None or any(isinstance(move, game.Play) for move in match.moves[deals[1] :])
    ):
        return None
    fate = match.undo(match.move_count).to_move
    seed = next(
        other
        for other in count(seed)
        if game.to_move(game.new_game(match.players, seed=other, options=match.options)) == fate
    )
    if not match.move_count:
        return seed, attrs.evolve(match.setup, hands=())
    dealt = match.undo(match.move_count - 1)
    piles = [list(dealt.view(other).hand) for other in range(match.players)]
    piles.append([card for card in DECK if not any(card in pile for pile in piles)])
    played = {move.card for move in match.moves if isinstance(move, game.Play)}
    voids = (*match.view(seat, recall=True).recall.voids, ())
    hidden = [
        (owner, place)
        for owner, pile in enumerate(piles)
        for place, card in enumerate(pile)
        if owner != seat and card not in played
    ]
    rng = Random(seed)
    for a, i in hidden:
        b, j = rng.choice(hidden)
        if piles[a][i].kingdom not in voids[b] and piles[b][j].kingdom not in voids[a]:
            piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
    return seed, attrs.evolve(match.setup, hands=piles[:-1])


KNOWLEDGE: Final = Knowledge(
    options=_options,
    setup=_setup,
    twin=from_real_game(game, _redeal),
    state=State,
    steer=_steer,
    pieces=_pieces,
)
