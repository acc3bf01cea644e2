"""Mythic Quests: other hands in the quest under way, and other deals to come."""

from itertools import count
from random import Random

import attrs

from tabletop_rules.games import mythic_quests as game
from tabletop_rules.games.mythic_quests import DECK, Card, Setup, cardset
from tabletop_rules.games.mythic_quests.state import adventure_of, before_deal
from tabletop_rules.match import AnyMatch
from tabletop_rules.testing.twins.kinds import Fork


def redeal(match: AnyMatch, seat: int | None, seed: int) -> tuple[int, Setup] | Fork:
    """Every card dealt in an earlier quest was played, so only the latest deal is hidden."""
    moves = match.moves
    deals = [place for place, move in enumerate(moves) if isinstance(move, game.Trump)]
    if not deals:
        return _with_the_same_fate(match, seed), attrs.evolve(match.setup, hands=())
    since = moves[deals[-1] :]
    before = match.undo(len(since))
    hands = _swapped(match, before.play(since[0]), seat, Random(seed))
    if len(deals) == 1:
        return _with_the_same_fate(match, seed), attrs.evolve(match.setup, hands=hands)
    # A setup holds only the first deal, so a later one is stacked in the state just before it.
    stacked = tuple(map(cardset.of, hands))
    adventure = attrs.evolve(adventure_of(before.state), seed=seed, setup_hands=stacked)
    texts = [" ".join(map(str, hand)) for hand in hands]
    return Fork(before_deal(adventure), since, f"the hands {texts} in quest {len(deals)}")


def _with_the_same_fate(match: AnyMatch, seed: int) -> int:
    def fate(seed: int) -> int | None:
        return game.to_move(game.new_game(match.players, seed=seed, options=match.options))

    true = fate(match.seed)
    return next(other for other in count(seed) if fate(other) == true)


def _swapped(match: AnyMatch, dealt: AnyMatch, seat: int | None, rng: Random) -> list[list[Card]]:
    """Swap the unplayed cards of other hands and of the undealt rest, keeping the voids shown."""
    piles = [list(dealt.view(other).hand) for other in range(match.players)]
    held = {card for pile in piles for card in pile}
    piles.append([card for card in DECK if card not in held])
    played = {move.card for move in match.moves[dealt.move_count :] if isinstance(move, game.Play)}
    voids = (*match.view(seat, recall=True).recall.voids, ())
    hidden = [
        (owner, place)
        for owner, pile in enumerate(piles)
        for place, card in enumerate(pile)
        if owner != seat and card not in played
    ]
    for a, i in hidden:
        b, j = rng.choice(hidden)
        if piles[a][i].kingdom not in voids[b] and piles[b][j].kingdom not in voids[a]:
            piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
    return piles[:-1]
