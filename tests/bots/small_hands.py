"""Two-player Mythic Quests with one or two cards each, solved by trying every hidden hand.

The rival boasts 0 and plays any legal card, each as likely as another. The solver knows only what
its seat has seen, and wants the greatest lead in gold, counting a share of each Threat's penalty.
"""

import itertools
import random
from collections import defaultdict

from tabletop_rules.games import mythic_quests as game

OPTIONS = {size: game.Options(first_fate=0, hand_size=size) for size in (1, 2)}
THREAT = OPTIONS[1].threat_penalty / OPTIONS[1].threat_limit
# The Ally's 52 declarations and the Treasure's side bet are left to the tests of judgement.
CARDS = [card for card in game.DECK if card.kingdom]


def worlds_after_the_rivals_boast(hand):
    """Seat 0 is to boast. Each world is a state, with its likelihood."""
    worlds = []
    for rivals in itertools.combinations([c for c in CARDS if c not in hand], len(hand)):
        setup = game.Setup(hands=[hand, rivals])
        state = game.new_game(2, seed=0, options=OPTIONS[len(hand)], setup=setup)
        worlds.append((game.apply(game.apply(state, game.Trump("S")), game.Boast(0)), 1.0))
    return worlds


def after(worlds, move):
    """The gold of the worlds that end, and the others grouped by what seat 0 sees next."""
    gold, groups = 0.0, defaultdict(list)
    waiting = [(game.apply(state, move), weight, ()) for state, weight in worlds]
    while waiting:
        state, weight, seen = waiting.pop()
        moves = game.legal_moves(state)
        if isinstance(moves[0], game.Trump):
            mine, rivals = (s.gold - THREAT * s.threat for s in game.view(state, 0).sheet[0])
            gold += weight * (mine - rivals)
        elif game.to_move(state) == 0 and len(moves) > 1:
            groups[seen].append((state, weight))
        else:
            waiting += [(game.apply(state, m), weight / len(moves), (*seen, m)) for m in moves]
    return gold, list(groups.values())


def solve(worlds, bot, found):
    """The best gold to be had in these worlds. What the bot would give up is added to `found`."""
    state, weight = worlds[0][0], sum(weight for _, weight in worlds)
    moves, values, later = game.legal_moves(state), {}, {}
    for move in moves:
        gold, groups = after(worlds, move)
        later[move] = []
        values[move] = gold + sum(solve(group, bot, later[move]) for group in groups)
    chosen = bot(game.view(state, 0, recall=True), moves, 0)
    found += [((max(values.values()) - values[chosen]) / weight, weight), *later[chosen]]
    return max(values.values())


def regrets(bot, cards, *, deals, seed):
    """For random hands, the gold that the bot gives up at its boast and at one later choice."""
    rng, losses = random.Random(seed), []
    for _ in range(deals):
        found = []
        solve(worlds_after_the_rivals_boast(rng.sample(CARDS, cards)), bot, found)
        (boast, _), *plays = found
        losses.append(boast)
        if plays:
            losses += rng.choices(*zip(*plays, strict=True))
    return losses
